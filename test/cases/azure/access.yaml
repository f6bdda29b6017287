defaults: {prefixOf: azure-ccm, config: {provider: azure, controllers: [azure-ccm]}}
cases:
  - name: the two annotations are merged
    service: {annotations: {azure-allowed-ip-ranges: '10.0.0.0/8, 192.0.2.0/24', load-balancer-source-ranges: 203.0.113.0/24}}
    builds: {sourceRanges: [10.0.0.0/8, 192.0.2.0/24, 203.0.113.0/24]}
    spares: [azure/source-range-conflict, azure/dropped-range, azure/closed-family]
  - name: the field and the Azure annotation
    service: {annotations: {azure-allowed-ip-ranges: 10.0.0.0/8}, spec: {loadBalancerSourceRanges: [10.0.0.0/8]}}
    findings: [error azure/source-range-conflict]
  - name: the field and the Kubernetes annotation
    service: {annotations: {load-balancer-source-ranges: 10.0.0.0/8}, spec: {loadBalancerSourceRanges: [10.0.0.0/8]}}
    findings: [error azure/source-range-conflict]
  - name: the field beat the Kubernetes annotation on older releases
    config: {controllers: [{id: azure-ccm, version: 1.29.3}]}
    service: {annotations: {load-balancer-source-ranges: 10.0.0.0/8}, spec: {loadBalancerSourceRanges: [192.0.2.0/24]}}
    findings: [warning azure/ignored-annotation]
    builds: {sourceRanges: [192.0.2.0/24]}
  - name: the field and service tags
    service: {annotations: {azure-allowed-service-tags: AzureCloud}, spec: {loadBalancerSourceRanges: [10.0.0.0/8]}}
    findings: [warning azure/source-range-conflict]
  - name: host bits in the field
    service: {spec: {loadBalancerSourceRanges: [10.0.0.0/8, 192.0.2.5/24]}}
    findings: [error azure/dropped-range]
    mentions: [192.0.2.0/24]
    builds: {sourceRanges: [10.0.0.0/8]}
  - name: a bare address and a padded length in the annotation
    service: {annotations: {azure-allowed-ip-ranges: '192.0.2.5,10.0.0.0/08'}}
    findings: [error azure/invalid-value, error azure/invalid-value]
  - name: an empty annotation closes the Service
    service: {annotations: {azure-allowed-ip-ranges: ''}}
    findings: [error azure/dropped-range]
  - name: a trailing comma adds a rule that denies all
    service: {annotations: {azure-allowed-ip-ranges: '10.0.0.0/8,'}}
    findings: [warning azure/dropped-range]
  - name: an empty service tag
    service: {annotations: {azure-allowed-service-tags: ''}}
    findings: [error azure/invalid-value]
  - name: IPv4 ranges alone close the IPv6 frontend
    service: {spec: {loadBalancerSourceRanges: [0.0.0.0/0], ipFamilyPolicy: RequireDualStack}}
    findings: [warning azure/closed-family]
    mentions: ['::/0']
  - name: ranges of the other family restrict nothing on an internal load balancer
    service: {annotations: {azure-load-balancer-internal: 'true'}, spec: {loadBalancerSourceRanges: ['2001:db8::/32']}}
    findings: [warning azure/closed-family]
    mentions: [the whole virtual network]
    builds: {sourceRanges: []}
  - name: with deny-all they close it
    service:
      annotations: {azure-load-balancer-internal: 'true', azure-deny-all-except-load-balancer-source-ranges: 'true'}
      spec: {loadBalancerSourceRanges: ['2001:db8::/32']}
    findings: [warning azure/closed-family]
    mentions: [no client]
  - name: deny-all with no ranges
    service: {annotations: {azure-deny-all-except-load-balancer-source-ranges: 'true'}}
    findings: [warning azure/ignored-annotation]
  - name: ranges with no security group rules
    service: {annotations: {azure-disable-load-balancer-nsg-rule: 'true', azure-allowed-ip-ranges: 10.0.0.0/8}}
    findings: [error azure/ignored-annotation]
    builds: {sourceRanges: []}
  - name: the switch for security group rules before its backport
    config: {controllers: [{id: azure-ccm, version: 1.36.1}]}
    service: {annotations: {azure-disable-load-balancer-nsg-rule: 'true', azure-allowed-ip-ranges: 10.0.0.0/8}}
    findings: [warning azure/ignored-annotation]
    builds: {sourceRanges: [10.0.0.0/8]}
  - name: a private link service on a public Service
    service: {annotations: {azure-pls-create: ' TRUE '}}
    findings: [error azure/private-link]
  - name: a private link service on a public Service without floating IP
    service: {annotations: {azure-pls-create: 'true', azure-disable-load-balancer-floating-ip: 'true'}}
    spares: [azure/private-link]
  - name: a private link service on IPv6 only
    service: {annotations: {azure-load-balancer-internal: 'true', azure-pls-create: 'true'}, spec: {ipFamilies: [IPv6]}}
    findings: [error azure/private-link]
  - name: more NAT addresses than the count
    service:
      annotations: {azure-load-balancer-internal: 'true', azure-pls-create: 'true', azure-pls-ip-configuration-ip-address-count: '2', azure-pls-ip-configuration-ip-address: 10.0.0.4 10.0.0.5 10.0.0.6}
    findings: [error azure/private-link]
  - name: a repeated NAT address counts once
    service:
      annotations: {azure-load-balancer-internal: 'true', azure-pls-create: 'true', azure-pls-ip-configuration-ip-address: 10.0.0.4 10.0.0.4}
  - name: NAT addresses separated by a comma
    service:
      annotations: {azure-load-balancer-internal: 'true', azure-pls-create: 'true', azure-pls-ip-configuration-ip-address: '10.0.0.4,10.0.0.5'}
    findings: [error azure/invalid-value]
  - name: private link keys without the switch are not parsed
    service: {annotations: {azure-pls-ip-configuration-ip-address-count: '9'}}
    findings: [warning azure/ignored-annotation]
