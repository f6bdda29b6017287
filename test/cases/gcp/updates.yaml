defaults: {prefixOf: gcp-ccm, config: {provider: gcp, controllers: [gcp-ccm, ingress-gce]}}
cases:
  - name: Internal is removed
    previous: &internal {annotations: {load-balancer-type: Internal}, address: 10.0.0.7, finalizers: [gke.networking.io/l4-ilb-v1]}
    service: {}
    findings: [error gcp/scheme-change]
    mentions: [internet]
  - name: Internal is added
    previous: &pool {address: 203.0.113.7, finalizers: &pooled [gke.networking.io/l4-netlb-v1]}
    service: {annotations: {load-balancer-type: Internal}}
    findings: [error gcp/scheme-change]
  - name: mending a mistyped Internal is admitted
    previous: {annotations: {load-balancer-type: INTERNAL}, address: 203.0.113.7}
    service: {annotations: {load-balancer-type: Internal}}
    findings: [warning gcp/scheme-change]
  - name: mending it while the public address stays leaves no load balancer
    previous:
      annotations: { load-balancer-type: INTERNAL }
      address: 203.0.113.7
      spec: { loadBalancerIP: 203.0.113.7 }
    service: { annotations: { load-balancer-type: Internal }, spec: { loadBalancerIP: 203.0.113.7 } }
    findings: [error gcp/scheme-change, warning gcp/load-balancer-ip]
    mentions: [change or remove spec.loadBalancerIP]
  - name: mending a misspelt key is admitted
    previous: {annotations: {loadbalancer-type: Internal}, address: 203.0.113.7}
    service: {annotations: {load-balancer-type: Internal}}
    findings: [warning gcp/scheme-change]
  - name: meeting the private-only policy is admitted
    config: {controllers: [gcp-ccm], rules: {service/private-only: true}}
    previous: *pool
    service: {annotations: {load-balancer-type: Internal}}
    findings: [warning gcp/scheme-change]
  - name: the type key is renamed
    previous: {annotations: {cloud.google.com/load-balancer-type: Internal}, address: 10.0.0.7}
    service: {annotations: {load-balancer-type: Internal}}
    spares: [gcp/scheme-change, gcp/subnet-change, gcp/address-change, gcp/rule-recreated, gcp/tier-change]

  - name: the type and Internal go together
    previous: *internal
    service: {spec: {type: ClusterIP}}
    findings: [error gcp/leaked-teardown]
    mentions: [l4-ilb-v1]
  - name: the type goes first
    previous: *internal
    service: {annotations: {load-balancer-type: Internal}, spec: {type: ClusterIP}}
    spares: [gcp/leaked-teardown, gcp/leaked-backend]
  - name: the type goes with the sharing of the backend service
    previous:
      annotations: { load-balancer-type: Internal, alpha.cloud.google.com/load-balancer-backend-share: 'true' }
      address: 10.0.0.7
    service: { annotations: { load-balancer-type: Internal }, spec: { type: ClusterIP } }
    findings: [warning gcp/leaked-backend]
  - name: a target pool gains Internal as its type goes
    previous: *pool
    service: {annotations: {load-balancer-type: Internal}, spec: {type: NodePort}}
    findings: [error gcp/leaked-teardown]
    mentions: [target pool]
  - name: ingress-gce tears down by its finalizer
    previous: {annotations: {load-balancer-type: Internal}, address: 10.0.0.7, finalizers: [gke.networking.io/l4-ilb-v2]}
    service: {spec: {type: ClusterIP}}

  - name: l4-rbs is added to a target pool
    previous: *pool
    service: {annotations: {cloud.google.com/l4-rbs: enabled}, finalizers: *pooled}
    findings: [warning gcp/ignored-annotation]
    spares: [gcp/no-migration]
    mentions: [never migrated]
  - name: l4-rbs is added to a target pool that has no finalizer
    previous: {address: 203.0.113.7}
    service: {annotations: {cloud.google.com/l4-rbs: enabled}}
    findings: [warning gcp/no-migration]
  - name: l4-rbs is removed from a backend service
    previous: {annotations: {cloud.google.com/l4-rbs: enabled}, address: 203.0.113.7, finalizers: [gke.networking.io/l4-netlb-v3]}
    service: {finalizers: [gke.networking.io/l4-netlb-v3]}
    builds: {owner: ingress-gce}

  - name: the tier changes
    previous: *pool
    service: {annotations: &standard {cloud.google.com/network-tier: Standard}}
    findings: [error gcp/tier-change]
  - name: the tier changes with a new address
    previous: *pool
    service: {annotations: *standard, spec: {loadBalancerIP: 203.0.113.8}}
    findings: [warning gcp/tier-change, warning gcp/address-change]
  - name: the default tier is written out
    previous: *pool
    service: {annotations: {cloud.google.com/network-tier: Premium}}
  - name: a tier that the CCM refused is mended
    previous: {annotations: {cloud.google.com/network-tier: standard}, address: 203.0.113.7}
    service: {annotations: *standard}
  - name: Standard is removed from a backend service
    previous: {class: &external networking.gke.io/l4-regional-external, annotations: *standard, address: 203.0.113.7}
    service: {class: *external}
    findings: [error gcp/tier-change]
    mentions: [fails at every sync]
  - name: Standard is removed from a target pool
    previous: {annotations: *standard, address: 203.0.113.7}
    service: {}
    findings: [warning gcp/tier-change]

  - name: Standard is removed while its static address stays
    previous: { annotations: *standard, address: 203.0.113.7, spec: { loadBalancerIP: 203.0.113.7 } }
    service: { spec: { loadBalancerIP: 203.0.113.7 } }
    findings: [error gcp/tier-change]
  - name: a tier that ingress-gce passed over is mended
    previous: { class: *external, annotations: { cloud.google.com/network-tier: standard }, address: 203.0.113.7 }
    service: { class: *external, annotations: *standard }
    findings: [warning gcp/tier-change]

  - name: the subnet changes
    previous: &subnet {annotations: {load-balancer-type: Internal, internal-load-balancer-subnet: a}, address: 10.0.0.7}
    service: {annotations: {load-balancer-type: Internal, internal-load-balancer-subnet: b}}
    findings: [error gcp/subnet-change]
  - name: the subnet that is dropped may be the cluster's own
    previous: *subnet
    service: {annotations: {load-balancer-type: Internal}}
    findings: [warning gcp/subnet-change]
    mentions: [internal-load-balancer-subnet]
  - name: the subnet moves to the newer key
    previous: {class: &subsetting networking.gke.io/l4-regional-internal, annotations: {internal-load-balancer-subnet: a}, address: 10.0.0.7}
    service: {class: *subsetting, annotations: {load-balancer-subnet: a}}

  - name: the live address is pinned
    previous: *pool
    service: {spec: {loadBalancerIP: 203.0.113.7}}
  - name: the static address is removed
    previous: {address: 203.0.113.7, spec: {loadBalancerIP: 203.0.113.7}}
    service: {}
    findings: [warning gcp/address-change]
  - name: the field gives way to a name
    previous: {class: *external, address: 203.0.113.7, spec: {loadBalancerIP: 203.0.113.7}}
    service: {class: *external, annotations: {load-balancer-ip-addresses: web}}
    findings: [warning gcp/address-change]
    mentions: [Unless that is the live address]
  - name: the name changes
    previous: {class: *external, address: 203.0.113.7, annotations: {load-balancer-ip-addresses: web}}
    service: {class: *external, annotations: {load-balancer-ip-addresses: api}}
    findings: [warning gcp/address-change]

  - name: a port widens the range
    previous: *pool
    service: {ports: [80, 443]}
    findings: [warning gcp/rule-recreated]
  - name: a port falls inside the range
    previous: {ports: [80, 443], address: 203.0.113.7}
    service: {ports: [80, 100, 443]}
  - name: a target pool's traffic policy changes
    previous: *pool
    service: {spec: {externalTrafficPolicy: Local}}
    findings: [warning gcp/rule-recreated]
  - name: the CCM recreates the rule for global access
    previous: *internal
    service: {annotations: {load-balancer-type: Internal, internal-load-balancer-allow-global-access: 'true'}}
    findings: [warning gcp/rule-recreated]
  - name: ingress-gce patches global access
    previous: {class: *subsetting, address: 10.0.0.7}
    service: {class: *subsetting, annotations: {internal-load-balancer-allow-global-access: 'true'}}
  - name: the CCM recreates the rule to share its backend service
    previous: *internal
    service: {annotations: &shared {load-balancer-type: Internal, alpha.cloud.google.com/load-balancer-backend-share: 'true'}}
    findings: [warning gcp/rule-recreated]
    mentions: [load-balancer-backend-share]
  - name: a shared backend service is named for its affinity
    previous: {annotations: *shared, address: 10.0.0.7}
    service: {annotations: *shared, spec: {sessionAffinity: ClientIP}}
    findings: [warning gcp/rule-recreated]
    mentions: [spec.sessionAffinity]
  - name: a backend service of its own takes the affinity in place
    previous: *internal
    service: {annotations: {load-balancer-type: Internal}, spec: {sessionAffinity: ClientIP}}
    spares: [gcp/rule-recreated]
  - name: an L3 rule takes a new port in place
    config: {controllers: [{id: ingress-gce, mixedProtocol: true, l3ForwardingRules: true}]}
    previous: {class: *external, ports: [53, 53/UDP], address: 203.0.113.7}
    service: {class: *external, ports: [53, 53/UDP, 853]}
    spares: [gcp/rule-recreated]

  - name: the IPv6 collection changes
    config: &byo {controllers: [{id: ingress-gce, byoIpv6: true}]}
    previous: &collection {class: *external, annotations: {ip-collection-v6: a}, spec: &v6 {ipFamilies: [IPv6]}, address: '2001:db8::7'}
    service: {class: *external, annotations: {ip-collection-v6: b}, spec: *v6}
    findings: [error gcp/collection-change]
  - name: the IPv6 collection goes, with its flag unknown
    previous: *collection
    service: {class: *external, spec: *v6}
    findings: [warning gcp/collection-change]
  - name: an IPv6 collection that IPv4 kept from working goes
    config: *byo
    previous: {class: *external, annotations: {ip-collection-v6: a}, address: 203.0.113.7}
    service: {class: *external}
    spares: [gcp/collection-change]

  - name: the controllers write their own keys
    previous: *pool
    service: {annotations: {target-pool: a1, service.kubernetes.io/firewall-rule-ipv6: k8s2-a, cloud.google.com/neg-status: ''}}
