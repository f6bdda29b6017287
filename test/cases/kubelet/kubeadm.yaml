defaults:
  config:
    provider: aws
    controllers: [aws-ccm]
    kubernetesVersion: '1.34'
  webhook: false
cases:
  - name: no flag beside a CCM
    input: |
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: JoinConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          - { name: v, value: "2" }
    findings: [warning kubelet/not-external]

  - name: no flag on bare metal
    config: {provider: metallb}
    input: |
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: JoinConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          - { name: v, value: "2" }
    spares: [kubelet/not-external]

  - name: the taint without the flag gets the Node initialised
    input: |
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: InitConfiguration
      ---
      apiVersion: kubelet.config.k8s.io/v1beta1
      kind: KubeletConfiguration
      registerWithTaints:
        - { key: node.cloudprovider.kubernetes.io/uninitialized, value: "true", effect: NoSchedule }
    spares: [kubelet/not-external, kubelet/duplicate-taint]

  - name: the flag and the taint in two documents
    input: |
      apiVersion: kubelet.config.k8s.io/v1beta1
      kind: KubeletConfiguration
      registerWithTaints:
        - { key: node.cloudprovider.kubernetes.io/uninitialized, value: "true", effect: NoSchedule }
      ---
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: InitConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          - { name: cloud-provider, value: external }
    findings: [error kubelet/duplicate-taint]
    at: ['4:5']

  - name: the flag replaces the file's taints
    input: |
      apiVersion: kubelet.config.k8s.io/v1beta1
      kind: KubeletConfiguration
      registerWithTaints:
        - { key: node.cloudprovider.kubernetes.io/uninitialized, value: "true", effect: NoSchedule }
      ---
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: InitConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          - { name: cloud-provider, value: external }
          - { name: register-with-taints, value: "a:NoSchedule" }
    spares: [kubelet/duplicate-taint]

  - name: a worker registers with kubeadm's taints
    input: |
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: JoinConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          - { name: cloud-provider, value: external }
        taints: [{ key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule }]
    findings: [error kubelet/duplicate-taint]

  - name: a control plane node gets them by a patch
    input: |
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: JoinConfiguration
      controlPlane: {}
      nodeRegistration:
        kubeletExtraArgs:
          - { name: cloud-provider, value: external }
        taints: [{ key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule }]
    spares: [kubelet/duplicate-taint]

  - name: the file's own version wins
    input: |
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: InitConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          - { name: cloud-provider, value: external }
          - { name: cloud-config, value: /etc/cloud.conf }
      ---
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: ClusterConfiguration
      kubernetesVersion: stable-1.33
    findings: [warning kubelet/removed-flag]

  - name: repeated names are sorted by value
    input: |
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: JoinConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          - { name: cloud-provider, value: external }
          - { name: cloud-provider, value: aws }
    spares: [kubelet/cloud-provider]

  - name: so a greater value wins from any position
    input: |
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: JoinConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          - { name: cloud-provider, value: openstack }
          - { name: cloud-provider, value: external }
    findings: [error kubelet/cloud-provider]
    at: ['5:7']

  - name: a name with dashes
    input: |
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: JoinConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          - { name: cloud-provider, value: external }
          - { name: --node-ip, value: 10.0.0.4 }
    findings: [error kubelet/flag-syntax]

  - name: a map in v1beta4
    input: |
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: JoinConfiguration
      nodeRegistration:
        kubeletExtraArgs: { cloud-provider: external }
    findings: [error kubelet/tool-setting]

  - name: a list in v1beta3
    input: |
      apiVersion: kubeadm.k8s.io/v1beta3
      kind: JoinConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          - { name: cloud-provider, value: external }
    findings: [error kubelet/tool-setting]

  - name: a map in v1beta3
    input: |
      apiVersion: kubeadm.k8s.io/v1beta3
      kind: JoinConfiguration
      nodeRegistration:
        kubeletExtraArgs: { cloud-provider: external }
    spares: [kubelet/tool-setting]

  - name: v1beta3 after its removal
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.37'
    input: |
      apiVersion: kubeadm.k8s.io/v1beta3
      kind: JoinConfiguration
      nodeRegistration:
        kubeletExtraArgs: { cloud-provider: external }
    findings: [error kubelet/tool-setting]

  - name: v1beta4 before its first release
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.29'
    input: |
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: JoinConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          - { name: cloud-provider, value: external }
    findings: [error kubelet/tool-setting]

  - name: kubeadm YAML in a .conf file
    file: kubeadm.conf
    input: |
      apiVersion: kubelet.config.k8s.io/v1beta1
      kind: KubeletConfiguration
      registerWithTaints:
        - { key: node.cloudprovider.kubernetes.io/uninitialized, value: "true", effect: NoSchedule }
      ---
      apiVersion: kubeadm.k8s.io/v1beta4
      kind: InitConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          - { name: cloud-provider, value: external }
    findings: [error kubelet/duplicate-taint]

  - name: the control plane in the ConfigMap
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: kubeadm-config, namespace: kube-system }
      data:
        ClusterConfiguration: |
          apiVersion: kubeadm.k8s.io/v1beta3
          kind: ClusterConfiguration
          kubernetesVersion: v1.33.1
          apiServer:
            extraArgs: { cloud-provider: aws }
          controllerManager:
            extraArgs: { cidr-allocator-type: CloudAllocator, cloud-config: /c }
    findings: [error kubelet/removed-flag, error kubelet/cloud-allocator]
    webhook: [error kubelet/removed-flag, error kubelet/cloud-allocator]
    at: ['10:20', '12:20']

  - name: a static pod is judged for its image
    input: |
      apiVersion: v1
      kind: Pod
      metadata: { name: p, namespace: kube-system }
      spec:
        containers:
          - image: example.com/kube-apiserver:v1.32.3
            env: [{ name: CLOUD, value: aws }]
            command: [kube-apiserver, --cloud-provider=external]
    findings: [warning kubelet/removed-flag]
    mentions: [From Kubernetes 1.33]

  - name: a static pod behind a log runner
    input: |
      apiVersion: v1
      kind: Pod
      metadata: { name: p, namespace: kube-system }
      spec:
        containers:
          - image: example.com/kube-controller-manager:v1.32.3
            env: [{ name: CLOUD, value: aws }]
            command: [/go-runner, --log-file=/l, /bin/kube-controller-manager, --cloud-provider, $(CLOUD)]
    findings: [error kubelet/cloud-provider]

  - name: a flag and its value in one argument
    input: |
      apiVersion: v1
      kind: Pod
      metadata: { name: p, namespace: kube-system }
      spec:
        containers:
          - image: example.com/kube-controller-manager:v1.34.0
            env: [{ name: CLOUD, value: aws }]
            args: [--cloud-provider external, --cidr-allocator-type=RangeAllocator]
    findings: [error kubelet/flag-syntax]
    spares: [kubelet/cloud-allocator]

  - name: another program with the same flag
    input: |
      apiVersion: v1
      kind: Pod
      metadata: { name: p, namespace: kube-system }
      spec:
        containers:
          - image: example.com/cluster-autoscaler:v1.34.0
            env: [{ name: CLOUD, value: aws }]
            command: [./cluster-autoscaler, --cloud-provider=aws]
    spares: [kubelet/cloud-provider]
