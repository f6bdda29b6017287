defaults: {prefixOf: azure-ccm, config: {provider: azure, controllers: [azure-ccm]}}
cases:
  - name: a plain Service is public
    service: {ports: [80, 53/UDP]}
    builds: {owner: azure-ccm, kind: public, exposure: public, ports: [80, 53], tlsPorts: [], sourceRanges: []}
    spares: [azure/no-owner, azure/sctp, azure/service-gateway]
  - name: internal with a subnet is private
    service: {annotations: {azure-load-balancer-internal: 'true', azure-load-balancer-internal-subnet: apps}}
    builds: {kind: internal, exposure: private}
    spares: [azure/invalid-value, azure/ignored-annotation, azure/unknown-annotation]
  - name: internal in capitals is public
    service: {annotations: {azure-load-balancer-internal: 'True'}}
    findings: [error azure/invalid-value]
    builds: {exposure: public}
  - name: internal in capitals is denied with no config too
    config: null
    service: {annotations: {azure-load-balancer-internal: 'True'}}
    findings: [error azure/invalid-value]
  - name: a misspelt internal key
    service: {annotations: {azure-loadbalancer-internal: 'true'}}
    findings: [error azure/unknown-annotation]
    mentions: [azure-load-balancer-internal]
  - name: a subnet alone comes up public
    service: {annotations: {azure-load-balancer-internal-subnet: apps}}
    findings: [error azure/ignored-annotation]
  - name: a subnet on a Service that says it is public
    service: {annotations: {azure-load-balancer-internal: 'false', azure-load-balancer-internal-subnet: apps}}
    findings: [warning azure/ignored-annotation]
  - name: a padded subnet is not found
    service: {annotations: {azure-load-balancer-internal: 'true', azure-load-balancer-internal-subnet: 'apps '}}
    findings: [error azure/invalid-value]
  - name: blank and false values of unused features are silent
    service:
      annotations: {azure-load-balancer-internal-subnet: '', azure-load-balancer-enable-high-availability-ports: 'false', azure-pls-proxy-protocol: 'false'}
  - name: an invented Azure class
    service: {class: service.kubernetes.io/azure}
    findings: [error azure/no-owner]
  - name: another controller's class is not ours to judge
    service: {class: example.com/azure-edge, annotations: {azure-load-balancer-tcp-idle-timeout: '1'}}
  - name: public IP keys on an internal Service
    service: {annotations: {azure-load-balancer-internal: 'true', azure-pip-name: web, azure-dns-label-name: Not.Judged}}
    findings: [warning azure/ignored-annotation, warning azure/ignored-annotation]
  - name: a DNS label in capitals
    service: {annotations: {azure-dns-label-name: Shop}}
    findings: [error azure/invalid-value]
  - name: an idle timeout in seconds
    service: {annotations: {azure-load-balancer-tcp-idle-timeout: '300'}, ports: [53/UDP]}
    findings: [error azure/invalid-value]
  - name: an idle timeout over 30 before the limit was raised
    config: {controllers: [{id: azure-ccm, version: 1.27.6}]}
    service: {annotations: {azure-load-balancer-tcp-idle-timeout: '31'}}
    findings: [error azure/invalid-value]
  - name: an idle timeout over 30 after the backport
    config: {controllers: [{id: azure-ccm, version: 1.27.7}]}
    service: {annotations: {azure-load-balancer-tcp-idle-timeout: '31'}}
  - name: a bad idle timeout is never parsed when no port has a rule
    service: {annotations: {azure-load-balancer-tcp-idle-timeout: '1', port_80_no_lb_rule: 'true'}}
    findings: [warning azure/ignored-annotation]
  - name: a switch set to yes is false
    service: {annotations: {azure-disable-load-balancer-floating-ip: 'yes'}}
    findings: [warning azure/invalid-value]
  - name: a tag with no value is dropped
    service: {annotations: {azure-pip-tags: 'team=web,prod'}}
    findings: [warning azure/invalid-value]
  - name: tags on the user's own public IP
    service: {annotations: {azure-pip-name: web, azure-pip-tags: team=web}}
    findings: [warning azure/ignored-annotation]
  - name: additional addresses with a space after the comma
    service: {annotations: {azure-additional-public-ips: '203.0.113.1, 203.0.113.2'}}
    findings: [error azure/invalid-value]
  - name: HA ports on a public Service
    service: {annotations: {azure-load-balancer-enable-high-availability-ports: 'true'}}
    findings: [warning azure/ignored-annotation]
  - name: SCTP on a public Service
    service: {ports: [3868/SCTP]}
    findings: [error azure/sctp]
  - name: SCTP on an internal Service
    service: {annotations: {azure-load-balancer-internal: 'true'}, ports: [3868/SCTP]}
  - name: an SCTP port with no rule
    service: {annotations: {port_3868_no_lb_rule: 'true'}, ports: [80, 3868/SCTP]}
    builds: {ports: [80]}
  - name: SCTP on the Basic SKU
    config: &basic {controllers: [{id: azure-ccm, loadBalancerSku: basic}]}
    service: {annotations: {azure-load-balancer-internal: 'true'}, ports: [3868/SCTP]}
    findings: [error azure/sctp]
  - name: mode on the Standard SKU
    service: {annotations: {azure-load-balancer-mode: __auto__}}
    findings: [warning azure/ignored-annotation]
  - name: mode auto is the name of a VM set
    config: *basic
    service: {annotations: {azure-load-balancer-mode: auto}}
    findings: [warning azure/placement]
  - name: a blank mode names no VM set
    config: {controllers: [{id: azure-ccm, loadBalancerSku: basic}]}
    service: {annotations: {azure-load-balancer-mode: ''}}
    findings: [error azure/invalid-value]
  - name: the Standard SKU never reads a bad mode
    service: {annotations: {azure-load-balancer-mode: 'a,b'}}
    findings: [warning azure/ignored-annotation]
  - name: SCTP is not refused on the public frontend that "True" gives
    service: {annotations: {azure-load-balancer-internal: 'True'}, ports: [9000/SCTP]}
    findings: [error azure/invalid-value]
  - name: configurations with one load balancer
    service: {annotations: {azure-load-balancer-configurations: edge}}
    findings: [warning azure/ignored-annotation]
  - name: configurations where the number of load balancers is unknown
    config: null
    service: {annotations: {azure-load-balancer-configurations: edge}}
  - name: one known configuration is enough
    config: &several {controllers: [{id: azure-ccm, multipleStandardLoadBalancerConfigurations: [kubernetes, edge]}]}
    service: {annotations: {azure-load-balancer-configurations: 'gone, EDGE'}}
    spares: [azure/placement]
  - name: no known configuration
    config: *several
    service: {annotations: {azure-load-balancer-configurations: egde}}
    findings: [error azure/placement]
  - name: a configuration and a pinned address
    config: *several
    service: {annotations: {azure-load-balancer-configurations: edge, azure-pip-name: web}}
    findings: [error azure/placement]
  - name: a configuration and a pinned address before that was refused
    config: {controllers: [{id: azure-ccm, version: 1.34.8, multipleStandardLoadBalancerConfigurations: [edge]}]}
    service: {annotations: {azure-load-balancer-configurations: edge, azure-pip-name: web}}
  - name: with several load balancers, an address that loses must still be a public IP
    config: *several
    service: {annotations: {azure-pip-name: web}, spec: {loadBalancerIP: 10.0.1.7}}
    findings: [error azure/placement, warning azure/load-balancer-ip]
  - name: with several load balancers, a bad second address may go unread
    config: *several
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7, azure-load-balancer-ipv6: 'fd00::7'}}
    findings: [warning azure/placement, warning azure/ignored-annotation]
  - name: moving to the Basic load balancer of another VM set
    config: {controllers: [{id: azure-ccm, loadBalancerSku: basic}]}
    previous: {address: 203.0.113.7}
    service: {annotations: {azure-load-balancer-mode: pool1}}
    findings: [warning azure/placement-changed]
  - name: the name of a public IP unsettles an internal Service
    config: *several
    service: {annotations: {azure-load-balancer-internal: 'true', azure-pip-name: web}}
    findings: [warning azure/placement, warning azure/ignored-annotation]
  - name: so does an address of a family that it lacks
    config: *several
    service: {annotations: {azure-load-balancer-internal: 'true'}, spec: {loadBalancerIP: 'fd00::7'}}
    findings: [warning azure/placement, warning azure/load-balancer-ip]
  - name: an unread name counts as a pin beside a configuration
    config: *several
    service: {annotations: {azure-load-balancer-internal: 'true', azure-pip-name: web, azure-load-balancer-configurations: edge}}
    findings: [error azure/placement, warning azure/ignored-annotation]
  - name: moving to another load balancer
    config: *several
    previous: {annotations: {azure-load-balancer-configurations: kubernetes}, address: 203.0.113.7}
    service: {annotations: {azure-load-balancer-configurations: edge}}
    findings: [warning azure/placement-changed]
  - name: allowing one more load balancer
    config: *several
    previous: {annotations: {azure-load-balancer-configurations: kubernetes}, address: 203.0.113.7}
    service: {annotations: {azure-load-balancer-configurations: 'edge,kubernetes'}}
    spares: [azure/placement-changed]
  - name: the service gateway refuses internal, a pinned address and affinity
    config: &gateway {controllers: [{id: azure-ccm, serviceGatewayEnabled: true}]}
    service: {annotations: {azure-load-balancer-internal: 'true'}, spec: {loadBalancerIP: 10.0.0.4, sessionAffinity: ClientIP}}
    findings: [error azure/service-gateway, error azure/service-gateway, error azure/service-gateway]
  - name: the service gateway refuses named and shared target ports
    config: *gateway
    service: {ports: [{name: a, port: 80, targetPort: http}, {name: b, port: 81, targetPort: 82}, {name: c, port: 82}]}
    findings: [error azure/service-gateway, error azure/service-gateway]
  - name: the service gateway drops source ranges
    config: *gateway
    service: {spec: {loadBalancerSourceRanges: [10.0.0.0/8]}}
    findings: [error azure/service-gateway]
  - name: the service gateway reads only the idle timeout
    config: *gateway
    service: {annotations: {azure-load-balancer-tcp-idle-timeout: '10', azure-pip-name: web}}
    findings: [warning azure/ignored-annotation]
    builds: {kind: gateway, targets: pods}
  - name: control plane, unmanaged and excluded nodes get no traffic
    nodes:
      - {count: 2}
      - {labels: {node-role.kubernetes.io/control-plane: ''}}
      - {labels: {kubernetes.azure.com/managed: 'false'}}
      - {labels: {node.kubernetes.io/exclude-from-external-load-balancers: 'false'}}
    builds: {targets: 2}
    spares: [azure/no-targets]
  - name: a cluster of control plane nodes has no targets
    nodes: [{labels: {node-role.kubernetes.io/control-plane: ''}}]
    findings: [warning azure/no-targets]
  - name: control plane nodes may be let in
    config: {controllers: [{id: azure-ccm, excludeMasterFromStandardLB: false}]}
    nodes: [{labels: {node-role.kubernetes.io/control-plane: ''}}]
    builds: {targets: 1}
  - name: nodes times ports at the limit
    nodes: [{count: 500}]
    service: {ports: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]}
    spares: [azure/limit]
  - name: nodes times ports over the limit
    nodes: [{count: 501}]
    service: {ports: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]}
    findings: [error azure/limit]
    mentions: ['10,020']
  - name: the service gateway allows an idle timeout of 30 at most
    config: *gateway
    service: { annotations: { azure-load-balancer-tcp-idle-timeout: '31' } }
    findings: [error azure/invalid-value]
