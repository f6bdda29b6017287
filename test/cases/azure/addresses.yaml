defaults: {prefixOf: azure-ccm, config: {provider: azure, controllers: [azure-ccm]}}
cases:
  - name: an address annotation
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7}}
    spares: [azure/unsuitable-address, azure/load-balancer-ip]
  - name: the field works and is deprecated
    service: {spec: {loadBalancerIP: 203.0.113.7}}
    findings: [warning azure/load-balancer-ip]
    mentions: [azure-load-balancer-ipv4]
  - name: the field is the only way on an old release
    config: {controllers: [{id: azure-ccm, version: 1.25.2}]}
    service: {spec: {loadBalancerIP: 203.0.113.7}}
  - name: the annotation beats the field, whose value is then not judged
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7}, spec: {loadBalancerIP: 10.0.0.4}}
    findings: [warning azure/load-balancer-ip]
    mentions: [wins]
  - name: the field repeats the annotation
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7}, spec: {loadBalancerIP: 203.0.113.7}}
    findings: [warning azure/load-balancer-ip]
  - name: a name in the field is ignored on IPv4
    service: {spec: {loadBalancerIP: web-ip}}
    findings: [warning azure/load-balancer-ip]
    mentions: [not one IP address]
  - name: a name in the field fails the IPv6 frontend
    service: {spec: {loadBalancerIP: web-ip, ipFamilyPolicy: RequireDualStack}}
    findings: [error azure/unsuitable-address]
  - name: a private address in the field of a public Service
    service: {spec: {loadBalancerIP: 10.0.0.4}}
    findings: [error azure/unsuitable-address]
    mentions: [azure-load-balancer-internal]
  - name: the platform's own address
    service: {annotations: {azure-load-balancer-ipv4: 168.63.129.16}}
    findings: [error azure/unsuitable-address]
  - name: a public address on an internal Service may be in the subnet
    service: {annotations: {azure-load-balancer-internal: 'true', azure-load-balancer-ipv4: 203.0.113.7}}
    findings: [warning azure/unsuitable-address]
  - name: a range on an internal Service
    service: {annotations: {azure-load-balancer-internal: 'true', azure-load-balancer-ipv4: 10.0.0.4/32}}
    findings: [error azure/invalid-value]
  - name: an IPv6 address in the IPv4 key
    service: {annotations: {azure-load-balancer-ipv4: '2001:db8::7'}}
    findings: [error azure/invalid-value]
  - name: a public IPv6 address in capitals matches nothing
    service: {annotations: {azure-load-balancer-ipv6: '2001:DB8::7'}, spec: {ipFamilies: [IPv6]}}
    findings: [error azure/unsuitable-address]
    mentions: ['2001:db8::7']
  - name: a key for a family that the Service lacks is not parsed
    service: {annotations: {azure-load-balancer-ipv6: nonsense}}
    findings: [warning azure/ignored-annotation]
  - name: PreferDualStack may use the IPv6 key
    service: {annotations: {azure-load-balancer-ipv6: '2001:db8::7'}, spec: {ipFamilyPolicy: PreferDualStack}}
  - name: a name beats a prefix and an address
    service: {annotations: {azure-pip-name: web, azure-pip-prefix-id: web-prefix, azure-load-balancer-ipv4: 10.0.0.4}}
    findings: [warning azure/ignored-annotation, warning azure/ignored-annotation]
  - name: a prefix by its bare name
    service: {annotations: {azure-pip-prefix-id: web-prefix}}
    findings: [error azure/invalid-value]
  - name: an address as the name of a public IP
    service: {annotations: {azure-pip-name: 203.0.113.7}}
    findings: [warning azure/unsuitable-address]
  - name: an IPv6-only Service falls back to the plain name
    service: {annotations: {azure-pip-name: web6}, spec: {ipFamilies: [IPv6]}}
  - name: an IPv6-only Service ignores the IPv6 name on an older release
    config: {controllers: [{id: azure-ccm, version: 1.34.1}]}
    service: {annotations: {azure-pip-name-ipv6: web6}, spec: {ipFamilies: [IPv6]}}
    findings: [warning azure/ignored-annotation]
  - name: two Services share an address on different ports
    others: [{name: dns, annotations: {azure-load-balancer-ipv4: 203.0.113.7}, ports: [80/UDP]}]
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7}}
    spares: [azure/address-conflict]
  - name: two Services share a public IP and a port
    others: [{name: api, annotations: {azure-pip-name: web}, ports: [80, 443]}]
    service: {annotations: {azure-pip-name: web}}
    findings: [error azure/address-conflict]
    mentions: [shop/api, TCP/80]
  - name: a port with no rule of its own still clashes with the other Service's rule
    others: &rival [{name: api, annotations: {azure-load-balancer-ipv4: 203.0.113.7}, address: 203.0.113.7}]
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7, port_80_no_lb_rule: 'true'}, ports: [80, 443]}
    findings: [error azure/address-conflict]
  - name: an address that a name beats still joins the other Service's frontend
    others: *rival
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7, azure-pip-name: web}}
    findings: [error azure/address-conflict, warning azure/ignored-annotation]
  - name: the name of a public IP in other letter case than a live Service has it
    others: [{name: api, annotations: {azure-pip-name: Web}, ports: [443], address: 203.0.113.7}]
    service: {annotations: {azure-pip-name: web}}
    findings: [error azure/public-ip-mismatch]
  - name: two spellings of a name, of which either may be right
    others: [{name: api, annotations: {azure-pip-name: Web}, ports: [443]}]
    service: {annotations: {azure-pip-name: web}}
    findings: [warning azure/public-ip-mismatch]
  - name: one address in two resource groups
    others: [{name: api, annotations: {azure-load-balancer-ipv4: 203.0.113.7, azure-load-balancer-resource-group: a}, address: 203.0.113.7}]
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7, azure-load-balancer-resource-group: b}, ports: [443]}
    findings: [error azure/public-ip-mismatch]
  - name: one address in the cluster's group and in a named one
    others: *rival
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7, azure-load-balancer-resource-group: b}, ports: [443]}
    findings: [warning azure/public-ip-mismatch]
  - name: one address in the cluster's group, which one Service names
    others: *rival
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7, azure-load-balancer-resource-group: MC_shop_prod_westus}, ports: [443]}
    spares: [azure/public-ip-mismatch]
  - name: an address of a family that the Service lacks clashes with nothing
    others: *rival
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7}, spec: {ipFamilies: [IPv6]}}
    findings: [warning azure/ignored-annotation]
  - name: one public IP for two families
    others: [{name: api, annotations: {azure-pip-name: web}, ports: [443], address: 203.0.113.7}]
    service: {annotations: {azure-pip-name: web}, spec: {ipFamilies: [IPv6]}}
    findings: [error azure/public-ip-mismatch]
  - name: two Services have settings for one private link service
    others:
      - {name: api, ports: [443], annotations: &linked {azure-load-balancer-internal: 'true', azure-load-balancer-ipv4: 10.0.0.4, azure-pls-create: 'true', azure-pls-visibility: '*'}}
    service: {annotations: *linked}
    findings: [error azure/shared-private-link]
  - name: a second Service joins a private link service with no settings
    others: [{name: api, ports: [443], annotations: *linked, address: 10.0.0.4}]
    service: {annotations: &joining {azure-load-balancer-internal: 'true', azure-load-balancer-ipv4: 10.0.0.4, azure-pls-create: 'true'}}
    spares: [azure/shared-private-link]
  - name: a new Service has settings for a private link service that is live
    others: [{name: api, ports: [443], annotations: *joining, address: 10.0.0.4}]
    service: {annotations: *linked}
    findings: [warning azure/shared-private-link]
  - name: one name in two resource groups is two public IPs
    others: [{name: api, annotations: {azure-pip-name: web, azure-load-balancer-resource-group: other}}]
    service: {annotations: {azure-pip-name: web}}
  - name: two DNS labels on one public IP
    others: [{name: api, annotations: {azure-pip-name: web, azure-dns-label-name: api}, ports: [443]}]
    service: {annotations: {azure-pip-name: web, azure-dns-label-name: web}}
    findings: [warning azure/address-conflict]
  - name: one DNS label on two public IPs
    others: [{name: api, annotations: {azure-dns-label-name: shop}}]
    service: {annotations: {azure-dns-label-name: shop}}
    findings: [error azure/duplicate-name]
  - name: one DNS label on one public IP
    others: [{name: api, annotations: {azure-pip-name: web, azure-dns-label-name: shop}, ports: [443]}]
    service: {annotations: {azure-pip-name: web, azure-dns-label-name: shop}}
    spares: [azure/duplicate-name]
  - name: with the mutation the field draws no warning
    config: &mutating {provider: azure, controllers: [azure-ccm], mutations: [load-balancer-ip]}
    service: {spec: {loadBalancerIP: 203.0.113.7}}
  - name: with the mutation a fault is still the field's, so an old one does not block an edit
    config: *mutating
    previous: {spec: {loadBalancerIP: 10.0.0.4}}
    service: {spec: {loadBalancerIP: 10.0.0.4}, ports: [80, 443]}
    findings: [warning azure/unsuitable-address]
    mentions: ['spec.loadBalancerIP: "10.0.0.4"']
  - name: with the mutation, removing the field of a live Service would lose its address
    config: *mutating
    previous:
      annotations:
        azure-load-balancer-ipv4: 203.0.113.7
        ccm-guard.dev/added: '{"service.beta.kubernetes.io/azure-load-balancer-ipv4":"203.0.113.7"}'
      spec: { loadBalancerIP: 203.0.113.7 }
      address: 203.0.113.7
    findings: [error azure/address-changed]
    mentions: [spec.loadBalancerIP is removed, ccm-guard.dev/added]
