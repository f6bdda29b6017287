defaults: {config: {provider: gcp}, file: gce.conf, webhook: false}
cases:
  - name: a full file
    input: |
      [global]
      project-id = shop
      token-url = nil
      local-zone = europe-west4-b
      stack-type = IPV6
      node-tags = a
      node-tags = b
      regional
    spares: [cloud-config/gce-local-zone, cloud-config/gce-stack-type, cloud-config/gce-token-url, cloud-config/gce-deprecated-key]

  - name: a zone with no hyphen
    input: |
      [global]
      local-zone = europe
    findings: [error cloud-config/gce-local-zone]

  - name: a region for a zone
    input: |
      [global]
      local-zone = europe-west4
    findings: [warning cloud-config/gce-local-zone]

  - name: an unknown stack type
    input: |
      [global]
      stack-type = dual
    findings: [warning cloud-config/gce-stack-type]

  - name: two tags on one line
    input: |
      [global]
      node-tags = a,b
    findings: [warning cloud-config/comma-list]

  - name: a deprecated key
    input: |
      [global]
      secondary-range-name = pods
    findings: [warning cloud-config/gce-deprecated-key]

  - name: the autoscaler takes nil as a URL
    config: {provider: gcp, cloudConfigConsumers: [cluster-autoscaler]}
    input: |
      [global]
      token-url = nil
    findings: [error cloud-config/gce-token-url]

  - name: an unknown key stops the autoscaler
    config: {provider: gcp, cloudConfigConsumers: [cluster-autoscaler@1.34]}
    input: |
      [global]
      projectid = shop
    findings: [error cloud-config/unknown-key]
    mentions: [project-id]

  - name: ingress-gce drops an unknown key
    config: {provider: gcp, cloudConfigConsumers: [ingress-gce]}
    input: |
      [global]
      projectid = shop
    findings: [warning cloud-config/unknown-key]

  - name: the keys tell the cloud when there is no config
    config: null
    file: cloud.config
    input: |
      [global]
      local-zone = europe
    findings: [error cloud-config/gce-local-zone]
