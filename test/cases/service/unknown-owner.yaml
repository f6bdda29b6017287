defaults: {prefixOf: aws-ccm, config: null}
cases:
  - name: what every possible owner refuses is an error
    service: {annotations: {type: nlb, healthcheck-interval: 10s}}
    findings: [error aws/invalid-value]
  - name: what only one of them gets wrong is a warning that says which
    service: {annotations: {scheme: internal}}
    findings: [warning aws/ignored-annotation]
    mentions: [That holds if the AWS CCM takes this Service]
    # A Service that reaches validation with no class is the CCM's for certain.
    webhook: [error aws/ignored-annotation]
  - name: a deprecation by only one of them is silent
    service: {annotations: {type: nlb, internal: 'true'}}
  - name: a controller that the Service asks for is taken to be installed
    service: {class: service.k8s.aws/nlb, annotations: {scheme: internal}}
  - name: a Service that names no cloud is not judged
    service: {ports: [53, 53/UDP], spec: {loadBalancerIP: 203.0.113.7}}
  - name: with several clouds' keys, a fault on one of them is only a warning
    service:
      annotations: {healthcheck-interval: 10s, service.beta.kubernetes.io/azure-load-balancer-tcp-idle-timeout: '10'}
    findings: [warning aws/invalid-value]
  - name: a cloud that we do not model is no near miss of one that we do
    config: {provider: aws, controllers: [aws-ccm]}
    service:
      annotations:
        service.beta.kubernetes.io/oci-load-balancer-ssl-ports: '443'
        service.beta.kubernetes.io/scw-loadbalancer-protocol: http
        example.com/aws-load-balancer-scheme: internal
  - name: a class that we do not know is never denied
    config: {provider: aws, controllers: [aws-ccm]}
    service: {class: example.com/lb, annotations: {healthcheck-interval: soon}}
  - name: another cloud's class has no owner
    config: {provider: gcp, controllers: [gcp-ccm]}
    service: {class: service.k8s.aws/nlb}
    findings: [error aws/no-owner]
  - name: MetalLB beside a cloud controller
    config: {controllers: [hcloud-ccm, metallb]}
    service: {annotations: {load-balancer.hetzner.cloud/location: fsn1, load-balancer.hetzner.cloud/type: lb11}}
    findings: [warning service/contested]
  - name: MetalLB with a class of its own
    config: {controllers: [aws-ccm, {id: metallb, loadBalancerClass: example.com/metal}]}
    spares: [service/contested]
