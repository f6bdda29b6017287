controller: ingress-gce
upstream:
  repository: kubernetes/ingress-gce
  commit: acbcf5d66dd9
  keys:
    files:
      - pkg/l4/annotations/*.go
      - pkg/negannotation/*.go
      - pkg/annotations/service.go
      - pkg/controller/translator/*.go
    others: [/l4-regional-, /standalone-passthrough-lb-neg$]
prefix: networking.gke.io/
# Other GKE components put keys of their own under networking.gke.io/ and cloud.google.com/.
ownPrefixes:
  - networking.gke.io/load-balancer
  - networking.gke.io/internal-load-balancer
  - cloud.google.com/load-balancer
annotations:
  load-balancer-type:
    summary: Internal gives an internal passthrough Network Load Balancer. Any other value gives a public one. A class overrides it.
    value: &scheme { type: enum, values: [Internal, External, internal], expected: 'exactly "Internal" or "External"' }
    onInvalid: defaulted
    consequence: takes any other value for External
    security: exposure
    source: kubernetes/ingress-gce pkg/l4/annotations/gce_annotations.go GetLoadBalancerAnnotationType
  cloud.google.com/load-balancer-type:
    summary: The older name of networking.gke.io/load-balancer-type. It is read only when that key is absent.
    value: *scheme
    onInvalid: defaulted
    consequence: takes any other value for External
    security: exposure
    deprecated: { remedy: Rename it to networking.gke.io/load-balancer-type., renameTo: load-balancer-type }
    source: kubernetes/ingress-gce pkg/l4/annotations/gce_annotations.go GetLoadBalancerAnnotationType
  cloud.google.com/l4-rbs:
    summary: Has ingress-gce take a new external Service, and build a backend service in place of a target pool.
    value: { type: enum, values: [enabled] }
    onInvalid: ignored
    lbKinds: [backend-service]
    source: kubernetes/ingress-gce pkg/l4/annotations/service.go HasRBSAnnotation
  cloud.google.com/network-tier:
    summary: The network service tier of an external load balancer; Premium by default. Standard has no IPv6.
    value: { type: enum, values: [Standard, Premium] }
    onInvalid: defaulted
    consequence: silently uses the Premium tier
    lbKinds: [backend-service]
    source: kubernetes/ingress-gce pkg/l4/annotations/network_tier.go NetworkTier
  internal-load-balancer-allow-global-access:
    summary: Lets clients in other regions of the VPC network reach an internal load balancer.
    value: { type: bool, spelling: exact }
    onInvalid: defaulted
    consequence: leaves global access off
    lbKinds: [internal]
    source: kubernetes/ingress-gce pkg/l4/resources/l4.go getILBOptions
  internal-load-balancer-subnet:
    summary: The subnet that an internal load balancer takes its address from, unless networking.gke.io/load-balancer-subnet is present.
    value: { type: string, emptyIsUnset: true }
    onInvalid: rejected
    cloud: &subnet
      value: { type: custom, name: resource-name }
      source: Compute Engine API v1, Subnetwork.name
    lbKinds: [internal]
    examples: [lb-subnet]
    source: kubernetes/ingress-gce pkg/l4/annotations/service.go GetInternalLoadBalancerAnnotationSubnet
  load-balancer-subnet:
    summary: The subnet of an internal load balancer's addresses, or of an external one's IPv6 address; the cluster's own by default.
    value: { type: string, emptyIsUnset: true }
    onInvalid: rejected
    cloud: *subnet
    lbKinds: [internal, backend-service]
    since: 1.24.0
    examples: [dual-stack-subnet]
    source: kubernetes/ingress-gce pkg/l4/annotations/service.go GetInternalLoadBalancerAnnotationSubnet
  load-balancer-ip-addresses:
    summary: The names (not the addresses) of up to two reserved regional addresses, one IPv4 and one IPv6. A name that is not found is skipped.
    value: { type: list, trimItems: true, emptyIsUnset: true }
    onInvalid: ignored
    lbKinds: [internal, backend-service]
    since: 1.25.0
    examples: [web-address, 'web-address,web-address-v6']
    source: kubernetes/ingress-gce pkg/l4/annotations/l4_static_address.go ipAddressFromAnnotation
  weighted-load-balancing:
    summary: Weights each node by its serving pods. It needs externalTrafficPolicy Local.
    value: { type: enum, values: [pods-per-node] }
    onInvalid: ignored
    lbKinds: [internal, backend-service]
    since: 1.30.0
    mistakes: [cloud.google.com/weighted-load-balancing]
    source: kubernetes/ingress-gce pkg/l4/resources/l4netlb.go determineBackendServiceLocalityPolicy
  l4-strong-session-affinity:
    summary: Keeps a client on one backend for the session affinity timeout. It needs sessionAffinity ClientIP and an allow-listed project.
    value: { type: enum, values: [enabled] }
    onInvalid: ignored
    lbKinds: [backend-service]
    since: 1.25.0
    source: kubernetes/ingress-gce pkg/l4/resources/l4netlb.go checkStrongSessionAffinityRequirements
  ip-collection-v6:
    summary: The public delegated prefix that an external IPv6-only load balancer takes its address from.
    value: { type: string, emptyIsUnset: true }
    onInvalid: rejected
    lbKinds: [backend-service]
    examples: [projects/shop/regions/us-central1/publicDelegatedPrefixes/own-v6]
    source: kubernetes/ingress-gce pkg/l4/resources/l4netlb.go EnsureFrontend
  l4lb-config:
    summary: The name of an L4LBConfig in the Service's namespace, which sets the backend service's logging.
    value: { type: custom, name: object-name }
    onInvalid: ignored
    consequence: finds no such L4LBConfig, and leaves logging as it is
    lbKinds: [internal, backend-service]
    since: 1.39.0
    examples: [logging]
    source: kubernetes/ingress-gce pkg/l4/annotations/service.go GetL4LBConfigAnnotation
  custom-forwarding-rule:
    summary: With the standalone-passthrough-lb-neg class, the names or URLs of up to ten external forwarding rules of your own.
    value: { type: list, item: { type: custom, name: forwarding-rule }, trimItems: true, dropEmpty: true }
    onInvalid: rejected
    consequence: cannot use that forwarding rule, and reports an error at every sync
    cloud:
      value:
        type: list
        item:
          type: any-of
          options: [{ type: custom, name: resource-name }, { type: string, pattern: /, expected: a URL }]
        trimItems: true
        dropEmpty: true
      source: Compute Engine API v1, ForwardingRule.name
    lbKinds: [standalone]
    since: 1.41.0
    examples: [web-rule, 'web-tcp,projects/shop/regions/us-central1/forwardingRules/web-udp']
    source: kubernetes/ingress-gce pkg/l4/controllers/standalonenegcontroller.go parseForwardingRuleKeys
  service.beta.kubernetes.io/load-balancer-source-ranges:
    summary: The client ranges that the firewall rules admit, unless spec.loadBalancerSourceRanges is set. A family with no range is open to all.
    value: { type: list, item: { type: custom, name: source-range }, trimItems: true }
    onInvalid: rejected
    lbKinds: [internal, backend-service]
    security: source-ranges
    examples: ['10.0.0.0/8,2001:db8::/32']
    source: kubernetes/ingress-gce pkg/l4/utils/sourceranges.go getAllSourceRanges

  cloud.google.com/neg:
    summary: Network endpoint groups for an Ingress, or standalone ones for the ports in exposed_ports. For a Service of any type.
    value: { type: custom, name: neg }
    onInvalid: rejected
    mistakes: [networking.gke.io/neg]
    examples: ['{"ingress":true}', '{"exposed_ports":{"80":{"name":"web"}}}']
    source: kubernetes/ingress-gce pkg/negannotation/negannotation.go NEGAnnotation
  cloud.google.com/backend-config:
    summary: The BackendConfig that an Ingress uses for all ports, or for each. For a Service of any type.
    value: { type: custom, name: backend-config }
    onInvalid: rejected
    examples: ['{"default":"web"}', '{"ports":{"80":"web"}}']
    source: kubernetes/ingress-gce pkg/annotations/service.go GetBackendConfigs
  beta.cloud.google.com/backend-config:
    summary: The older name of cloud.google.com/backend-config. It is read only when that key is absent.
    value: { type: custom, name: backend-config }
    onInvalid: rejected
    examples: ['{"default":"web"}']
    source: kubernetes/ingress-gce pkg/annotations/service.go getBackendConfigAnnotation
  service.alpha.kubernetes.io/app-protocols:
    summary: By port name, the protocol from an Ingress to the pods. For a Service of any type.
    value: { type: custom, name: app-protocols }
    onInvalid: rejected
    examples: ['{"https":"HTTPS"}']
    source: kubernetes/ingress-gce pkg/annotations/service.go ApplicationProtocols
  cloud.google.com/app-protocols:
    summary: The same as service.alpha.kubernetes.io/app-protocols, and read only when that key is absent.
    value: { type: custom, name: app-protocols }
    onInvalid: rejected
    examples: ['{"grpc":"HTTP2","web":"HTTP"}']
    source: kubernetes/ingress-gce pkg/annotations/service.go ApplicationProtocols
  transparent-health-checker:
    summary: Has an Ingress use the pods' readiness as their health. For a Service of any type.
    value: { type: custom, name: health-checker }
    onInvalid: ignored
    examples: ['{"enabled":true}']
    source: kubernetes/ingress-gce pkg/annotations/service.go IsThcAnnotated
  max-rate-per-endpoint:
    summary: Requests a second that an Ingress sends to each pod, with --enable-traffic-scaling. For a Service of any type.
    value: { type: custom, name: rate }
    onInvalid: rejected
    examples: ['100']
    source: kubernetes/ingress-gce pkg/controller/translator/translator.go setTrafficScaling
  capacity-scaler:
    summary: The share of that rate in use, from 0 to 1, with --enable-traffic-scaling. For a Service of any type.
    value: { type: custom, name: share }
    onInvalid: rejected
    examples: ['0.5']
    source: kubernetes/ingress-gce pkg/controller/translator/translator.go setTrafficScaling

  cloud.google.com/neg-status:
    summary: The network endpoint groups that the controller made, and their zones.
    value: { type: json }
    onInvalid: ignored
    written: true
    unjudged: true
    examples: ['{"network_endpoint_groups":{"80":"k8s1-web"},"zones":["us-central1-a"]}']
    source: kubernetes/ingress-gce pkg/neg/controller.go syncNegStatusAnnotation
  service.kubernetes.io/backend-service: &written
    summary: The name of a resource that the controller made.
    value: { type: string }
    onInvalid: ignored
    written: true
    unjudged: true
    examples: [k8s2-web]
    source: kubernetes/ingress-gce pkg/l4/controllers/l4lbcommon.go updateL4DualStackResourcesAnnotations
  service.kubernetes.io/healthcheck: *written
  service.kubernetes.io/tcp-forwarding-rule: *written
  service.kubernetes.io/tcp-forwarding-rule-ipv6: *written
  service.kubernetes.io/udp-forwarding-rule: *written
  service.kubernetes.io/udp-forwarding-rule-ipv6: *written
  service.kubernetes.io/l3-forwarding-rule: *written
  service.kubernetes.io/l3-forwarding-rule-ipv6: *written
  service.kubernetes.io/firewall-rule: *written
  service.kubernetes.io/firewall-rule-ipv6: *written
  service.kubernetes.io/firewall-rule-deny: *written
  service.kubernetes.io/firewall-rule-deny-ipv6: *written
  service.kubernetes.io/firewall-rule-for-hc: *written
  service.kubernetes.io/firewall-rule-for-hc-ipv6: *written
