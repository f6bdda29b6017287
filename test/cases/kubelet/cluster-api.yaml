defaults:
  config:
    provider: aws
    controllers: [aws-ccm]
    kubernetesVersion: '1.34'
cases:
  - name: KubeadmConfig v1beta2
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        joinConfiguration:
          nodeRegistration:
            kubeletExtraArgs:
              - { name: cloud-provider, value: hcloud }
    findings: [error kubelet/cloud-provider]

  - name: KubeadmConfig v1beta1
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        joinConfiguration:
          nodeRegistration:
            kubeletExtraArgs: { cloud-provider: hcloud }
    findings: [error kubelet/cloud-provider]

  - name: KubeadmConfigTemplate v1beta2
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfigTemplate
      metadata: { name: pool, namespace: fleet }
      spec:
        template:
          spec:
            joinConfiguration:
              nodeRegistration:
                kubeletExtraArgs:
                  - { name: cloud-provider, value: hcloud }
    findings: [error kubelet/cloud-provider]

  - name: KubeadmConfigTemplate v1beta1
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
      kind: KubeadmConfigTemplate
      metadata: { name: pool, namespace: fleet }
      spec:
        template:
          spec:
            joinConfiguration:
              nodeRegistration:
                kubeletExtraArgs: { cloud-provider: hcloud }
    findings: [error kubelet/cloud-provider]

  - name: KubeadmControlPlane v1beta2
    input: |
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      metadata: { name: pool, namespace: fleet }
      spec:
        kubeadmConfigSpec:
          joinConfiguration:
            nodeRegistration:
              kubeletExtraArgs:
                - { name: cloud-provider, value: hcloud }
    findings: [error kubelet/cloud-provider]

  - name: KubeadmControlPlane v1beta1
    input: |
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      metadata: { name: pool, namespace: fleet }
      spec:
        kubeadmConfigSpec:
          joinConfiguration:
            nodeRegistration:
              kubeletExtraArgs: { cloud-provider: hcloud }
    findings: [error kubelet/cloud-provider]

  - name: KubeadmControlPlaneTemplate v1beta2
    input: |
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlaneTemplate
      metadata: { name: pool, namespace: fleet }
      spec:
        template:
          spec:
            kubeadmConfigSpec:
              joinConfiguration:
                nodeRegistration:
                  kubeletExtraArgs:
                    - { name: cloud-provider, value: hcloud }
    findings: [error kubelet/cloud-provider]

  - name: KubeadmControlPlaneTemplate v1beta1
    input: |
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlaneTemplate
      metadata: { name: pool, namespace: fleet }
      spec:
        template:
          spec:
            kubeadmConfigSpec:
              joinConfiguration:
                nodeRegistration:
                  kubeletExtraArgs: { cloud-provider: hcloud }
    findings: [error kubelet/cloud-provider]

  - name: without a version, what depends on one only warns
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfigTemplate
      metadata: { name: pool, namespace: fleet }
      spec:
        template:
          spec:
            joinConfiguration:
              nodeRegistration:
                kubeletExtraArgs:
                  - { name: cloud-provider, value: external }
                  - { name: cloud-config, value: /c }
    findings: [warning kubelet/removed-flag]
    mentions: [does not say which version]

  - name: an upgrade onto a removed flag
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.30'
    previous: |
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      metadata: { name: pool, namespace: fleet }
      spec:
        kubeadmConfigSpec:
          joinConfiguration:
            nodeRegistration:
              kubeletExtraArgs:
                - { name: cloud-provider, value: external }
                - { name: cloud-config, value: /c }
        version: v1.33.0
    input: |
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      metadata: { name: pool, namespace: fleet }
      spec:
        kubeadmConfigSpec:
          joinConfiguration:
            nodeRegistration:
              kubeletExtraArgs:
                - { name: cloud-provider, value: external }
                - { name: cloud-config, value: /c }
        version: v1.34.0
    findings: [error kubelet/removed-flag]

  - name: the other cluster may be on another cloud
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        joinConfiguration:
          nodeRegistration:
            kubeletExtraArgs:
              - { name: cloud-provider, value: external }
              - { name: provider-id, value: hcloud://7 }
    spares: [kubelet/provider-id]

  - name: Jinja is filled in on the machine
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        joinConfiguration:
          nodeRegistration:
            kubeletExtraArgs:
              - { name: cloud-provider, value: external }
              - { name: provider-id, value: "aws://{{ ds.meta_data.id }}" }
              - { name: node-ip, value: "{{ local_ipv4 }}" }
    spares: [kubelet/provider-id, kubelet/node-ip, kubelet/flag-syntax]

  - name: a command that edits the kubeadm file
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        joinConfiguration:
          nodeRegistration:
            kubeletExtraArgs:
              - { name: cloud-provider, value: external }
              - { name: provider-id, value: hcloud://ID }
        preKubeadmCommands: ["sed -i s/ID/7/ /run/kubeadm/kubeadm-join-config.yaml"]
    findings: [warning kubelet/provider-id]

  - name: an environment file comes last
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        joinConfiguration:
          nodeRegistration:
            kubeletExtraArgs:
              - { name: cloud-provider, value: external }
        files:
          - path: /etc/default/kubelet
            content: |
              KUBELET_EXTRA_ARGS="--cloud-provider=none"
    findings: [error kubelet/cloud-provider]
    at: ['12:29']

  - name: a drop-in supplies the flag
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        files:
          - path: /etc/systemd/system/kubelet.service.d/20.conf
            content: |
              [Service]
              Environment=KUBELET_EXTRA_ARGS=--cloud-provider=external
    spares: [kubelet/not-external]

  - name: a Secret may supply the flag
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        files:
          - { path: /etc/default/kubelet, contentFrom: { secret: { name: a, key: b } } }
    spares: [kubelet/not-external]

  - name: a file that serves init and join is reported once
    input: |
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      metadata: { name: pool, namespace: fleet }
      spec:
        kubeadmConfigSpec:
          initConfiguration:
            nodeRegistration:
              kubeletExtraArgs:
                - { name: cloud-provider, value: external }
          joinConfiguration:
            nodeRegistration:
              kubeletExtraArgs:
                - { name: cloud-provider, value: external }
          files:
            - path: /etc/patches/kubeletconfiguration+strategic.yaml
              content: |
                registerWithTaints:
                  - { key: node.cloudprovider.kubernetes.io/uninitialized, value: "true", effect: NoSchedule }
    findings: [error kubelet/duplicate-taint]

  - name: gzip and base64
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        joinConfiguration:
          nodeRegistration:
            kubeletExtraArgs:
              - { name: cloud-provider, value: external }
        files:
          - path: /etc/default/kubelet
            encoding: gzip+base64
            content: H4sIAAAAAAACA/MOdXL1cQ2Jd40ICXKMdwxyD7bV1c3LT0nVzSywNTTQA0ETHSjDlAsAXNDAPi8AAAA=
    findings: [error kubelet/node-ip]

  - name: bad base64
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        files:
          - path: /etc/default/kubelet
            encoding: base64
            content: not base64!
    findings: [error kubelet/unreadable]

  - name: bad gzip
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        files:
          - path: /etc/default/kubelet
            encoding: gzip+base64
            content: YWJj
    findings: [error kubelet/unreadable]

  - name: a file that is not the kubelet's
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        joinConfiguration:
          nodeRegistration:
            kubeletExtraArgs:
              - { name: cloud-provider, value: external }
        files:
          - path: /etc/motd
            encoding: base64
            content: not base64!
    spares: [kubelet/unreadable]

  - name: a placeholder whose default holds commas is not judged
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        joinConfiguration:
          nodeRegistration:
            kubeletExtraArgs:
              cloud-provider: external
              feature-gates: ${GATES:-"One=true,Two=true"}
    spares: [kubelet/feature-gate]

  - name: a Windows node lists the uninitialized taint itself
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
      kind: KubeadmConfig
      metadata: { name: pool, namespace: fleet }
      spec:
        joinConfiguration:
          nodeRegistration:
            criSocket: npipe:////./pipe/containerd-containerd
            kubeletExtraArgs:
              cloud-provider: external
              register-with-taints: node.cloudprovider.kubernetes.io/uninitialized=true:NoSchedule
    spares: [kubelet/duplicate-taint]
