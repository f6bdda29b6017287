defaults: {prefixOf: gcp-ccm, config: {provider: gcp, controllers: [gcp-ccm, ingress-gce]}}
cases:
  - name: a trailing space makes it public
    service: {annotations: {load-balancer-type: 'Internal '}}
    findings: [error gcp/invalid-value]
    mentions: [public]
    builds: {exposure: public}
  - name: the remedy for a padded value is not the deprecated spelling
    service: {annotations: {load-balancer-type: 'internal '}}
    findings: [error gcp/invalid-value]
    mentions: ['Write "Internal"']
  - name: both controllers agree on that with no config
    config: null
    service: {annotations: {load-balancer-type: private}}
    findings: [error gcp/invalid-value]
  - name: lower-case external gives what it says
    service: {annotations: {load-balancer-type: external}}
    findings: [warning gcp/invalid-value]
  - name: lower-case internal is private but deprecated
    service: {annotations: {load-balancer-type: internal}}
    findings: [warning gcp/lowercase-internal]
    builds: {exposure: private}
  - name: the older key is private but deprecated
    service: {annotations: {cloud.google.com/load-balancer-type: Internal}}
    findings: [warning gcp/deprecated-annotation]
  - name: both keys agree
    service: {annotations: {cloud.google.com/load-balancer-type: Internal, load-balancer-type: Internal}}
    spares: [gcp/ignored-annotation]
  - name: the newer key masks a request to be private
    service: {annotations: {cloud.google.com/load-balancer-type: Internal, load-balancer-type: External}}
    findings: [error gcp/ignored-annotation]
  - name: an external class overrides Internal
    service: {annotations: {cloud.google.com/load-balancer-type: Internal}, class: networking.gke.io/l4-regional-external}
    findings: [error gcp/ignored-annotation]
    mentions: [networking.gke.io/l4-regional-internal]
  - name: an internal class makes a mistyped value harmless
    service: {annotations: {load-balancer-type: INTERNAL}, class: networking.gke.io/l4-regional-internal}
    builds: {exposure: private}
  - name: an internal class overrides External
    service: {annotations: {load-balancer-type: External}, class: networking.gke.io/l4-regional-internal}
    findings: [warning gcp/ignored-annotation]
  - name: a misspelt type key
    service: {annotations: {loadbalancer-type: Internal}}
    findings: [error gcp/unknown-annotation]
  - name: a key of another GKE component
    service: {annotations: {external-dns-zone: shop, cloud.google.com/gke-team: shop}}
  - name: a subnet does not make a Service internal
    service: {annotations: {internal-load-balancer-subnet: lb}}
    findings: [warning gcp/ignored-annotation]
    mentions: ['load-balancer-type: Internal']
  - name: only the AWS key asks to be private
    service: {annotations: {service.beta.kubernetes.io/aws-load-balancer-internal: 'true'}}
    findings: [error service/other-clouds-private-request]
  - name: the CCM enforces source ranges
    service: {spec: {loadBalancerSourceRanges: [10.0.0.0/8]}}
    spares: [gcp/source-range-family]
    builds: {sourceRanges: [10.0.0.0/8]}
  - name: an IPv6 range on the CCM
    service: {spec: {loadBalancerSourceRanges: [10.0.0.0/8, '2001:db8::/32']}}
    findings: [warning gcp/source-range-family]
  - name: IPv6 ranges leave IPv4 open
    service: {class: &external networking.gke.io/l4-regional-external, spec: {loadBalancerSourceRanges: ['2001:db8::/32']}}
    findings: [error gcp/source-range-family]
    builds: {sourceRanges: [0.0.0.0/0]}
  - name: IPv4 ranges in the annotation leave IPv6 open
    service:
      class: *external
      annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.0/8}
      spec: {ipFamilyPolicy: RequireDualStack}
    findings: [error gcp/source-range-family]
  - name: a preference for dual stack may leave IPv6 open
    service: {class: *external, spec: {ipFamilyPolicy: PreferDualStack, loadBalancerSourceRanges: [10.0.0.0/8]}}
    findings: [warning gcp/source-range-family]
  - name: a preference that the cluster did not grant
    service:
      class: *external
      spec: {ipFamilyPolicy: PreferDualStack, ipFamilies: [IPv4], clusterIPs: [10.96.0.5], loadBalancerSourceRanges: [10.0.0.0/8]}
  - name: a range of everyone restricts neither family
    service: {class: *external, spec: {ipFamilies: [IPv4, IPv6], loadBalancerSourceRanges: [0.0.0.0/0]}}
  - name: a range for each family
    service: {class: *external, spec: {ipFamilies: [IPv4, IPv6], loadBalancerSourceRanges: [10.0.0.0/8, '2001:db8::/32']}}
  - name: leading zeros and host bits are accepted
    service: { annotations: { service.beta.kubernetes.io/load-balancer-source-ranges: '010.0.0.0/8, 192.0.2.5/24' } }
  - name: an address with no prefix length
    service: { annotations: { service.beta.kubernetes.io/load-balancer-source-ranges: 192.0.2.5 } }
    findings: [error gcp/invalid-value]
  - name: the CCM reads an empty ranges annotation as open
    service: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: ''}}
  - name: ingress-gce fails on a blank ranges annotation
    service: {class: *external, annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: ' '}}
    findings: [error gcp/invalid-value]
  - name: the field spares ingress-gce that annotation
    service:
      class: *external
      annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: ''}
      spec: {loadBalancerSourceRanges: [10.0.0.0/8]}
  - name: the field wins over other ranges
    service:
      annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 192.0.2.0/24}
      spec: {loadBalancerSourceRanges: [10.0.0.0/8]}
    findings: [warning gcp/ignored-annotation]
  - name: an open field drops the ranges of the annotation
    service:
      annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 192.0.2.0/24}
      spec: {loadBalancerSourceRanges: [0.0.0.0/0]}
    findings: [error gcp/ignored-annotation]
  - name: the standalone class makes no firewall rule
    service:
      class: networking.gke.io/standalone-passthrough-lb-neg
      annotations: {custom-forwarding-rule: web, service.beta.kubernetes.io/load-balancer-source-ranges: 192.0.2.0/24}
    findings: [error gcp/ignored-annotation]
