defaults: {config: {provider: openstack}, file: cloud.conf, webhook: false, never: [hunter2]}
cases:
  - name: other programs' sections are left alone
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      [LoadBalancer]
      lb-version = v2
      lb-provider = ovn
      lb-method = SOURCE_IP_PORT
      [Metadata]
      search-order = configDrive , metadataService
      [BlockStorage]
      bs-version = v3
      [KeyManager]
      key-id = 1
      [Global "two"]
      region = b
    spares: [cloud-config/openstack-login, cloud-config/openstack-load-balancer, cloud-config/openstack-search-order]

  - name: a declared Cinder driver's values are judged
    config: {provider: openstack, cloudConfigConsumers: [cinder-csi]}
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      [BlockStorage]
      ignore-volume-az = maybe
    findings: [error cloud-config/wrong-type]
    mentions: [stops cinder-csi]

  - name: an application credential stops Magnum's autoscaler
    config: {provider: openstack, cloudConfigConsumers: [cluster-autoscaler@1.34]}
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      application-credential-id = 1
    findings: [error cloud-config/unknown-key]

  - name: tls-insecure stops the in-tree provider
    config: {provider: openstack, cloudConfigConsumers: [in-tree@1.25]}
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      tls-insecure = true
    findings: [error cloud-config/unknown-key]

  - name: no auth-url
    input: |
      [Global]
      username = k8s
      password = hunter2
    findings: [error cloud-config/openstack-login]
    mentions: [auth-url]

  - name: no credential
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
    findings: [error cloud-config/openstack-login]
    mentions: [password]

  - name: clouds.yaml gives both
    input: |
      [Global]
      use-clouds
    spares: [cloud-config/openstack-login]

  - name: OpenShift's operator gives both
    input: |
      [Global]
      secret-name = openstack-credentials
    findings: [warning cloud-config/unknown-key]

  - name: an empty endpoint type is fatal, unlike other strings
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      os-endpoint-type = ""
      region = ""
    findings: [error cloud-config/wrong-type]

  - name: tls-insecure is not a boolean
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      tls-insecure = True
    findings: [warning cloud-config/openstack-tls]
    mentions: [Write true]

  - name: a certificate with no key
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      cert-file = /a.crt
    findings: [warning cloud-config/openstack-tls]
    mentions: [key-file]

  - name: a certificate with its key, and verification on
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      cert-file = /a.crt
      key-file = /a.key
      tls-insecure = False
    spares: [cloud-config/openstack-tls]

  - name: lb-version v1
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      [LoadBalancer]
      lb-version = v1
    findings: [error cloud-config/openstack-load-balancer]

  - name: lb-version is not read when load balancers are off
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      [LoadBalancer]
      enabled = no
      lb-version = v1

  - name: an unsupported provider and store
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      [LoadBalancer]
      lb-provider = haproxy
      container-store = vault
    findings: [warning cloud-config/openstack-load-balancer, warning cloud-config/openstack-load-balancer]

  - name: ovn with another method
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      [LoadBalancer]
      lb-provider = ovn
      lb-method = LEAST_CONNECTIONS
    findings: [warning cloud-config/openstack-load-balancer]
    mentions: [SOURCE_IP_PORT]

  - name: a duration with no unit, and a signed uint
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      [LoadBalancer]
      monitor-timeout = 3
      monitor-max-retries = +1
      max-shared-lb = 0x10
    findings: [error cloud-config/wrong-type, error cloud-config/wrong-type]

  - name: search-order is case-sensitive
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      [Metadata]
      search-order = configdrive
    findings: [error cloud-config/openstack-search-order]

  - name: a misspelt internal-lb makes load balancers public
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      [LoadBalancer]
      internallb = true
    findings: [error cloud-config/unknown-key]
    mentions: [public, internal-lb]

  - name: so does internal-lb in the wrong section
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      internal-lb = true
    findings: [error cloud-config/unknown-key]
    mentions: ['Move it under [LoadBalancer]']

  - name: a misspelt internal-lb that is off does no harm
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      [LoadBalancer]
      internallb = false
    findings: [warning cloud-config/unknown-key]

  - name: 'a password cut at #'
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2#tail
    findings: [warning cloud-config/cut-value]
    never: [hunter2, tail]

  - name: a password that is all comment
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = ;hunter2
    findings: [warning cloud-config/cut-value, error cloud-config/openstack-login]

  - name: a quoted password, and a comment after a space
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = "hunter2#;\"" # rotated
    spares: [cloud-config/cut-value, cloud-config/quoting]

  - name: quotes inside a password vanish
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = a"hunter2"b
    findings: [warning cloud-config/quoting]

  - name: a password with an open quote
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = "hunter2
    findings: [error cloud-config/syntax]
    mentions: [password]

  - name: a password with no equals sign
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password hunter2
    findings: [error cloud-config/syntax]
    mentions: [password]

  - name: a password run into its key
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      trustee-passwordhunter2
    findings: [warning cloud-config/unknown-key]

  - name: a password on the next line
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password =
      hunter2!
    findings: [error cloud-config/syntax]
    at: ['5:8']

  - name: a base64 password that wrapped
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = abc
      hunter2==
    findings: [warning cloud-config/unknown-key]

  - name: a password joined onto another value
    input: |
      [Global]
      auth-url = https://keystone.example.com/v3
      username = k8s
      password = hunter2
      [LoadBalancer]
      monitor-delay = 5s\
      password = hunter2
    findings: [error cloud-config/wrong-type]

  - name: a fragment with no [Global] may be completed by an installer
    input: |
      [LoadBalancer]
      create-monitor = true
    findings: [warning cloud-config/openstack-login]
