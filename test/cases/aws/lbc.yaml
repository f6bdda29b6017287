defaults: {prefixOf: aws-ccm, config: {provider: aws, controllers: [aws-lbc]}}
cases:
  - name: the scheme is compared exactly
    service: {annotations: {scheme: Internal}}
    findings: [error aws/invalid-value]
    builds: {exposure: unknown}

  - name: the default scheme can be changed
    config: {provider: aws, controllers: [{id: aws-lbc, defaultScheme: internet-facing}]}
    service: {}
    builds: {exposure: public}

  - name: internal is a deprecated boolean
    service: {annotations: {internal: 'False'}}
    findings: [warning aws/deprecated-annotation]
    builds: {exposure: public}

  - name: the CCM's old spelling of internal is refused
    service: {annotations: {internal: 0.0.0.0/0}}
    findings: [error aws/invalid-value, warning aws/deprecated-annotation]

  - name: the scheme stops internal from being parsed
    service: {annotations: {scheme: internal, internal: 0.0.0.0/0}}
    findings: [warning aws/ignored-annotation]

  - name: a key newer than the release
    config: {provider: aws, controllers: [{id: aws-lbc, version: 2.13.4}]}
    service: {annotations: {disable-nlb-sg: 'true'}}
    findings: [warning aws/ignored-annotation]
    mentions: [2.14.0]

  - name: a Classic setting names its equivalent
    service: {annotations: {connection-idle-timeout: '600'}}
    findings: [warning aws/ignored-annotation]
    mentions: [tcp.idle_timeout.seconds]

  - name: a name of 33 characters
    service: {annotations: {name: abcdefghijklmnopqrstuvwxyz0123456}}
    findings: [error aws/invalid-value]

  - name: a name that starts with internal
    service: {annotations: {name: internal-web}}
    findings: [error aws/invalid-value]

  - name: two Services with one name
    others: [{annotations: {name: web}, name: api}]
    service: {annotations: {name: web}}
    findings: [error aws/already-claimed]
    mentions: [shop/api]

  - name: two Services with one Elastic IP
    others: [{annotations: {scheme: internet-facing, eip-allocations: 'eipalloc-b,eipalloc-a'}, name: api}]
    service: {annotations: {scheme: internet-facing, eip-allocations: eipalloc-a}}
    findings: [error aws/already-claimed]

  - name: two Services with their own names
    others: [{annotations: {name: api}, name: api}]
    service: {annotations: {name: web}}
    spares: [aws/already-claimed]

  - name: SCTP is passed on to AWS
    service: {ports: [9000/SCTP]}
    findings: [error aws/protocol]

  - name: the second protocol of a port is dropped
    service: {ports: [53, 53/UDP]}
    findings: [warning aws/shared-port]
    builds: {ports: [53]}

  - name: TCP and UDP merge on request
    service: {annotations: {enable-tcp-udp-listener: 'true', listener-attributes.TCP_UDP-53: tcp.idle_timeout.seconds=600}, ports: [53, 53/UDP]}
    spares: [aws/shared-port]

  - name: TCP and UDP merge by the gate
    config: {provider: aws, controllers: [{id: aws-lbc, tcpUdpListener: true}]}
    service: {ports: [53, 53/UDP]}
    spares: [aws/shared-port]

  - name: a merged port loses its TLS
    service: {annotations: {enable-tcp-udp-listener: 'true', ssl-cert: &cert 'arn:aws:acm:us-east-1:111122223333:certificate/0a1b2c3d', ssl-ports: '443'}, ports: [443, 443/UDP]}
    findings: [error aws/tls-port]
    builds: {tlsPorts: []}

  - name: session affinity is not read
    service: {spec: {sessionAffinity: ClientIP}}
    findings: [warning aws/session-affinity]

  - name: session affinity with stickiness
    service: {annotations: {target-group-attributes: 'stickiness.enabled=true,stickiness.type=source_ip'}, spec: {sessionAffinity: ClientIP}}
    spares: [aws/session-affinity, aws/attribute]

  - name: loadBalancerIP is not read
    service: {spec: {loadBalancerIP: 10.0.1.7}}
    findings: [warning aws/load-balancer-ip]
    mentions: [private-ipv4-addresses]

  - name: instance targets need node ports
    service: {spec: {allocateLoadBalancerNodePorts: false}}
    findings: [error aws/no-node-ports]

  - name: IP targets need no node ports
    service: {annotations: {nlb-target-type: ip}, spec: {allocateLoadBalancerNodePorts: false}}
    spares: [aws/no-node-ports]

  - name: node labels are not parsed for IP targets
    service: {annotations: {nlb-target-type: ip, target-node-labels: edge}}
    findings: [warning aws/ignored-annotation]

  - name: TLS ports are trimmed
    service: {annotations: {ssl-cert: *cert , ssl-ports: '443, 8443,'}, ports: [80, 443, 8443]}
    builds: {tlsPorts: [443, 8443]}

  - name: a star is not a TLS port
    service: {annotations: {ssl-cert: *cert , ssl-ports: '*'}}
    findings: [error aws/tls-port]
    mentions: [TLS on every port]

  - name: before 2.5 a spare TLS port is skipped
    config: {provider: aws, controllers: [{id: aws-lbc, version: 2.4.7}]}
    service: {annotations: {ssl-cert: *cert , ssl-ports: '80,443'}, class: service.k8s.aws/nlb}
    findings: [warning aws/tls-port]

  - name: the ALPN policy is not parsed without TLS
    service: {annotations: {alpn-policy: h2}}
    findings: [warning aws/ignored-annotation]

  - name: a bad ALPN policy
    service: {annotations: {ssl-cert: *cert , alpn-policy: h2}}
    findings: [error aws/invalid-value]

  - name: a TLS listener is not looked up as TCP
    service: {annotations: {ssl-cert: *cert , listener-attributes.TCP-80: bogus}}
    findings: [warning aws/ignored-annotation]
    mentions: [TLS-80]

  - name: attributes for a port that does not exist
    service: {annotations: {target-group-attributes.8080: bogus}}
    findings: [warning aws/ignored-annotation]

  - name: QUIC on a UDP port
    service: {annotations: {quic-enabled-ports: udp-443, listener-attributes.QUIC-443: ''}, ports: [443/UDP]}
    spares: [aws/listed-port]

  - name: QUIC on a TCP port
    service: {annotations: {quic-enabled-ports: '443'}, ports: [443]}
    findings: [error aws/listed-port]

  - name: the PROXY protocol on a port that does not exist
    service: {annotations: {proxy-protocol-per-target-group: '8080'}}
    findings: [warning aws/listed-port]

  - name: the PROXY protocol for all ports wins
    service: {annotations: {proxy-protocol: '*', proxy-protocol-per-target-group: '8080'}}
    findings: [warning aws/ignored-annotation]

  - name: an empty PROXY protocol is refused
    service: {annotations: {proxy-protocol: ''}}
    findings: [error aws/invalid-value]

  - name: both families need dualstack
    service: {spec: {ipFamilyPolicy: RequireDualStack}}
    findings: [error aws/ip-family]
    mentions: [ip-address-type]

  - name: IPv6 with dualstack
    service: {annotations: {ip-address-type: dualstack, ipv6-addresses: '2001:db8::7'}, spec: {ipFamilies: [IPv6], loadBalancerSourceRanges: ['2001:db8::/32']}}
    spares: [aws/ip-family, aws/source-range-form]

  - name: IPv6 addresses need dualstack
    service: {annotations: {ipv6-addresses: '2001:db8::7'}}
    findings: [error aws/ip-family]

  - name: source NAT prefixes need their switch
    service: {annotations: {ip-address-type: dualstack, source-nat-ipv6-prefixes: auto_assigned}}
    findings: [error aws/ip-family]

  - name: a source NAT prefix must be a /80
    service: {annotations: {ip-address-type: dualstack, enable-prefix-for-ipv6-source-nat: 'on', source-nat-ipv6-prefixes: '2001:db8::/64'}}
    findings: [error aws/invalid-value]

  - name: UDP on dualstack needs source NAT
    service: {annotations: {ip-address-type: dualstack}, ports: [53/UDP]}
    findings: [warning aws/ip-family]

  - name: an IPv6 source range needs dualstack
    service: {spec: {loadBalancerSourceRanges: ['2001:db8::/32']}}
    findings: [error aws/source-range-form]

  - name: the key of a port that is dropped is still parsed
    service: {annotations: {listener-attributes.UDP-53: x}, ports: [53, 53/UDP]}
    findings: [error aws/invalid-value, warning aws/shared-port]

  - name: and has no effect if it parses
    service: {annotations: {listener-attributes.UDP-53: tcp.idle_timeout.seconds=600}, ports: [53, 53/UDP]}
    findings: [warning aws/ignored-annotation, warning aws/shared-port]

  - name: QUIC by number also names a TCP port that is dropped
    service: {annotations: {quic-enabled-ports: '443'}, ports: [443/UDP, 443]}
    findings: [error aws/listed-port, warning aws/shared-port]

  - name: a padded source range is not trimmed
    service: {spec: {loadBalancerSourceRanges: [' 10.0.0.0/8']}}
    findings: [error aws/source-range-form]

  - name: Elastic IPs on the default scheme
    service: {annotations: {eip-allocations: eipalloc-a}}
    findings: [error aws/addresses]
    mentions: [internet-facing]

  - name: private addresses on a public NLB
    service: {annotations: {scheme: internet-facing, private-ipv4-addresses: 10.0.1.7}}
    findings: [error aws/addresses]

  - name: address lists of different lengths
    service: {annotations: {ip-address-type: dualstack, private-ipv4-addresses: 10.0.1.7, ipv6-addresses: '2001:db8::7,2001:db8:1::7'}}
    findings: [error aws/addresses]

  - name: a subnet name may repeat
    service: {annotations: {subnets: 'private,private'}}
    spares: [aws/repeated-item]

  - name: a security group id may not
    service: {annotations: {security-groups: 'sg-1,sg-1'}}
    findings: [error aws/repeated-item]

  - name: own groups drop the ranges
    service: {annotations: {security-groups: web}, spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}
    findings: [error aws/source-ranges-dropped]

  - name: own groups drop the prefix lists
    service: {annotations: {security-groups: web, security-group-prefix-lists: pl-1}}
    findings: [error aws/ignored-annotation]

  - name: prefix lists close the load balancer to the rest
    service: {annotations: {security-group-prefix-lists: pl-1}}
    spares: [aws/no-client-allowed]
    builds: {sourceRanges: [pl-1]}

  - name: empty prefix lists close it to all
    service: {annotations: {security-group-prefix-lists: ''}}
    findings: [warning aws/no-client-allowed]

  - name: with no group IP targets drop the ranges
    service: {annotations: {disable-nlb-sg: 'true', nlb-target-type: ip}, spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}
    findings: [error aws/source-ranges-dropped]

  - name: with no group instance targets keep the ranges
    service: {annotations: {disable-nlb-sg: 'true'}, spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}
    builds: {sourceRanges: [203.0.113.0/24]}

  - name: with no group one port can drop the ranges
    service: {annotations: {disable-nlb-sg: 'true', target-group-attributes.443: preserve_client_ip.enabled=false}, ports: [80, 443], spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}
    findings: [error aws/source-ranges-dropped]
    mentions: [port 443]

  - name: with no group and no backend rules the ranges are dropped
    service: {annotations: {disable-nlb-sg: 'true', manage-backend-security-group-rules: 'false'}, spec: {loadBalancerSourceRanges: [203.0.113.0/24]}}
    findings: [error aws/source-ranges-dropped]

  - name: with no group own groups are ignored
    service: {annotations: {disable-nlb-sg: 'true', security-groups: sg-1}}
    findings: [warning aws/ignored-annotation]

  - name: backend rules cannot be turned off for a managed group
    service: {annotations: {manage-backend-security-group-rules: 'false'}}
    findings: [warning aws/ignored-annotation]

  - name: ICMP takes only on
    service: {annotations: {enable-icmp-for-path-mtu-discovery: 'true'}}
    findings: [warning aws/invalid-value]

  - name: an interval below the default timeout
    service: {annotations: {healthcheck-interval: '5'}}
    findings: [error aws/health-timeout]

  - name: a timeout equal to the interval
    service: {annotations: {healthcheck-interval: '5', healthcheck-timeout: '5'}}
    spares: [aws/health-timeout]

  - name: local endpoints have a shorter default timeout
    service: {annotations: {healthcheck-interval: '6'}, spec: {externalTrafficPolicy: Local}}
    spares: [aws/health-timeout]

  - name: a health port by name
    service: {annotations: {healthcheck-port: tcp-80}}
    spares: [aws/health-port]

  - name: a health port that no port is named
    service: {annotations: {healthcheck-port: http}}
    findings: [error aws/health-port]

  - name: a named targetPort cannot be a health port for IP targets
    service: {annotations: {nlb-target-type: ip, healthcheck-port: http}, ports: [{name: http, port: 80, targetPort: web}]}
    findings: [error aws/health-port]

  - name: success codes out of range
    service: {annotations: {healthcheck-protocol: http, healthcheck-success-codes: 200-600}}
    findings: [error aws/invalid-value]

  - name: a bare key in a map
    service: {annotations: {attributes: deletion_protection.enabled}}
    findings: [error aws/invalid-value]

  - name: a trailing comma joins the last value
    service: {annotations: {attributes: 'deletion_protection.enabled=true,'}}
    findings: [error aws/attribute]
    mentions: [trailing comma]

  - name: before 2.14.1 a trailing comma is harmless
    config: {provider: aws, controllers: [{id: aws-lbc, version: 2.14.0}]}
    service: {annotations: {attributes: 'deletion_protection.enabled=true,'}}
    spares: [aws/attribute]

  - name: an attribute of Application Load Balancers
    service: {annotations: {attributes: idle_timeout.timeout_seconds=60}}
    findings: [error aws/attribute]

  - name: a misspelt attribute
    service: {annotations: {attributes: load_balancing.cross_zone.enable=true}}
    findings: [warning aws/attribute]
    mentions: [Did you mean load_balancing.cross_zone.enabled]

  - name: an attribute in the wrong list
    service: {annotations: {attributes: preserve_client_ip.enabled=true}}
    findings: [warning aws/attribute]
    mentions: [target-group-attributes]

  - name: a listener timeout out of range
    service: {annotations: {listener-attributes.TCP-80: tcp.idle_timeout.seconds=59}}
    findings: [error aws/attribute]

  - name: a capacity under another key
    service: {annotations: {minimum-load-balancer-capacity: units=100}}
    findings: [error aws/attribute]

  - name: an empty value for one port keeps the common one
    service: {annotations: {target-group-attributes.80: deregistration_delay.timeout_seconds=}}
    spares: [aws/attribute]

  - name: a draining interval needs termination off
    service: {annotations: {target-group-attributes: target_health_state.unhealthy.draining_interval_seconds=30}}
    findings: [error aws/attribute-conflict]

  - name: one port can keep client addresses for UDP
    service: {annotations: {target-group-attributes: preserve_client_ip.enabled=false, target-group-attributes.53: preserve_client_ip.enabled=true}, ports: [80, 53/UDP]}
    spares: [aws/attribute-conflict]

  - name: access logs in the attributes with no bucket
    service: {annotations: {attributes: access_logs.s3.enabled=true}}
    findings: [error aws/access-log-bucket]

  - name: a tag that is managed elsewhere
    config: {provider: aws, controllers: [{id: aws-lbc, externalManagedTags: [owner]}]}
    service: {annotations: {additional-resource-tags: owner=web}}
    findings: [error aws/resource-tag]

  - name: an action with weights
    service: {annotations: {service.beta.kubernetes.io/actions.TCP-80: '{"Type":"forward","forwardConfig":{"targetGroups":[{"targetGroupARN":"a","weight":0}]}}'}}

  - name: an action with no forwardConfig
    service: {annotations: {service.beta.kubernetes.io/actions.TCP-80: '{"type":"forward"}'}}
    findings: [error aws/invalid-value]
    mentions: [forwardConfig]

  - name: an action that lacks a weight
    service: {annotations: {service.beta.kubernetes.io/actions.TCP-80: '{"type":"forward","forwardConfig":{"targetGroups":[{"targetGroupARN":"a","weight":1},{"targetGroupARN":"b"}]}}'}}
    findings: [error aws/invalid-value]
    mentions: [weight]

