defaults: {config: {kubernetesVersion: '1.34'}}
cases:
  - name: a sound AWS CCM, with a value after a space
    config: { kubernetesVersion: '1.34', rules: { workload/network-deadlock: true } }
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--cloud-provider, aws, --configure-cloud-routes=false]
    spares: [workload/cloud-provider, workload/routes, workload/uninitialized-taint, workload/network-deadlock, workload/version-skew, workload/missing-cloud-config]

  - name: no provider
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--configure-cloud-routes=false]
    findings: [error workload/cloud-provider]

  - name: gcp is not the name of the GCP provider
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/cloud-provider-gcp/cloud-controller-manager:v34.0.0
                args: [--cloud-provider=gcp, --allocate-node-cidrs, --cluster-cidr=10.0.0.0/8]
    findings: [error workload/cloud-provider]
    spares: [workload/node-ipam]
    mentions: [--cloud-provider=gce]

  - name: DigitalOcean presets its provider
    input: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: digitalocean/digitalocean-cloud-controller-manager:v0.1.60
                args: [--leader-elect=false]

  - name: but exits on another
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: digitalocean/digitalocean-cloud-controller-manager:v0.1.60
                args: [--cloud-provider=external]
    findings: [error workload/cloud-provider]

  - name: Hetzner no longer reads the name
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: hetznercloud/hcloud-cloud-controller-manager:v1.26.0
                args: [--cloud-provider=external, --allow-untagged-cloud]
    findings: [warning workload/cloud-provider]
    spares: [workload/untagged-cloud]

  - name: an older Hetzner release does
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: hetznercloud/hcloud-cloud-controller-manager:v1.20.0
                args: [--cloud-provider=external, --allow-untagged-cloud]
    findings: [error workload/cloud-provider]

  - name: Hetzner without --allow-untagged-cloud
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: hetznercloud/hcloud-cloud-controller-manager:v1.26.0
                args: [--cloud-provider=hcloud]
    findings: [error workload/untagged-cloud]

  - name: a boolean takes no value after a space
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--cloud-provider=aws, --configure-cloud-routes, 'false']
    findings: [error workload/routes]

  - name: the route controller is switched off
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--cloud-provider=aws, '--controllers=*,-node-route-controller']

  - name: the route controller is not listed
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--cloud-provider=aws, --controllers=cloud-node, --controllers=service]

  - name: two ranges of one family
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--cloud-provider=aws, '--cluster-cidr=10.0.0.0/16,10.1.0.0/16']
    findings: [error workload/routes]

  - name: a dual-stack pair
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--cloud-provider=aws, '--cluster-cidr=10.0.0.0/16,fd00::/48']

  - name: Hetzner has routes with a network
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: hetznercloud/hcloud-cloud-controller-manager:v1.26.0
                args: [--cloud-provider=hcloud, --allow-untagged-cloud]
                env: [{name: HCLOUD_NETWORK, value: net}]
    findings: [error workload/routes]

  - name: unless they are switched off
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: hetznercloud/hcloud-cloud-controller-manager:v1.26.0
                args: [--cloud-provider=hcloud, --allow-untagged-cloud]
                env: [{name: HCLOUD_NETWORK, value: net}, {name: HCLOUD_NETWORK_ROUTES_ENABLED, value: 'false'}]

  - name: GCP without --allocate-node-cidrs
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/cloud-provider-gcp/cloud-controller-manager:v34.0.0
                args: [--cloud-provider=gce, --configure-cloud-routes=false]
    findings: [error workload/node-ipam]

  - name: GCP without its IPAM controller
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/cloud-provider-gcp/cloud-controller-manager:v34.0.0
                args: [--cloud-provider=gce, '--controllers=*,-nodeipam,-route']

  - name: a mount must match whole segments
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--cloud-provider=aws, --configure-cloud-routes=false, --cloud-config=/etc/config2/cloud.conf]
                volumeMounts: [{mountPath: /etc/config}]
    findings: [error workload/cloud-config-mount]

  - name: a mount may be the file
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--cloud-provider=aws, --configure-cloud-routes=false, --cloud-config=/etc/config]
                volumeMounts: [{mountPath: /etc/config}]
    spares: [workload/cloud-config-mount]

  - name: a variable is expanded
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--cloud-provider=aws, --configure-cloud-routes=false, --cloud-config=$(FILE)]
                env: [{name: FILE, value: /etc/cloud.conf}]
    findings: [error workload/cloud-config-mount]

  - name: a variable from a ConfigMap is not judged
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--cloud-provider=$(NAME), $(MORE)]
                env: [{name: NAME, valueFrom: {configMapKeyRef: {name: ccm, key: NAME}}}, {name: MORE, valueFrom: {configMapKeyRef: {name: ccm, key: MORE}}}]

  - name: a shell wrapper is not judged
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                command: [/bin/sh, -c, exec /ccm $FLAGS]

  - name: OpenStack without a cloud-config
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: example.com:5000/openstack-cloud-controller-manager:v1.34.0
                args: [--cloud-provider=openstack, --cluster-name=a]
    findings: [error workload/missing-cloud-config]
    spares: [workload/cluster-name]

  - name: Azure reads its Secret
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            containers:
              - image: example.com/azure-cloud-controller-manager:v1.34.0
                args: [--cluster-name=a, --configure-cloud-routes=false, --enable-dynamic-reloading, --cloud-config-secret-name=azure-cloud-provider]

  - name: Azure needs the name of that Secret
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: example.com/azure-cloud-controller-manager:v1.34.0
                args: [--cluster-name=a, --configure-cloud-routes=false, --enable-dynamic-reloading]
    findings: [error workload/missing-cloud-config]

  - name: the default cluster name
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: example.com:5000/openstack-cloud-controller-manager:v1.34.0
                args: [--cloud-provider=openstack, --cloud-config=/etc/config/cloud.conf]
                volumeMounts: [{mountPath: /etc/config}]
    findings: [warning workload/cluster-name]

  - name: a changed cluster name
    previous: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: example.com:5000/openstack-cloud-controller-manager:v1.34.0
                args: [--cloud-provider=openstack, --cloud-config=/etc/config/cloud.conf, --cluster-name=a]
                volumeMounts: [{mountPath: /etc/config}]
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: example.com:5000/openstack-cloud-controller-manager:v1.34.0
                args: [--cloud-provider=openstack, --cloud-config=/etc/config/cloud.conf, --cluster-name=b]
                volumeMounts: [{mountPath: /etc/config}]
    findings: [warning workload/cluster-name]
    mentions: [orphaned]

  - name: a toleration with no value does not match
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--cloud-provider=aws, --configure-cloud-routes=false]
    findings: [warning workload/uninitialized-taint]

  - name: neither hostNetwork nor a not-ready toleration
    config: { rules: { workload/network-deadlock: true } }
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            tolerations: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true'}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
                args: [--cloud-provider=aws, --configure-cloud-routes=false]
    findings: [warning workload/network-deadlock]

  - name: a static pod needs no toleration
    input: |
      apiVersion: v1
      kind: Pod
      metadata: {name: ccm, namespace: kube-system}
      spec:
        containers:
          - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
            args: [--cloud-provider=aws, --configure-cloud-routes=false]

  - name: a static pod has its flags judged
    input: |
      apiVersion: v1
      kind: Pod
      metadata: {name: ccm, namespace: kube-system}
      spec:
        containers:
          - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.34.1
            args: [--cloud-provider=aws]
    findings: [error workload/routes]

  - name: a hosted control plane serves another cluster
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: tenant}
      spec:
        template:
          spec:
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.30.1
                args: [--cloud-provider=aws, --configure-cloud-routes=false, --kubeconfig=/tenant]

  - name: a CCM newer than the API server
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/cloud-provider-gcp/cloud-controller-manager:v35.0.0
                args: [--cloud-provider=gce, --controllers=service]
    findings: [warning workload/version-skew]
    mentions: [v34.x]

  - name: AWS supports only the same minor
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.33.1
                args: [--cloud-provider=aws, --configure-cloud-routes=false]
    findings: [warning workload/version-skew]
    mentions: [unsupported from Kubernetes 1.34]

  - name: others may be one minor older
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/cloud-provider-gcp/cloud-controller-manager:v33.0.0
                args: [--cloud-provider=gce, --controllers=service]

  - name: a digest outranks its tag
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: registry.k8s.io/provider-aws/cloud-controller-manager:v1.30.1@sha256:00
                args: [--cloud-provider=aws, --configure-cloud-routes=false]

  - name: a mirror that drops the path is known by its flag
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            hostNetwork: true
            tolerations: [{operator: Exists}]
            containers:
              - image: example.com/cloud-controller-manager:v1.34.0
                args: [--cloud-provider=aws]
    findings: [error workload/routes]

  - name: another cloud's CCM is left alone
    input: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: ccm, namespace: kube-system}
      spec:
        template:
          spec:
            containers:
              - image: example.com/linode-cloud-controller-manager:v1.0.0
                args: [--cloud-provider=external]

  - name: ten CCM containers are judged
    input: |
      apiVersion: v1
      kind: Pod
      metadata: {name: ccm, namespace: kube-system}
      spec:
        containers: [&c {image: digitalocean/digitalocean-cloud-controller-manager:v0.1.60}, *c, *c, *c, *c, *c, *c, *c, *c, *c]
    spares: [workload/too-large]

  - name: eleven are past the limit
    input: |
      apiVersion: v1
      kind: Pod
      metadata: {name: ccm, namespace: kube-system}
      spec:
        containers: [&c {image: digitalocean/digitalocean-cloud-controller-manager:v0.1.60}, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c]
    findings: [error workload/too-large]
