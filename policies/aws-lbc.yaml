controller: aws-lbc
upstream:
  repository: kubernetes-sigs/aws-load-balancer-controller
  commit: 225f4456
  version: 3.5.0
  keys:
    files:
      - pkg/annotations/constants.go
    suffixes: S[vc]{2}LBSuffix\w+ += "([^"]+)"
    others: [-quic-enabled-containers$] # a Pod annotation
prefix: service.beta.kubernetes.io/aws-load-balancer-
ownPrefixes:
  - service.beta.kubernetes.io/aws-
placeholders:
  protocol: '[A-Za-z_]+'
annotations:
  type:
    summary: '`external`, with a target type, hands a Service that has no class to this controller.'
    value: {type: enum, values: [external, nlb-ip, nlb], expected: '"external"', emptyIsUnset: true}
    onInvalid: ignored
    consequence: takes the Service by its class, and builds a Network Load Balancer whatever this says
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/service_utils.go IsServiceSupported

  nlb-target-type:
    summary: Sends traffic to node ports (`instance`) or straight to pods (`ip`).
    value: {type: enum, values: [instance, ip]}
    onInvalid: defaulted
    consequence: silently uses instance targets
    since: 2.2.0
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetType

  scheme:
    summary: Whether the load balancer is private or public. It is `internal` by default.
    value: {type: enum, values: [internal, internet-facing]}
    onInvalid: rejected
    since: 2.2.0
    security: exposure
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildLoadBalancerScheme

  internal:
    summary: The older way to choose the scheme. `scheme` wins over it.
    value: {type: bool}
    onInvalid: rejected
    security: exposure
    deprecated: {remedy: 'Write service.beta.kubernetes.io/aws-load-balancer-scheme instead: "internal" for true, "internet-facing" for false.', since: 2.2.0}
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildLoadBalancerSchemeLegacyAnnotation

  name:
    summary: The name of the load balancer, unique in the account and region. It is applied only at creation.
    value: {type: string, maxLength: 32}
    onInvalid: rejected
    since: 2.2.0
    cloud:
      value: {type: string, pattern: '^(?!internal-)[A-Za-z0-9](?:[A-Za-z0-9-]*[A-Za-z0-9])?$', expected: 'a name of letters, digits and inner hyphens that does not start with "internal-"'}
      source: ELBv2 API CreateLoadBalancer
    examples: [web-prod]
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildLoadBalancerName

  subnets:
    summary: The subnets, one for each zone, by id or Name tag.
    value: {type: list, trimItems: true, dropEmpty: true, minItems: 1, expected: a comma-separated list of subnet ids or names}
    onInvalid: rejected
    since: 2.1.0
    examples: ['subnet-0aaaaaaaaaaaaaaaa,subnet-0bbbbbbbbbbbbbbbb', public-a]
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildLoadBalancerSubnets

  ip-address-type:
    summary: Whether the load balancer has IPv6 addresses too.
    value: {type: enum, values: [ipv4, dualstack]}
    onInvalid: rejected
    since: 2.1.0
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildLoadBalancerIPAddressType

  eip-allocations:
    summary: An Elastic IP for each subnet of an internet-facing load balancer.
    value: {type: list, trimItems: true, dropEmpty: true, minItems: 1, expected: a comma-separated list of allocation ids}
    onInvalid: rejected
    cloud:
      value: {type: list, item: {type: string, pattern: ^eipalloc-\S+$, expected: an Elastic IP allocation id (eipalloc-…)}, trimItems: true, dropEmpty: true}
      source: ELBv2 API CreateLoadBalancer
    examples: ['eipalloc-0aaaaaaaaaaaaaaaa,eipalloc-0bbbbbbbbbbbbbbbb']
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildLoadBalancerSubnetMappings

  private-ipv4-addresses:
    summary: A private address for each subnet of an internal load balancer.
    value: {type: list, item: {type: ip, family: IPv4}, trimItems: true, dropEmpty: true, minItems: 1, expected: a comma-separated list of IPv4 addresses}
    onInvalid: rejected
    since: 2.2.0
    examples: ['10.0.1.10,10.0.2.10']
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildLoadBalancerSubnetMappings

  ipv6-addresses:
    summary: An IPv6 address for each subnet of a dualstack load balancer.
    value: {type: list, item: {type: ip, family: IPv6}, trimItems: true, dropEmpty: true, minItems: 1, expected: a comma-separated list of IPv6 addresses}
    onInvalid: rejected
    since: 2.4.4
    examples: ['2001:db8:0:1::10,2001:db8:0:2::10']
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildLoadBalancerSubnetMappings

  enable-prefix-for-ipv6-source-nat:
    summary: Gives each subnet an IPv6 prefix for source NAT, which UDP needs on a dualstack load balancer.
    value: {type: enum, values: ['on', 'off']}
    onInvalid: rejected
    since: 2.10.0
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildLoadBalancerEnablePrefixForIpv6SourceNat

  source-nat-ipv6-prefixes:
    summary: The source NAT prefix of each subnet.
    value: {type: list, item: {type: custom, name: source-nat-prefix}, trimItems: true, dropEmpty: true, minItems: 1, expected: a comma-separated list of /80 prefixes or "auto_assigned"}
    onInvalid: rejected
    since: 2.10.0
    examples: ['auto_assigned,auto_assigned', '2001:db8:0:1:1::/80,auto_assigned']
    source: kubernetes-sigs/aws-load-balancer-controller pkg/networking/utils.go ValidateSourceNatPrefixes

  attributes:
    summary: Load balancer attributes, as `key=value` pairs.
    value: {type: custom, name: lbc-map}
    onInvalid: rejected
    since: 2.3.0
    examples: ['load_balancing.cross_zone.enabled=true,deletion_protection.enabled=true', dns_record.client_routing_policy=any_availability_zone, 'access_logs.s3.enabled=true,access_logs.s3.bucket=example-logs']
    variants:
      - {since: 2.3.0, until: 2.14.1, value: {type: custom, name: lbc-plain-map}}
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go getLoadBalancerAttributes

  cross-zone-load-balancing-enabled:
    summary: Spreads traffic over the targets of all zones. It wins over `attributes`.
    value: {type: bool}
    onInvalid: rejected
    deprecated: {remedy: Write load_balancing.cross_zone.enabled in service.beta.kubernetes.io/aws-load-balancer-attributes instead., since: 2.3.0}
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go getAnnotationSpecificLbAttributes

  access-log-enabled:
    summary: Writes access logs to S3. True wins over `attributes`.
    value: {type: bool}
    onInvalid: rejected
    deprecated: {remedy: Write access_logs.s3.enabled in service.beta.kubernetes.io/aws-load-balancer-attributes instead., since: 2.3.0}
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go getAnnotationSpecificLbAttributes

  access-log-s3-bucket-name:
    summary: The bucket for access logs.
    value: {type: string}
    onInvalid: rejected
    deprecated: {remedy: Write access_logs.s3.bucket in service.beta.kubernetes.io/aws-load-balancer-attributes instead., since: 2.3.0}
    examples: [example-logs]
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go getAnnotationSpecificLbAttributes

  access-log-s3-bucket-prefix:
    summary: The folder for access logs in the bucket.
    value: {type: string}
    onInvalid: rejected
    deprecated: {remedy: Write access_logs.s3.prefix in service.beta.kubernetes.io/aws-load-balancer-attributes instead., since: 2.3.0}
    examples: [web]
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go getAnnotationSpecificLbAttributes

  minimum-load-balancer-capacity:
    summary: Reserved capacity, as `CapacityUnits=<number>`.
    value: {type: custom, name: lbc-map}
    onInvalid: rejected
    since: 2.11.0
    examples: [CapacityUnits=3000]
    variants:
      - {since: 2.11.0, until: 2.14.1, value: {type: custom, name: lbc-plain-map}}
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildLoadBalancerMinimumCapacity

  additional-resource-tags:
    summary: Tags for the AWS resources, as `key=value` pairs.
    value: {type: custom, name: lbc-map}
    onInvalid: rejected
    examples: ['team=web,env=prod']
    variants:
      - {until: 2.14.1, value: {type: custom, name: lbc-plain-map}}
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildAdditionalResourceTags

  security-groups:
    summary: Security groups, by id or Name tag, that replace the one that the controller would create.
    value: {type: list, trimItems: true, dropEmpty: true}
    onInvalid: rejected
    since: 2.6.0
    examples: [sg-0aaaaaaaaaaaaaaaa, 'sg-0aaaaaaaaaaaaaaaa,web-clients']
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildLoadBalancerSecurityGroups

  manage-backend-security-group-rules:
    summary: Opens the targets' security groups to the load balancer. Read only with `security-groups`, or for a load balancer that has no group.
    value: {type: bool}
    onInvalid: rejected
    since: 2.4.0
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildManageSecurityGroupRulesFlag

  security-group-prefix-lists:
    summary: Prefix lists whose ranges may connect. With it, the load balancer is no longer open to all.
    value: {type: list, trimItems: true, dropEmpty: true}
    onInvalid: rejected
    since: 2.8.0
    cloud:
      value: {type: list, item: {type: string, pattern: ^pl-\S+$, expected: a prefix list id (pl-…)}, trimItems: true, dropEmpty: true}
      source: EC2 API AuthorizeSecurityGroupIngress
    security: source-ranges
    examples: [pl-0aaaaaaaaaaaaaaaa]
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_managed_sg.go buildManagedSecurityGroupIngressPermissions

  inbound-sg-rules-on-private-link-traffic:
    summary: Whether the security groups also filter PrivateLink traffic.
    value: {type: enum, values: ['on', 'off']}
    onInvalid: rejected
    since: 2.8.0
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildSecurityGroupsInboundRulesOnPrivateLink

  enable-icmp-for-path-mtu-discovery:
    summary: Lets in the ICMP messages of path MTU discovery.
    value: {type: enum, values: ['on', 'off']}
    onInvalid: defaulted
    consequence: takes it for "off"
    since: 2.12.0
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_managed_sg.go buildManagedSecurityGroupIngressPermissions

  disable-nlb-sg:
    summary: Creates the load balancer with no security group. That cannot be changed later.
    value: {type: bool}
    onInvalid: rejected
    since: 2.14.0
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_load_balancer.go buildLoadBalancerSecurityGroups

  ssl-cert:
    summary: The certificates with which the load balancer terminates TLS. The first is the default.
    value: {type: list, trimItems: true, dropEmpty: true}
    onInvalid: rejected
    cloud:
      value: {type: list, item: {type: string, pattern: '^arn:[a-z-]+:(?:acm:[^\s,]+|iam::[^\s:]*:[^\s:]*[^\s:,])$', expected: the ARN of one ACM or IAM certificate}, trimItems: true, dropEmpty: true}
      source: ELBv2 API CreateListener
    security: tls
    examples: [arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555, 'arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555,arn:aws:iam::111122223333:server-certificate/web']
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_listener.go buildListenerCertificates

  ssl-ports:
    summary: The ports that get TLS, by number or name. Empty means all.
    value: {type: list, trimItems: true, dropEmpty: true}
    onInvalid: rejected
    security: tls
    examples: ['443', https]
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_listener.go buildTLSPortsSet

  ssl-negotiation-policy:
    summary: The security policy of TLS listeners.
    value: {type: string}
    onInvalid: rejected
    cloud:
      value: {type: string, pattern: '^ELB[A-Za-z0-9-]+$', expected: 'the name of a security policy, such as ELBSecurityPolicy-TLS13-1-2-2021-06', emptyIsUnset: true}
      source: ELBv2 API CreateListener
    documented:
      value: {type: string, minLength: 1, expected: the name of a security policy}
      source: ELBv2 API CreateListener
    security: tls
    examples: [ELBSecurityPolicy-TLS13-1-2-2021-06]
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_listener.go buildSSLNegotiationPolicy

  backend-protocol:
    summary: '`ssl` makes TLS listeners speak TLS to the targets too.'
    value: {type: enum, values: [ssl, tcp], emptyIsUnset: true}
    onInvalid: defaulted
    consequence: takes it for "tcp", and sends plain TCP to the targets
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_listener.go buildListenerSpec

  alpn-policy:
    summary: The ALPN policy of TLS listeners.
    value: {type: enum, values: [HTTP1Only, HTTP2Only, HTTP2Optional, HTTP2Preferred, None]}
    onInvalid: rejected
    since: 2.1.0
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_listener.go buildListenerALPNPolicy

  enable-tcp-udp-listener:
    summary: Merges a TCP and a UDP port of one number into a TCP_UDP listener.
    value: {type: bool}
    onInvalid: ignored
    since: 2.13.0
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_listener.go shouldUseTCPUDP

  quic-enabled-ports:
    summary: The UDP ports that get QUIC listeners, by number or name.
    value: {type: list, trimItems: true, dropEmpty: true}
    onInvalid: rejected
    since: 2.15.0
    examples: ['443']
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_listener.go buildListenerSpec

  listener-attributes.<protocol>-<port>:
    summary: 'Attributes of one listener, as `key=value` pairs. The protocol is that of the listener: TCP, TLS, UDP, TCP_UDP, QUIC or TCP_QUIC.'
    value: {type: custom, name: lbc-map}
    onInvalid: rejected
    since: 2.9.0
    examples: [tcp.idle_timeout.seconds=600]
    variants:
      - {since: 2.9.0, until: 2.14.1, value: {type: custom, name: lbc-plain-map}}
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_listener.go buildListenerAttributes

  service.beta.kubernetes.io/actions.<protocol>-<port>:
    summary: Splits one listener's traffic between this Service and other target groups, by weight.
    value: {type: custom, name: forward-action}
    onInvalid: rejected
    since: 2.16.0
    examples: ['{"type":"forward","forwardConfig":{"baseServiceWeight":90,"targetGroups":[{"serviceName":"canary","servicePort":80,"weight":10}]}}']
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_listener.go buildActionConfigViaAnnotation

  target-group-attributes:
    summary: Target group attributes, as `key=value` pairs.
    value: {type: custom, name: lbc-map}
    onInvalid: rejected
    since: 2.1.0
    examples: [preserve_client_ip.enabled=true, 'preserve_client_ip.enabled=false,deregistration_delay.timeout_seconds=30', 'stickiness.enabled=true,stickiness.type=source_ip']
    variants:
      - {since: 2.1.0, until: 2.14.1, value: {type: custom, name: lbc-plain-map}}
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupAttributes

  target-group-attributes.<port>:
    summary: Attributes of the target group of one port, laid over the common ones.
    value: {type: custom, name: lbc-map}
    onInvalid: rejected
    since: 2.14.0
    examples: [preserve_client_ip.enabled=true, preserve_client_ip.enabled=false]
    variants:
      - {since: 2.14.0, until: 2.14.1, value: {type: custom, name: lbc-plain-map}}
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildPortSpecificTargetGroupAttributes

  proxy-protocol:
    summary: Sends a PROXY protocol v2 header on every port, whatever else is set.
    value: {type: enum, values: ['*']}
    onInvalid: rejected
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupAttributes

  proxy-protocol-per-target-group:
    summary: The port numbers that get a PROXY protocol v2 header. It is turned off on the others.
    value: {type: list, item: {type: integer}, trimItems: true, dropEmpty: true}
    onInvalid: rejected
    since: 2.13.0
    examples: ['80,443']
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupAttributes

  multi-cluster-target-group:
    summary: Leaves alone the targets that other clusters register.
    value: {type: bool}
    onInvalid: rejected
    since: 2.10.0
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupBindingMultiClusterFlag

  node-groups:
    summary: Registers only the nodes of these node groups. The controller never reads it; ccm-guard translates it into `target-node-labels`.
    value: {type: string, trim: true, emptyIsUnset: true}
    onInvalid: ignored
    since: 2.2.0
    examples: ['ml-cpu,ml-gpu']
    source: ccm-guard src/providers/aws/targets/node-groups.ts nodeGroups

  target-node-labels:
    summary: Registers only the nodes that have all these labels. Unread with IP targets.
    value: {type: custom, name: lbc-map}
    onInvalid: rejected
    since: 2.2.0
    examples: [role=edge]
    variants:
      - {since: 2.2.0, until: 2.14.1, value: {type: custom, name: lbc-plain-map}}
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupBindingNodeSelector

  healthcheck-protocol:
    summary: 'The protocol of health checks: TCP by default, or HTTP for instance targets with externalTrafficPolicy Local.'
    value: {type: enum, values: [TCP, HTTP, HTTPS], anyCase: true}
    onInvalid: rejected
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupHealthCheckProtocol

  healthcheck-port:
    summary: 'The port that health checks call: a number, the name of a Service port, or `traffic-port`.'
    value: {type: string}
    onInvalid: rejected
    cloud:
      value: {type: any-of, options: [{type: integer, min: 1, max: 65535}, {type: string, pattern: '^$|[^\d+-]'}], expected: 'a port from 1 to 65,535'}
      source: ELBv2 API CreateTargetGroup
    examples: [traffic-port, '8080', http]
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupHealthCheckPort

  healthcheck-path:
    summary: The path of HTTP and HTTPS health checks.
    value: {type: string}
    onInvalid: rejected
    cloud:
      value: {type: string, pattern: ^/, expected: 'a path that starts with / and has at most 1,024 characters', maxLength: 1024}
      source: ELBv2 API CreateTargetGroup
    examples: [/healthz]
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupHealthCheckPath

  healthcheck-success-codes:
    summary: The status codes that pass an HTTP or HTTPS health check; 200-399 by default.
    value: {type: string}
    onInvalid: rejected
    since: 2.4.6
    cloud:
      value: {type: list, trimItems: true, item: {type: list, separator: '-', trimItems: true, maxItems: 2, item: {type: integer, min: 200, max: 599}}}
      source: ELBv2 API Matcher
    examples: ['200', 200-399, '200,204']
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupHealthCheckMatcher

  healthcheck-interval:
    summary: Seconds between health checks; 10 by default.
    value: {type: integer, bits: 32}
    onInvalid: rejected
    cloud:
      value: {type: integer, min: 5, max: 300}
      source: ELBv2 API CreateTargetGroup
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupHealthCheckIntervalSeconds

  healthcheck-timeout:
    summary: Seconds before a health check fails; 10 by default, or 6 for instance targets with externalTrafficPolicy Local.
    value: {type: integer, bits: 32}
    onInvalid: rejected
    cloud:
      value: {type: integer, min: 2, max: 120}
      source: ELBv2 API CreateTargetGroup
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupHealthCheckTimeoutSeconds

  healthcheck-healthy-threshold:
    summary: Passed checks in a row that make a target healthy.
    value: {type: integer, bits: 32}
    onInvalid: rejected
    cloud:
      value: {type: integer, min: 2, max: 10}
      source: ELBv2 API CreateTargetGroup
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupHealthCheckHealthyThresholdCount

  healthcheck-unhealthy-threshold:
    summary: Failed checks in a row that make a target unhealthy.
    value: {type: integer, bits: 32}
    onInvalid: rejected
    cloud:
      value: {type: integer, min: 2, max: 10}
      source: ELBv2 API CreateTargetGroup
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_target_group.go buildTargetGroupHealthCheckUnhealthyThresholdCount

  service.beta.kubernetes.io/load-balancer-source-ranges:
    summary: The client ranges that may connect, unless spec.loadBalancerSourceRanges is set.
    value: {type: list, item: {type: cidr}, trimItems: true, trim: true, emptyIsUnset: true}
    onInvalid: rejected
    security: source-ranges
    examples: [203.0.113.0/24, '203.0.113.0/24,10.0.0.0/8']
    source: kubernetes-sigs/aws-load-balancer-controller pkg/service/model_build_managed_sg.go buildCIDRsFromSourceRanges
