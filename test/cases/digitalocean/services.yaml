defaults: { prefixOf: do-ccm, config: { provider: digitalocean, controllers: [do-ccm] } }
cases:
  - name: the default type needs no node ports
    service: { ports: [80, 53/UDP], spec: { allocateLoadBalancerNodePorts: false } }
    builds: { owner: do-ccm, kind: network, exposure: public, ports: [80, 53] }
    spares: [digitalocean/no-node-ports, digitalocean/port-protocol, digitalocean/no-owner, digitalocean/load-balancer-ip]
  - name: REGIONAL needs them
    service: { annotations: { type: REGIONAL }, spec: { allocateLoadBalancerNodePorts: false } }
    findings: [error digitalocean/no-node-ports]
  - name: the controller is not installed
    config: { provider: digitalocean, controllers: [] }
    findings: [error digitalocean/no-owner]
  - name: SCTP
    service: { ports: [9000/SCTP] }
    findings: [error digitalocean/port-protocol]
  - name: a disowned Service is not read
    service: { annotations: { service.kubernetes.io/do-loadbalancer-disown: 'true', size-unit: many } }
    builds: { owner: null }
  - name: a bad disown value blocks deletion too
    service: { annotations: { service.kubernetes.io/do-loadbalancer-disown: 'yes' } }
    findings: [error digitalocean/invalid-value]
    mentions: [deleted]
  - name: a type in lower case, whose correction would choose the kind of load balancer
    service: { annotations: { type: regional } }
    findings: [error digitalocean/invalid-value]
    mentions: ['Write "REGIONAL"']

  - name: a certificate on the default type
    service: &certified { annotations: { certificate-name: shop }, ports: [443] }
    findings: [error digitalocean/ignored-annotation]
    builds: { tlsPorts: [] }
    mentions: [REGIONAL_NETWORK, TLS is silently dropped]
  - name: a certificate where the release is unknown
    config: null
    service: *certified
    findings: [warning digitalocean/ignored-annotation]
  - name: a certificate before the default changed
    config: { controllers: [{ id: do-ccm, version: 0.1.60 }] }
    service: *certified
    builds: { kind: regional, tlsPorts: [443] }
    spares: [digitalocean/ignored-annotation, digitalocean/tls]
  - name: a certificate where REGIONAL is the default
    config: &regional { controllers: [{ id: do-ccm, defaultType: REGIONAL }] }
    service: *certified
    builds: { tlsPorts: [443] }
  - name: a certificate on an adopted load balancer of unknown type
    service:
      annotations: { certificate-name: shop, kubernetes.digitalocean.com/load-balancer-id: &id 5f0c1d0e-7a52-4c3b-9d41-2b6f8e1a7c90 }
    builds: { kind: unknown }
  - name: passthrough on the default type does no harm, and its port list is not parsed
    service: { annotations: { tls-passthrough: 'true', tls-ports: '443, 8443', protocol: tcp }, ports: [443] }
    findings: [warning digitalocean/ignored-annotation, warning digitalocean/ignored-annotation]
  - name: PROXY on the default type
    service: { annotations: &proxy { enable-proxy-protocol: 'true', redirect-http-to-https: 'false' } }
    findings: [warning digitalocean/needs-regional]
  - name: PROXY on REGIONAL
    config: *regional
    service: { annotations: *proxy }
    spares: [digitalocean/needs-regional]

  - name: every protocol at once, with HTTP/3 on a listed port
    config: *regional
    service:
      annotations: { certificate-id: *id, http-ports: '80', tls-ports: '8443', http2-ports: '443', http3-port: '443' }
      ports: [80, 443, 8443, 25]
    builds: { tlsPorts: [443, 8443, 443] }
    spares: [digitalocean/port-lists, digitalocean/invalid-value, digitalocean/unknown-annotation]
  - name: a port in two lists
    config: *regional
    service: { annotations: { certificate-id: *id, tls-ports: '443', http2-ports: '443' }, ports: [443] }
    findings: [error digitalocean/port-lists]
  - name: a target port in the list
    config: *regional
    service: { annotations: { http-ports: '8080' } }
    findings: [warning digitalocean/port-lists]
  - name: a certificate and passthrough
    config: *regional
    service: { annotations: { certificate-id: *id, tls-passthrough: 'true' }, ports: [443] }
    findings: [error digitalocean/tls]
  - name: http2 with neither
    config: *regional
    service: { annotations: { protocol: http2 } }
    findings: [error digitalocean/tls]
  - name: HTTP/3 with passthrough
    config: *regional
    service: { annotations: { tls-passthrough: 'true', http3-port: '443' }, ports: [443] }
    findings: [error digitalocean/tls]
  - name: a certificate with no port 443
    config: *regional
    service: { annotations: { certificate-id: *id }, ports: [8443] }
    findings: [error digitalocean/tls]
  - name: passthrough that counts as false still passes TLS on
    config: *regional
    service: { annotations: { tls-passthrough: 'yes' }, ports: [443] }
    findings: [warning digitalocean/ignored-annotation]
  - name: a misspelt certificate key
    config: *regional
    service: { annotations: { certficate-id: *id }, ports: [443] }
    findings: [error digitalocean/unknown-annotation]

  - name: a health check path with no override, beside a value that is always read
    service: { annotations: { healthcheck-path: /ready, healthcheck-healthy-threshold: '1' } }
    findings: [warning digitalocean/ignored-annotation, error digitalocean/invalid-value]
  - name: an override on a TCP port
    service: { annotations: { override-health-check: '', healthcheck-port: '53' }, ports: [53, 53/UDP] }
    spares: [digitalocean/health-check]
  - name: the UDP port of that number comes first
    service: { annotations: { override-health-check: '', healthcheck-port: '53' }, ports: [53/UDP, 53] }
    findings: [error digitalocean/health-check]
  - name: an override of false with no TCP port
    service: { annotations: { override-health-check: 'false' }, ports: [53/UDP] }
    findings: [warning digitalocean/health-check, error digitalocean/health-check]
  - name: a path on a TCP check
    service: { annotations: { override-health-check: 'true', healthcheck-protocol: tcp, healthcheck-path: / } }
    findings: [error digitalocean/health-check]

  - name: cookies with no lifetime
    config: *regional
    service: { annotations: { sticky-sessions-type: cookies, sticky-sessions-cookie-name: shop } }
    findings: [error digitalocean/sticky-sessions]
  - name: a session type that counts as none
    config: *regional
    service: { annotations: { sticky-sessions-type: cookie, sticky-sessions-cookie-ttl: 5m } }
    findings: [warning digitalocean/invalid-value, warning digitalocean/ignored-annotation]
    spares: [digitalocean/sticky-sessions]
  - name: both sizes
    service: { annotations: { size-slug: lb-small, size-unit: '2' } }
    findings: [error digitalocean/conflicting-settings, warning digitalocean/deprecated-annotation]
  - name: a unit of 0 is no size
    service: { annotations: { size-slug: lb-small, size-unit: '0' } }
    findings: [warning digitalocean/deprecated-annotation]
    spares: [digitalocean/conflicting-settings]
  - name: internal and dual-stack
    service: { annotations: { network: INTERNAL, network-stack: DUALSTACK, size-unit: '2' } }
    findings: [error digitalocean/conflicting-settings]
    spares: [digitalocean/deprecated-annotation]
  - name: a network in lower case
    service: { annotations: { network: internal } }
    findings: [error digitalocean/invalid-value]
    mentions: [all Services]
  - name: internal before the release that has it
    config: { controllers: [{ id: do-ccm, version: 0.1.52 }] }
    service: { annotations: { network: INTERNAL } }
    findings: [error digitalocean/ignored-annotation]
  - name: the host name is lower-cased
    service: { annotations: { hostname: Shop.example.com } }

  - name: the ranges annotation alone
    service: { annotations: { service.beta.kubernetes.io/load-balancer-source-ranges: 198.51.100.0/24 } }
    findings: [error digitalocean/dropped-source-ranges]
  - name: the ranges annotation beside allow-rules
    service:
      annotations:
        service.beta.kubernetes.io/load-balancer-source-ranges: 198.51.100.0/24
        allow-rules: cidr:198.51.100.0/24
    findings: [warning digitalocean/ignored-annotation]
    builds: { sourceRanges: [198.51.100.0/24] }
    spares: [digitalocean/dropped-source-ranges]
  - name: the field replaces allow-rules
    service: { annotations: { allow-rules: nonsense }, spec: { loadBalancerSourceRanges: [10.0.0.0/8] } }
    findings: [warning digitalocean/ignored-annotation]
    builds: { sourceRanges: [10.0.0.0/8] }
  - name: a rule with no kind
    service: { annotations: { deny-rules: 'ip:198.51.100.4, 10.0.0.0/8' } }
    findings: [error digitalocean/invalid-value]
  - name: node ports that were meant to stay closed
    service: { annotations: { kubernetes.digitalocean.com/firewall-managed: 'no' }, spec: { type: NodePort } }
    findings: [error digitalocean/firewall-managed]
  - name: node ports that stay closed
    service: { annotations: &closed { kubernetes.digitalocean.com/firewall-managed: 'False' }, spec: { type: NodePort } }
    spares: [digitalocean/firewall-managed]
  - name: the firewall key on a load balancer
    service: { annotations: *closed }
    findings: [warning digitalocean/ignored-annotation]

  - name: loadBalancerIP
    service: { spec: { loadBalancerIP: 198.51.100.4 } }
    findings: [warning digitalocean/load-balancer-ip]
  - name: a private address of its own
    service: { annotations: { ip: 10.0.0.4 } }
    findings: [warning digitalocean/own-address]
  - name: two Services with one name and one address
    others: [{ name: api, annotations: &named { name: shop, ip: 198.51.100.4 } }]
    service: { annotations: *named }
    findings: [error digitalocean/duplicate-name, error digitalocean/address-in-use]
    spares: [digitalocean/own-address]
  - name: a load balancer is handed over by a disowned Service
    others:
      - name: old
        annotations: { kubernetes.digitalocean.com/load-balancer-id: *id, service.kubernetes.io/do-loadbalancer-disown: 'true' }
    service: { annotations: { kubernetes.digitalocean.com/load-balancer-id: *id } }
    spares: [digitalocean/duplicate-name, digitalocean/address-in-use]

  - name: only private nodes
    nodes: [&private { count: 2, addresses: [{ type: InternalIP, address: 10.0.0.2 }] }]
    findings: [error digitalocean/node-addresses, warning digitalocean/no-targets]
  - name: only private nodes behind REGIONAL
    config: *regional
    nodes: [*private]
    builds: { targets: 2 }
    spares: [digitalocean/node-addresses, digitalocean/no-targets]
  - name: private nodes that the controller has yet to initialise
    nodes: [{ providerID: '', addresses: [{ type: InternalIP, address: 10.0.0.2 }] }]
  - name: dual-stack with a node that has no IPv6
    nodes: [*private, { addresses: [{ type: ExternalIP, address: 198.51.100.2 }] }]
    service: { annotations: { network-stack: DUALSTACK } }
    findings: [error digitalocean/node-addresses]
    builds: { targets: 1 }

  - name: a space after the name of a certificate
    service: { annotations: { type: REGIONAL, certificate-name: 'shop ' }, ports: [443] }
    findings: [error digitalocean/invalid-value]
  - name: a plus sign in it, which the query turns into a space
    service: { annotations: { type: REGIONAL, certificate-name: shop+www }, ports: [443] }
    findings: [error digitalocean/invalid-value]
  - name: an adopted load balancer is first read as the default type
    config: &proxying { controllers: [{ id: do-ccm, defaultType: REGIONAL }] }
    service:
      annotations: &adopting
        kubernetes.digitalocean.com/load-balancer-id: 5f0c1d0e-7a52-4c3b-9d41-2b6f8e1a7c90
        protocol: https
      ports: [443]
    findings: [error digitalocean/default-type]
  - name: with the default REGIONAL_NETWORK that reading passes
    service: { annotations: *adopting, ports: [443] }
    spares: [digitalocean/default-type]
  - name: an adopted load balancer of the default type terminates TLS
    config: *proxying
    service:
      annotations:
        kubernetes.digitalocean.com/load-balancer-id: 5f0c1d0e-7a52-4c3b-9d41-2b6f8e1a7c90
        certificate-name: shop
      ports: [443]
    builds: { tlsPorts: [443] }
    spares: [digitalocean/default-type]
