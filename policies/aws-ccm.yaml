controller: aws-ccm
upstream:
  repository: kubernetes/cloud-provider-aws
  commit: 63ec440c
  version: 1.36.1
prefix: service.beta.kubernetes.io/aws-load-balancer-
ownPrefixes:
  - service.beta.kubernetes.io/aws-
annotations:
  type:
    summary: '`nlb` for a Network Load Balancer; `external` hands the Service to the Load Balancer Controller. Anything else gives a Classic one.'
    value: {type: enum, values: [nlb, external, nlb-ip, classic, clb, elb], expected: '"nlb" or "external"', emptyIsUnset: true}
    onInvalid: defaulted
    consequence: compares it exactly, and builds a Classic load balancer
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws_loadbalancer.go isNLB

  internal:
    summary: Makes the load balancer private. Every value does, except an empty one and exactly `false`.
    value: {type: string, emptyIsUnset: true}
    onInvalid: rejected
    security: exposure
    mistakes: [service.beta.kubernetes.io/aws-load-balancer-private]
    examples: ['true', 'false', 0.0.0.0/0]
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go EnsureLoadBalancer

  subnets:
    summary: The subnets, one for each zone, by id or Name tag.
    value: {type: list, trimItems: true, dropEmpty: true, minItems: 1, expected: a comma-separated list of subnet ids or names}
    onInvalid: rejected
    examples: ['subnet-0aaaaaaaaaaaaaaaa,subnet-0bbbbbbbbbbbbbbbb', public-a]
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go resolveSubnetNameOrIDs

  eip-allocations:
    summary: An Elastic IP for each subnet of an internet-facing NLB.
    value: {type: list}
    onInvalid: rejected
    lbKinds: [nlb]
    cloud:
      value: {type: list, item: {type: string, pattern: ^eipalloc-\S+$, expected: an Elastic IP allocation id (eipalloc-…)}}
      source: ELBv2 API CreateLoadBalancer
    examples: ['eipalloc-0aaaaaaaaaaaaaaaa,eipalloc-0bbbbbbbbbbbbbbbb']
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws_loadbalancer.go ensureLoadBalancerv2

  private-ipv4-addresses:
    summary: A private address for each subnet of an internal NLB.
    value: {type: list}
    onInvalid: rejected
    lbKinds: [nlb]
    since: 1.35.0
    cloud:
      value: {type: list, item: {type: ip, family: IPv4}}
      source: ELBv2 API CreateLoadBalancer
    examples: ['10.0.1.10,10.0.2.10']
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws_loadbalancer.go ensureLoadBalancerv2

  security-groups:
    summary: Security groups that replace the one that the controller would create. An NLB takes them only in Managed mode, after 1.36.
    value: {type: list, trimItems: true, dropEmpty: true}
    onInvalid: rejected
    cloud:
      value: {type: list, item: {type: string, pattern: ^sg-\S+$, expected: a security group id (sg-…)}, trimItems: true, dropEmpty: true}
      source: ELB API CreateLoadBalancer
    examples: [sg-0aaaaaaaaaaaaaaaa, 'sg-0aaaaaaaaaaaaaaaa,sg-0bbbbbbbbbbbbbbbb']
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go buildELBSecurityGroupList

  extra-security-groups:
    summary: More security groups, beside the one that the controller creates.
    value: {type: list, trimItems: true, dropEmpty: true}
    onInvalid: rejected
    lbKinds: [classic]
    cloud:
      value: {type: list, item: {type: string, pattern: ^sg-\S+$, expected: a security group id (sg-…)}, trimItems: true, dropEmpty: true}
      source: ELB API CreateLoadBalancer
    examples: [sg-0aaaaaaaaaaaaaaaa, 'sg-0aaaaaaaaaaaaaaaa,sg-0bbbbbbbbbbbbbbbb']
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go buildELBSecurityGroupList

  ssl-cert:
    summary: The one certificate with which the load balancer terminates TLS.
    value: {type: string, emptyIsUnset: true}
    onInvalid: rejected
    cloud:
      value: {type: string, pattern: '^arn:[a-z-]+:(?:acm:[^\s,]+|iam::[^\s:]*:[^\s:]*[^\s:,])$', expected: the ARN of one ACM or IAM certificate}
      source: ELBv2 API CreateListener
    security: tls
    mistakes: [service.beta.kubernetes.io/aws-load-balancer-certificate-arn, service.beta.kubernetes.io/aws-load-balancer-ssl-certificate, service.beta.kubernetes.io/aws-load-balancer-tls-cert, service.beta.kubernetes.io/aws-load-balancer-cert, service.beta.kubernetes.io/aws-load-balancer-ssl-cert-arn]
    examples: [arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555, arn:aws:iam::111122223333:server-certificate/web]
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go buildListener

  ssl-ports:
    summary: The ports that get TLS, by number or name, with no spaces. Empty or `*` means all.
    value: {type: list, emptyIsUnset: true}
    onInvalid: rejected
    security: tls
    mistakes: [service.beta.kubernetes.io/aws-load-balancer-tls-ports]
    examples: ['443', 'https,8443', '*']
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go getPortSets

  ssl-negotiation-policy:
    summary: The security policy of TLS listeners.
    value: {type: string, emptyIsUnset: true}
    onInvalid: rejected
    cloud:
      value: {type: string, pattern: '^ELB[A-Za-z0-9-]+$', expected: 'the name of a security policy, such as ELBSecurityPolicy-TLS13-1-2-2021-06', emptyIsUnset: true}
      source: ELBv2 API CreateListener
    security: tls
    mistakes: [service.beta.kubernetes.io/aws-load-balancer-ssl-policy]
    examples: [ELBSecurityPolicy-TLS-1-2-2017-01]
    variants:
      - {lbKinds: [classic], value: {type: string}, documented: {value: {type: string, pattern: '^ELB(?:Sample-.*|SecurityPolicy-(?:\d{4}-\d\d|TLS-1-[12]-2017-01))$', expected: 'a policy for Classic load balancers, such as ELBSecurityPolicy-TLS-1-2-2017-01'}, source: 'Classic Load Balancer guide, predefined SSL security policies'}}
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws_loadbalancer.go ensureSSLNegotiationPolicy

  backend-protocol:
    summary: The protocol between the load balancer and the nodes.
    value: {type: enum, values: [http, https, ssl, tcp], emptyIsUnset: true}
    onInvalid: rejected
    variants:
      - {lbKinds: [nlb], value: {type: enum, values: [ssl, tcp], emptyIsUnset: true}, onInvalid: defaulted, consequence: 'takes it for "tcp", and sends plain TCP to the targets'}
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go buildListener

  proxy-protocol:
    summary: Sends a PROXY protocol v1 header to every backend.
    value: {type: enum, values: ['*'], emptyIsUnset: true}
    onInvalid: rejected
    lbKinds: [classic]
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go EnsureLoadBalancer

  cross-zone-load-balancing-enabled:
    summary: Spreads traffic over the targets of all zones.
    value: {type: bool, emptyIsUnset: true}
    onInvalid: rejected
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go EnsureLoadBalancer

  access-log-enabled:
    summary: Writes access logs to S3.
    value: {type: bool, emptyIsUnset: true}
    onInvalid: rejected
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go EnsureLoadBalancer

  access-log-s3-bucket-name:
    summary: The bucket for access logs.
    value: {type: string, emptyIsUnset: true}
    onInvalid: rejected
    examples: [example-logs]
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go EnsureLoadBalancer

  access-log-s3-bucket-prefix:
    summary: The folder for access logs in the bucket.
    value: {type: string, emptyIsUnset: true}
    onInvalid: rejected
    examples: [web]
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go EnsureLoadBalancer

  access-log-emit-interval:
    summary: Minutes between access log files.
    value: {type: integer, bits: 32, emptyIsUnset: true}
    onInvalid: rejected
    lbKinds: [classic]
    cloud:
      value: {type: any-of, options: [{type: integer, min: 5, max: 5}, {type: integer, min: 60, max: 60}], expected: 5 or 60}
      source: ELB API AccessLog
    examples: ['5', '60']
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go EnsureLoadBalancer

  connection-draining-enabled:
    summary: Lets open connections finish when a node leaves.
    value: {type: bool, emptyIsUnset: true}
    onInvalid: rejected
    lbKinds: [classic]
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go EnsureLoadBalancer

  connection-draining-timeout:
    summary: Seconds for which connections may drain.
    value: {type: integer, bits: 32, emptyIsUnset: true}
    onInvalid: rejected
    lbKinds: [classic]
    cloud:
      value: {type: integer, min: 1, max: 3600}
      source: Classic Load Balancer guide, connection draining
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go EnsureLoadBalancer

  connection-idle-timeout:
    summary: Seconds before an idle connection closes; 60 by default.
    value: {type: integer, bits: 32, emptyIsUnset: true}
    onInvalid: rejected
    lbKinds: [classic]
    cloud:
      value: {type: integer, min: 1, max: 4000}
      source: Classic Load Balancer guide, idle connection timeout
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go EnsureLoadBalancer

  additional-resource-tags:
    summary: Tags for the AWS resources, as `key=value` pairs.
    value: {type: custom, name: ccm-map}
    onInvalid: rejected
    examples: ['team=web,env=prod']
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws_loadbalancer.go getKeyValuePropertiesFromAnnotation

  healthcheck-protocol:
    summary: 'The protocol of health checks: TCP by default, or HTTP with externalTrafficPolicy Local.'
    value: {type: enum, values: [TCP, HTTP, HTTPS], anyCase: true}
    onInvalid: rejected
    variants:
      - lbKinds: [classic]
        value: {type: string}
        cloud:
          value: {type: enum, values: [TCP, SSL, HTTP, HTTPS], anyCase: true}
          source: ELB API HealthCheck
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go buildNLBHealthCheckConfiguration

  healthcheck-port:
    summary: The port on the nodes that health checks call.
    value: {type: any-of, options: [{type: integer}, {type: enum, values: [traffic-port]}]}
    onInvalid: rejected
    cloud:
      value: {type: any-of, options: [{type: integer, min: 1, max: 65535}, {type: enum, values: [traffic-port]}]}
      source: ELBv2 API CreateTargetGroup
    examples: [traffic-port, '10256']
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go buildNLBHealthCheckConfiguration

  healthcheck-path:
    summary: The path of HTTP and HTTPS health checks.
    value: {type: string}
    onInvalid: rejected
    cloud:
      value: {type: string, pattern: ^/, expected: 'a path that starts with / and has at most 1,024 characters', maxLength: 1024}
      source: ELBv2 API CreateTargetGroup
    examples: [/healthz]
    variants:
      - {lbKinds: [classic], value: {type: string, emptyIsUnset: true}, cloud: {value: {type: string, pattern: ^/, expected: 'a path that starts with / and has at most 1,024 characters', maxLength: 1024}, source: ELB API HealthCheck}}
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go buildNLBHealthCheckConfiguration

  healthcheck-interval:
    summary: Seconds between health checks.
    value: {type: integer}
    onInvalid: rejected
    cloud:
      value: {type: integer, min: 5, max: 300}
      source: ELBv2 API CreateTargetGroup
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go buildNLBHealthCheckConfiguration

  healthcheck-timeout:
    summary: Seconds before a health check fails. For an NLB it must parse, but is never sent.
    value: {type: integer}
    onInvalid: rejected
    examples: ['5']
    variants:
      - {lbKinds: [classic], cloud: {value: {type: integer, min: 2, max: 60}, source: ELB API HealthCheck}}
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws_loadbalancer.go getExpectedHealthCheck

  healthcheck-healthy-threshold:
    summary: Passed checks in a row that make a node healthy.
    value: {type: integer}
    onInvalid: rejected
    cloud:
      value: {type: integer, min: 2, max: 10}
      source: ELBv2 API CreateTargetGroup
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go buildNLBHealthCheckConfiguration

  healthcheck-unhealthy-threshold:
    summary: Failed checks in a row that make a node unhealthy.
    value: {type: integer}
    onInvalid: rejected
    cloud:
      value: {type: integer, min: 2, max: 10}
      source: ELBv2 API CreateTargetGroup
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws.go buildNLBHealthCheckConfiguration

  target-group-attributes:
    summary: '`preserve_client_ip.enabled` and `proxy_protocol_v2.enabled` for the target groups of an NLB.'
    value: {type: custom, name: ccm-target-group-attributes}
    onInvalid: rejected
    lbKinds: [nlb]
    since: 1.34.2
    examples: [preserve_client_ip.enabled=false, 'proxy_protocol_v2.enabled=true,preserve_client_ip.enabled=true']
    variants:
      - {lbKinds: [nlb], since: 1.32.6, until: 1.33.0}
      - {lbKinds: [nlb], since: 1.33.3, until: 1.34.1}
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws_validations.go validateServiceAnnotationTargetGroupAttributes

  node-groups:
    summary: Registers only the nodes of these node groups. The controller never reads it; ccm-guard translates it into `target-node-labels`.
    value: {type: string, trim: true, emptyIsUnset: true}
    onInvalid: ignored
    examples: ['ml-cpu,ml-gpu']
    source: ccm-guard src/providers/aws/targets/node-groups.ts nodeGroups

  target-node-labels:
    summary: Registers only the nodes that have all these labels.
    value: {type: custom, name: ccm-map}
    onInvalid: rejected
    examples: [role=edge]
    source: kubernetes/cloud-provider-aws pkg/providers/v1/aws_loadbalancer.go filterTargetNodes

  service.beta.kubernetes.io/load-balancer-source-ranges:
    summary: The client ranges that may connect, unless spec.loadBalancerSourceRanges is set.
    value: {type: list, item: {type: cidr}, trimItems: true, trim: true, emptyIsUnset: true}
    onInvalid: rejected
    security: source-ranges
    mistakes: [service.beta.kubernetes.io/aws-load-balancer-source-ranges, service.beta.kubernetes.io/aws-load-balancer-allowed-cidrs, service.beta.kubernetes.io/aws-load-balancer-inbound-cidrs, service.beta.kubernetes.io/aws-source-ranges]
    examples: [203.0.113.0/24, '203.0.113.0/24,10.0.0.0/8']
    source: kubernetes/cloud-provider service/helpers/helper.go GetLoadBalancerSourceRanges
