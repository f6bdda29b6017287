defaults: {prefixOf: azure-ccm, config: {provider: azure, controllers: [azure-ccm]}}
cases:
  - name: interval times count just below the limit
    service: {annotations: {azure-load-balancer-health-probe-interval: '17', port_80_health-probe_num-of-probe: '7'}}
    spares: [azure/probe-timing]
  - name: a count that reaches the limit with the default interval is told once
    service: {annotations: {azure-load-balancer-health-probe-num-of-probe: '24'}, ports: [80, 443]}
    findings: [error azure/probe-timing]
  - name: a per-port value hides a bad Service-wide one
    service: {annotations: {azure-load-balancer-health-probe-interval: '1', port_80_health-probe_interval: '10'}}
    findings: [warning azure/ignored-annotation]
  - name: a bad Service-wide value is read for the other port
    service: {annotations: {azure-load-balancer-health-probe-interval: '1', port_80_health-probe_interval: '10'}, ports: [80, 443]}
    findings: [error azure/invalid-value]
  - name: UDP ports have no probe
    service: {annotations: {azure-load-balancer-health-probe-interval: 5s}, ports: [53/UDP]}
    findings: [warning azure/ignored-annotation]
  - name: the Local policy reads the interval even for UDP
    service: {annotations: {azure-load-balancer-health-probe-interval: 5s}, ports: [53/UDP], spec: {externalTrafficPolicy: Local}}
    findings: [error azure/invalid-value]
  - name: a port with no probe does not parse its keys
    service: {annotations: {port_80_no_probe_rule: 'true', port_80_health-probe_port: nowhere}}
    findings: [warning azure/ignored-annotation]
  - name: a key for the target port
    service: {annotations: {port_8080_health-probe_protocol: http}, ports: [{port: 80, targetPort: 8080}]}
    findings: [warning azure/ignored-annotation]
    mentions: [port_80_health-probe_protocol]
  - name: a key with a port's name
    service: {annotations: {port_http_health-probe_protocol: http}}
    findings: [warning azure/unknown-annotation]
  - name: a probe port by name in any case
    service: {annotations: {port_80_health-probe_port: TCP-443}, ports: [80, 443]}
    spares: [azure/probe-port]
  - name: a padded probe port
    service: {annotations: {port_80_health-probe_port: ' 80'}}
    findings: [error azure/probe-port]
  - name: probe port zero
    service: {annotations: {port_80_health-probe_port: '0'}}
    findings: [error azure/probe-port]
  - name: an unknown protocol is TCP
    service: {annotations: {azure-load-balancer-health-probe-protocol: grpc}}
    findings: [warning azure/invalid-value]
  - name: appProtocol with no path
    service: {ports: [{port: 80, appProtocol: http}]}
    findings: [warning azure/default-probe-path]
  - name: appProtocol with a path
    service: {annotations: {azure-load-balancer-health-probe-request-path: /healthz}, ports: [{port: 80, appProtocol: http}]}
    spares: [azure/default-probe-path]
  - name: appProtocol under the Local policy
    service: {ports: [{port: 80, appProtocol: http}], spec: {externalTrafficPolicy: Local}}
  - name: appProtocol beats the Service-wide protocol
    service: {annotations: {azure-load-balancer-health-probe-protocol: tcp}, ports: [{port: 80, appProtocol: http}]}
    findings: [warning azure/default-probe-path, warning azure/ignored-annotation]
  - name: a per-port protocol beats appProtocol
    service: {annotations: {port_80_health-probe_protocol: tcp}, ports: [{port: 80, appProtocol: http}]}
  - name: the Local policy ignores the path
    service:
      annotations: {azure-load-balancer-health-probe-request-path: /healthz}
      ports: [{port: 80, appProtocol: http}]
      spec: {externalTrafficPolicy: Local}
    findings: [warning azure/ignored-annotation]
    mentions: [externalTrafficPolicy]
  - name: private link with the PROXY protocol probes the port under the Local policy
    service:
      annotations: {azure-load-balancer-internal: 'true', azure-pls-create: 'true', azure-pls-proxy-protocol: 'true', port_80_health-probe_protocol: tcp}
      spec: {externalTrafficPolicy: Local}
  - name: HTTPS becomes TCP on the Basic SKU
    config: {controllers: [{id: azure-ccm, loadBalancerSku: basic}]}
    service: {annotations: {port_80_health-probe_protocol: https, port_80_health-probe_request-path: /ready}}
    findings: [warning azure/ignored-annotation]
  - name: the shared probe ignores probe settings
    config: &shared {controllers: [{id: azure-ccm, clusterServiceLoadBalancerHealthProbeMode: shared}]}
    service: {annotations: {azure-load-balancer-health-probe-interval: '60'}}
    findings: [warning azure/ignored-annotation]
  - name: HA ports skip faulty probes
    service:
      annotations: {azure-load-balancer-internal: 'true', azure-load-balancer-enable-high-availability-ports: 'true', port_80_health-probe_interval: '1', port_443_health-probe_interval: '60'}
      ports: [80, 443]
    findings: [warning azure/ignored-annotation, warning azure/probe-timing]
  - name: no node port for the probe
    service: {spec: {allocateLoadBalancerNodePorts: false}}
    findings: [error azure/no-node-ports]
  - name: no node port where the probe mode is unknown
    config: {provider: azure}
    service: {spec: {allocateLoadBalancerNodePorts: false}}
    findings: [warning azure/no-node-ports]
  - name: the shared probe needs no node port
    config: *shared
    service: {spec: {allocateLoadBalancerNodePorts: false}}
    spares: [azure/no-node-ports]
  - name: a probe of another port of the node needs no node port
    service: {annotations: {port_80_health-probe_port: '10256'}, spec: {allocateLoadBalancerNodePorts: false}}
  - name: an explicit node port
    service: {ports: [{port: 80, nodePort: 30080}], spec: {allocateLoadBalancerNodePorts: false}}
  - name: internal IPv6 rules need a node port
    service:
      annotations: {azure-load-balancer-internal: 'true'}
      spec: {allocateLoadBalancerNodePorts: false, externalTrafficPolicy: Local, ipFamilies: [IPv6]}
    findings: [error azure/no-node-ports]
