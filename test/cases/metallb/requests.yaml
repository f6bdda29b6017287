defaults: {prefixOf: metallb, config: {provider: metallb, controllers: [metallb]}}
cases:
  - name: a private address is private
    service: {annotations: {loadBalancerIPs: 192.168.1.7}}
    builds: {owner: metallb, exposure: private}
    spares: [metallb/no-owner, metallb/invalid-value, metallb/load-balancer-ip, metallb/address-family, metallb/deprecated-annotation, metallb/ignored-annotation, metallb/unknown-annotation]
  - name: with no address the exposure is unknown
    builds: {exposure: unknown}
  - name: a range in the annotation
    service: {annotations: {loadBalancerIPs: 192.168.1.0/24}}
    findings: [error metallb/invalid-value]
  - name: only spaces in the annotation
    service: {annotations: {loadBalancerIPs: ' '}}
    findings: [error metallb/invalid-value]
  - name: a mapped address is a second IPv4 one
    service: {annotations: {loadBalancerIPs: '192.168.1.7,::ffff:192.168.1.8'}, spec: {ipFamilyPolicy: RequireDualStack}}
    findings: [error metallb/invalid-value]
  - name: a list of pools
    service: {annotations: {address-pool: 'a,b'}}
    findings: [error metallb/invalid-value]
  - name: a key in the wrong case
    service: {annotations: {loadbalancerIPs: 192.168.1.7}}
    findings: [warning metallb/unknown-annotation]
    mentions: [metallb.io/loadBalancerIPs]
  - name: the field alone works and is deprecated
    service: {spec: {loadBalancerIP: 192.168.1.7}}
    findings: [warning metallb/load-balancer-ip]
    mentions: [metallb.io/loadBalancerIPs]
  - name: an older release is offered the old prefix
    config: &old {controllers: [{id: metallb, version: 0.14.8}]}
    service: {spec: {loadBalancerIP: 192.168.1.7}}
    findings: [warning metallb/load-balancer-ip]
    mentions: [metallb.universe.tf/loadBalancerIPs]
  - name: the field and an equal annotation
    service: {annotations: {loadBalancerIPs: 192.168.1.7}, spec: {loadBalancerIP: 192.168.1.7}}
    findings: [error metallb/load-balancer-ip]
  - name: the field and the old annotation with no config
    config: null
    service: {annotations: {metallb.universe.tf/loadBalancerIPs: 192.168.1.8}, spec: {loadBalancerIP: 192.168.1.7}}
    findings: [error metallb/load-balancer-ip, warning metallb/deprecated-annotation]
  - name: an empty new key hides the old one from the field
    service: {annotations: {loadBalancerIPs: '', metallb.universe.tf/loadBalancerIPs: nonsense}, spec: {loadBalancerIP: 192.168.1.7}}
    findings: [warning metallb/ignored-annotation, warning metallb/load-balancer-ip]
  - name: a padded field
    service: {spec: {loadBalancerIP: '192.168.1.7 '}}
    findings: [error metallb/load-balancer-ip]
  - name: the old prefix
    service: {annotations: {metallb.universe.tf/allow-shared-ip: dns}}
    findings: [warning metallb/deprecated-annotation]
  - name: the old prefix on an older release
    config: *old
    service: {annotations: {metallb.universe.tf/address-pool: lan}}
  - name: the new prefix on an older release
    config: *old
    service: {annotations: {address-pool: lan}}
    findings: [warning metallb/ignored-annotation]
  - name: keys that the controller writes
    service: {annotations: {ip-allocated-from-pool: A b, metallb.universe.tf/ip-allocated-from-pool: lan}}
  - name: two addresses on a single-stack Service
    service: {annotations: {loadBalancerIPs: '192.168.1.7,fd00::7'}}
    findings: [error metallb/address-family]
  - name: one address on a dual-stack Service
    service: {annotations: {loadBalancerIPs: 192.168.1.7}, spec: {ipFamilyPolicy: RequireDualStack}}
    findings: [error metallb/address-family]
  - name: one address under PreferDualStack depends on the cluster
    service: {annotations: {loadBalancerIPs: 192.168.1.7}, spec: {ipFamilyPolicy: PreferDualStack}}
    findings: [warning metallb/address-family]
  - name: one address under PreferDualStack with both families
    service: {annotations: {loadBalancerIPs: 192.168.1.7}, spec: {ipFamilyPolicy: PreferDualStack, ipFamilies: [IPv6, IPv4]}}
    findings: [error metallb/address-family]
  - name: an IPv6 address where the cluster chooses the family
    service: {annotations: {loadBalancerIPs: 'fd00::7'}}
  - name: a sharing key of false
    service: {annotations: {allow-shared-ip: 'false'}}
    findings: [warning metallb/sharing-key]
  - name: a sharing key of true
    service: {annotations: {allow-shared-ip: 'true'}}
    spares: [metallb/sharing-key]
  - name: externalIPs in place of a request
    service: {spec: {externalIPs: [192.168.1.7]}}
    findings: [warning metallb/external-ips]
  - name: externalIPs beside a request
    service: {annotations: {loadBalancerIPs: 192.168.1.8}, spec: {externalIPs: [192.168.1.7]}}
    spares: [metallb/external-ips]
  - name: source ranges in the annotation are dropped
    service: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.0/8}}
    findings: [error metallb/ignored-annotation]
    builds: {sourceRanges: []}
  - name: source ranges in the field too
    service: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.0/8}, spec: {loadBalancerSourceRanges: [10.0.0.0/8]}}
    findings: [warning metallb/ignored-annotation]
    builds: {sourceRanges: [10.0.0.0/8]}
  - name: a class when MetalLB has none
    service: {class: metallb.io/metallb}
    findings: [error metallb/no-owner]
  - name: a class that names MetalLB is taken to be its own when nothing is known
    config: null
    service: {class: metallb.io/metallb}
    builds: {owner: metallb}
  - name: its own class
    config: &classed {controllers: [{id: metallb, loadBalancerClass: example.com/lan}]}
    service: {class: example.com/lan}
    builds: {owner: metallb}
  - name: no class when MetalLB has one
    config: *classed
    findings: [error metallb/no-owner]
  - name: a misspelling of its class
    config: *classed
    service: {class: example.com/lann}
    findings: [error metallb/no-owner]
  - name: another controller's class
    config: *classed
    service: {class: io.cilium/l2-announcer, annotations: {loadBalancerIPs: nonsense}}
  - name: with a class it leaves other Services to the cloud
    config: {controllers: [{id: metallb, loadBalancerClass: example.com/lan}, azure-ccm]}
    builds: {owner: azure-ccm}
    spares: [service/contested]
  - name: with no class it collides with the cloud
    config: {controllers: [metallb, azure-ccm]}
    findings: [warning service/contested]
  - name: every node is excluded
    nodes: &excluded [{labels: {node.kubernetes.io/exclude-from-external-load-balancers: 'false'}}]
    findings: [warning metallb/no-targets]
  - name: the speaker may ignore the exclusion
    config: {controllers: [{id: metallb, ignoreExcludeLB: true}]}
    nodes: *excluded
    spares: [metallb/no-targets]
