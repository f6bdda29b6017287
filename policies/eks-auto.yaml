# Auto Mode is closed source. Its guide names some keys and says that there are more. The other keys and all the
# grammars are those of the Load Balancer Controller, so a value outside them is a warning and not an error.
controller: eks-auto
upstream:
  repository: awsdocs/amazon-eks-user-guide
  commit: 10ac1b44
prefix: service.beta.kubernetes.io/aws-load-balancer-
ownPrefixes:
  - service.beta.kubernetes.io/aws-
placeholders:
  protocol: '[A-Za-z_]+'
annotations:
  nlb-target-type:
    summary: Sends traffic straight to pods (`ip`, the default) or to node ports (`instance`).
    value: {type: enum, values: [instance, ip]}
    onInvalid: ignored
    consequence: &unsure is closed source, and may refuse it or pass over it
    source: &guide https://docs.aws.amazon.com/eks/latest/userguide/auto-configure-nlb.html

  scheme:
    summary: Whether the load balancer is private or public. It is `internal` by default.
    value: {type: enum, values: [internal, internet-facing]}
    onInvalid: ignored
    consequence: *unsure
    security: exposure
    source: *guide

  healthcheck-protocol:
    summary: 'The protocol of health checks: TCP by default, or HTTP for instance targets with externalTrafficPolicy Local.'
    value: {type: enum, values: [TCP, HTTP, HTTPS], anyCase: true}
    onInvalid: ignored
    consequence: *unsure
    source: *guide

  healthcheck-path:
    summary: The path of HTTP and HTTPS health checks.
    value: {type: string}
    onInvalid: ignored
    cloud:
      value: {type: string, pattern: ^/, expected: 'a path that starts with / and has at most 1,024 characters', maxLength: 1024}
      source: ELBv2 API CreateTargetGroup
    examples: [/healthz]
    source: *guide

  healthcheck-port:
    summary: 'The port that health checks call: a number, the name of a Service port, or `traffic-port`.'
    value: {type: string}
    onInvalid: ignored
    cloud:
      value: {type: any-of, options: [{type: integer, min: 1, max: 65535}, {type: string, pattern: '^$|[^\d+-]'}], expected: 'a port from 1 to 65,535'}
      source: ELBv2 API CreateTargetGroup
    examples: [traffic-port, '8080', http]
    source: *guide

  subnets:
    summary: The subnets, one for each zone, by id or Name tag.
    value: {type: list, trimItems: true, dropEmpty: true, minItems: 1, expected: a comma-separated list of subnet ids or names}
    onInvalid: ignored
    consequence: *unsure
    examples: ['subnet-0aaaaaaaaaaaaaaaa,subnet-0bbbbbbbbbbbbbbbb', public-a]
    source: *guide

  ssl-cert:
    summary: The certificates with which the load balancer terminates TLS. The first is the default.
    value: {type: list, trimItems: true, dropEmpty: true}
    onInvalid: ignored
    consequence: *unsure
    cloud:
      value: {type: list, item: {type: string, pattern: '^arn:[a-z-]+:(?:acm:[^\s,]+|iam::[^\s:]*:[^\s:]*[^\s:,])$', expected: the ARN of one ACM or IAM certificate}, trimItems: true, dropEmpty: true}
      source: ELBv2 API CreateListener
    security: tls
    examples: [arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555, 'arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555,arn:aws:iam::111122223333:server-certificate/web']
    source: *guide

  ssl-ports:
    summary: The ports that get TLS, by number or name. Empty means all.
    value: {type: list, trimItems: true, dropEmpty: true}
    onInvalid: ignored
    consequence: *unsure
    security: tls
    examples: ['443', https]
    source: *guide

  additional-resource-tags:
    summary: Tags for the AWS resources, as `key=value` pairs.
    value: {type: custom, name: lbc-map}
    onInvalid: ignored
    consequence: *unsure
    examples: ['team=web,env=prod']
    source: *guide

  ip-address-type:
    summary: Whether the load balancer has IPv6 addresses too.
    value: {type: enum, values: [ipv4, dualstack]}
    onInvalid: ignored
    consequence: *unsure
    source: *guide

  attributes:
    summary: Load balancer attributes, as `key=value` pairs.
    value: {type: custom, name: lbc-map}
    onInvalid: ignored
    consequence: *unsure
    examples: ['load_balancing.cross_zone.enabled=true,deletion_protection.enabled=true', dns_record.client_routing_policy=any_availability_zone, 'access_logs.s3.enabled=true,access_logs.s3.bucket=example-logs']
    source: *guide

  type:
    summary: 'Unread: the class decides that Auto Mode takes the Service.'
    value: {type: enum, values: [external, nlb-ip, nlb], expected: '"external"', emptyIsUnset: true}
    onInvalid: ignored
    consequence: *unsure
    unjudged: true
    source: *guide

  name:
    summary: The name of the load balancer, unique in the account and region. It is applied only at creation.
    value: {type: string, maxLength: 32}
    onInvalid: ignored
    consequence: *unsure
    documented:
      value: {type: string, pattern: '^(?!internal-)[A-Za-z0-9](?:[A-Za-z0-9-]*[A-Za-z0-9])?$', expected: 'a name of letters, digits and inner hyphens that does not start with "internal-"'}
      source: ELBv2 API CreateLoadBalancer
    examples: [web-prod]
    source: &unlisted not in Auto Mode's guide; taken from kubernetes-sigs/aws-load-balancer-controller pkg/annotations/constants.go

  eip-allocations:
    summary: An Elastic IP for each subnet of an internet-facing load balancer.
    value: {type: list, trimItems: true, dropEmpty: true, minItems: 1, expected: a comma-separated list of allocation ids}
    onInvalid: ignored
    consequence: *unsure
    documented:
      value: {type: list, item: {type: string, pattern: ^eipalloc-\S+$, expected: an Elastic IP allocation id (eipalloc-…)}, trimItems: true, dropEmpty: true}
      source: ELBv2 API CreateLoadBalancer
    examples: ['eipalloc-0aaaaaaaaaaaaaaaa,eipalloc-0bbbbbbbbbbbbbbbb']
    source: *unlisted

  private-ipv4-addresses:
    summary: A private address for each subnet of an internal load balancer.
    value: {type: list, item: {type: ip, family: IPv4}, trimItems: true, dropEmpty: true, minItems: 1, expected: a comma-separated list of IPv4 addresses}
    onInvalid: ignored
    consequence: *unsure
    examples: ['10.0.1.10,10.0.2.10']
    source: *unlisted

  ipv6-addresses:
    summary: An IPv6 address for each subnet of a dualstack load balancer.
    value: {type: list, item: {type: ip, family: IPv6}, trimItems: true, dropEmpty: true, minItems: 1, expected: a comma-separated list of IPv6 addresses}
    onInvalid: ignored
    consequence: *unsure
    examples: ['2001:db8:0:1::10,2001:db8:0:2::10']
    source: *unlisted

  enable-prefix-for-ipv6-source-nat:
    summary: Gives each subnet an IPv6 prefix for source NAT, which UDP needs on a dualstack load balancer.
    value: {type: enum, values: ['on', 'off']}
    onInvalid: ignored
    consequence: *unsure
    source: *unlisted

  source-nat-ipv6-prefixes:
    summary: The source NAT prefix of each subnet.
    value: {type: list, item: {type: custom, name: source-nat-prefix}, trimItems: true, dropEmpty: true, minItems: 1, expected: a comma-separated list of /80 prefixes or "auto_assigned"}
    onInvalid: ignored
    consequence: *unsure
    examples: ['auto_assigned,auto_assigned', '2001:db8:0:1:1::/80,auto_assigned']
    source: *unlisted

  minimum-load-balancer-capacity:
    summary: Reserved capacity, as `CapacityUnits=<number>`.
    value: {type: custom, name: lbc-map}
    onInvalid: ignored
    consequence: *unsure
    examples: [CapacityUnits=3000]
    source: *unlisted

  security-groups:
    summary: Security groups, by id or Name tag, that replace the one that the controller would create.
    value: {type: list, trimItems: true, dropEmpty: true}
    onInvalid: ignored
    consequence: *unsure
    examples: [sg-0aaaaaaaaaaaaaaaa, 'sg-0aaaaaaaaaaaaaaaa,web-clients']
    source: *unlisted

  manage-backend-security-group-rules:
    summary: Opens the targets' security groups to the load balancer. Read only with `security-groups`, or for a load balancer that has no group.
    value: {type: bool}
    onInvalid: ignored
    consequence: *unsure
    source: *unlisted

  security-group-prefix-lists:
    summary: Prefix lists whose ranges may connect. With it, the load balancer is no longer open to all.
    value: {type: list, trimItems: true, dropEmpty: true}
    onInvalid: ignored
    consequence: *unsure
    documented:
      value: {type: list, item: {type: string, pattern: ^pl-\S+$, expected: a prefix list id (pl-…)}, trimItems: true, dropEmpty: true}
      source: EC2 API AuthorizeSecurityGroupIngress
    examples: [pl-0aaaaaaaaaaaaaaaa]
    source: *unlisted

  inbound-sg-rules-on-private-link-traffic:
    summary: Whether the security groups also filter PrivateLink traffic.
    value: {type: enum, values: ['on', 'off']}
    onInvalid: ignored
    consequence: *unsure
    source: *unlisted

  enable-icmp-for-path-mtu-discovery:
    summary: Lets in the ICMP messages of path MTU discovery.
    value: {type: enum, values: ['on', 'off']}
    onInvalid: ignored
    consequence: *unsure
    source: *unlisted

  ssl-negotiation-policy:
    summary: The security policy of TLS listeners.
    value: {type: string}
    onInvalid: ignored
    documented:
      value: {type: string, pattern: '^ELB[A-Za-z0-9-]+$', expected: 'the name of a security policy, such as ELBSecurityPolicy-TLS13-1-2-2021-06', emptyIsUnset: true}
      source: ELBv2 API CreateListener
    examples: [ELBSecurityPolicy-TLS13-1-2-2021-06]
    source: *unlisted

  backend-protocol:
    summary: '`ssl` makes TLS listeners speak TLS to the targets too.'
    value: {type: enum, values: [ssl, tcp], emptyIsUnset: true}
    onInvalid: ignored
    consequence: *unsure
    source: *unlisted

  alpn-policy:
    summary: The ALPN policy of TLS listeners.
    value: {type: enum, values: [HTTP1Only, HTTP2Only, HTTP2Optional, HTTP2Preferred, None]}
    onInvalid: ignored
    consequence: *unsure
    source: *unlisted

  enable-tcp-udp-listener:
    summary: Merges a TCP and a UDP port of one number into a TCP_UDP listener.
    value: {type: bool}
    onInvalid: ignored
    consequence: *unsure
    source: *unlisted

  quic-enabled-ports:
    summary: The UDP ports that get QUIC listeners, by number or name.
    value: {type: list, trimItems: true, dropEmpty: true}
    onInvalid: ignored
    consequence: *unsure
    examples: ['443']
    source: *unlisted

  listener-attributes.<protocol>-<port>:
    summary: 'Attributes of one listener, as `key=value` pairs. The protocol is that of the listener: TCP, TLS, UDP, TCP_UDP, QUIC or TCP_QUIC.'
    value: {type: custom, name: lbc-map}
    onInvalid: ignored
    consequence: *unsure
    examples: [tcp.idle_timeout.seconds=600]
    source: *unlisted

  service.beta.kubernetes.io/actions.<protocol>-<port>:
    summary: Splits one listener's traffic between this Service and other target groups, by weight.
    value: {type: custom, name: forward-action}
    onInvalid: ignored
    consequence: *unsure
    examples: ['{"type":"forward","forwardConfig":{"baseServiceWeight":90,"targetGroups":[{"serviceName":"canary","servicePort":80,"weight":10}]}}']
    source: *unlisted

  target-group-attributes:
    summary: Target group attributes, as `key=value` pairs.
    value: {type: custom, name: lbc-map}
    onInvalid: ignored
    consequence: *unsure
    examples: [preserve_client_ip.enabled=true, 'preserve_client_ip.enabled=false,deregistration_delay.timeout_seconds=30', 'stickiness.enabled=true,stickiness.type=source_ip']
    source: *unlisted

  target-group-attributes.<port>:
    summary: Attributes of the target group of one port, laid over the common ones.
    value: {type: custom, name: lbc-map}
    onInvalid: ignored
    consequence: *unsure
    examples: [preserve_client_ip.enabled=true, preserve_client_ip.enabled=false]
    source: *unlisted

  proxy-protocol-per-target-group:
    summary: The port numbers that get a PROXY protocol v2 header. It is turned off on the others.
    value: {type: list, item: {type: integer}, trimItems: true, dropEmpty: true}
    onInvalid: ignored
    consequence: *unsure
    examples: ['80,443']
    source: *unlisted

  multi-cluster-target-group:
    summary: Leaves alone the targets that other clusters register.
    value: {type: bool}
    onInvalid: ignored
    consequence: *unsure
    source: *unlisted

  target-node-labels:
    summary: Registers only the nodes that have all these labels. Unread with IP targets.
    value: {type: custom, name: lbc-map}
    onInvalid: ignored
    consequence: *unsure
    examples: [role=edge]
    source: *unlisted

  healthcheck-success-codes:
    summary: The status codes that pass an HTTP or HTTPS health check; 200-399 by default.
    value: {type: string}
    onInvalid: ignored
    documented:
      value: {type: list, trimItems: true, item: {type: list, separator: '-', trimItems: true, maxItems: 2, item: {type: integer, min: 200, max: 599}}}
      source: ELBv2 API Matcher
    examples: ['200', 200-399, '200,204']
    source: *unlisted

  healthcheck-interval:
    summary: Seconds between health checks; 10 by default.
    value: {type: integer, bits: 32}
    onInvalid: ignored
    consequence: *unsure
    documented:
      value: {type: integer, min: 5, max: 300}
      source: ELBv2 API CreateTargetGroup
    source: *unlisted

  healthcheck-timeout:
    summary: Seconds before a health check fails; 10 by default, or 6 for instance targets with externalTrafficPolicy Local.
    value: {type: integer, bits: 32}
    onInvalid: ignored
    consequence: *unsure
    documented:
      value: {type: integer, min: 2, max: 120}
      source: ELBv2 API CreateTargetGroup
    source: *unlisted

  healthcheck-healthy-threshold:
    summary: Passed checks in a row that make a target healthy.
    value: {type: integer, bits: 32}
    onInvalid: ignored
    consequence: *unsure
    documented:
      value: {type: integer, min: 2, max: 10}
      source: ELBv2 API CreateTargetGroup
    source: *unlisted

  healthcheck-unhealthy-threshold:
    summary: Failed checks in a row that make a target unhealthy.
    value: {type: integer, bits: 32}
    onInvalid: ignored
    consequence: *unsure
    documented:
      value: {type: integer, min: 2, max: 10}
      source: ELBv2 API CreateTargetGroup
    source: *unlisted

  service.beta.kubernetes.io/load-balancer-source-ranges:
    summary: The client ranges that may connect, unless spec.loadBalancerSourceRanges is set.
    value: {type: list, item: {type: cidr}, trimItems: true, trim: true, emptyIsUnset: true}
    onInvalid: ignored
    consequence: *unsure
    examples: [203.0.113.0/24, '203.0.113.0/24,10.0.0.0/8']
    source: *guide
