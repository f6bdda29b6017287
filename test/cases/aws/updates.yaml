defaults: {prefixOf: aws-ccm, config: {provider: aws, controllers: [aws-ccm, aws-lbc]}}
cases:
  - name: Classic to NLB
    previous: {address: &clb 'a0123456789abcdef0123456789abcde-12345.us-east-1.elb.amazonaws.com'}
    service: {annotations: {type: nlb}}
    findings: [error aws/kind-change]
    mentions: [refuses]

  - name: Classic to NLB builds a second one before 1.36
    config: {provider: aws, controllers: [{id: aws-ccm, version: 1.34.3}]}
    previous: {address: *clb }
    service: {annotations: {type: nlb}}
    findings: [error aws/kind-change]
    mentions: [second one]

  - name: undoing a change of kind
    previous: {annotations: {type: nlb}, address: *clb }
    service: {}
    spares: [aws/kind-change, aws/kind-mismatch]

  - name: a change of kind before there is a load balancer
    previous: {metadata: {uid: u1}}
    service: {annotations: {type: nlb}}
    spares: [aws/kind-change]

  - name: a stored Service whose kind was changed
    config: {provider: aws, controllers: [aws-ccm]}
    service: {annotations: {type: nlb}, address: *clb }
    findings: [error aws/kind-mismatch]

  - name: another edit of a Service whose kind was changed
    previous: {annotations: {type: nlb}, address: *clb }
    service: {annotations: {type: nlb, cross-zone-load-balancing-enabled: 'true'}}
    findings: [warning aws/kind-mismatch]

  - name: handing a live Service to the Load Balancer Controller
    previous: {annotations: {type: nlb}, address: &nlb 'a0123456789abcdef0123456789abcde-0123.elb.us-east-1.amazonaws.com'}
    service: {annotations: {type: external, nlb-target-type: ip}}
    findings: [error aws/abandoned]
    mentions: [migrate]

  - name: undoing that while the status shows the CCM's load balancer
    previous: {annotations: {type: external, nlb-target-type: ip}, address: *nlb }
    service: {annotations: {type: nlb}}
    spares: [aws/released]

  - name: leaving LoadBalancer and dropping the type at once
    previous: {annotations: {type: nlb}, address: *nlb }
    service: {spec: {type: ClusterIP}}
    findings: [error aws/abandoned]

  - name: leaving LoadBalancer with the type kept
    previous: {annotations: {type: nlb}, address: *nlb }
    service: {annotations: {type: nlb}, spec: {type: ClusterIP}}
    spares: [aws/abandoned, aws/nlb-kept]

  - name: losing the target type deletes the NLB
    previous: {annotations: {type: external, nlb-target-type: ip}, address: &k8s 'k8s-shop-web-0123456789-0123.elb.us-east-1.amazonaws.com'}
    service: {annotations: {type: external}}
    findings: [error aws/released, error aws/no-owner]

  - name: losing the type gives the CCM a public load balancer to build
    previous: {annotations: {type: nlb-ip}, address: *k8s }
    service: {}
    findings: [error aws/released]
    mentions: [public]

  - name: undoing that while the status shows the controller's NLB
    previous: {annotations: {type: nlb}, address: *k8s , finalizers: [service.k8s.aws/resources]}
    service: {annotations: {type: external, nlb-target-type: ip}}
    spares: [aws/abandoned]

  - name: with a class the type is free to change
    previous: {annotations: {type: nlb-ip}, class: service.k8s.aws/nlb, address: *k8s }
    service: {class: service.k8s.aws/nlb}
    spares: [aws/released]

  - name: nlb-ip to external keeps the NLB
    previous: {annotations: {type: nlb-ip}, address: *k8s }
    service: {annotations: {type: external, nlb-target-type: ip}}
    spares: [aws/released, aws/scheme-change]

  - name: ClusterIP with the annotations kept leaves the NLB
    previous: {annotations: {type: external, nlb-target-type: ip}, address: *k8s }
    service: {annotations: {type: external, nlb-target-type: ip}, spec: {type: ClusterIP}}
    findings: [error aws/nlb-kept, warning aws/service-type]

  - name: ClusterIP with the annotations removed deletes it as meant
    previous: {annotations: {type: external, nlb-target-type: ip}, address: *k8s }
    service: {spec: {type: ClusterIP}}
    spares: [aws/nlb-kept, aws/released]

  - name: deletion protection keeps the NLB of a ClusterIP Service
    previous: {annotations: {attributes: deletion_protection.enabled=true}, class: service.k8s.aws/nlb, address: *k8s }
    service: {annotations: {attributes: deletion_protection.enabled=true}, spec: {type: ClusterIP}}
    findings: [error aws/nlb-kept]
    mentions: [deletion_protection]

  - name: deletion protection stops the deletion of a released NLB
    previous: {annotations: {type: nlb-ip}, address: *k8s }
    service: {annotations: {type: nlb, attributes: deletion_protection.enabled=true}}
    findings: [error aws/released, warning aws/ignored-annotation]
    mentions: [only its deletion protection]

  - name: the CCM leaves a public load balancer public
    previous: {annotations: {type: nlb}, address: *nlb }
    service: {annotations: {type: nlb, internal: 'true'}}
    findings: [error aws/scheme-change]
    builds: {exposure: public}

  - name: the CCM leaves a private load balancer private
    previous: {annotations: {type: nlb, internal: 'true'}, address: *nlb }
    service: {annotations: {type: nlb}}
    findings: [warning aws/scheme-change]
    builds: {exposure: private}

  - name: restoring internal on a Classic load balancer that is private
    previous: {address: internal-a0123456789abcdef0123456789abcde-12345.us-east-1.elb.amazonaws.com}
    service: {annotations: {internal: 'true'}}
    spares: [aws/scheme-change]

  - name: a stored Classic load balancer that stayed public
    config: {provider: aws, controllers: [aws-ccm]}
    service: {annotations: {internal: 'true'}, address: *clb }
    findings: [error aws/ignored-annotation]
    builds: {exposure: public}

  - name: a new scheme replaces the NLB
    previous: {annotations: {name: a}, class: service.k8s.aws/nlb, address: *k8s }
    service: {annotations: {scheme: internet-facing, name: b}, class: service.k8s.aws/nlb}
    findings: [error aws/scheme-change]
    spares: [aws/creation-only]

  - name: a removed scheme stays public, so its Elastic IPs hold
    previous: {annotations: {scheme: internet-facing, eip-allocations: eipalloc-a}, class: service.k8s.aws/nlb, address: *k8s }
    service: {annotations: {eip-allocations: eipalloc-a}, class: service.k8s.aws/nlb}
    findings: [warning aws/scheme-change]
    builds: {exposure: public}

  - name: mending a misspelt scheme
    previous: {annotations: {scheme: internet-faceing}, class: service.k8s.aws/nlb, address: *k8s }
    service: {annotations: {scheme: internet-facing}, class: service.k8s.aws/nlb}
    spares: [aws/scheme-change]

  - name: taking the security groups off
    previous: {class: service.k8s.aws/nlb, address: *k8s }
    service: {annotations: {disable-nlb-sg: 'true'}, class: service.k8s.aws/nlb}
    findings: [error aws/security-groups-change]

  - name: asking for security groups too late
    previous: {annotations: {disable-nlb-sg: 'true'}, class: service.k8s.aws/nlb, address: *k8s }
    service: {class: service.k8s.aws/nlb}
    findings: [warning aws/security-groups-change]

  - name: writing the default of disable-nlb-sg out
    previous: {class: service.k8s.aws/nlb, address: *k8s }
    service: {annotations: {disable-nlb-sg: 'false'}, class: service.k8s.aws/nlb}
    spares: [aws/security-groups-change]

  - name: a new name is not applied, so AWS never sees it
    previous: {annotations: {name: web}, class: service.k8s.aws/nlb, address: *k8s }
    service: {annotations: {name: web_2}, class: service.k8s.aws/nlb}
    findings: [warning aws/creation-only]

  - name: new Elastic IPs on the same subnets
    previous: {annotations: {scheme: internet-facing, eip-allocations: eipalloc-a}, class: service.k8s.aws/nlb, address: *k8s }
    service: {annotations: {scheme: internet-facing, eip-allocations: eipalloc-b}, class: service.k8s.aws/nlb}
    findings: [warning aws/creation-only]

  - name: another number of Elastic IPs may break the sync, or mend it
    previous: {annotations: {scheme: internet-facing, eip-allocations: eipalloc-a}, class: service.k8s.aws/nlb, address: *k8s }
    service: {annotations: {scheme: internet-facing, eip-allocations: 'eipalloc-a,eipalloc-b'}, class: service.k8s.aws/nlb}
    findings: [warning aws/creation-only]
    mentions: [every sync fails]

  - name: a new subnet brings its Elastic IP
    previous: {annotations: {scheme: internet-facing, subnets: a, eip-allocations: eipalloc-a}, class: service.k8s.aws/nlb, address: *k8s }
    service: {annotations: {scheme: internet-facing, subnets: 'a,b', eip-allocations: 'eipalloc-a,eipalloc-b'}, class: service.k8s.aws/nlb}
    spares: [aws/creation-only]

  - name: the CCM does not move or count the addresses of a live NLB
    previous: {annotations: {type: nlb, subnets: a, eip-allocations: eipalloc-a}, address: *nlb }
    service: {annotations: {type: nlb, subnets: 'a,b', eip-allocations: eipalloc-a}}
    findings: [warning aws/creation-only]

  - name: a Classic load balancer follows its subnets
    previous: {annotations: {subnets: a}, address: *clb }
    service: {annotations: {subnets: 'a,b'}}
    spares: [aws/creation-only]

  - name: the unhealthy threshold alone is not sent, so AWS cannot refuse it
    previous: {annotations: {type: nlb}, address: *nlb }
    service: {annotations: {type: nlb, healthcheck-unhealthy-threshold: '50'}}
    findings: [warning aws/creation-only]

  - name: the unhealthy threshold is sent with the healthy one
    previous: {annotations: {type: nlb}, address: *nlb }
    service: {annotations: {type: nlb, healthcheck-unhealthy-threshold: '50', healthcheck-healthy-threshold: '5'}}
    findings: [error aws/invalid-value]

  - name: client addresses stay hidden when the attribute is only removed
    previous: {annotations: {type: nlb, target-group-attributes: preserve_client_ip.enabled=false}, address: *nlb }
    service: {annotations: {type: nlb}, spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}
    findings: [warning aws/attribute-stays, warning aws/source-ranges-dropped]
    mentions: [it stays false, Write preserve_client_ip.enabled=true]

  - name: they come back when it is set to true
    previous: {annotations: {type: nlb, target-group-attributes: preserve_client_ip.enabled=false}, address: *nlb }
    service: {annotations: {type: nlb, target-group-attributes: preserve_client_ip.enabled=true}, spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}

  - name: a removed attribute stays on
    previous: {annotations: {type: nlb, target-group-attributes: proxy_protocol_v2.enabled=true}, address: *nlb }
    service: {annotations: {type: nlb}}
    findings: [warning aws/attribute-stays]

  - name: the Load Balancer Controller resets the PROXY protocol
    previous: {annotations: {target-group-attributes: proxy_protocol_v2.enabled=true}, class: service.k8s.aws/nlb, address: *k8s }
    service: {class: service.k8s.aws/nlb}
    spares: [aws/attribute-stays]

  - name: adding TLS to a listener of the CCM's NLB
    previous: {annotations: {type: nlb}, address: *nlb }
    service: {annotations: {type: nlb, ssl-cert: &cert 'arn:aws:acm:us-east-1:111122223333:certificate/0a1b2c3d'}}
    findings: [error aws/listener-protocol-change]

  - name: taking TLS off may undo a stuck edit
    previous: {annotations: {type: nlb, ssl-cert: *cert }, address: *nlb }
    service: {annotations: {type: nlb}}
    findings: [warning aws/listener-protocol-change]

  - name: adding the certificate that was missing is a repair
    previous: {annotations: {type: nlb, ssl-ports: '443'}, ports: [443], address: *nlb }
    service: {annotations: {type: nlb, ssl-ports: '443', ssl-cert: *cert }, ports: [443]}
    findings: [warning aws/listener-protocol-change]

  - name: TLS on a new port of the CCM's NLB
    previous: {annotations: {type: nlb}, ports: [80], address: *nlb }
    service: {annotations: {type: nlb, ssl-ports: '443', ssl-cert: *cert }, ports: [80, 443]}
    spares: [aws/listener-protocol-change]

  - name: adding TLS to a Classic listener
    previous: {address: *clb }
    service: {annotations: {ssl-cert: *cert }}
    spares: [aws/listener-protocol-change]

  - name: an old fault only warns
    previous: {annotations: {ssl-ports: '80'}, address: *clb }
    service: {annotations: {ssl-ports: '80', connection-idle-timeout: '90'}}
    findings: [warning aws/no-certificate]

