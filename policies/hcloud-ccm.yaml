controller: hcloud-ccm
upstream:
  repository: hetznercloud/hcloud-cloud-controller-manager
  commit: 6485324f
  version: '1.35.0'
prefix: load-balancer.hetzner.cloud/
ownPrefixes: [load-balancer.hetzner.cloud/, loadbalancer.hetzner.cloud/]
annotations:
  service.beta.kubernetes.io/load-balancer-source-ranges:
    summary: Never read. A Hetzner load balancer cannot keep clients out.
    value: { type: string }
    onInvalid: ignored
    security: source-ranges
    examples: [203.0.113.0/24]
    source: hetznercloud/hcloud-cloud-controller-manager internal/hcops/load_balancer.go ReconcileHCLBServices

  location:
    summary: Where the load balancer is created. Empty switches off the cluster's default.
    value: &text { type: string, emptyIsUnset: true }
    onInvalid: rejected
    documented:
      value: { type: enum, values: [fsn1, nbg1, hel1, ash, hil, sin] }
      source: https://docs.hetzner.com/cloud/general/locations/
    source: &create hetznercloud/hcloud-cloud-controller-manager internal/hcops/load_balancer.go Create
  network-zone:
    summary: The zone in which the load balancer is created, if it has no location.
    value: *text
    onInvalid: rejected
    documented:
      value: { type: enum, values: [eu-central, us-east, us-west, ap-southeast] }
      source: hetznercloud/hcloud-go hcloud/network.go NetworkZone
    source: *create
  type:
    summary: The size of the load balancer, which limits its targets, ports and certificates.
    value: { type: enum, values: [lb11, lb21, lb31], emptyIsUnset: true }
    onInvalid: rejected
    source: hetznercloud/hcloud-cloud-controller-manager internal/hcops/load_balancer.go getType
  name:
    summary: The name of the load balancer. One of that name in the project is adopted, and deleted with the Service.
    value: &any { type: string }
    onInvalid: rejected
    cloud:
      value: { type: string, minLength: 1, expected: a name }
      source: MaximilianKoestler/hcloud-openapi openapi/hcloud.json create_load_balancer_request
    examples: [web-prod]
    source: &ensure hetznercloud/hcloud-cloud-controller-manager hcloud/load_balancers.go EnsureLoadBalancer
  algorithm-type:
    summary: The balancing algorithm.
    value: { type: enum, values: [round_robin, least_connections], anyCase: true }
    onInvalid: rejected
    source: hetznercloud/hcloud-cloud-controller-manager internal/annotation/name.go validateAlgorithmType
  node-selector:
    summary: A Kubernetes label selector for the target nodes. Empty selects all.
    value: { type: custom, name: label-selector }
    onInvalid: rejected
    since: 1.18.0
    examples: [pool=edge, 'pool in (edge,web),!draining']
    source: hetznercloud/hcloud-cloud-controller-manager hcloud/load_balancers.go matchNodeSelector

  disable-public-network:
    summary: Switches the public interface off. It is the only key that makes the load balancer private.
    value: &bool { type: bool }
    onInvalid: rejected
    security: exposure
    mistakes:
      - load-balancer.hetzner.cloud/internal
      - load-balancer.hetzner.cloud/private
      - load-balancer.hetzner.cloud/disable-public-ingress
      - load-balancer.hetzner.cloud/disable-public-interface
      - load-balancer.hetzner.cloud/disable-public-ip
    source: hetznercloud/hcloud-cloud-controller-manager internal/hcops/load_balancer.go togglePublicInterface
  use-private-ip:
    summary: Reaches the nodes over the private network. It does not make the load balancer private.
    value: *bool
    onInvalid: rejected
    source: hetznercloud/hcloud-cloud-controller-manager internal/hcops/load_balancer.go ReconcileHCLBTargets
  private-ipv4:
    summary: The load balancer's address in the private network.
    value: { type: ip }
    onInvalid: rejected
    consequence: detaches the load balancer from the private network, then fails on it at every sync
    cloud:
      value: { type: ip, family: IPv4 }
      source: MaximilianKoestler/hcloud-openapi openapi/hcloud.json attach_load_balancer_to_network
    since: 1.21.0
    examples: [10.0.1.7]
    source: &attach hetznercloud/hcloud-cloud-controller-manager internal/hcops/load_balancer.go attachToNetwork
  private-subnet-ip-range:
    summary: The subnet that the load balancer joins. Read only when it is attached.
    value: { type: cidr }
    onInvalid: rejected
    since: 1.27.0
    examples: [10.0.1.0/24]
    source: *attach

  hostname:
    summary: A name to put in the status in place of the addresses.
    value: { type: custom, name: hostname, emptyIsUnset: true }
    onInvalid: rejected
    consequence: writes it to the status, which the API server refuses, so the Service gets no address
    examples: [www.example.com]
    source: *ensure
  disable-private-ingress:
    summary: Leaves the private address out of the status.
    value: *bool
    onInvalid: rejected
    source: &status hetznercloud/hcloud-cloud-controller-manager hcloud/load_balancers.go buildLoadBalancerStatusIngress
  ipv6-disabled:
    summary: Leaves the IPv6 address out of the status.
    value: *bool
    onInvalid: rejected
    since: 1.10.0
    source: *status
  ipv4-rdns:
    summary: The reverse DNS name of the public IPv4 address.
    value: *any
    onInvalid: rejected
    since: 1.13.0
    examples: [lb.example.com]
    source: hetznercloud/hcloud-cloud-controller-manager internal/hcops/load_balancer.go changeIPv4RDNS
  ipv6-rdns:
    summary: The reverse DNS name of the public IPv6 address.
    value: *any
    onInvalid: rejected
    since: 1.13.0
    examples: [lb.example.com]
    source: hetznercloud/hcloud-cloud-controller-manager internal/hcops/load_balancer.go changeIPv6RDNS

  protocol:
    summary: The protocol of every port. https terminates TLS.
    value: &protocol { type: enum, values: [tcp, http, https], anyCase: true }
    onInvalid: rejected
    source: &extract hetznercloud/hcloud-cloud-controller-manager internal/hcops/load_balancer.go extract
  uses-proxyprotocol:
    summary: Sends a PROXY protocol header to the nodes.
    value: *bool
    onInvalid: rejected
    source: *extract
  certificate-type:
    summary: Whether Hetzner issues the certificate. Any value but exactly "managed" acts as "uploaded".
    value: { type: enum, values: [managed, uploaded], emptyIsUnset: true }
    onInvalid: defaulted
    security: tls
    since: 1.9.0
    source: &managed hetznercloud/hcloud-cloud-controller-manager internal/hcops/load_balancer.go reconcileManagedCertificate
  http-certificates:
    summary: The ids or names of uploaded certificates.
    value:
      type: list
      item: { type: string, pattern: '^\S(?:.*\S)?$', expected: an id or name with no space around it }
    onInvalid: rejected
    consequence: looks it up as written, finds no such certificate and fails at every sync
    security: tls
    examples: [web, '1234,web']
    source: hetznercloud/hcloud-cloud-controller-manager internal/hcops/load_balancer.go resolveCertsByNameOrID
  http-managed-certificate-domains:
    summary: The domains of the managed certificate.
    value: { type: list }
    onInvalid: rejected
    cloud:
      value: { type: list, item: { type: string, pattern: '^\S+$', expected: a domain name with no spaces } }
      source: MaximilianKoestler/hcloud-openapi openapi/hcloud.json create_certificate_request
    security: tls
    since: 1.9.0
    examples: ['example.com,www.example.com']
    source: *managed
  http-managed-certificate-name:
    summary: The name of the managed certificate.
    value: *text
    onInvalid: rejected
    since: 1.9.0
    examples: [web]
    source: *managed
  http-managed-certificate-acme-staging:
    summary: Uses the staging CA of Let's Encrypt. It is meant for Hetzner's own tests.
    value: *bool
    onInvalid: defaulted
    consequence: silently treats it as false
    since: 1.9.0
    source: *managed
  http-redirect-http:
    summary: Redirects port 80 to HTTPS.
    value: *bool
    onInvalid: rejected
    source: *extract
  http-sticky-sessions:
    summary: Keeps a client on one node, by a cookie.
    value: *bool
    onInvalid: rejected
    source: *extract
  http-cookie-name:
    summary: The name of that cookie.
    value: *any
    onInvalid: rejected
    examples: [WEBSESSION]
    source: *extract
  http-cookie-lifetime:
    summary: The lifetime of that cookie.
    value: &duration { type: duration }
    onInvalid: rejected
    examples: [1h30m]
    source: *extract
  http-timeout-idle:
    summary: How long an HTTP connection may be idle.
    value: *duration
    onInvalid: rejected
    cloud:
      value: { type: duration, min: 30, max: 300 }
      source: hetznercloud/hcloud-cloud-controller-manager internal/annotation/load_balancer.go LBSvcHTTPTimeoutIdle
    since: 1.35.0
    source: *extract

  health-check-protocol:
    summary: The protocol of the health check.
    value: *protocol
    onInvalid: rejected
    source: &health hetznercloud/hcloud-cloud-controller-manager internal/hcops/load_balancer.go extractHealthCheck
  health-check-port:
    summary: The port on the node that is checked. The default is the node port.
    value: &integer { type: integer }
    onInvalid: rejected
    cloud:
      value: { type: integer, min: 1, max: 65535 }
      source: &check MaximilianKoestler/hcloud-openapi openapi/hcloud.json load_balancer_service
    source: *health
  health-check-interval:
    summary: The time between checks.
    value: *duration
    onInvalid: rejected
    examples: [15s]
    source: *health
  health-check-timeout:
    summary: How long to wait for a check.
    value: *duration
    onInvalid: rejected
    examples: [10s]
    source: *health
  health-check-retries:
    summary: Failed checks before a node is down.
    value: *integer
    onInvalid: rejected
    examples: ['3']
    source: *health
  health-check-http-domain:
    summary: The Host header of an HTTP check.
    value: *any
    onInvalid: rejected
    cloud:
      value: { type: string, pattern: '^[^ %\\]*$', expected: 'a host name with no space, percent sign or backslash' }
      source: *check
    examples: [www.example.com]
    source: *health
  health-check-http-path:
    summary: The path of an HTTP check.
    value: *any
    onInvalid: rejected
    cloud:
      value: { type: string, pattern: '^[^ ]*$', expected: a path with no spaces }
      source: *check
    examples: [/healthz]
    source: *health
  health-check-http-validate-certificate:
    summary: Makes an HTTP check use HTTPS.
    value: *bool
    onInvalid: rejected
    source: *health
  http-status-codes:
    summary: The status codes that pass an HTTP check, with ? and * as wildcards.
    value: { type: list }
    onInvalid: rejected
    documented:
      value: { type: list, item: { type: string, pattern: '^[\d?*]{1,3}$', expected: 'a status code such as 200 or 2??' } }
      source: *check
    examples: ['2??,301']
    source: *health

  ipv4:
    summary: Reserved. It is neither read nor written.
    value: *any
    onInvalid: ignored
    examples: [203.0.113.10]
    source: hetznercloud/hcloud-cloud-controller-manager internal/annotation/load_balancer.go LBPublicIPv4
  ipv6:
    summary: Reserved. It is neither read nor written.
    value: *any
    onInvalid: ignored
    examples: ['2001:db8::10']
    source: hetznercloud/hcloud-cloud-controller-manager internal/annotation/load_balancer.go LBPublicIPv6
  id:
    summary: Reserved. It is neither read nor written.
    value: *any
    onInvalid: ignored
    examples: ['4711']
    source: hetznercloud/hcloud-cloud-controller-manager internal/annotation/load_balancer.go LBID
