controller: do-ccm
upstream:
  repository: digitalocean/digitalocean-cloud-controller-manager
  commit: 70d527e3
  version: '0.1.68'
  keys: { files: ['cloud-controller-manager/do/*.go'] }
prefix: service.beta.kubernetes.io/do-loadbalancer-
ownPrefixes:
  - service.beta.kubernetes.io/do-loadbalancer-
  - service.beta.kubernetes.io/do-load-balancer-
  - service.kubernetes.io/do-loadbalancer-
  - kubernetes.digitalocean.com/
annotations:
  service.beta.kubernetes.io/load-balancer-source-ranges:
    summary: Never read. Use spec.loadBalancerSourceRanges.
    value: &any { type: string }
    onInvalid: ignored
    security: source-ranges
    examples: [203.0.113.0/24]
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getSourceRangeRules
  kubernetes.digitalocean.com/load-balancer-id:
    summary: The load balancer in use. The controller writes it; set it on a new Service to adopt one.
    value: &text { type: string, emptyIsUnset: true }
    onInvalid: ignored
    written: true
    examples: &ids [5f0c1d0e-7a52-4c3b-9d41-2b6f8e1a7c90]
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go retrieveLoadBalancer
  service.kubernetes.io/do-loadbalancer-disown:
    summary: Stops the controller from creating, updating or deleting the load balancer.
    value: &bool { type: bool }
    onInvalid: rejected
    consequence: fails on it at every sync, so the load balancer is not created, updated or even deleted
    since: 0.1.25
    mistakes: [service.beta.kubernetes.io/do-loadbalancer-disown]
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getDisownLB
  kubernetes.digitalocean.com/firewall-managed:
    summary: Whether the managed firewall opens the ports of a NodePort Service to the internet.
    value: *bool
    onInvalid: defaulted
    security: source-ranges
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/firewall_controller.go isManaged

  type:
    summary: REGIONAL proxies connections; REGIONAL_NETWORK passes packets on. The controller writes the live type here.
    value: { type: enum, values: [REGIONAL, REGIONAL_NETWORK], emptyIsUnset: true }
    onInvalid: rejected
    consequence: &firewall fails on it at every sync, and stops updating the managed firewall for all Services
    written: true
    since: 0.1.51
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getType
  network:
    summary: Whether the load balancer is on the internet or only in the VPC. Fixed at creation.
    value: { type: enum, values: [EXTERNAL, INTERNAL], emptyIsUnset: true }
    onInvalid: rejected
    consequence: *firewall
    security: exposure
    since: 0.1.53
    mistakes:
      - service.beta.kubernetes.io/do-loadbalancer-internal
      - service.beta.kubernetes.io/do-load-balancer-internal
      - service.beta.kubernetes.io/do-loadbalancer-scheme
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getNetwork
  network-stack:
    summary: The IP families of the load balancer. Fixed at creation.
    value: { type: enum, values: [IPV4, DUALSTACK], emptyIsUnset: true }
    onInvalid: rejected
    since: 0.1.63
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getNetworkStack
  name:
    summary: The name of the load balancer. One of that name in the account is taken over.
    value: *text
    onInvalid: rejected
    cloud:
      value:
        type: string
        maxLength: 255
        pattern: '^[A-Za-z0-9](?:[A-Za-z0-9.-]*[A-Za-z0-9.])?$'
        expected: a name of up to 255 letters, digits, dots and dashes that starts with a letter or digit and does not end in a dash
      source: &docs digitalocean/digitalocean-cloud-controller-manager docs/controllers/services/annotations.md
    examples: [web.example.com]
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go findLoadBalancerByName
  hostname:
    summary: A name to put in the status in place of the addresses.
    value: { type: custom, name: hostname, emptyIsUnset: true }
    onInvalid: rejected
    consequence: writes it to the status, which the API server refuses, so the Service gets no address
    examples: [www.example.com]
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getHostname
  ip:
    summary: An address that the account brought to DigitalOcean (BYOIP). Applied at creation.
    value: &trimmed { type: string, trim: true, emptyIsUnset: true }
    onInvalid: rejected
    cloud: { value: { type: ip, family: IPv4, trim: true }, source: &api digitalocean/openapi specification/resources/load_balancers/models/load_balancer_base.yml }
    since: 0.1.69
    examples: [203.0.113.10]
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getLoadBalancerIP
  subnet-uuid:
    summary: The VPC subnet of the load balancer.
    value: *trimmed
    onInvalid: rejected
    since: 0.1.69
    examples: *ids
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getSubnetUUID
  size-unit:
    summary: The number of nodes of the load balancer. 0 leaves the default.
    value: { type: integer, min: 0, emptyIsUnset: true }
    onInvalid: rejected
    cloud: { value: { type: integer, min: 0, max: 100 }, source: *api }
    since: 0.1.35
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getSizeUnit
  size-slug:
    summary: The size of the load balancer, by name.
    value: { type: enum, values: [lb-small, lb-medium, lb-large], emptyIsUnset: true }
    onInvalid: rejected
    deprecated:
      since: 0.1.35
      remedy: Write service.beta.kubernetes.io/do-loadbalancer-size-unit instead, with 1 for lb-small, 3 for lb-medium or 6 for lb-large.
    since: 0.1.30
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getSizeSlug
  algorithm:
    summary: Deprecated. The API ignores it.
    value: *any
    onInvalid: defaulted
    deprecated: { remedy: 'Remove it: it has no effect.' }
    examples: [round_robin]
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getAlgorithm

  protocol:
    summary: The protocol of the TCP ports that no port list names.
    value: { type: enum, values: [tcp, http, https, http2, http3] }
    onInvalid: rejected
    lbKinds: &regional [regional]
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getProtocol
  http-ports:
    summary: The ports that speak HTTP.
    value: &ports { type: list, item: { type: integer, expected: a port number with no spaces } }
    onInvalid: rejected
    lbKinds: *regional
    examples: ['80', '80,8080']
    source: &get-ports digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getPorts
  tls-ports:
    summary: The ports that speak HTTPS. With a certificate or passthrough, the default is 443.
    value: *ports
    onInvalid: rejected
    lbKinds: *regional
    security: tls
    mistakes: [service.beta.kubernetes.io/do-loadbalancer-ssl-ports]
    examples: ['443', '443,8443']
    source: *get-ports
  http2-ports:
    summary: The ports that speak HTTP/2.
    value: *ports
    onInvalid: rejected
    lbKinds: *regional
    examples: ['443']
    source: *get-ports
  http3-port:
    summary: The one port that also speaks HTTP/3.
    value: &port { type: integer, expected: one port number }
    onInvalid: rejected
    lbKinds: *regional
    since: 0.1.40
    examples: ['443']
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getHTTP3Port
  certificate-id:
    summary: The certificate that terminates TLS. The controller updates it when a Let's Encrypt certificate is renewed.
    value: *text
    onInvalid: rejected
    lbKinds: *regional
    security: tls
    examples: *ids
    source: &certificate digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go findCertificateID
  certificate-name:
    summary: That certificate, by name.
    value:
      type: string
      pattern: '^[^\s+](?:[^+]*[^\s+])?$'
      expected: a name with no plus sign, and no space around it
      emptyIsUnset: true
    onInvalid: rejected
    consequence: puts it into a query as written, finds no such certificate and fails at every sync
    lbKinds: *regional
    security: tls
    since: 0.1.51
    examples: [web]
    source: *certificate
  tls-passthrough:
    summary: Passes TLS on to the nodes.
    value: *bool
    onInvalid: defaulted
    lbKinds: *regional
    security: tls
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getTLSPassThrough
  redirect-http-to-https:
    summary: Redirects port 80 to port 443.
    value: *bool
    onInvalid: rejected
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getRedirectHTTPToHTTPS
  disable-lets-encrypt-dns-records:
    summary: Makes no DNS record for a Let's Encrypt certificate.
    value: *bool
    onInvalid: rejected
    since: 0.1.35
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getDisableLetsEncryptDNSRecords
  enable-proxy-protocol:
    summary: Sends a PROXY protocol header to the nodes.
    value: *bool
    onInvalid: rejected
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getEnableProxyProtocol
  enable-backend-keepalive:
    summary: Keeps HTTP connections to the nodes open.
    value: *bool
    onInvalid: rejected
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getEnableBackendKeepalive
  http-idle-timeout-seconds:
    summary: Seconds for which an HTTP connection may be idle.
    value: { type: string, pattern: '^\d+$', expected: a whole number with no sign or unit }
    onInvalid: rejected
    cloud: { value: { type: integer, min: 30, max: 600 }, source: *api }
    since: 0.1.41
    examples: ['120']
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getHttpIdleTimeoutSeconds
  sticky-sessions-type:
    summary: Whether a cookie keeps a client on one node.
    value: { type: enum, values: [cookies, none], emptyIsUnset: true }
    onInvalid: defaulted
    consequence: silently treats it as "none"
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getStickySessionsType
  sticky-sessions-cookie-name:
    summary: The name of that cookie.
    value: *text
    onInvalid: rejected
    examples: [DO-LB]
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getStickySessionsCookieName
  sticky-sessions-cookie-ttl:
    summary: The lifetime of that cookie, in seconds.
    value: { type: integer, emptyIsUnset: true }
    onInvalid: rejected
    examples: ['300']
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go getStickySessionsCookieTTL

  allow-rules:
    summary: The clients that may connect, if spec.loadBalancerSourceRanges is empty.
    value: &rules { type: list, trimItems: true, emptyIsUnset: true }
    onInvalid: rejected
    cloud: &firewall-rules
      value: { type: list, trimItems: true, item: { type: custom, name: firewall-rule } }
      source: digitalocean/openapi specification/resources/load_balancers/models/lb_firewall.yml
    security: source-ranges
    since: 0.1.41
    examples: &rule-examples ['ip:203.0.113.7,cidr:198.51.100.0/24']
    source: &build-firewall digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go buildFirewall
  deny-rules:
    summary: The clients that may not connect.
    value: *rules
    onInvalid: rejected
    cloud: *firewall-rules
    security: source-ranges
    since: 0.1.41
    examples: *rule-examples
    source: *build-firewall

  override-health-check:
    summary: With any value, even "false", checks a node port of the Service in place of kube-proxy.
    value: *any
    onInvalid: ignored
    since: 0.1.52
    examples: ['true', '']
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go buildHealthCheck
  healthcheck-port:
    summary: The TCP port of the Service whose node port is checked.
    value: *port
    onInvalid: rejected
    examples: ['80']
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go healthCheckPort
  healthcheck-path:
    summary: The path of an HTTP check.
    value: *text
    onInvalid: rejected
    examples: [/healthz]
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go healthCheckPath
  healthcheck-protocol:
    summary: The protocol of the check. The default is http with a path, else tcp.
    value: { type: enum, values: [tcp, http, https], emptyIsUnset: true }
    onInvalid: rejected
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go healthCheckProtocol
  healthcheck-check-interval-seconds:
    summary: Seconds between checks.
    value: &integer { type: integer }
    onInvalid: rejected
    cloud: &seconds { value: { type: integer, min: 3, max: 300 }, source: *docs }
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go healthCheckIntervalSeconds
  healthcheck-response-timeout-seconds:
    summary: Seconds to wait for a check.
    value: *integer
    onInvalid: rejected
    cloud: *seconds
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go healthCheckResponseTimeoutSeconds
  healthcheck-unhealthy-threshold:
    summary: Failed checks before a node is down.
    value: *integer
    onInvalid: rejected
    cloud: &threshold { value: { type: integer, min: 2, max: 10 }, source: *docs }
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go healthCheckUnhealthyThreshold
  healthcheck-healthy-threshold:
    summary: Good checks before a node is up.
    value: *integer
    onInvalid: rejected
    cloud: *threshold
    source: digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go healthCheckHealthyThreshold
