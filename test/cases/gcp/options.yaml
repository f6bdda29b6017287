defaults: {prefixOf: gcp-ccm, config: {provider: gcp, controllers: [gcp-ccm, ingress-gce]}}
cases:
  - name: the CCM fails on an unknown tier
    service: {annotations: {cloud.google.com/network-tier: STANDARD}}
    findings: [error gcp/invalid-value]
  - name: ingress-gce takes an unknown tier for Premium
    service: {class: &external networking.gke.io/l4-regional-external, annotations: {cloud.google.com/network-tier: STANDARD}}
    findings: [warning gcp/invalid-value]
    mentions: [Premium]
  - name: an internal load balancer never parses the tier
    service: {annotations: {load-balancer-type: Internal, cloud.google.com/network-tier: gold}}
    findings: [warning gcp/ignored-annotation]
  - name: the tier under the wrong domain
    service: {annotations: {network-tier: Standard}}
    findings: [warning gcp/unknown-annotation]
    mentions: [cloud.google.com/network-tier]
  - name: Standard with IPv6 only
    service: {class: *external, annotations: {cloud.google.com/network-tier: Standard}, spec: {ipFamilies: [IPv6]}}
    findings: [error gcp/standard-tier-ipv6]
  - name: Standard with IPv4
    service: {class: *external, annotations: {cloud.google.com/network-tier: Standard}}
    spares: [gcp/standard-tier-ipv6]
  - name: the CCM builds no IPv6
    service: {spec: {ipFamilies: [IPv4, IPv6]}}
    findings: [warning gcp/ipv4-only]
  - name: a subnet given by its path
    service: {annotations: {load-balancer-type: Internal, internal-load-balancer-subnet: regions/us-east1/subnetworks/lb}}
    findings: [error gcp/invalid-value]
  - name: an empty newer subnet key masks the older
    service: {class: &internal networking.gke.io/l4-regional-internal, annotations: {load-balancer-subnet: '', internal-load-balancer-subnet: lb}}
    findings: [warning gcp/ignored-annotation]
  - name: both subnet keys agree on the CCM
    service: {annotations: {load-balancer-type: Internal, load-balancer-subnet: lb, internal-load-balancer-subnet: lb}}
  - name: an external IPv4 load balancer has no subnet
    service: {class: *external, annotations: {load-balancer-subnet: Not_A_Name}}
    findings: [warning gcp/ignored-annotation]
  - name: a shared backend with the Local policy
    service:
      annotations: {load-balancer-type: Internal, alpha.cloud.google.com/load-balancer-backend-share: 'true'}
      spec: {externalTrafficPolicy: Local}
    findings: [warning gcp/ignored-annotation]
  - name: weighting with the Local policy
    service: {class: *internal, annotations: {weighted-load-balancing: pods-per-node}, spec: {externalTrafficPolicy: Local}}
  - name: weighting with the Cluster policy
    service: {class: *internal, annotations: {weighted-load-balancing: pods-per-node}}
    findings: [warning gcp/ignored-annotation]
    mentions: [externalTrafficPolicy]
  - name: weighting with its flags off
    config: {controllers: [{id: ingress-gce, weightedLoadBalancing: false}]}
    service: {class: *internal, annotations: {weighted-load-balancing: pods-per-node}, spec: {externalTrafficPolicy: Local}}
    findings: [warning gcp/ignored-annotation]
  - name: address names before the release that reads them
    config: {controllers: [{id: ingress-gce, version: 1.24.0}]}
    service: {annotations: {cloud.google.com/l4-rbs: enabled, load-balancer-ip-addresses: web}}
    findings: [warning gcp/ignored-annotation]
    mentions: [1.25.0]

  - name: strong affinity without ClientIP
    service: {class: *external, annotations: &strong {l4-strong-session-affinity: enabled}}
    findings: [error gcp/strong-session-affinity]
  - name: strong affinity with too short a timeout
    service:
      class: *external
      annotations: *strong
      spec: {sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 59}}}
    findings: [error gcp/strong-session-affinity]
  - name: strong affinity at the longest timeout
    config: {controllers: [{id: ingress-gce, strongSessionAffinity: true}]}
    service:
      class: *external
      annotations: *strong
      spec: {sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 57600}}}
    spares: [gcp/strong-session-affinity]
  - name: strong affinity with its flag unknown
    service: {class: *external, annotations: *strong, spec: {sessionAffinity: ClientIP}}
    findings: [warning gcp/strong-session-affinity]
  - name: strong affinity with its flag off
    config: {controllers: [{id: ingress-gce, strongSessionAffinity: false}]}
    service: {class: *external, annotations: *strong, spec: {sessionAffinity: ClientIP}}
    findings: [error gcp/strong-session-affinity]
  - name: strong affinity is not read for an internal load balancer
    service: {class: *internal, annotations: *strong}
    findings: [warning gcp/ignored-annotation]

  - name: an IPv6 collection with IPv4
    config: &byo {controllers: [{id: ingress-gce, byoIpv6: true}]}
    service: {class: *external, annotations: {ip-collection-v6: own}}
    findings: [error gcp/ip-collection]
  - name: an IPv6 collection with a subnet and its flag unknown
    service: {class: *external, annotations: {ip-collection-v6: own, load-balancer-subnet: v6}, spec: {ipFamilies: [IPv6]}}
    findings: [warning gcp/ip-collection]
  - name: an IPv6 collection on an IPv6-only Service
    config: *byo
    service: {class: *external, annotations: {ip-collection-v6: own}, spec: {ipFamilies: [IPv6]}}
    spares: [gcp/ip-collection]

  - name: the standalone class with no rule
    service: {class: &standalone networking.gke.io/standalone-passthrough-lb-neg, annotations: {custom-forwarding-rule: ' , '}}
    findings: [error gcp/custom-forwarding-rules]
  - name: the standalone class with a name and a URL
    service:
      class: *standalone
      annotations: {custom-forwarding-rule: 'a, https://www.googleapis.com/compute/v1/projects/p/regions/r/forwardingRules/b,'}
    spares: [gcp/custom-forwarding-rules]
  - name: the standalone class with half a URL
    service: {class: *standalone, annotations: {custom-forwarding-rule: forwardingRules/b}}
    findings: [error gcp/invalid-value]
  - name: the standalone class with eleven rules
    service: {class: *standalone, annotations: {custom-forwarding-rule: 'a,b,c,d,e,f,g,h,i,j,k'}}
    findings: [warning gcp/custom-forwarding-rules]

  - name: the CCM refuses TCP with UDP
    service: {ports: [53, 53/UDP]}
    findings: [error gcp/protocols]
  - name: the CCM refuses SCTP
    service: {annotations: {load-balancer-type: Internal}, ports: [9000/SCTP]}
    findings: [error gcp/protocols]
  - name: ingress-gce may serve only the first protocol
    service: {class: *external, ports: [53/UDP, 80]}
    findings: [warning gcp/protocols]
    mentions: [80/TCP]
    builds: {ports: [53]}
  - name: ingress-gce with mixed protocols on
    config: &mixed {controllers: [{id: ingress-gce, mixedProtocol: true}]}
    service: {class: *external, ports: [53/UDP, 80]}
    builds: {ports: [53, 80]}
  - name: an external IPv6 address has only the first protocol
    config: *mixed
    service: {class: *external, ports: [53/UDP, 80], spec: {ipFamilies: [IPv6]}}
    findings: [warning gcp/protocols]
    mentions: [80/TCP over IPv6, l3ForwardingRules]
    builds: {ports: [53]}
  - name: dual stack has both protocols on IPv4 alone
    config: *mixed
    service: {class: *external, ports: [53/UDP, 80], spec: {ipFamilyPolicy: RequireDualStack}}
    findings: [warning gcp/protocols]
    builds: {ports: [53, 80]}
  - name: an L3 rule takes both protocols on IPv6
    config: {controllers: [{id: ingress-gce, mixedProtocol: true, l3ForwardingRules: true}]}
    service: {class: *external, ports: [53/UDP, 80], spec: {ipFamilies: [IPv6]}}
    builds: {ports: [53, 80]}
  - name: an internal IPv6 address takes both protocols
    config: *mixed
    service: {class: *internal, ports: [53/UDP, 80], spec: {ipFamilies: [IPv6]}}
    builds: {ports: [53, 80]}
  - name: a backend service has no SCTP
    service: {class: *external, ports: [9000/SCTP]}
    findings: [error gcp/protocols]
  - name: mixed protocols only warn when the owner is unknown
    config: {provider: gcp}
    service: {ports: [53, 53/UDP]}
    findings: [warning gcp/protocols]
  - name: an internal load balancer takes over five ports
    service: {annotations: {load-balancer-type: Internal}, ports: [1, 2, 3, 4, 5, 6]}
