defaults: {prefixOf: gcp-ccm, config: {provider: gcp, controllers: [gcp-ccm, ingress-gce]}}
cases:
  - name: a plain Service gets a target pool from the CCM
    service: {ports: [80, 443]}
    spares: [gcp/no-owner, gcp/legacy-class, gcp/protocols, gcp/ipv4-only]
    builds: {owner: gcp-ccm, kind: target-pool, exposure: public, ports: [80, 443], tlsPorts: [], sourceRanges: []}
  - name: an internal Service goes to the CCM
    service: {annotations: {load-balancer-type: Internal}}
    spares: [gcp/invalid-value, gcp/lowercase-internal, gcp/deprecated-annotation, gcp/unknown-annotation]
    builds: {owner: gcp-ccm, kind: internal, exposure: private}
  - name: subsetting sends a new internal Service to ingress-gce
    config: &gke {controllers: [{id: gcp-ccm, subsetting: true, rbsByDefault: true}, ingress-gce]}
    service: {annotations: {load-balancer-type: Internal}}
    builds: {owner: ingress-gce, kind: internal}
  - name: subsetting leaves an old internal Service with the CCM
    config: *gke
    service: {annotations: {load-balancer-type: Internal}, finalizers: [gke.networking.io/l4-ilb-v1]}
    builds: {owner: gcp-ccm, kind: internal}
  - name: the v2 finalizer keeps an internal Service with ingress-gce
    service: {annotations: {load-balancer-type: Internal}, finalizers: [gke.networking.io/l4-ilb-v2]}
    builds: {owner: ingress-gce, kind: internal}
  - name: ingress-gce takes the internal Service with mixed protocols that the CCM turns down
    service: { annotations: { load-balancer-type: Internal }, ports: [53, 53/UDP] }
    findings: [warning gcp/protocols]
    builds: { owner: ingress-gce }
  - name: a backend service that turns internal stays with ingress-gce
    service: { annotations: { load-balancer-type: Internal }, finalizers: [gke.networking.io/l4-netlb-v2] }
    builds: { owner: ingress-gce, kind: internal }
  - name: an IPv6-only backend service has no rule that would stop the CCM
    service: { annotations: { load-balancer-type: Internal }, finalizers: [gke.networking.io/l4-netlb-v2], spec: { ipFamilies: [IPv6] } }
    findings: [warning gcp/ipv4-only]
    builds: { owner: gcp-ccm, kind: internal }
  - name: ingress-gce alone takes an internal Service
    config: {controllers: [ingress-gce]}
    service: {annotations: {load-balancer-type: Internal}}
    builds: {owner: ingress-gce, kind: internal}
  - name: ingress-gce alone leaves a plain Service pending
    config: {controllers: [ingress-gce]}
    service: {}
    findings: [error gcp/no-owner]
  - name: backend services by default
    config: *gke
    service: {}
    builds: {owner: ingress-gce, kind: backend-service, exposure: public}
  - name: a target pool outlives that default
    config: *gke
    service: {finalizers: [gke.networking.io/l4-netlb-v1]}
    builds: {owner: gcp-ccm, kind: target-pool}
  - name: subsetting without ingress-gce
    config: {controllers: [{id: gcp-ccm, subsetting: true}]}
    service: {annotations: {load-balancer-type: Internal}}
    findings: [error gcp/no-owner]
    mentions: [subsetting]
  - name: l4-rbs opts in to ingress-gce
    service: {annotations: {cloud.google.com/l4-rbs: enabled}}
    builds: {owner: ingress-gce, kind: backend-service}
  - name: l4-rbs without ingress-gce
    config: {controllers: [gcp-ccm]}
    service: {annotations: {cloud.google.com/l4-rbs: enabled}}
    findings: [error gcp/no-owner]
    mentions: [l4-rbs]
  - name: l4-rbs is case-sensitive
    service: {annotations: {cloud.google.com/l4-rbs: Enabled}}
    findings: [warning gcp/invalid-value]
    builds: {kind: target-pool}
  - name: l4-rbs on an internal Service does not orphan it
    config: {controllers: [gcp-ccm]}
    service: {annotations: {cloud.google.com/l4-rbs: enabled, load-balancer-type: Internal}}
    findings: [warning gcp/ignored-annotation]
  - name: l4-rbs beside the external class agrees with it
    service: {annotations: {cloud.google.com/l4-rbs: enabled}, class: networking.gke.io/l4-regional-external}
  - name: l4-rbs cannot opt out of the default
    config: *gke
    service: {annotations: {cloud.google.com/l4-rbs: disabled}}
    findings: [warning gcp/ignored-annotation]
    mentions: [rbsByDefault]
  - name: a class of ingress-gce without it
    config: {controllers: [gcp-ccm]}
    service: {class: networking.gke.io/l4-regional-external}
    findings: [error gcp/no-owner]
  - name: with no config a class brings its controller
    config: null
    service: {class: networking.gke.io/l4-regional-internal}
    builds: {owner: ingress-gce, exposure: private}
  - name: a misspelt class
    service: {class: networking.gke.io/l4-regional-internl}
    findings: [error gcp/no-owner]
    mentions: ['Did you mean networking.gke.io/l4-regional-internal?']
  - name: an invented class under the GKE prefix
    service: {class: networking.gke.io/internal}
    findings: [error gcp/no-owner]
  - name: another vendor's class
    service: {class: example.com/balancer}
  - name: a legacy class may not be served
    service: {class: networking.gke.io/l4-regional-internal-legacy}
    findings: [warning gcp/legacy-class]
  - name: a legacy class that is served
    config: {controllers: [{id: gcp-ccm, legacyClasses: true}]}
    service: {class: networking.gke.io/l4-regional-internal-legacy}
    builds: {owner: gcp-ccm, exposure: private}
  - name: a legacy class that is not served
    config: {controllers: [{id: gcp-ccm, legacyClasses: false}]}
    service: {class: networking.gke.io/l4-regional-external-legacy}
    findings: [error gcp/no-owner]
  - name: the standalone class with its controller off
    config: {controllers: [{id: ingress-gce, standaloneNegs: false}]}
    service: {class: networking.gke.io/standalone-passthrough-lb-neg, annotations: {custom-forwarding-rule: web}}
    findings: [error gcp/no-owner]
