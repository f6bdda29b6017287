defaults: {prefixOf: aws-ccm, config: {provider: aws, controllers: [aws-ccm]}}
cases:
  - name: the scheme is ignored, so the load balancer is public
    service: {annotations: {scheme: internal}}
    findings: [error aws/ignored-annotation]
    mentions: [aws-load-balancer-internal]
    builds: {exposure: public}

  - name: an ignored scheme that agrees with internal
    service: {annotations: {scheme: internal, internal: 'true'}}
    findings: [warning aws/ignored-annotation]
    builds: {exposure: private}

  - name: any value of internal makes it private
    service: {annotations: {internal: 0.0.0.0/0}}
    spares: [aws/internal-inverted, aws/deprecated-annotation]
    builds: {exposure: private}

  - name: a capital False makes it private
    service: {annotations: {internal: 'False'}}
    findings: [warning aws/internal-inverted]
    builds: {exposure: private}

  - name: exactly false is public
    service: {annotations: {internal: 'false'}}
    spares: [aws/internal-inverted, aws/ignored-annotation]
    builds: {exposure: public}

  - name: a misspelt exposure key
    service: {annotations: {interal: 'true'}}
    findings: [error aws/unknown-annotation]
    mentions: [aws-load-balancer-internal]

  - name: a misspelt health check key
    service: {annotations: {healthcheck-intervall: '20'}}
    findings: [warning aws/unknown-annotation]

  - name: an invented certificate key
    service: {annotations: {certificate-arn: &cert 'arn:aws:acm:us-east-1:111122223333:certificate/0a1b2c3d'}}
    findings: [error aws/unknown-annotation]
    mentions: [ssl-cert]

  - name: empty values count as absent
    service: {annotations: {proxy-protocol: '', connection-idle-timeout: '', ssl-cert: '', ssl-ports: ''}}
    spares: [aws/unknown-annotation, aws/no-certificate]

  - name: an empty health check number does not
    service: {annotations: {healthcheck-interval: ''}}
    findings: [error aws/invalid-value]

  - name: the longest idle timeout
    service: {annotations: {connection-idle-timeout: '4000'}}
    spares: [aws/invalid-value]

  - name: an idle timeout past the limit
    service: {annotations: {connection-idle-timeout: '4001'}}
    findings: [error aws/invalid-value]

  - name: an emit interval other than 5 or 60
    service: {annotations: {access-log-emit-interval: '10', access-log-enabled: 'true', access-log-s3-bucket-name: example-logs}}
    findings: [error aws/invalid-value]

  - name: a Classic setting on an NLB is not even parsed
    service: {annotations: {type: nlb, connection-idle-timeout: 1m}}
    findings: [warning aws/ignored-annotation]

  - name: the PROXY protocol on an NLB
    service: {annotations: {type: nlb, proxy-protocol: '*'}}
    findings: [warning aws/ignored-annotation]
    mentions: [proxy_protocol_v2.enabled=true]

  - name: UDP on a Classic load balancer
    service: {ports: [80, 53/UDP]}
    findings: [error aws/protocol]
    mentions: [UDP]

  - name: UDP alone on an NLB
    service: {annotations: {type: nlb}, ports: [53/UDP]}
    spares: [aws/protocol]

  - name: TCP with UDP on an NLB
    service: {annotations: {type: nlb}, ports: [80, 53/UDP]}
    findings: [error aws/protocol]

  - name: SCTP on an NLB
    service: {annotations: {type: nlb}, ports: [9000/SCTP]}
    findings: [error aws/protocol]

  - name: session affinity is refused
    service: {spec: {sessionAffinity: ClientIP}}
    findings: [error aws/session-affinity]

  - name: loadBalancerIP is refused
    service: {annotations: {type: nlb}, spec: {loadBalancerIP: 203.0.113.9}}
    findings: [error aws/load-balancer-ip]
    mentions: [eip-allocations]

  - name: IPv6 is not read
    service: {spec: {ipFamilies: [IPv6]}}
    findings: [warning aws/ip-family]

  - name: an IPv6 source range goes into an IPv4 rule
    service: {spec: {loadBalancerSourceRanges: ['2001:db8::/32']}}
    findings: [error aws/source-range-form]

  - name: no port has a node port
    service: {spec: {allocateLoadBalancerNodePorts: false}}
    findings: [error aws/no-node-ports]
    builds: {ports: []}

  - name: one port has no node port
    service: {ports: [80, {name: b, port: 81, nodePort: 30081}], spec: {allocateLoadBalancerNodePorts: false}}
    findings: [warning aws/no-node-ports]
    builds: {ports: [81]}

  - name: with no listener the health check is never parsed, and no range is written
    service: {annotations: {type: nlb, healthcheck-interval: x}, spec: {allocateLoadBalancerNodePorts: false, loadBalancerSourceRanges: ['2001:db8::/32']}}
    findings: [error aws/no-node-ports]

  - name: TLS by number and by name
    service: {annotations: {ssl-cert: *cert , ssl-ports: '0443,tcp-8443'}, ports: [80, 443, 8443]}
    spares: [aws/tls-port, aws/no-certificate]
    builds: {tlsPorts: [443, 8443]}

  - name: a space leaves a port in plain text
    service: {annotations: {ssl-cert: *cert , ssl-ports: '443, 8443'}, ports: [443, 8443]}
    findings: [error aws/tls-port]
    mentions: [port 8443 in plain text]
    builds: {tlsPorts: [443]}

  - name: a spare item among the TLS ports
    service: {annotations: {ssl-cert: *cert , ssl-ports: '443,8443'}, ports: [80, 443]}
    findings: [warning aws/tls-port]

  - name: no TLS port matches
    service: {annotations: {ssl-cert: *cert , ssl-ports: https}, ports: [443]}
    findings: [error aws/tls-port]
    builds: {tlsPorts: []}

  - name: TLS ports with no certificate
    service: {annotations: {ssl-ports: '443'}, ports: [443]}
    findings: [error aws/no-certificate]
    mentions: [ssl-cert]

  - name: a certificate on UDP ports is never sent
    service: {annotations: {type: nlb, ssl-cert: not-an-arn}, ports: [53/UDP]}
    findings: [warning aws/tls-port]
    builds: {tlsPorts: []}

  - name: the CCM takes one certificate
    service: {annotations: {ssl-cert: 'arn:aws:acm:us-east-1:1:certificate/a,arn:aws:acm:us-east-1:1:certificate/b'}}
    findings: [error aws/invalid-value]

  - name: a bad backend protocol on a TLS port
    service: {annotations: {ssl-cert: *cert , backend-protocol: HTTP}}
    findings: [error aws/invalid-value]

  - name: a bad backend protocol with no TLS port
    service: {annotations: {backend-protocol: HTTP}}
    findings: [warning aws/ignored-annotation]

  - name: https to the backend of an NLB is plain TCP
    service: {annotations: {type: nlb, ssl-cert: *cert , backend-protocol: https}}
    findings: [warning aws/invalid-value]

  - name: a TLS 1.3 policy on a Classic load balancer
    service: {annotations: {ssl-cert: *cert , ssl-negotiation-policy: ELBSecurityPolicy-TLS13-1-2-2021-06}}
    findings: [warning aws/invalid-value]

  - name: own groups drop the ranges
    service: {annotations: {security-groups: sg-1}, spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}
    findings: [error aws/source-ranges-dropped]
    builds: {sourceRanges: []}

  - name: a group in the cloud-config drops the ranges
    config: {provider: aws, controllers: [{id: aws-ccm, elbSecurityGroup: sg-1}]}
    service: {spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}
    findings: [error aws/source-ranges-dropped]
    mentions: [ElbSecurityGroup]

  - name: extra groups keep the ranges
    service: {annotations: {extra-security-groups: sg-1}, spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}
    spares: [aws/source-ranges-dropped, aws/refused-annotation, aws/source-range-form]
    builds: {sourceRanges: [203.0.113.0/24]}

  - name: own groups with a range of everything lose nothing
    service: {annotations: {security-groups: sg-1}, spec: {loadBalancerSourceRanges: [0.0.0.0/0]}}
    spares: [aws/source-ranges-dropped]

  - name: an NLB that hides client addresses voids the ranges
    service: {annotations: {type: nlb, target-group-attributes: preserve_client_ip.enabled=false}, spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}
    findings: [error aws/source-ranges-dropped]
    builds: {sourceRanges: []}

  - name: hidden client addresses with another health port let in all or none
    service: {annotations: {type: nlb, target-group-attributes: preserve_client_ip.enabled=false}, spec: {loadBalancerSourceRanges: [203.0.113.0/24], externalTrafficPolicy: Local}}
    findings: [warning aws/source-ranges-dropped]

  - name: in Managed mode the NLB's own group enforces the ranges
    config: {provider: aws, controllers: [{id: aws-ccm, managedNlbSecurityGroup: true}]}
    service: {annotations: {type: nlb, target-group-attributes: preserve_client_ip.enabled=false}, spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}
    builds: {sourceRanges: [203.0.113.0/24]}

  - name: DisableSecurityGroupIngress voids the ranges of an NLB
    config: {provider: aws, controllers: [{id: aws-ccm, disableSecurityGroupIngress: true}]}
    service: {annotations: {type: nlb}, spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}
    findings: [error aws/source-ranges-dropped]

  - name: an open field overrides a closed annotation
    service: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.0/8}, spec: {loadBalancerSourceRanges: [0.0.0.0/0]}}
    findings: [error aws/ignored-annotation]

  - name: the field and the annotation agree
    service: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 203.0.113.0/24}, spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}

  - name: prefix lists are the only filter, and are ignored
    service: {annotations: {security-group-prefix-lists: pl-1}}
    findings: [error aws/ignored-annotation]

  - name: security groups on an NLB are refused from 1.35
    service: {annotations: {type: nlb, security-groups: sg-1}}
    findings: [error aws/refused-annotation]

  - name: security groups on an NLB are ignored by 1.34
    config: {provider: aws, controllers: [{id: aws-ccm, version: 1.34.3}]}
    service: {annotations: {type: nlb, security-groups: sg-1}}
    findings: [warning aws/ignored-annotation]

  - name: extra groups on an NLB are refused, even when empty
    service: {annotations: {type: nlb, extra-security-groups: ''}}
    findings: [error aws/refused-annotation]

  - name: target group attributes on a Classic load balancer
    service: {annotations: {target-group-attributes: proxy_protocol_v2.enabled=true}}
    findings: [error aws/refused-annotation]

  - name: target group attributes are missing from 1.34.1
    config: {provider: aws, controllers: [{id: aws-ccm, version: 1.34.1}]}
    service: {annotations: {type: nlb, target-group-attributes: bogus}}
    findings: [warning aws/ignored-annotation]

  - name: the CCM knows only two target group attributes
    service: {annotations: {type: nlb, target-group-attributes: deregistration_delay.timeout_seconds=30}}
    findings: [error aws/invalid-value]

  - name: client addresses cannot be hidden on UDP
    service: {annotations: {type: nlb, target-group-attributes: preserve_client_ip.enabled=false}, ports: [53/UDP]}
    findings: [error aws/attribute-conflict]

  - name: one Elastic IP for each subnet
    service: {annotations: {type: nlb, subnets: 'subnet-a, subnet-b', eip-allocations: 'eipalloc-a,eipalloc-b'}}
    spares: [aws/addresses, aws/repeated-item, aws/load-balancer-ip]

  - name: too few Elastic IPs
    service: {annotations: {type: nlb, subnets: 'subnet-a,subnet-b', eip-allocations: eipalloc-a}}
    findings: [error aws/addresses]

  - name: Elastic IPs are not trimmed
    service: {annotations: {type: nlb, eip-allocations: 'eipalloc-a, eipalloc-b'}}
    findings: [error aws/invalid-value]

  - name: Elastic IPs on an internal NLB
    service: {annotations: {type: nlb, internal: 'true', eip-allocations: eipalloc-a}}
    findings: [error aws/addresses]

  - name: Elastic IPs on a Classic load balancer
    service: {annotations: {eip-allocations: eipalloc-a}}
    findings: [warning aws/ignored-annotation]

  - name: a subnet listed twice
    service: {annotations: {subnets: 'subnet-a,subnet-a'}}
    findings: [error aws/repeated-item]

  - name: the Classic timeout must be below the interval
    service: {annotations: {healthcheck-interval: '5'}}
    findings: [error aws/health-timeout]
    mentions: [5 by default]

  - name: a Classic timeout just below the interval
    service: {annotations: {healthcheck-interval: '6'}}
    spares: [aws/health-timeout]

  - name: an NLB's timeout is never sent
    service: {annotations: {type: nlb, healthcheck-timeout: '500'}}
    findings: [warning aws/ignored-annotation]

  - name: an NLB's timeout must still parse
    service: {annotations: {type: nlb, healthcheck-timeout: 5s}}
    findings: [error aws/invalid-value]

  - name: a Classic health protocol that AWS refuses
    service: {annotations: {healthcheck-protocol: UDP}}
    findings: [error aws/invalid-value]
    mentions: [AWS refuses]

  - name: a health path on a TCP check
    service: {annotations: {healthcheck-path: /healthz}}
    findings: [warning aws/ignored-annotation]

  - name: a health path with local endpoints
    service: {annotations: {healthcheck-path: /healthz}, spec: {externalTrafficPolicy: Local}}
    spares: [aws/ignored-annotation]

  - name: the Shared probe mode overrides the health port
    config: {provider: aws, controllers: [{id: aws-ccm, sharedHealthProbe: true}]}
    service: {annotations: {type: nlb, healthcheck-port: '8080'}}
    findings: [warning aws/ignored-annotation]

  - name: access logs with no bucket
    service: {annotations: {access-log-enabled: 'true'}}
    findings: [error aws/access-log-bucket]

  - name: access logs with a bucket
    service: {annotations: {access-log-enabled: 'true', access-log-s3-bucket-name: logs}}
    spares: [aws/access-log-bucket]

  - name: tags with no value
    service: {annotations: {additional-resource-tags: 'team=web, audited,'}}
    spares: [aws/resource-tag]

  - name: a tag value is cut at a second equals sign
    service: {annotations: {additional-resource-tags: query=a=b}}
    findings: [warning aws/resource-tag]

  - name: a tag character that AWS refuses
    service: {annotations: {additional-resource-tags: team=r&d}}
    findings: [error aws/resource-tag]


  - name: a timer whose switch is off is not held to the limits of AWS
    service: {annotations: {connection-draining-timeout: '0', access-log-emit-interval: '0'}}
    findings: [warning aws/ignored-annotation, warning aws/ignored-annotation]

  - name: a draining timeout that is in use is
    service: {annotations: {connection-draining-timeout: '0', connection-draining-enabled: 'true'}}
    findings: [error aws/invalid-value]
