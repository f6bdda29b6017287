defaults: {config: {provider: aws}}
cases:
  - name: a position points into a ConfigMap
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: cloud-config, namespace: kube-system}
      data:
        cloud.conf: |
          [Global]
          Zone = nowhere
    findings: [error cloud-config/aws-zone]
    spares: [cloud-config/unreadable]
    mentions: [nowhere]
    at: ['7:5']

  - name: no value of a Secret is shown
    input: |
      apiVersion: v1
      kind: Secret
      metadata: {name: cloud-config, namespace: kube-system}
      data:
        cloud.conf: W0dsb2JhbF0KWm9uZSA9IG5vd2hlcmUK
    findings: [error cloud-config/aws-zone]
    never: [nowhere]
    at: ['5:3']

  - name: stringData wins over data
    input: |
      apiVersion: v1
      kind: Secret
      metadata: {name: cloud-config, namespace: kube-system}
      data:
        cloud.conf: W0dsb2JhbF0KWm9uZSA9IG5vd2hlcmUK
      stringData:
        cloud.conf: "[Global]"

  - name: binaryData
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: cloud-config, namespace: kube-system}
      binaryData:
        cloud.config: W0dsb2JhbF0KWm9uZSA9IG5vd2hlcmUK
    findings: [error cloud-config/aws-zone]

  - name: bytes that are not UTF-8
    input: |
      apiVersion: v1
      kind: Secret
      metadata: {name: cloud-config, namespace: kube-system}
      data:
        cloud.conf: W0dsb2JhbF0KIyBjYWbpCg==
    findings: [error cloud-config/syntax]
    mentions: [UTF-8]

  - name: a BOM survives base64
    input: |
      apiVersion: v1
      kind: Secret
      metadata: {name: cloud-config, namespace: kube-system}
      data:
        cloud.conf: 77u/W0dsb2JhbF0K
    findings: [error cloud-config/syntax]
    mentions: [BOM]

  - name: OpenShift's key
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: cloud-provider-config, namespace: kube-system}
      data:
        config: |
          [Global]
          Zone = nowhere
    findings: [error cloud-config/aws-zone]

  - name: the content wins over the config's cloud
    input: |
      apiVersion: v1
      kind: Secret
      metadata: {name: prod-azure-json, namespace: kube-system}
      stringData:
        control-plane-azure.json: |
          {"tenantId": 1}
    findings: [error cloud-config/azure-wrong-type]

  - name: an old error is admitted, and a new one is not
    previous: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: cloud-config, namespace: kube-system}
      data:
        cloud.conf: |
          [Global]
          Zone = nowhere
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: cloud-config, namespace: kube-system}
      data:
        cloud.conf: |
          [Global]
          NLBSecurityGroupMode = x
          Zone = nowhere
    findings: [warning cloud-config/aws-zone, error cloud-config/aws-load-balancer-mode]

  - name: cloud-init that writes a cloud-config is not one
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: cloud-config, namespace: kube-system}
      data:
        cloud-config: |
          #cloud-config
          write_files:
            - content: |
                [Global]
                Zone = nowhere

  - name: vSphere's file is left alone
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: cloud-config, namespace: kube-system}
      data:
        cloud.conf: |
          [Global]
          user = k8s
          [VirtualCenter "vc"]
          port = 443

  - name: Samba's [global] is left alone
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: samba, namespace: kube-system}
      data:
        smb.conf: |
          [global]
          server string = files

  - name: a Cluster API file
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
      kind: KubeadmConfig
      metadata: {name: node, namespace: clusters}
      spec:
        joinConfiguration: { nodeRegistration: { kubeletExtraArgs: { cloud-provider: external } } }
        files:
          - path: /etc/kubernetes/cloud.conf
            content: |
              [Global]
              Zone = nowhere
    findings: [error cloud-config/aws-zone]
    at: ['10:9']

  - name: a compressed Cluster API file
    input: |
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
      kind: KubeadmConfig
      metadata: {name: node, namespace: clusters}
      spec:
        joinConfiguration: { nodeRegistration: { kubeletExtraArgs: { cloud-provider: external } } }
        files:
          - path: /etc/kubernetes/cloud.conf
            encoding: gzip+base64
            content: H4sIAAAAAAACA4t2z8lPSsyJ5YrKz0tVsFXIyy/PSC1K5QIAyVnmzxgAAAA=
    findings: [error cloud-config/aws-zone]

  - name: a Secret that is not base64
    input: |
      apiVersion: v1
      kind: Secret
      metadata: {name: cloud-config}
      data:
        cloud.conf: "[Global] password = hunter2"
    findings: [warning cloud-config/unreadable]
    never: [hunter2]

  - name: an AWS CLI profile is left alone, though it has role_arn
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: backup }
      data:
        aws.config: |
          [default]
          role_arn = arn:aws:iam::111122223333:role/backup

  - name: an application's YAML with a nested tenantId is left alone
    input: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: app }
      data:
        cloud-config: |
          cloud:
            tenantId: shop
