controller: metallb
upstream:
  repository: metallb/metallb
  commit: 7938d3f8
  version: 0.16.1
  keys: { files: ['controller/*.go', 'speaker/*.go', 'internal/allocator/**/*.go'] }
prefix: metallb.io/
ownPrefixes: [metallb.io/, metallb.universe.tf/]

annotations:
  loadBalancerIPs:
    summary: The address to use, or one IPv4 and one IPv6 address. It cannot be combined with spec.loadBalancerIP.
    value: { type: custom, name: address-per-family, emptyIsUnset: true }
    onInvalid: rejected
    consequence: allocates no address
    examples: [203.0.113.10, '203.0.113.10,2001:db8::10']
    since: 0.14.9
    mistakes: [metallb.io/load-balancer-ips, metallb.io/load-balancer-ip]
    source: metallb/metallb controller/service.go getDesiredLbIPs

  address-pool:
    summary: The IPAddressPool to allocate from.
    value: { type: string, emptyIsUnset: true, pattern: '^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?$', expected: 'the name of one IPAddressPool, in lower case with no spaces' }
    onInvalid: rejected
    consequence: finds no such pool, and allocates no address
    examples: [public, private]
    since: 0.14.9
    mistakes: [metallb.io/ip-address-pool, metallb.io/pool]
    source: metallb/metallb internal/allocator/allocator.go AllocateFromPool

  allow-shared-ip:
    summary: A sharing key, not a switch. Services with equal keys may share an address.
    value: { type: string, emptyIsUnset: true }
    onInvalid: ignored
    examples: [dns, web-frontends]
    since: 0.14.9
    source: metallb/metallb controller/service.go SharingKey

  ip-allocated-from-pool:
    summary: The pool of the current address. The controller writes it and never reads it.
    value: { type: string }
    onInvalid: ignored
    written: true
    unjudged: true
    examples: [public]
    source: metallb/metallb controller/service.go convergeBalancer

  metallb.universe.tf/loadBalancerIPs:
    summary: The old spelling of metallb.io/loadBalancerIPs, which beats it even when empty.
    value: { type: custom, name: address-per-family, emptyIsUnset: true }
    onInvalid: rejected
    consequence: allocates no address
    examples: [203.0.113.10, '203.0.113.10,2001:db8::10']
    since: 0.12.0
    deprecated: { since: 0.14.9, renameTo: loadBalancerIPs, remedy: Rename it to metallb.io/loadBalancerIPs. }
    source: metallb/metallb controller/service.go getDesiredLbIPs

  metallb.universe.tf/address-pool:
    summary: The old spelling of metallb.io/address-pool, which beats it even when empty.
    value: { type: string, emptyIsUnset: true, pattern: '^[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?$', expected: 'the name of one IPAddressPool, in lower case with no spaces' }
    onInvalid: rejected
    consequence: finds no such pool, and allocates no address
    examples: [public, private]
    variants: [{ until: 0.13.0, value: { type: string, emptyIsUnset: true } }] # pools were named in a ConfigMap
    deprecated: { since: 0.14.9, renameTo: address-pool, remedy: Rename it to metallb.io/address-pool. }
    source: metallb/metallb internal/allocator/allocator.go AllocateFromPool

  metallb.universe.tf/allow-shared-ip:
    summary: The old spelling of metallb.io/allow-shared-ip, which beats it even when empty.
    value: { type: string, emptyIsUnset: true }
    onInvalid: ignored
    examples: [dns, web-frontends]
    deprecated: { since: 0.14.9, renameTo: allow-shared-ip, remedy: Rename it to metallb.io/allow-shared-ip. }
    source: metallb/metallb controller/service.go SharingKey

  metallb.universe.tf/ip-allocated-from-pool:
    summary: Written by releases before 0.14.9. Nothing removes it.
    value: { type: string }
    onInvalid: ignored
    written: true
    unjudged: true
    examples: [public]
    source: metallb/metallb controller/service.go clearServiceState

  service.beta.kubernetes.io/load-balancer-source-ranges:
    summary: Not read. kube-proxy enforces only spec.loadBalancerSourceRanges.
    value: { type: string }
    onInvalid: ignored
    security: source-ranges
    examples: [10.0.0.0/8]
    source: kubernetes/kubernetes pkg/proxy/serviceport.go newBaseServiceInfo
