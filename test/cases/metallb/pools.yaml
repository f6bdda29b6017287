defaults:
  prefixOf: metallb
  config:
    controllers:
      - id: metallb
        pools:
          - {name: lan, addresses: [192.168.1.0/24], avoidBuggyIPs: true}
          - {name: wan, addresses: [203.0.113.10-203.0.113.20, '2001:db8::/120'], autoAssign: false}
          - {name: lab, addresses: [10.1.0.0/24], namespaces: [lab]}
cases:
  - name: only private pools assign by themselves
    builds: {exposure: private}
    spares: [metallb/pool]
  - name: a public pool by name
    service: {annotations: {address-pool: wan}}
    builds: {exposure: public}
  - name: an unknown pool
    service: {annotations: {address-pool: lam}}
    findings: [error metallb/pool]
    mentions: ['Did you mean lan?']
  - name: the last address of a range
    service: {annotations: {loadBalancerIPs: 203.0.113.20}}
  - name: an address in no pool
    service: {annotations: {loadBalancerIPs: 203.0.113.21}}
    findings: [error metallb/pool]
  - name: an address outside the named pool
    service: {annotations: {address-pool: lan, loadBalancerIPs: 203.0.113.10}}
    findings: [error metallb/pool]
  - name: a pair from two pools
    service: {annotations: {loadBalancerIPs: '192.168.1.7,2001:db8::7'}, spec: {ipFamilyPolicy: RequireDualStack}}
    findings: [error metallb/pool]
  - name: an address that the pool avoids
    service: {annotations: {loadBalancerIPs: 192.168.1.255}}
    findings: [error metallb/pool]
  - name: a pool of another namespace
    service: {annotations: {address-pool: lab}}
    findings: [error metallb/pool]
  - name: no automatic pool has the family
    service: {spec: {ipFamilies: [IPv6]}}
    findings: [error metallb/pool]
  - name: moving from a private pool to a public one
    previous: {address: 192.168.1.7}
    service: {annotations: {address-pool: wan}}
    findings: [error metallb/address-released]
  - name: naming the pool of the current address
    previous: {address: 192.168.1.7}
    service: {annotations: {address-pool: lan}}
  - name: PreferDualStack with one family never settles in a pool that has both
    service:
      annotations: { address-pool: wan }
      spec: { ipFamilyPolicy: PreferDualStack, ipFamilies: [IPv4], clusterIPs: [10.96.0.10] }
    webhook: [warning metallb/pool] # a manifest may yet gain the second family
  - name: PreferDualStack makes do with one family of the pool
    service: { spec: { ipFamilyPolicy: PreferDualStack, ipFamilies: [IPv4, IPv6] } }
  - name: an address that a change of families releases no longer decides the exposure
    previous: { address: 203.0.113.10 }
    service: { spec: { ipFamilyPolicy: RequireDualStack } }
    findings: [error metallb/pool, warning metallb/address-released]
    builds: { exposure: unknown }
  - name: a pinned address is lost when its pool can give the second family
    previous: { annotations: { loadBalancerIPs: 203.0.113.10 }, address: 203.0.113.10 }
    service:
      annotations: { loadBalancerIPs: 203.0.113.10 }
      spec: { ipFamilyPolicy: PreferDualStack, ipFamilies: [IPv4, IPv6] }
    findings: [error metallb/address-family]
  - name: requiring both families moves a private Service to the one pool that has them
    config: &reserved
      controllers:
        - id: metallb
          pools: [{name: lan, addresses: [10.0.1.0/24], namespaces: [shop]}, {name: wan, addresses: [203.0.113.0/24, '2001:db8::/120']}]
    previous: {address: 10.0.1.7}
    service: {spec: {ipFamilyPolicy: RequireDualStack}}
    findings: [error metallb/address-released]
  - name: the namespace's own pool comes first, so the pool with both families does no harm
    config: *reserved
    service: {spec: {ipFamilyPolicy: PreferDualStack, ipFamilies: [IPv4], clusterIPs: [10.96.0.10]}}
    spares: [metallb/pool]
