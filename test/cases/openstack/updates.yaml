defaults: { prefixOf: openstack-ccm, config: { provider: openstack, controllers: [openstack-ccm] } }
cases:
  - name: the internal key is dropped
    previous:
      annotations: &internal { service.beta.kubernetes.io/openstack-internal-load-balancer: 'true' }
      address: 10.0.0.4
    findings: [error openstack/made-public]
  - name: it is dropped where internal-lb is set
    config: { controllers: [{ id: openstack-ccm, internalLb: true }] }
    previous: { annotations: *internal, address: 10.0.0.4 }
    spares: [openstack/made-public]
  - name: made internal
    previous: &live { address: 198.51.100.4 }
    service: { annotations: *internal }
    findings: [warning openstack/floating-ip-released]
  - name: made internal, keeping the address
    previous: *live
    service:
      annotations: { service.beta.kubernetes.io/openstack-internal-load-balancer: 'true', keep-floatingip: 'true' }
    spares: [openstack/floating-ip-released]

  - name: the controller writes its keys on an internal Service
    previous: { annotations: *internal, finalizers: [service.kubernetes.io/load-balancer-cleanup] }
    service:
      annotations:
        service.beta.kubernetes.io/openstack-internal-load-balancer: 'true'
        load-balancer-id: &id 5f0c1d0e-7a52-4c3b-9d41-2b6f8e1a7c90
        load-balancer-address: 10.0.0.4
    spares: [openstack/id-changed]
  - name: another id
    previous: &known { annotations: { load-balancer-id: *id }, address: 198.51.100.4 }
    service: { annotations: { load-balancer-id: 0b9e6f43-12aa-4d57-8c20-6e5d4c3b2a10 } }
    findings: [error openstack/id-changed]
  - name: a name in place of the id is mended
    previous: { annotations: { load-balancer-id: my-lb }, address: 198.51.100.4 }
    service: { annotations: { load-balancer-id: *id } }
  - name: the only user drops the id
    previous: *known
    spares: [openstack/id-removed]
  - name: one of two users drops the id
    others: [{ name: api, annotations: { load-balancer-id: *id }, ports: [443] }]
    previous: *known
    findings: [warning openstack/id-removed]

  - name: TLS is switched on for a port that stays
    previous: { ports: [443], address: 198.51.100.4 }
    service: { annotations: &tls { default-tls-container-ref: v1/secrets/7c1d9a40-3b6e-4f52-8a17-5d2e9c0b4f61 }, ports: [443] }
    findings: [error openstack/listener-protocol-changed]
    mentions: [default-tls-container-ref]
  - name: TLS is switched on together with a new port
    previous: *live
    service: { annotations: *tls, ports: [443] }
    spares: [openstack/listener-protocol-changed]
  - name: a new certificate and X-Forwarded-For under TLS
    previous: { annotations: *tls, ports: [443], address: 198.51.100.4 }
    service: { annotations: { default-tls-container-ref: v1/secrets/2e8b5f13-9c47-4a06-b3d8-1f6a7e4c9d20, x-forwarded-for: 'true' }, ports: [443] }
  - name: a conflict that stopped every sync is mended
    previous: { annotations: { proxy-protocol: 'true', x-forwarded-for: 'true' }, address: 198.51.100.4 }
    service: { annotations: { proxy-protocol: v1 } }
    spares: [openstack/pools-rebuilt]
  - name: PROXY is switched on, which also applies the affinity
    previous: *live
    service: { annotations: { proxy-protocol: v2 }, spec: { sessionAffinity: ClientIP } }
    findings: [warning openstack/pools-rebuilt]

  - name: the affinity and the address change
    previous: *live
    service: { spec: { sessionAffinity: ClientIP, loadBalancerIP: 198.51.100.9 } }
    findings: [warning openstack/ignored-field-change, warning openstack/ignored-field-change]
  - name: the live address is pinned
    previous: *live
    service: { spec: { loadBalancerIP: 198.51.100.4 } }
    spares: [openstack/ignored-field-change]
  - name: a flavor and a floating subnet come too late, so their values do not matter
    previous: *live
    service: { annotations: { flavor-id: large, floating-subnet: '~(' } }
    findings: [warning openstack/creation-only, warning openstack/ignored-annotation]
  - name: a timeout is applied in place
    previous: *live
    service: { annotations: { timeout-client-data: '90000' } }
    spares: [openstack/creation-only]
  - name: a bad method leaves live pools as they are
    previous: *live
    service: { annotations: { lb-method: round_robin } }
    findings: [warning openstack/ignored-annotation]
  - name: an apply that stops allocation keeps the node ports
    previous: *live
    service: { spec: { allocateLoadBalancerNodePorts: false } }
    webhook: false
  - name: a floating subnet id is looked up at every sync
    previous: *live
    service: { annotations: { floating-subnet-id: public } }
    findings: [error openstack/invalid-value]
  - name: a monitor with no delay is added
    config: { controllers: [{ id: openstack-ccm, createMonitor: false }] }
    previous: *live
    service: { annotations: &hasty { enable-health-monitor: 'true', health-monitor-delay: '0' } }
    findings: [error openstack/zero-probe-time]
  - name: the delay of a monitor that exists becomes 0
    previous: { annotations: &monitored { enable-health-monitor: 'true', health-monitor-delay: '1' }, address: 198.51.100.4 }
    service: { annotations: *hasty }
    findings: [warning openstack/zero-probe-time]
  - name: a monitor with the shortest delay is added
    previous: *live
    service: { annotations: *monitored }
    spares: [openstack/zero-probe-time]

  - name: a timeout of 0 while the pools are rebuilt
    previous: &probed
      annotations: &instant { enable-health-monitor: 'true', health-monitor-timeout: '0' }
      ports: [80]
      address: 198.51.100.4
    service: { annotations: { enable-health-monitor: 'true', health-monitor-timeout: '0', proxy-protocol: 'true' }, ports: [80] }
    findings: [warning openstack/pools-rebuilt, error openstack/zero-probe-time]
  - name: a timeout of 0 while a port is added
    previous: *probed
    service: { annotations: *instant, ports: [80, 443] }
    findings: [error openstack/zero-probe-time]
  - name: a timeout of 0 while the probe becomes HTTP
    previous: *probed
    service: { annotations: *instant, ports: [80], spec: { externalTrafficPolicy: Local } }
    findings: [error openstack/zero-probe-time]
  - name: a timeout of 0 on monitors that stay
    previous: { annotations: { enable-health-monitor: 'true' }, ports: [80], address: 198.51.100.4 }
    service: { annotations: *instant, ports: [80] }
    findings: [warning openstack/zero-probe-time]
