controller: gcp-ccm
upstream:
  repository: kubernetes/cloud-provider-gcp
  commit: 4e24531247d7
  keys:
    files: [providers/gce/*.go, pkg/controller/service/*.go]
    others: [/l4-regional-, /gke-node-pool-subnet$]
prefix: networking.gke.io/
# Other GKE components put keys of their own under networking.gke.io/ and cloud.google.com/.
ownPrefixes:
  - networking.gke.io/load-balancer
  - networking.gke.io/internal-load-balancer
  - cloud.google.com/load-balancer
  - alpha.cloud.google.com/load-balancer
annotations:
  load-balancer-type:
    summary: Internal gives an internal passthrough Network Load Balancer. Any other value gives a public one.
    value: &scheme { type: enum, values: [Internal, External, internal], expected: 'exactly "Internal" or "External"' }
    onInvalid: defaulted
    consequence: takes any other value for External
    security: exposure
    mistakes:
      - networking.gke.io/internal-load-balancer
      - networking.gke.io/load-balancer-internal
      - networking.gke.io/load-balancer-scheme
      - networking.google.com/load-balancer-type
      - cloud.google.com/load-balancer-internal
      - cloud.google.com/internal-load-balancer
      - gke.networking.io/load-balancer-type
      - service.beta.kubernetes.io/gcp-load-balancer-internal
    source: kubernetes/cloud-provider-gcp providers/gce/gce_annotations.go GetLoadBalancerAnnotationType
  cloud.google.com/load-balancer-type:
    summary: The older name of networking.gke.io/load-balancer-type. It is read only when that key is absent.
    value: *scheme
    onInvalid: defaulted
    consequence: takes any other value for External
    security: exposure
    deprecated: { remedy: Rename it to networking.gke.io/load-balancer-type., renameTo: load-balancer-type }
    source: kubernetes/cloud-provider-gcp providers/gce/gce_annotations.go GetLoadBalancerAnnotationType
  cloud.google.com/l4-rbs:
    summary: Leaves a new external Service to ingress-gce, which builds a backend service in place of a target pool.
    value: { type: enum, values: [enabled] }
    onInvalid: ignored
    consequence: silently builds a target pool, as if the annotation were absent
    lbKinds: [target-pool]
    mistakes: [networking.gke.io/l4-rbs]
    source: kubernetes/cloud-provider-gcp providers/gce/gce_util.go usesL4RBS
  cloud.google.com/network-tier:
    summary: The network service tier of an external load balancer; Premium by default. A static address must be of the same tier.
    value: { type: enum, values: [Standard, Premium] }
    onInvalid: rejected
    lbKinds: [target-pool]
    mistakes: [networking.gke.io/network-tier]
    source: kubernetes/cloud-provider-gcp providers/gce/gce_annotations.go GetServiceNetworkTier
  internal-load-balancer-allow-global-access:
    summary: Lets clients in other regions of the VPC network reach an internal load balancer.
    value: { type: bool, spelling: exact }
    onInvalid: defaulted
    consequence: leaves global access off
    lbKinds: [internal]
    mistakes: [cloud.google.com/internal-load-balancer-allow-global-access, networking.gke.io/allow-global-access]
    source: kubernetes/cloud-provider-gcp providers/gce/gce_annotations.go GetLoadBalancerAnnotationAllowGlobalAccess
  internal-load-balancer-subnet:
    summary: The subnet that an internal load balancer takes its address from; the cluster's own by default.
    value: { type: string, emptyIsUnset: true }
    onInvalid: rejected
    cloud:
      value: { type: custom, name: resource-name }
      source: Compute Engine API v1, Subnetwork.name
    lbKinds: [internal]
    mistakes: [cloud.google.com/internal-load-balancer-subnet]
    examples: [lb-subnet]
    source: kubernetes/cloud-provider-gcp providers/gce/gce_annotations.go GetLoadBalancerAnnotationSubnet
  alpha.cloud.google.com/load-balancer-backend-share:
    summary: Shares one backend service among internal load balancers. It has no effect with externalTrafficPolicy Local.
    value: { type: bool, spelling: exact }
    onInvalid: defaulted
    consequence: does not share the backend service
    lbKinds: [internal]
    source: kubernetes/cloud-provider-gcp providers/gce/gce_annotations.go GetLoadBalancerAnnotationBackendShare
  cloud.google.com/load-balancer-backend-share:
    summary: The older name of alpha.cloud.google.com/load-balancer-backend-share.
    value: { type: bool, spelling: exact }
    onInvalid: defaulted
    consequence: does not share the backend service
    lbKinds: [internal]
    deprecated:
      remedy: Rename it to alpha.cloud.google.com/load-balancer-backend-share.
      renameTo: alpha.cloud.google.com/load-balancer-backend-share
    source: kubernetes/cloud-provider-gcp providers/gce/gce_annotations.go GetLoadBalancerAnnotationBackendShare
  service.beta.kubernetes.io/load-balancer-source-ranges:
    summary: The client ranges that the firewall rule admits, unless spec.loadBalancerSourceRanges is set.
    value: { type: list, item: { type: custom, name: source-range }, trimItems: true, trim: true, emptyIsUnset: true }
    onInvalid: rejected
    security: source-ranges
    examples: ['10.0.0.0/8,203.0.113.0/24']
    source: kubernetes/cloud-provider service/helpers/helper.go GetLoadBalancerSourceRanges
  backend-service: &written
    summary: The name of a resource that the controller made, written with --enable-l4-lb-annotations.
    value: { type: string }
    onInvalid: ignored
    written: true
    unjudged: true
    examples: [a0123456789abcdef]
    source: kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer.go updateL4ResourcesAnnotations
  target-pool: *written
