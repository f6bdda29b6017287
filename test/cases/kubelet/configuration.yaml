defaults:
  config:
    provider: aws
    controllers: [aws-ccm]
    kubernetesVersion: '1.34'
cases:
  - name: a sound configuration
    input: |
      apiVersion: kubelet.config.k8s.io/v1beta1
      kind: KubeletConfiguration
      providerID: i-0abc
      syncFrequency: 1m30s
      maxPods:
      logging: { flushFrequency: 5000000000 }
      reservedMemory: [{ numaNode: 0, limits: { memory: 1Gi } }]
    spares: [kubelet/config-key, kubelet/config-type, kubelet/config-kind]

  - name: cloudProvider is no key
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: kubelet-config, namespace: kube-system }
      data:
        kubelet: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          cloudProvider: external
    findings: [warning kubelet/config-key]
    mentions: [--cloud-provider=external]
    at: ['8:5']

  - name: a key in the wrong case
    input: |
      apiVersion: kubelet.config.k8s.io/v1beta1
      kind: KubeletConfiguration
      providerId: aws:///a/i-0abc
      authentication: { webhook: { cacheTtl: 1m } }
    findings: [warning kubelet/config-key, warning kubelet/config-key]
    mentions: ['Did you mean providerID?', authentication.webhook.cacheTtl]

  - name: a key newer than the kubelet is ignored, whatever its type
    config:
      provider: aws
      controllers: [aws-ccm]
      kubernetesVersion: '1.30'
    input: |
      apiVersion: kubelet.config.k8s.io/v1beta1
      kind: KubeletConfiguration
      failCgroupV1: sometimes
    findings: [warning kubelet/config-key]
    spares: [kubelet/config-type]
    mentions: ['1.31']

  - name: wrong types
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: kubelet-config, namespace: kube-system }
      data:
        kubelet: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          kubeReserved:
            cpu: 1
          clusterDNS: 10.96.0.10
          syncFrequency: 1 minute
          port: 4294967296
    findings: [error kubelet/config-type, error kubelet/config-type, error kubelet/config-type, error kubelet/config-type]
    mentions: [kubeReserved.cpu is a number, 'a string, in quotes', a list, a duration with a unit]

  - name: a taint written as a string
    input: |
      apiVersion: kubelet.config.k8s.io/v1beta1
      kind: KubeletConfiguration
      registerWithTaints: [a=b:NoSchedule]
    findings: [error kubelet/config-type]

  - name: a header of the wrong type is not shown
    input: |
      apiVersion: kubelet.config.k8s.io/v1beta1
      kind: KubeletConfiguration
      staticPodURLHeader: { Authorization: hunter2 }
    findings: [error kubelet/config-type]
    never: [hunter2]

  - name: v1 has no such kind
    input: |
      apiVersion: kubelet.config.k8s.io/v1
      kind: KubeletConfiguration
    findings: [error kubelet/config-kind]

  - name: no kind
    input: |
      apiVersion: kubelet.config.k8s.io/v1beta1
      maxPods: 50
    findings: [error kubelet/config-kind]

  - name: the credential provider file is of the same group
    input: |
      apiVersion: kubelet.config.k8s.io/v1
      kind: CredentialProviderConfig
      providers: []
    spares: [kubelet/config-kind]

  - name: the taint, where the flags are not seen
    input: |
      apiVersion: kubelet.config.k8s.io/v1beta1
      kind: KubeletConfiguration
      registerWithTaints:
        - { key: node.cloudprovider.kubernetes.io/uninitialized, value: "true", effect: NoSchedule }
    findings: [warning kubelet/duplicate-taint]

  - name: embedded text that does not parse
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: kubelet-config, namespace: kube-system }
      data:
        kubelet: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          maxPods: 50
            port: 1
    findings: [error kubelet/unreadable]
    at: ['9:11']

  - name: a template that does not parse
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: kubelet-config, namespace: kube-system }
      data:
        kubelet: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          {{ if .Large }}
          maxPods: {{ .Pods }}
          {{ end }}
    spares: [kubelet/unreadable, kubelet/config-type]

  - name: a placeholder for a number
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: kubelet-config, namespace: kube-system }
      data:
        kubelet: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          maxPods: {{ .Pods }}
          port: ${PORT}
    spares: [kubelet/config-type]

  - name: the old name carries the version
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: kubelet-config-1.23, namespace: kube-system }
      data:
        kubelet: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          featureGates: { CSIMigrationAWS: true }
    findings: [warning kubelet/feature-gate]

  - name: the same name in another namespace
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: kubelet-config, namespace: shop }
      data:
        kubelet: |
          not: [yaml
    spares: [kubelet/unreadable]

  - name: another ConfigMap
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: notes, namespace: kube-system }
      data:
        kubelet: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          providerID: 1
    spares: [kubelet/config-type]

  - name: an old fault does not block an edit
    previous: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: kubelet-config, namespace: kube-system }
      data:
        kubelet: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          providerID: 1
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: kubelet-config, namespace: kube-system }
      data:
        kubelet: |
          apiVersion: kubelet.config.k8s.io/v1beta1
          kind: KubeletConfiguration
          providerID: 1
          maxPods: 60
    findings: [warning kubelet/config-type]

  - name: a drop-in of the config directory
    file: kubelet.conf.d/20-cloud.conf
    input: |
      # Cloud
      apiVersion: kubelet.config.k8s.io/v1beta1
      kind: KubeletConfiguration
      providerID: aws
    findings: [error kubelet/provider-id]
    at: ['4:1']
    webhook: false

  - name: a JSON patch
    file: kubeletconfiguration0+json.yaml
    input: |
      - { op: add, path: /featureGates/DisableCloudProviders, value: true }
      - { op: remove, path: /cloudProvider }
    findings: [error kubelet/feature-gate]
    at: ['1:3']
    webhook: false

  - name: a merge patch needs no kind, and null removes a key
    file: kubeletconfiguration+merge.yaml
    input: |
      syncFrequency: null
      cloudProvider: external
    findings: [warning kubelet/config-key]
    webhook: false
