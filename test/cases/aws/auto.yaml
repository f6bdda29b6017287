defaults: {prefixOf: aws-ccm, config: {provider: aws, controllers: [eks-auto]}}
cases:
  - name: a plain Service gets an internal NLB with IP targets
    service: {}
    builds: {owner: eks-auto, exposure: private, targets: pods}

  - name: keys that its guide does not list are let be
    service: {annotations: {name: web, target-group-attributes: proxy_protocol_v2.enabled=true, type: external}}

  - name: an unsupported key names its replacement
    service: {annotations: {cross-zone-load-balancing-enabled: 'true'}}
    findings: [warning aws/ignored-annotation]
    mentions: [load_balancing.cross_zone.enabled]

  - name: a bad value is only a warning
    service: {annotations: {scheme: public}}
    findings: [warning aws/invalid-value]
    builds: {exposure: unknown}

  - name: a rule of the Load Balancer Controller is only a warning
    service: {annotations: {eip-allocations: eipalloc-a}}
    findings: [warning aws/addresses]
    mentions: [closed source]

  - name: TLS with no certificate is certain to be dropped
    service: {annotations: {ssl-ports: '80'}}
    findings: [error aws/no-certificate]

  - name: the source ranges annotation may be unsupported
    service: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.0/8}}
    findings: [warning aws/ignored-annotation]

  - name: a scheme change is only a warning
    previous: {class: eks.amazonaws.com/nlb, address: 'k8s-shop-web-0123456789-0123.elb.us-east-1.amazonaws.com'}
    service: {annotations: {scheme: internet-facing}}
    findings: [warning aws/scheme-change]

