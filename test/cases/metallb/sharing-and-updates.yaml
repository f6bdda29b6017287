defaults: {prefixOf: metallb, config: {provider: metallb, controllers: [metallb]}}
cases:
  - name: two Services share an address
    others: [{name: tcp, annotations: &shared {loadBalancerIPs: 192.168.1.7, allow-shared-ip: dns}, ports: [53]}]
    service: {namespace: other, annotations: *shared, ports: [53/UDP]}
    spares: [metallb/address-conflict]
  - name: two Services share an address and a port
    others: [{name: tcp, annotations: *shared, ports: [53]}]
    service: {annotations: *shared, ports: [53]}
    findings: [error metallb/address-conflict]
    mentions: [shop/tcp, TCP/53]
  - name: two Services want one address with no sharing key
    others: [{name: api, annotations: {loadBalancerIPs: 'FD00:0::7'}, ports: [443]}]
    service: {annotations: {loadBalancerIPs: 'fd00::7'}}
    findings: [error metallb/address-conflict]
  - name: Local Services with different selectors
    others: [{name: api, annotations: *shared, ports: [443], spec: {externalTrafficPolicy: Local, selector: {app: api}}}]
    service: {annotations: *shared, spec: {externalTrafficPolicy: Local, selector: {app: web}}}
    findings: [error metallb/address-conflict]
  - name: Local Services with equal selectors
    others: [{name: api, annotations: *shared, ports: [443], spec: {externalTrafficPolicy: Local, selector: {a: x, b: y}}}]
    service: {annotations: *shared, spec: {externalTrafficPolicy: Local, selector: {b: y, a: x}}}
  - name: asking for an address that another Service was given
    others: [{name: api, address: 192.168.1.7, ports: [443]}]
    service: {annotations: {loadBalancerIPs: 192.168.1.7}}
    findings: [error metallb/address-conflict]
  - name: pinning the current address
    previous: &live {annotations: {ip-allocated-from-pool: lan}, address: 192.168.1.7}
    service: {annotations: {loadBalancerIPs: 192.168.1.7, address-pool: lan}}
    spares: [metallb/address-released]
  - name: pinning another address
    previous: *live
    service: {annotations: {loadBalancerIPs: 192.168.1.8}}
    findings: [warning metallb/address-released]
  - name: pinning a public address on a private Service
    previous: *live
    service: {annotations: {loadBalancerIPs: 203.0.113.7}}
    findings: [error metallb/address-released]
  - name: naming another pool
    previous: *live
    service: {annotations: {address-pool: dmz}}
    findings: [warning metallb/address-released]
  - name: removing the request keeps the address
    previous: {annotations: {loadBalancerIPs: 192.168.1.7, address-pool: lan}, address: 192.168.1.7}
  - name: requiring a second family
    previous: *live
    service: {spec: {ipFamilyPolicy: RequireDualStack}}
    findings: [warning metallb/address-released]
  - name: preferring a second family keeps the address
    previous: *live
    service: {spec: {ipFamilyPolicy: PreferDualStack}}
  - name: preferring a second family with one address pinned
    previous: {annotations: {loadBalancerIPs: 192.168.1.7}, address: 192.168.1.7}
    service: {annotations: {loadBalancerIPs: 192.168.1.7}, spec: {ipFamilyPolicy: PreferDualStack, ipFamilies: [IPv4, IPv6]}}
    findings: [warning metallb/address-family]
