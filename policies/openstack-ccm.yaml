controller: openstack-ccm
upstream:
  repository: kubernetes/cloud-provider-openstack
  commit: c453fb7c
  version: '1.36.0'
  keys: { files: ['pkg/openstack/*.go'] }
prefix: loadbalancer.openstack.org/
ownPrefixes: [loadbalancer.openstack.org/, service.beta.kubernetes.io/openstack-]
annotations:
  service.beta.kubernetes.io/openstack-internal-load-balancer:
    summary: Gives the load balancer no floating IP.
    value: &bool { type: bool, spelling: exact }
    onInvalid: defaulted
    consequence: silently treats it as false
    security: exposure
    mistakes:
      - loadbalancer.openstack.org/internal
      - loadbalancer.openstack.org/internal-lb
      - loadbalancer.openstack.org/internal-load-balancer
      - loadbalancer.openstack.org/openstack-internal-load-balancer
      - service.beta.kubernetes.io/openstack-load-balancer-internal
    source: &check kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go checkService
  service.beta.kubernetes.io/load-balancer-source-ranges:
    summary: The client ranges that may connect, if spec.loadBalancerSourceRanges is empty.
    value: { type: string }
    onInvalid: rejected
    security: source-ranges
    examples: ['203.0.113.0/24,198.51.100.0/24']
    source: kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go GetLoadBalancerSourceRanges

  subnet-id:
    summary: The subnet of the virtual IP. Applied at creation.
    value: &text { type: string, emptyIsUnset: true }
    onInvalid: rejected
    cloud: &octavia-id
      value: &uuid
        type: string
        pattern: '^\{?[\da-fA-F]{8}(?:-?[\da-fA-F]{4}){3}-?[\da-fA-F]{12}\}?$'
        expected: a UUID
        emptyIsUnset: true
      source: openstack/octavia octavia/api/v2/types/load_balancer.py LoadBalancerPOST
    examples: &ids [5f0c1d0e-7a52-4c3b-9d41-2b6f8e1a7c90]
    source: kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go getSubnetID
  network-id:
    summary: The network of the virtual IP. Applied at creation.
    value: *text
    onInvalid: rejected
    cloud: *octavia-id
    since: 1.17.0
    examples: *ids
    source: kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go getNetworkID
  port-id:
    summary: An existing port to use as the virtual IP. Applied at creation.
    value: *text
    onInvalid: rejected
    cloud: *octavia-id
    examples: *ids
    source: kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go createOctaviaLoadBalancer
  member-subnet-id:
    summary: The subnet in which the load balancer reaches the nodes.
    value: *text
    onInvalid: rejected
    cloud: { value: *uuid, source: openstack/octavia octavia/api/v2/types/member.py MemberPOST }
    since: 1.25.0
    examples: *ids
    source: kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go getMemberSubnetID
  class:
    summary: A LoadBalancerClass section of cloud.conf. It is unrelated to spec.loadBalancerClass.
    value: *text
    onInvalid: rejected
    examples: [office]
    source: *check
  flavor-id:
    summary: The Octavia flavor. Applied at creation.
    value: *text
    onInvalid: rejected
    cloud: *octavia-id
    lbKinds: &proxies [amphora, f5]
    since: 1.19.0
    examples: *ids
    source: &conf kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go makeSvcConf
  availability-zone:
    summary: The Octavia availability zone. Applied at creation.
    value: *text
    onInvalid: rejected
    lbKinds: *proxies
    since: 1.20.0
    examples: [nova]
    source: *conf

  floating-network-id:
    summary: The external network of a new floating IP.
    value: *text
    onInvalid: rejected
    cloud:
      value: *uuid
      source: openstack/neutron-lib neutron_lib/api/definitions/l3.py RESOURCE_ATTRIBUTE_MAP
    examples: *ids
    source: *check
  floating-subnet-id:
    summary: The subnet of a new floating IP. It must be in the floating network.
    value: *uuid
    onInvalid: rejected
    examples: *ids
    source: *check
  floating-subnet:
    summary: A glob, or ~ and a regular expression, for the name of that subnet. A leading ! negates it.
    value: { type: custom, name: subnet-pattern, emptyIsUnset: true }
    onInvalid: rejected
    examples: ['public-*', '!~legacy-[0-9]+']
    source: kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer_subnet_match.go subnetNameMatcher
  floating-subnet-tags:
    summary: Tags of that subnet, of which any must match. A leading ! negates them, and & asks for all.
    value: *text
    onInvalid: rejected
    since: 1.21.0
    examples: ['&public,prod']
    source: kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer_subnet_match.go tagList
  keep-floatingip:
    summary: Keeps the floating IP when the Service is deleted or made internal.
    value: *bool
    onInvalid: defaulted
    consequence: silently treats it as false, and deletes the floating IP with the Service
    source: kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go ensureLoadBalancerDeleted

  lb-method:
    summary: The balancing algorithm.
    value: *text
    onInvalid: rejected
    cloud:
      value: { type: enum, values: [ROUND_ROBIN, LEAST_CONNECTIONS, SOURCE_IP, SOURCE_IP_PORT] }
      source: openstack/octavia octavia/api/v2/types/pool.py PoolPOST
    since: 1.32.0
    examples: [LEAST_CONNECTIONS]
    source: kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go buildPoolCreateOpt
  proxy-protocol:
    summary: Sends a PROXY protocol header to the nodes. "true" means v1.
    value: { type: enum, values: ['true', 'false', v1, v2] }
    onInvalid: defaulted
    consequence: silently sends no PROXY header
    variants:
      - { until: 1.31.0, value: { type: enum, values: ['true', 'false'] } }
    source: kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go getProxyProtocolFromServiceAnnotation
  x-forwarded-for:
    summary: Makes every port an HTTP listener that adds X-Forwarded-For.
    value: *bool
    onInvalid: defaulted
    consequence: silently treats it as false
    source: *conf
  default-tls-container-ref:
    summary: The certificate with which every port terminates TLS. Empty switches off the default of cloud.conf.
    value:
      type: string
      pattern: '(?:^|/)(?:containers|secrets)/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$'
      expected: a Barbican reference that ends in containers/<UUID> or secrets/<UUID>, in lower case
      emptyIsUnset: true
    onInvalid: rejected
    security: tls
    since: 1.21.0
    mistakes: [loadbalancer.openstack.org/tls-container-ref]
    examples: ['https://keys.example.com/v1/containers/5f0c1d0e-7a52-4c3b-9d41-2b6f8e1a7c90']
    source: kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go checkService; openstack/barbican barbican/common/utils.py validate_id_is_uuid
  connection-limit:
    summary: The most connections for each listener, or -1 for no limit.
    value: &integer { type: integer }
    onInvalid: defaulted
    consequence: silently sets no limit
    cloud:
      value: { type: integer, min: -1 }
      source: openstack/octavia octavia/common/constants.py MIN_CONNECTION_LIMIT
    examples: ['2000']
    source: *conf
  timeout-client-data:
    summary: Milliseconds for which a client may be idle.
    value: &milliseconds { type: integer, expected: a whole number of milliseconds with no unit }
    onInvalid: defaulted
    consequence: silently uses 50000
    cloud: &timeout
      value: { type: integer, min: 0, max: 2073600000 }
      source: openstack/octavia octavia/common/constants.py MAX_TIMEOUT
    lbKinds: *proxies
    source: *conf
  timeout-member-data:
    summary: Milliseconds for which a node may be idle.
    value: *milliseconds
    onInvalid: defaulted
    consequence: silently uses 50000
    cloud: *timeout
    lbKinds: *proxies
    source: *conf
  timeout-member-connect:
    summary: Milliseconds to wait for a connection to a node.
    value: *milliseconds
    onInvalid: defaulted
    consequence: silently uses 5000
    cloud: *timeout
    lbKinds: *proxies
    source: *conf
  timeout-tcp-inspect:
    summary: Milliseconds to wait for more packets for content inspection.
    value: *milliseconds
    onInvalid: defaulted
    consequence: silently uses 0
    cloud: *timeout
    lbKinds: *proxies
    source: *conf

  enable-health-monitor:
    summary: Gives each pool a health monitor. The default is create-monitor of cloud.conf.
    value: *bool
    onInvalid: defaulted
    since: 1.18.0
    source: *conf
  health-monitor-delay:
    summary: Seconds between probes.
    value: &seconds { type: integer, expected: a whole number of seconds with no unit }
    onInvalid: defaulted
    cloud: &probe-time
      value: { type: integer, min: 0 }
      source: &monitor openstack/octavia octavia/api/v2/types/health_monitor.py HealthMonitorPOST
    since: 1.24.0
    examples: ['10']
    source: *conf
  health-monitor-timeout:
    summary: Seconds to wait for a probe.
    value: *seconds
    onInvalid: defaulted
    cloud: *probe-time
    since: 1.24.0
    examples: ['3']
    source: *conf
  health-monitor-max-retries:
    summary: Good probes before a node is up.
    value: *integer
    onInvalid: defaulted
    cloud: { value: { type: integer, min: 1, max: 10 }, source: *monitor }
    since: 1.24.0
    source: *conf
  health-monitor-max-retries-down:
    summary: Failed probes before a node is down. 0 is not sent, which leaves Octavia's default.
    value: *integer
    onInvalid: defaulted
    cloud: { value: { type: integer, min: 0, max: 10 }, source: *monitor }
    since: 1.29.0
    source: *conf

  hostname:
    summary: A name to put in the status in place of the address.
    value: { type: custom, name: hostname, emptyIsUnset: true }
    onInvalid: rejected
    consequence: writes it to the status, which the API server refuses, so the Service gets no address
    since: 1.25.0
    examples: [www.example.com]
    source: kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go createLoadBalancerStatus
  node-selector:
    summary: The labels that a member node must have, as key=value or key items. Empty selects all nodes.
    value: { type: list, trimItems: true, dropEmpty: true }
    onInvalid: ignored
    since: 1.31.0
    examples: [pool=edge, 'pool=edge,ingress']
    source: kubernetes/cloud-provider-openstack pkg/util/util.go StringToMap
  load-balancer-id:
    summary: The load balancer in use. The controller writes it; set it on a new Service to share or adopt one.
    value: *uuid
    onInvalid: rejected
    consequence: finds no load balancer with that id, and fails at every sync
    written: true
    since: 1.23.0
    examples: *ids
    source: &ensure kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go ensureOctaviaLoadBalancer
  load-balancer-address:
    summary: The address in use. The controller writes it and never reads it.
    value: *text
    onInvalid: ignored
    written: true
    unjudged: true
    examples: [203.0.113.10]
    source: *ensure
