defaults: { prefixOf: openstack-ccm, config: { provider: openstack, controllers: [openstack-ccm] } }
cases:
  - name: a plain Service with a floating IP of its choice
    service: { spec: { loadBalancerIP: 198.51.100.4 } }
    builds: { owner: openstack-ccm, kind: amphora, exposure: public, ports: [80] }
    spares: [openstack/load-balancer-ip, openstack/no-owner, openstack/address-in-use]
  - name: a class of another controller
    service: { class: example.com/edge, annotations: { lb-method: nonsense } }
    builds: { owner: null }
  - name: the controller is not installed
    config: { provider: openstack, controllers: [] }
    findings: [error openstack/no-owner]
  - name: internal
    service: { annotations: &internal { service.beta.kubernetes.io/openstack-internal-load-balancer: 'true' } }
    builds: { exposure: private }
    spares: [openstack/invalid-value, openstack/unknown-annotation]
  - name: a Go boolean is not a boolean here, and comes up public with no config too
    config: null
    service: { annotations: { service.beta.kubernetes.io/openstack-internal-load-balancer: '1' } }
    findings: [error openstack/invalid-value]
    mentions: [will be public]
  - name: a bad spelling of false does no harm
    service: { annotations: { service.beta.kubernetes.io/openstack-internal-load-balancer: 'False' } }
    findings: [warning openstack/invalid-value]
  - name: internal-lb overrules the annotation
    config: { controllers: [{ id: openstack-ccm, internalLb: true }] }
    service: { annotations: { service.beta.kubernetes.io/openstack-internal-load-balancer: 'false' } }
    findings: [warning openstack/ignored-annotation]
    builds: { exposure: private }
  - name: the internal key under the wrong prefix
    service: { annotations: { internal: 'true' } }
    findings: [error openstack/unknown-annotation]
  - name: an empty floating network does not make it private
    service: { annotations: { floating-network-id: '' } }
    findings: [warning openstack/ignored-annotation]
    builds: { exposure: public }
  - name: an IPv6 load balancer is as public as its subnet
    service: { annotations: { floating-subnet: 'public-*' }, spec: { ipFamilies: [IPv6] } }
    findings: [warning openstack/ignored-annotation]
    builds: { exposure: unknown }
    spares: [openstack/dual-stack]
  - name: dual-stack
    service: { spec: { ipFamilyPolicy: RequireDualStack } }
    findings: [warning openstack/dual-stack]

  - name: a subnet by name
    service: { annotations: { subnet-id: private-subnet } }
    findings: [error openstack/invalid-value]
    mentions: [UUID]
  - name: a port decides the network
    service: { annotations: { port-id: &id 5f0c1d0e-7a52-4c3b-9d41-2b6f8e1a7c90, network-id: *id, subnet-id: *id } }
    findings: [warning openstack/ignored-annotation]
  - name: a subnet id hides the pattern, which is then not compiled
    service: { annotations: { floating-subnet-id: *id, floating-subnet: '~(' } }
    findings: [warning openstack/ignored-annotation]
  - name: a lookahead in the subnet pattern
    service: { annotations: { floating-subnet: '~(?!old).*' } }
    findings: [error openstack/invalid-value]
  - name: a subnet pattern that only Go accepts
    service: { annotations: { floating-subnet: '!~(?i)(?P<n>[[:alpha:](]+?)\Q(\E' } }
    spares: [openstack/ignored-annotation]
  - name: a class that cloud.conf lacks
    config: &classes { controllers: [{ id: openstack-ccm, classes: [office] }] }
    service: { annotations: { class: ofice } }
    findings: [error openstack/unknown-class]
    mentions: [Did you mean office]
  - name: a class of cloud.conf
    config: *classes
    service: { annotations: { class: office } }
    spares: [openstack/unknown-class]
  - name: a host name that the status cannot hold
    service: { annotations: { hostname: Shop.example.com } }
    findings: [error openstack/invalid-value]

  - name: PROXY with X-Forwarded-For
    service: { annotations: { proxy-protocol: v2, x-forwarded-for: 'true' } }
    findings: [error openstack/proxy-protocol]
  - name: PROXY on SCTP
    service: { annotations: { proxy-protocol: v1 }, ports: [80, 9000/SCTP] }
    findings: [error openstack/proxy-protocol]
  - name: a PROXY value that is silently off conflicts with nothing
    service: { annotations: { proxy-protocol: V2, x-forwarded-for: 'true' } }
    findings: [warning openstack/invalid-value]
    spares: [openstack/proxy-protocol]
  - name: v2 before the release that has it
    config: { controllers: [{ id: openstack-ccm, version: 1.30.2 }] }
    service: { annotations: { proxy-protocol: v2 } }
    findings: [warning openstack/invalid-value]
  - name: TLS on its own port
    service: { annotations: &tls { default-tls-container-ref: https://keys.example.com/v1/secrets/7c1d9a40-3b6e-4f52-8a17-5d2e9c0b4f61 }, ports: [443] }
    builds: { tlsPorts: [443] }
    spares: [openstack/forced-listener-protocol]
  - name: TLS takes port 80 too
    service: { annotations: *tls, ports: [80, 443] }
    findings: [warning openstack/forced-listener-protocol]
    builds: { tlsPorts: [80, 443] }
  - name: X-Forwarded-For turns a UDP port into TCP
    service: { annotations: { x-forwarded-for: 'true' }, ports: [80, 53/UDP] }
    findings: [error openstack/forced-listener-protocol]
  - name: a bare id as the TLS reference
    service: { annotations: { default-tls-container-ref: *id }, ports: [443] }
    findings: [error openstack/invalid-value]
  - name: a TLS reference that has lost its last digit
    service: { annotations: { default-tls-container-ref: v1/secrets/7c1d9a40-3b6e-4f52-8a17-5d2e9c0b4f6 }, ports: [443] }
    findings: [error openstack/invalid-value]
  - name: an external store takes any reference
    config: { controllers: [{ id: openstack-ccm, containerStore: external }] }
    service: { annotations: { default-tls-container-ref: vault-web }, ports: [443] }
    builds: { tlsPorts: [443] }
  - name: an empty reference switches off the default of cloud.conf
    config: { controllers: [{ id: openstack-ccm, defaultTlsContainerRef: v1/secrets/7c1d9a40-3b6e-4f52-8a17-5d2e9c0b4f61 }] }
    service: { annotations: { default-tls-container-ref: '' } }
    builds: { tlsPorts: [] }

  - name: a method that Amphora lacks
    service: { annotations: &method { lb-method: SOURCE_IP_PORT } }
    findings: [error openstack/unsupported-by-provider]
  - name: that method, with the provider unknown
    config: null
    service: { annotations: *method }
    findings: [warning openstack/unsupported-by-provider]
  - name: that method on OVN
    config: &ovn { controllers: [{ id: openstack-ccm, lbProvider: ovn }] }
    service: { annotations: *method }
    spares: [openstack/unsupported-by-provider]
  - name: OVN terminates no TLS and has no timeouts
    config: *ovn
    service: { annotations: { default-tls-container-ref: v1/secrets/7c1d9a40-3b6e-4f52-8a17-5d2e9c0b4f61, timeout-client-data: '1000' }, ports: [443] }
    findings: [error openstack/unsupported-by-provider, warning openstack/ignored-annotation]
  - name: OVN drops source ranges
    config: *ovn
    service: &ranged { spec: { loadBalancerSourceRanges: [198.51.100.0/24] } }
    findings: [error openstack/dropped-source-ranges]
    mentions: [manage-security-groups]
  - name: OVN with security groups keeps them
    config: { controllers: [{ id: openstack-ccm, lbProvider: ovn, manageSecurityGroups: true }] }
    service: *ranged
    builds: { sourceRanges: [198.51.100.0/24] }
    spares: [openstack/dropped-source-ranges, openstack/source-range]
  - name: an old Octavia drops them
    config: { controllers: [{ id: openstack-ccm, octaviaVersion: '2.11' }] }
    service: *ranged
    findings: [error openstack/dropped-source-ranges]
  - name: ranges of both families, whichever the cluster has
    service: { annotations: { service.beta.kubernetes.io/load-balancer-source-ranges: '0.0.0.0/0, ::/0' } }
    findings: [error openstack/source-range]
  - name: an IPv6 range with the family left to the cluster
    service: { spec: { loadBalancerSourceRanges: ['2001:db8::/32'] } }
    findings: [warning openstack/source-range]
  - name: a range with leading zeros, which the API server lets through
    service: { spec: { loadBalancerSourceRanges: [010.0.0.0/8] } }
    findings: [error openstack/source-range]
  - name: the field beats the annotation
    service:
      annotations: { service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.0/8 }
      spec: { loadBalancerSourceRanges: [198.51.100.0/24] }
    findings: [warning openstack/ignored-annotation]

  - name: Local with the monitor known to be off
    config: { controllers: [{ id: openstack-ccm, createMonitor: false }] }
    service: &local { spec: { externalTrafficPolicy: Local } }
    findings: [warning openstack/local-without-monitor]
  - name: Local with cloud.conf unknown
    service: *local
    spares: [openstack/local-without-monitor]
  - name: too many retries
    service: { annotations: { enable-health-monitor: 'true', health-monitor-max-retries: '11' } }
    findings: [error openstack/invalid-value]
  - name: too many retries with no monitor
    service: { annotations: { enable-health-monitor: 'false', health-monitor-max-retries: '11' } }
    findings: [warning openstack/ignored-annotation]
  - name: no node ports
    service: { spec: { allocateLoadBalancerNodePorts: false } }
    findings: [error openstack/no-node-ports]
  - name: a node port of its own
    service: { ports: [{ port: 80, nodePort: 30080 }], spec: { allocateLoadBalancerNodePorts: false } }
    spares: [openstack/no-node-ports]

  - name: loadBalancerIP is not an address
    service: { spec: { loadBalancerIP: web-ip } }
    findings: [error openstack/load-balancer-ip]
  - name: loadBalancerIP of the other family
    service: { spec: { loadBalancerIP: '2001:db8::4', ipFamilies: [IPv4] } }
    findings: [error openstack/load-balancer-ip]
  - name: a public virtual IP
    service: { annotations: *internal, spec: { loadBalancerIP: 198.51.100.4 } }
    findings: [warning openstack/load-balancer-ip]

  - name: a selector with a value and a bare key
    nodes: &nodes [{ count: 2, labels: { pool: edge, ingress: '' } }, { count: 3, labels: { pool: batch } }]
    service: { annotations: { node-selector: 'pool=edge, ingress=' } }
    builds: { targets: 2 }
    spares: [openstack/node-selector, openstack/no-targets]
  - name: an empty selector replaces that of cloud.conf
    config: { controllers: [{ id: openstack-ccm, nodeSelector: pool=edge }] }
    nodes: *nodes
    service: { annotations: { node-selector: '' } }
    builds: { targets: 5 }
  - name: a negation, with no nodes in sight
    service: { annotations: { node-selector: pool!=batch } }
    findings: [error openstack/node-selector]
  - name: a repeated key
    nodes: *nodes
    service: { annotations: { node-selector: 'pool=edge,pool=batch' } }
    findings: [warning openstack/node-selector]
    builds: { targets: 3 }
  - name: a selector that matches nothing today
    nodes: *nodes
    service: { annotations: { node-selector: pool=gpu } }
    findings: [warning openstack/no-targets]

  - name: one floating IP for two load balancers
    others: [{ name: api, ports: [443], spec: &address { loadBalancerIP: 198.51.100.4 } }]
    service: { spec: *address }
    findings: [error openstack/address-in-use]
  - name: one virtual IP in two subnets
    others:
      - name: api
        annotations: { service.beta.kubernetes.io/openstack-internal-load-balancer: 'true', subnet-id: *id }
        spec: &vip { loadBalancerIP: 10.0.0.4 }
    service: { annotations: *internal, spec: *vip }
  - name: sharing on different ports
    others: [&owner { name: api, annotations: &shared { load-balancer-id: *id }, ports: [443], address: 198.51.100.4 }]
    service: { annotations: *shared, spec: *address }
    spares: [openstack/sharing]
  - name: sharing on one port
    others: [*owner]
    service: { annotations: *shared, ports: [443] }
    findings: [error openstack/sharing]
  - name: a third Service on a shared load balancer
    others: [*owner, { name: mail, annotations: *shared, ports: [25] }]
    service: { annotations: *shared }
    findings: [error openstack/sharing]
    mentions: [max-shared-lb]
  - name: an internal Service joins
    others: [*owner]
    service:
      annotations: &joining { service.beta.kubernetes.io/openstack-internal-load-balancer: 'true', load-balancer-id: *id }
    findings: [error openstack/sharing]
  - name: an internal Service with an id whose holder is not in sight
    service: { annotations: *joining }
    findings: [warning openstack/sharing]
  - name: a load balancer is not adopted by its name
    service: { annotations: { load-balancer-id: shared-lb } }
    findings: [error openstack/invalid-value]
    mentions: [finds no load balancer]
  - name: an adopted load balancer needs no floating subnet
    service: { annotations: { load-balancer-id: *id, floating-subnet: '~*' } }
    findings: [warning openstack/ignored-annotation]
  - name: empty pools for want of node ports are not blamed on the nodes
    nodes: *nodes
    service: { spec: { allocateLoadBalancerNodePorts: false } }
    findings: [error openstack/no-node-ports]
    builds: { targets: 0 }
