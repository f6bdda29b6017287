defaults: {config: {provider: aws}, file: cloud.conf, webhook: false}
cases:
  - name: Region stops autoscaler 1.34
    config: {provider: aws, cloudConfigConsumers: [cluster-autoscaler@1.34]}
    input: |
      [Global]
      Region = eu-west-1
    findings: [error cloud-config/unknown-key]
    mentions: ['fine for the AWS CCM, and stops cluster-autoscaler 1.34']

  - name: Region is fine for autoscaler 1.35
    config: {provider: aws, cloudConfigConsumers: [cluster-autoscaler@1.35]}
    input: |
      [Global]
      Region = eu-west-1
    spares: [cloud-config/unknown-key]

  - name: DisableStrictZoneCheck is read by autoscaler 1.34
    config: {provider: aws, cloudConfigConsumers: [cluster-autoscaler@1.34]}
    input: |
      [Global]
      DisableStrictZoneCheck = true

  - name: DisableStrictZoneCheck stops autoscaler 1.35
    config: {provider: aws, cloudConfigConsumers: [cluster-autoscaler@1.35]}
    input: |
      [Global]
      DisableStrictZoneCheck = true
    findings: [error cloud-config/unknown-key]
    mentions: [1.27.1]

  - name: an autoscaler newer than we know may know a new key
    config: {provider: aws, cloudConfigConsumers: [cluster-autoscaler@1.40]}
    input: |
      [Global]
      FutureKey = 1
    findings: [warning cloud-config/unknown-key]

  - name: NodeIPFamilies stops the in-tree provider
    config: {provider: aws, cloudConfigConsumers: [in-tree@1.26]}
    input: |
      [Global]
      NodeIPFamilies = ipv4
    findings: [error cloud-config/unknown-key]

  - name: an unknown key stops CCM 1.28.1
    config: {provider: aws, controllers: [{id: aws-ccm, version: 1.28.1}]}
    input: |
      [Global]
      Owner = me
    findings: [error cloud-config/unknown-key]

  - name: an unknown key does not stop CCM 1.27.3
    config: {provider: aws, controllers: [{id: aws-ccm, version: 1.27.3}]}
    input: |
      [Global]
      Owner = me
    findings: [warning cloud-config/unknown-key]

  - name: a key newer than the CCM is dropped, and its value is not judged
    config: {provider: aws, controllers: [{id: aws-ccm, version: 1.34.0}]}
    input: |
      [Global]
      NLBSecurityGroupMode = managed
    findings: [warning cloud-config/unknown-key]
    mentions: [1.35.0]

  - name: a zone id is not a zone
    input: |
      [Global]
      Zone = euw1-az1
    findings: [error cloud-config/aws-zone]

  - name: Zone overrides Region
    input: |
      [Global]
      Zone = eu-west-1a
      Region = us-east-1
    findings: [warning cloud-config/aws-zone]

  - name: Zone agrees with Region
    input: |
      [Global]
      Zone = us-gov-west-1a
      Region = us-gov-west-1
    spares: [cloud-config/aws-zone]

  - name: the two cluster ids differ
    input: |
      [Global]
      KubernetesClusterID = a
      KubernetesClusterTag = b
    findings: [error cloud-config/aws-cluster-id]

  - name: the two cluster ids agree
    input: |
      [Global]
      KubernetesClusterID = a
      KubernetesClusterTag = a
    spares: [cloud-config/aws-cluster-id]

  - name: VPC, SourceARN and a probe port lack their companions
    input: |
      [Global]
      VPC = vpc-1
      SourceARN = x
      ClusterServiceSharedLoadBalancerHealthProbePort = 80
    findings: [warning cloud-config/aws-unused-key, warning cloud-config/aws-unused-key, warning cloud-config/aws-unused-key]

  - name: VPC works with a role and a cluster id
    input: |
      [Global]
      VPC = vpc-1
      RoleARN = x
      SourceARN = y
      KubernetesClusterID = a
    spares: [cloud-config/aws-unused-key]

  - name: a comma list leaves no IP family
    input: |
      [Global]
      NodeIPFamilies = ipv6,ipv4
    findings: [error cloud-config/aws-ip-families, warning cloud-config/comma-list]

  - name: one IP family of two is skipped
    input: |
      [Global]
      NodeIPFamilies = IPv6
      NodeIPFamilies = ipv4
    findings: [warning cloud-config/aws-ip-families]

  - name: a bare key clears the list
    input: |
      [Global]
      NodeIPFamilies = dual
      NodeIPFamilies
      NodeIPFamilies = ipv6
    spares: [cloud-config/aws-ip-families, cloud-config/comma-list]

  - name: RE2 has no lookahead
    input: |
      [Global]
      SupportedTopologyInstanceTypePattern = ^(?!t3).*
    findings: [error cloud-config/aws-topology-pattern]

  - name: RE2 has inline flags
    input: |
      [Global]
      SupportedTopologyInstanceTypePattern = "(?i)^p5\\..*"
    spares: [cloud-config/aws-topology-pattern]

  - name: modes are case-sensitive
    input: |
      [Global]
      ClusterServiceLoadBalancerHealthProbeMode = shared
      NLBSecurityGroupMode = Unmanaged
    findings: [error cloud-config/aws-load-balancer-mode, error cloud-config/aws-load-balancer-mode]
    mentions: [Write Shared]

  - name: an empty mode is the default
    input: |
      [Global]
      ClusterServiceLoadBalancerHealthProbeMode = ServiceNodePort
      NLBSecurityGroupMode =
    spares: [cloud-config/aws-load-balancer-mode]

  - name: an override with no SigningRegion
    input: |
      [ServiceOverride "1"]
      Service = EC2
      Region = eu-west-1
      URL = https://aws.example.com
    findings: [error cloud-config/aws-invalid-override]
    mentions: [SigningRegion]

  - name: two overrides of one service and region
    input: |
      [ServiceOverride "1"]
      Service = KMS
      Region = eu-west-1
      URL = https://aws.example.com
      SigningRegion = eu-west-1
      [ServiceOverride "2"]
      Service = KMS
      Region = eu-west-1
      URL = https://aws.example.com
      SigningRegion = eu-west-1
    findings: [error cloud-config/aws-invalid-override]

  - name: one service in two regions
    input: |
      [ServiceOverride "1"]
      Service = KMS
      Region = eu-west-1
      URL = https://aws.example.com
      SigningRegion = eu-west-1
      [ServiceOverride "2"]
      Service = KMS
      Region = us-east-1
      URL = https://aws.example.com
      SigningRegion = us-east-1
    spares: [cloud-config/aws-invalid-override, cloud-config/aws-skipped-override]

  - name: the old name of the load balancer API is skipped
    input: |
      [ServiceOverride "1"]
      Service = elasticloadbalancing
      Region = eu-west-1
      URL = https://aws.example.com
      SigningRegion = eu-west-1
    findings: [warning cloud-config/aws-skipped-override]
    mentions: [Elastic Load Balancing v2]

  - name: an older CCM takes ec2
    config: {provider: aws, controllers: [{id: aws-ccm, version: 1.32.3}]}
    input: |
      [ServiceOverride "1"]
      Service = ec2
      Region = eu-west-1
      URL = https://aws.example.com
      SigningRegion = eu-west-1

  - name: an older CCM skips EC2
    config: {provider: aws, controllers: [{id: aws-ccm, version: 1.33.0}]}
    input: |
      [ServiceOverride "1"]
      Service = EC2
      Region = eu-west-1
      URL = https://aws.example.com
      SigningRegion = eu-west-1
    findings: [warning cloud-config/aws-skipped-override]

  - name: the autoscaler skips EC2
    config: {provider: aws, cloudConfigConsumers: [cluster-autoscaler@1.35]}
    input: |
      [ServiceOverride "1"]
      Service = EC2
      Region = eu-west-1
      URL = https://aws.example.com
      SigningRegion = eu-west-1
    findings: [warning cloud-config/aws-skipped-override]
    mentions: [cluster-autoscaler 1.35]

  - name: a shared file has both spellings
    config: {provider: aws, cloudConfigConsumers: [cluster-autoscaler@1.35]}
    input: |
      [ServiceOverride "1"]
      Service = EC2
      Region = eu-west-1
      URL = https://aws.example.com
      SigningRegion = eu-west-1
      [ServiceOverride "2"]
      Service = ec2
      Region = eu-west-1
      URL = https://aws.example.com
      SigningRegion = eu-west-1
      [ServiceOverride "3"]
      Service = autoscaling
      Region = eu-west-1
      URL = https://aws.example.com
      SigningRegion = eu-west-1

  - name: no reader calls s3
    input: |
      [ServiceOverride "1"]
      Service = s3
      Region = eu-west-1
      URL = https://aws.example.com
      SigningRegion = eu-west-1
    findings: [warning cloud-config/aws-skipped-override]
