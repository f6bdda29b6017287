defaults:
  config:
    provider: aws
    controllers: [aws-ccm]
    kubernetesVersion: '1.34'
  webhook: false
cases:
  - name: 'kops: each component, on the version of the Cluster'
    input: |
      apiVersion: kops.k8s.io/v1alpha2
      kind: Cluster
      metadata: { name: a }
      spec:
        kubernetesVersion: 1.32.1
        cloudProvider: aws
        masterKubelet: { cloudProvider: aws }
        kubeAPIServer: { cloudProvider: external }
        kubelet: { featureGates: { DisableCloudProviders: "false" } }
    findings: [error kubelet/cloud-provider, warning kubelet/removed-flag, error kubelet/feature-gate]

  - name: kops adds external
    input: |
      apiVersion: kops.k8s.io/v1alpha2
      kind: InstanceGroup
      metadata: { name: a }
      spec:
        taints: ["node.cloudprovider.kubernetes.io/uninitialized=true:NoSchedule"]
    findings: [error kubelet/duplicate-taint]
    spares: [kubelet/not-external]

  - name: a Cluster of another group
    input: |
      apiVersion: example.com/v1
      kind: Cluster
      metadata: { name: a }
      spec: { kubelet: { cloudProvider: aws } }
    spares: [kubelet/cloud-provider]

  - name: nodeadm adds external and the credential flags
    input: |
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        kubelet:
          flags: [--image-credential-provider-config=/c]
          config:
            registerWithTaints:
              - { key: node.cloudprovider.kubernetes.io/uninitialized, value: "true", effect: NoSchedule }
    findings: [error kubelet/duplicate-taint]
    spares: [kubelet/credential-provider]

  - name: 'nodeadm: a flag without dashes'
    input: |
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        kubelet:
          flags: [cloud-provider=external]
    findings: [error kubelet/flag-syntax]

  - name: 'nodeadm: user data in a file'
    file: user-data
    input: |
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="B"

      --B
      Content-Type: text/x-shellscript

      #!/bin/sh
      echo: [
      --B
      Content-Type: application/node.eks.aws

      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        kubelet:
          flags: [--cloud-provider=aws]
      --B--
    findings: [error kubelet/cloud-provider]
    at: ['16:13']

  - name: 'Karpenter: a NodeConfig in a MIME part'
    input: |
      apiVersion: karpenter.k8s.aws/v1
      kind: EC2NodeClass
      metadata: { name: a }
      spec:
        userData: |
          MIME-Version: 1.0
          Content-Type: multipart/mixed; boundary="B"

          --B
          Content-Type: text/x-shellscript

          #!/bin/sh
          echo: [
          --B
          Content-Type: application/node.eks.aws

          apiVersion: node.eks.aws/v1alpha1
          kind: NodeConfig
          spec:
            kubelet:
              flags: [--cloud-provider=aws]
          --B--
    findings: [error kubelet/cloud-provider]
    at: ['21:17']
    webhook: [error kubelet/cloud-provider]

  - name: 'Karpenter: keys whose fate depends on its release'
    input: |
      apiVersion: karpenter.k8s.aws/v1
      kind: EC2NodeClass
      metadata: { name: a }
      spec:
        kubelet:
          maxPods: vcpus * 8
          cloudProvider: external
          registerWithTaints: []
    findings: [warning kubelet/config-key, warning kubelet/tool-setting]
    spares: [kubelet/config-type]

  - name: 'Karpenter: TOML user data'
    input: |
      apiVersion: karpenter.k8s.aws/v1
      kind: EC2NodeClass
      metadata: { name: a }
      spec:
        userData: |
          [settings.kubernetes]
          max-pods = 50
    spares: [kubelet/unreadable]

  - name: 'eksctl: a banned key and an invented one'
    input: |
      apiVersion: eksctl.io/v1alpha5
      kind: ClusterConfig
      metadata: { name: a, version: "1.33" }
      nodeGroups:
        - kubeletExtraConfig: { clusterDomain: a, cloudProvider: external }
    findings: [error kubelet/tool-setting, warning kubelet/config-key]

  - name: 'eksctl: a bootstrap script'
    input: |
      apiVersion: eksctl.io/v1alpha5
      kind: ClusterConfig
      metadata: { name: a, version: "1.33" }
      managedNodeGroups:
        - overrideBootstrapCommand: |
            #!/bin/bash
            # --kubelet-extra-args --cloud-provider=none
            /etc/eks/bootstrap.sh a \
              --kubelet-extra-args '--v=2 --cloud-provider=aws --cloud-config=/c'
    findings: [error kubelet/cloud-provider, warning kubelet/removed-flag]
    at: ['9:37', '9:58']

  - name: OpenShift refuses feature gates
    input: |
      apiVersion: machineconfiguration.openshift.io/v1
      kind: KubeletConfig
      metadata: { name: a }
      spec:
        kubeletConfig: { featureGates: { Any: true } }
    findings: [error kubelet/tool-setting]

  - name: OpenShift ignores letter case
    input: |
      apiVersion: machineconfiguration.openshift.io/v1
      kind: KubeletConfig
      metadata: { name: a }
      spec:
        kubeletConfig: { MaxPods: 250, featureGates: {} }
    spares: [kubelet/config-key, kubelet/tool-setting]

  - name: Talos refuses an invented key, and a new one may be fine
    input: |
      version: v1alpha1
      machine:
        token: hunter2
        kubelet:
          extraConfig: { cloudProvider: external, keyOfTheFuture: 1 }
      cluster:
        externalCloudProvider: { enabled: true }
    findings: [error kubelet/config-key, warning kubelet/config-key]
    never: [hunter2]

  - name: Talos without the switch
    input: |
      version: v1alpha1
      machine:
        token: hunter2
        kubelet:
          extraArgs: { v: "2" }
    findings: [warning kubelet/not-external]

  - name: 'Talos: the version comes from the image'
    input: |
      version: v1alpha1
      machine:
        token: hunter2
        kubelet:
          image: example.com/kubelet:v1.33.2
          extraArgs: { cloud-config: /c }
      cluster:
        externalCloudProvider: { enabled: true }
    findings: [warning kubelet/removed-flag]

  - name: 'Talos: quotes reach the kubelet'
    input: |
      machine:
        kubelet:
          extraArgs: { cloud-provider: '"external"' }
    findings: [error kubelet/cloud-provider]

  - name: 'Talos: a patch for the control plane'
    input: |
      cluster:
        apiServer:
          extraArgs: { cloud-provider: external }
    findings: [error kubelet/removed-flag]

  - name: 'Talos: separate documents'
    input: |
      apiVersion: v1alpha1
      kind: KubeletConfig
      config: { port: 1 }
      ---
      apiVersion: v1alpha1
      kind: KubeAPIServerConfig
      extraArgs: { cloud-provider: external }
    findings: [error kubelet/tool-setting, error kubelet/removed-flag]

  - name: k3s with its own CCM off
    input: |
      disable-cloud-controller: true
    findings: [warning kubelet/not-external]

  - name: k3s with its own CCM off and the flag set
    input: |
      disable-cloud-controller: true
      kubelet-arg: [cloud-provider=external, --fail-swap-on]
    spares: [kubelet/not-external, kubelet/flag-syntax]

  - name: 'k3s: each component'
    input: |
      kubelet-arg+: cloud-config=/c
      kube-apiserver-arg: [cloud-provider=external]
      kube-cloud-controller-manager-arg: [cloud-provider=aws]
    findings: [error kubelet/removed-flag, error kubelet/removed-flag]

  - name: RKE2 passes the name on
    input: |
      cloud-provider-name: openstack
    findings: [error kubelet/cloud-provider]

  - name: RKE2 makes a bundled name external
    input: |
      cloud-provider-name: harvester
      cloud-provider-config: /c
    spares: [kubelet/cloud-provider, kubelet/removed-flag]

  - name: RKE2 drops aws
    input: |
      cloud-provider-name: aws
    findings: [warning kubelet/tool-setting]

  - name: RKE2 needs a name with its config
    input: |
      cloud-provider-config: /c
    findings: [error kubelet/tool-setting]

  - name: RKE2 refuses an external address with a provider
    input: |
      cloud-provider-name: external
      node-external-ip: 192.0.2.1
    findings: [error kubelet/tool-setting]

  - name: Helm values stay silent
    input: |
      machine: large
      cloudProvider: aws
      kubelet: { cloudProvider: aws }
      ---
      apiVersion: v1
      kind: Namespace
      metadata: { name: a }
    spares: [kubelet/config-key]
