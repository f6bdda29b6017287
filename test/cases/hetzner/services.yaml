defaults:
  prefixOf: hcloud-ccm
  config: { provider: hetzner, controllers: [{ id: hcloud-ccm, location: nbg1, type: lb11 }] }
cases:
  - name: the cluster's defaults are enough
    builds: { owner: hcloud-ccm, exposure: public, ports: [80], sourceRanges: [] }
    spares: [hetzner/no-location, hetzner/no-type, hetzner/no-owner, hetzner/load-balancer-ip, hetzner/port-protocol]
  - name: the controller is not installed
    config: { provider: hetzner, controllers: [] }
    findings: [error hetzner/no-owner]
  - name: no location and no type, with the defaults not stated
    config: { controllers: [hcloud-ccm] }
    findings: [warning hetzner/no-location, warning hetzner/no-type]
  - name: an empty location clears the only default
    config: { controllers: [{ id: hcloud-ccm, location: nbg1, networkZone: '', type: lb11 }] }
    service: { annotations: { location: '' } }
    findings: [error hetzner/no-location]
  - name: the default location beats a zone
    service: { annotations: { network-zone: us-east } }
    findings: [warning hetzner/ignored-annotation]
  - name: a location that we do not know
    service: { annotations: { location: fsn1-dc14 } }
    findings: [warning hetzner/invalid-value]
  - name: a type in capitals
    service: { annotations: { type: LB21 } }
    findings: [error hetzner/invalid-value]
  - name: Go's spellings
    service: { annotations: { disable-public-network: T, protocol: HTTP, algorithm-type: Least_Connections } }
    builds: { exposure: private }
    spares: [hetzner/invalid-value, hetzner/unknown-annotation, hetzner/no-network]
  - name: an invented key for a private load balancer
    service: { annotations: { internal: 'true' } }
    findings: [error hetzner/unknown-annotation]
  - name: private targets do not make it private
    service: { annotations: &private-targets { use-private-ip: 'true' } }
    builds: { exposure: public }
  - name: private by the cluster's default
    config: { controllers: [{ id: hcloud-ccm, location: nbg1, type: lb11, disablePublicNetwork: true }] }
    builds: { exposure: private }
  - name: private targets with no network
    config: &no-network { controllers: [{ id: hcloud-ccm, location: nbg1, type: lb11, network: false }] }
    service: { annotations: *private-targets }
    findings: [error hetzner/no-network]
  - name: with no network, the private address is not even parsed
    config: *no-network
    service: { annotations: { private-ipv4: 10.0.1 } }
    findings: [warning hetzner/ignored-annotation]

  - name: the ranges annotation
    service: { annotations: { service.beta.kubernetes.io/load-balancer-source-ranges: 198.51.100.0/24 } }
    findings: [error hetzner/dropped-source-ranges]
  - name: ranges that keep no one out
    service: { spec: { loadBalancerSourceRanges: [0.0.0.0/0, '::/0'] } }
    spares: [hetzner/dropped-source-ranges]
  - name: a range with no network bits keeps no one out
    service: { spec: { loadBalancerSourceRanges: [10.0.0.0/0, 198.51.100.0/24] } }
    spares: [hetzner/dropped-source-ranges]
  - name: loadBalancerIP and the reserved address key
    service: { annotations: { ipv4: 198.51.100.4 }, spec: { loadBalancerIP: 198.51.100.4 } }
    findings: [warning hetzner/load-balancer-ip, warning hetzner/ignored-annotation]
  - name: an empty host name
    service: { annotations: { hostname: '' } }
    findings: [warning hetzner/empty-hostname]
  - name: a host name hides the status switches, valid or not
    service: { annotations: { hostname: shop.example.com, ipv6-disabled: 'yes' } }
    findings: [warning hetzner/ignored-annotation]
    spares: [hetzner/empty-hostname]

  - name: uploaded certificates and a redirect
    service: { annotations: &https { protocol: https, http-certificates: '17,shop', http-redirect-http: 'true' }, ports: [443] }
    builds: { tlsPorts: [443] }
    spares: [hetzner/certificate, hetzner/http-options, hetzner/https-health-check, hetzner/ignored-annotation]
  - name: the redirect needs port 80 for itself
    service: { annotations: *https, ports: [80, 443] }
    findings: [error hetzner/http-options]
  - name: a redirect and a cookie on TCP
    service: { annotations: { http-redirect-http: 'true', http-cookie-name: shop, http-sticky-sessions: 'false' } }
    findings: [error hetzner/http-options, warning hetzner/http-options]
  - name: a space in the certificate list
    service: { annotations: { protocol: https, http-certificates: 'shop, api' }, ports: [443] }
    findings: [error hetzner/invalid-value]
  - name: a certificate on TCP
    service: { annotations: { http-certificates: shop }, ports: [443] }
    findings: [error hetzner/certificate]
    builds: { tlsPorts: [] }
  - name: a managed certificate with no domains
    service: { annotations: { protocol: https, certificate-type: managed }, ports: [443] }
    findings: [error hetzner/certificate]
  - name: a mistyped certificate type still uses the uploaded one
    service: { annotations: { protocol: https, certificate-type: Uploaded, http-certificates: shop }, ports: [443] }
    findings: [warning hetzner/ignored-annotation]
  - name: domains alone give no certificate
    service: { annotations: { protocol: https, http-managed-certificate-domains: example.com }, ports: [443] }
    findings: [error hetzner/certificate, warning hetzner/ignored-annotation]

  - name: an interval with no unit
    service: { annotations: { health-check-interval: '15' } }
    findings: [error hetzner/invalid-value]
  - name: a path on a TCP check
    service: { annotations: { health-check-http-path: /healthz, health-check-retries: '2' } }
    findings: [warning hetzner/ignored-annotation]
  - name: a path on a check that nothing customises
    service: { annotations: &path { protocol: http, health-check-http-path: /healthz } }
    findings: [warning hetzner/ignored-annotation]
  - name: a path on a check that the cluster customises
    config: { controllers: [{ id: hcloud-ccm, location: nbg1, type: lb11, healthCheckDefaults: true }] }
    service: { annotations: *path }
  - name: a switch that is parsed though it is not sent
    service: { annotations: { protocol: http, health-check-http-validate-certificate: 'no' } }
    findings: [error hetzner/invalid-value]
  - name: a custom check inherits https
    service: { annotations: { protocol: https, http-certificates: shop, health-check-timeout: 5s }, ports: [443] }
    findings: [warning hetzner/https-health-check]

  - name: one UDP port beside TCP
    service: { ports: [443, 443/UDP] }
    findings: [warning hetzner/port-protocol]
    builds: { ports: [443] }
  - name: only UDP, so the port keys are not parsed
    service: { annotations: { protocol: udp }, ports: [53/UDP] }
    findings: [error hetzner/port-protocol, warning hetzner/ignored-annotation]
  - name: no node ports
    service: { spec: { allocateLoadBalancerNodePorts: false } }
    findings: [error hetzner/no-node-ports]
  - name: a node port of its own
    service: { ports: [{ port: 80, nodePort: 30080 }], spec: { allocateLoadBalancerNodePorts: false } }
    spares: [hetzner/no-node-ports]

  - name: six ports on an lb11
    service: { ports: &six [1, 2, 3, 4, 5, 6] }
    findings: [error hetzner/type-limit]
  - name: six ports where the default type is unknown
    config: null
    service: { annotations: { location: nbg1 }, ports: *six }
    findings: [warning hetzner/type-limit]
  - name: six ports with the limit raised
    config: { controllers: [{ id: hcloud-ccm, location: nbg1, type: lb11 }], quotas: { lb11Ports: 6 } }
    service: { ports: *six }
  - name: one node too many
    nodes: &nodes
      - { count: 25, labels: { pool: web, cores: '8' }, providerID: 'hcloud://#' }
      - { count: 1, labels: { pool: batch, cores: '32' }, providerID: 'hcloud://#' }
      - { count: 4, providerID: 'k3s://#' }
    findings: [warning hetzner/type-limit]
    builds: { targets: 26 }
  - name: exactly as many nodes as fit
    nodes: *nodes
    service: { annotations: { node-selector: 'pool notin (batch), cores < 16' } }
    builds: { targets: 25 }
    spares: [hetzner/type-limit, hetzner/no-targets]
  - name: a selector that matches nothing
    nodes: *nodes
    service: { annotations: { node-selector: '!pool' } }
    findings: [warning hetzner/no-targets]
  - name: a selector with a trailing comma
    nodes: *nodes
    service: { annotations: { type: lb21, node-selector: 'pool=web,' } }
    findings: [error hetzner/invalid-value]

  - name: two Services with one name and one private address
    others: [{ name: api, annotations: &named { name: shop, private-ipv4: 10.0.1.7 }, ports: [443] }]
    service: { annotations: *named }
    findings: [error hetzner/duplicate-name, error hetzner/address-in-use]
  - name: two Services with their own
    others: [{ name: api, annotations: *named }]
    service: { annotations: { name: shop-web, private-ipv4: 10.0.1.8 } }
    spares: [hetzner/duplicate-name, hetzner/address-in-use]
