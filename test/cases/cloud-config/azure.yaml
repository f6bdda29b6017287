defaults: {config: {provider: azure}, file: azure.json, webhook: false, never: [hunter2]}
cases:
  - name: 'a BOM, CRLF, tabs, a # comment, null, any case and a trailing comma parse'
    input: "\ufeff{\r\n\t# prod\r\n\t\"TENANTID\": \"t\",\r\n\t\"location\": 1,\r\n\t\"vmType\": null,\r\n\t\"putVMSSVMBatchSize\": 1.0,\r\n}\r\n"
    spares: [cloud-config/azure-syntax, cloud-config/azure-wrong-type, cloud-config/azure-unknown-key, cloud-config/azure-strict-json]

  - name: a stray brace drops the keys after it
    input: '{"tenantId": "t"}, "vmType": "vmss"}'
    findings: [warning cloud-config/azure-trailing-text]
    at: ['1:18']

  - name: so does an indented first line
    input: " vmType: vmss\ntenantId: t\n"
    findings: [warning cloud-config/azure-trailing-text]

  - name: a quoted value may continue at the margin
    input: "tenantId: t\ntags: \"a=b,\nc=d\"\n"

  - name: plain YAML parses
    spares: [cloud-config/azure-trailing-text]
    input: |
      tenantId: t
      useInstanceMetadata: yes

  - name: the autoscaler needs strict JSON
    config: {provider: azure, cloudConfigConsumers: [cluster-autoscaler@1.34]}
    input: |
      tenantId: t
    findings: [error cloud-config/azure-strict-json]

  - name: the autoscaler converts no number to a string
    config: {provider: azure, cloudConfigConsumers: [cluster-autoscaler@1.34]}
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "location": 1
      }
    findings: [error cloud-config/azure-wrong-type]
    mentions: [cluster-autoscaler 1.34]

  - name: the autoscaler's keys are left alone
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "clusterName": "a",
        "vmssCacheTTL": 60
      }

  - name: an escaped slash
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "resourceManagerEndpoint": "https:\/\/example.com"
      }
    findings: [error cloud-config/azure-syntax]
    mentions: [resourceManagerEndpoint, \/]
    at: ['4:37']

  - name: an escaped backslash before a slash
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "userAgent": "a\\/b"
      }

  - name: a // comment
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        // nodes
        "vmType": "vmss"
      }
    findings: [error cloud-config/azure-syntax]
    mentions: [//]

  - name: a // comment in compact JSON swallows the next key
    input: |
      {"tenantId": "t", // nodes "vmType": "vmss"}
    findings: [warning cloud-config/azure-unknown-key]
    mentions: [vmType]

  - name: a missing comma after the secret
    input: |
      {
        "aadClientSecret": "hunter2"
        "tenantId": "t"
      }
    findings: [error cloud-config/azure-syntax]

  - name: a secret that reads as an alias
    input: |
      tenantId: t
      aadClientSecret: *hunter2
    findings: [error cloud-config/azure-syntax]
    mentions: [aadClientSecret]

  - name: a comma in an unquoted secret
    input: |
      {"tenantId": "t", "aadClientSecret": abc,hunter2}
    findings: [warning cloud-config/azure-unknown-key]

  - name: a numeric secret
    input: |
      {"tenantId": "t", "aadClientSecret": 73519}
    findings: [error cloud-config/azure-wrong-type]
    never: ['73519']

  - name: strings and fractions are not converted
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "cloudProviderBackoff": "true",
        "vmssCacheTTLInSeconds": "1",
        "putVMSSVMBatchSize": 1.5,
        "tagsMap": "a=b"
      }
    findings: [error cloud-config/azure-wrong-type, error cloud-config/azure-wrong-type, error cloud-config/azure-wrong-type, error cloud-config/azure-wrong-type]
    at: ['4:3', '5:3', '6:3', '7:3']

  - name: template values are not judged
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "useInstanceMetadata": "${IMDS}",
        "vmType": "{{ .type }}"
      }

  - name: an unquoted template is not judged
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "useInstanceMetadata": {{ .imds }}
      }

  - name: a misspelt key and a per-client limit are dropped
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "vnetNam": "a",
        "loadBalancerRateLimit": {}
      }
    findings: [warning cloud-config/azure-unknown-key, warning cloud-config/azure-unknown-key]
    mentions: ['Did you mean vnetName?']

  - name: an unsupported pool type
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "loadBalancerBackendPoolConfigurationType": "ip"
      }
    findings: [error cloud-config/azure-unsupported-value]

  - name: three values that fall back
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "vmType": "flex",
        "loadBalancerSku": "premium",
        "cloud": "AzureChina"
      }
    findings: [warning cloud-config/azure-unsupported-value, warning cloud-config/azure-unsupported-value, warning cloud-config/azure-unsupported-value]

  - name: values match in any case
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "vmType": "VMSS",
        "cloudConfigType": "Merge",
        "cloud": "azurechinacloud"
      }
    spares: [cloud-config/azure-unsupported-value]

  - name: but disableAvailabilitySetNodes needs vmss exactly
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "vmType": "VMSS",
        "disableAvailabilitySetNodes": true
      }
    findings: [error cloud-config/azure-conflict]

  - name: disableOutboundSNAT on the basic SKU
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "loadBalancerSku": "basic",
        "disableOutboundSNAT": true
      }
    findings: [error cloud-config/azure-conflict]

  - name: the defaults allow both
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "disableAvailabilitySetNodes": true,
        "disableOutboundSNAT": true
      }
    spares: [cloud-config/azure-conflict]

  - name: part of the service gateway
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "loadBalancerBackendPoolConfigurationType": "podIP"
      }
    findings: [error cloud-config/azure-service-gateway]

  - name: podIP alone is harmless before the gateway came
    config: {provider: azure, controllers: [{id: azure-ccm, version: 1.35.0}]}
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "loadBalancerBackendPoolConfigurationType": "podIP"
      }

  - name: the whole service gateway
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "serviceGatewayEnabled": true,
        "loadBalancerBackendPoolConfigurationType": "podIP",
        "loadBalancerSku": "service"
      }
    spares: [cloud-config/azure-service-gateway]

  - name: the service gateway with pool migration
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "serviceGatewayEnabled": true,
        "loadBalancerBackendPoolConfigurationType": "podIP",
        "loadBalancerSku": "service",
        "enableMigrateToIPBasedBackendPoolAPI": true
      }
    findings: [error cloud-config/azure-service-gateway]

  - name: multiple load balancers with the default pool type
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "multipleStandardLoadBalancerConfigurations": [{"name": "a", "primaryVMSet": "x"}]
      }
    findings: [error cloud-config/azure-multiple-load-balancers]

  - name: a repeated name and a missing VM set
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "loadBalancerBackendPoolConfigurationType": "nodeIP",
        "multipleStandardLoadBalancerConfigurations": [{"name": "a", "primaryVMSet": "x"}, {"name": "A"}]
      }
    findings: [error cloud-config/azure-multiple-load-balancers, error cloud-config/azure-multiple-load-balancers]

  - name: two distinct load balancers
    input: |
      {
        "tenantId": "t",
        "aadClientSecret": "hunter2",
        "loadBalancerBackendPoolConfigurationType": "nodeIP",
        "multipleStandardLoadBalancerConfigurations": [{"name": "a", "primaryVMSet": "x"}, {"name": "b", "primaryVMSet": "y"}]
      }
    spares: [cloud-config/azure-multiple-load-balancers]
