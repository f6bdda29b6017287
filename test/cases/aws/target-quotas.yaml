defaults:
  prefixOf: aws-ccm
  config: {provider: aws, controllers: [aws-ccm]}
cases:
  - name: each node counts once for each port
    nodes: &large [{count: 440, zone: us-east-1a}, {count: 10, zone: us-east-1a, labels: {tier: edge}}]
    service: &three {annotations: {type: nlb}, ports: [80, 443, 9000]}
    findings: [error aws/target-quota]
    mentions:
      - 450 nodes in us-east-1a x 3 ports = 1,350 targets; the quota is 500
      - at most 166 nodes in each zone
      - keep to 1 port
      - quotas.nlbTargetsPerZone
  - name: a selector brings it under
    nodes: *large
    service: {annotations: {type: nlb, target-node-labels: tier=edge}, ports: [80, 443, 9000]}
    spares: [aws/target-quota]
  - name: so does a raised quota
    config: {controllers: [aws-ccm], quotas: {nlbTargetsPerZone: 2000}}
    nodes: *large
    service: *three
  - name: and so do IP targets
    config: &lbc {controllers: [aws-lbc]}
    nodes: *large
    service: {annotations: {nlb-target-type: ip}, ports: [80, 443, 9000]}
  - name: ports do not multiply on a Classic load balancer
    nodes: *large
    service: {ports: [80, 443, 9000]}
  - name: a Classic load balancer takes 1,000 instances
    nodes: [{count: 1001, zone: us-east-1a}]
    service: {}
    findings: [error aws/target-quota]
    mentions: [quotas.classicInstances]
  - name: just under 80%
    nodes: [{count: 133, zone: us-east-1a}]
    service: *three
  - name: at 80%
    nodes: [{count: 200, zone: us-east-1a}]
    service: &two {annotations: {type: nlb}, ports: [80, 443]}
    findings: [warning aws/target-quota]
    mentions: [80% of it, at most 199 nodes in each zone, keep to 1 port]
  - name: the advice of the warning ends it
    nodes: [{count: 199, zone: us-east-1a}]
    service: *two
  - name: the advice covers every quota that is passed
    nodes: [{count: 340, zone: a}, {count: 340, zone: b}, {count: 340, zone: c}]
    service: {annotations: {type: nlb, cross-zone-load-balancing-enabled: 'true'}, ports: [80, 443]}
    findings: [error aws/target-quota]
    mentions:
      - at most 250 nodes with service.beta.kubernetes.io/aws-load-balancer-target-node-labels or have AWS raise the quotas
      - quotas.nlbTargetsPerZone, quotas.nlbCrossZoneTargets and quotas.targetsPerTargetGroup
  - name: a cap for each zone may not be enough
    nodes: [{count: 510, zone: a}, {count: 510, zone: b}, {count: 510, zone: c}]
    service: {annotations: {type: nlb}}
    findings: [error aws/target-quota]
    mentions: ['at most 500 nodes in each zone and 1,000 in all']
  - name: at the quota
    nodes: [{count: 250, zone: us-east-1a}]
    service: *two
    findings: [warning aws/target-quota]
  - name: nodes of no known zone are not put in one
    nodes: [{count: 300}]
    service: *two
  - name: zones add up
    nodes: [{count: 45, zone: a}, {count: 45, zone: b}, {count: 45, zone: c}, {count: 45, zone: d}, {count: 45, zone: e}, {count: 45, zone: f}, {count: 45, zone: g}]
    service: {annotations: {type: nlb}, ports: [1000, 1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009]}
    findings: [error aws/target-quota]
    mentions: ['315 nodes x 10 ports = 3,150 targets; the quota is 3,000']
  - name: a target group has a quota of its own
    nodes: [{count: 340, zone: a}, {count: 340, zone: b}, {count: 340, zone: c}]
    service: {annotations: {type: nlb}}
    findings: [error aws/target-quota]
    mentions: [quotas.targetsPerTargetGroup]
  - name: with cross-zone on all zones share 500
    nodes: &spread [{count: 130, zone: a}, {count: 130, zone: b}]
    service: {annotations: {type: nlb, cross-zone-load-balancing-enabled: 'true'}, ports: [80, 443]}
    findings: [error aws/target-quota]
    mentions: [turn cross-zone load balancing off]
  - name: the LBC reads cross-zone from its attributes
    config: *lbc
    nodes: *spread
    service: {annotations: {attributes: load_balancing.cross_zone.enabled=true}, ports: [80, 443]}
    findings: [error aws/target-quota]
  - name: with cross-zone off they do not
    nodes: *spread
    service: *two
  - name: an overrun that shrinks is admitted
    nodes: *large
    previous: {annotations: {type: nlb}, ports: [80, 443, 9000], address: &host a1.elb.us-east-1.amazonaws.com}
    service: *two
    findings: [warning aws/target-quota]
  - name: an overrun that grows is not
    nodes: *large
    previous: {annotations: {type: nlb}, ports: [80, 443], address: *host}
    service: *three
    findings: [error aws/target-quota]

  - name: 51 listeners on an NLB
    config: *lbc
    service: {ports: &fifty-one [1000, 1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016, 1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033, 1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050]}
    findings: [error aws/listener-quota]
  - name: 50 listeners on an NLB
    config: *lbc
    service: {ports: [1000, 1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016, 1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033, 1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049]}
    spares: [aws/listener-quota]
  - name: 51 listeners on a Classic load balancer
    service: {ports: *fifty-one}

  - name: the CCM adds an ICMP rule for each range
    service: {ports: &five [1000, 1001, 1002, 1003, 1004], spec: {loadBalancerSourceRanges: &twelve ['10.0.0.0/24', '10.0.1.0/24', '10.0.2.0/24', '10.0.3.0/24', '10.0.4.0/24', '10.0.5.0/24', '10.0.6.0/24', '10.0.7.0/24', '10.0.8.0/24', '10.0.9.0/24', '10.0.10.0/24', '10.0.11.0/24']}}
    findings: [warning aws/security-group-quota]
    mentions: ['5 ports x 12 source ranges + 12 for ICMP = 72 rules', at most 10]
  - name: the LBC adds none
    config: *lbc
    service: {ports: *five, spec: {loadBalancerSourceRanges: *twelve}}
    spares: [aws/security-group-quota]
  - name: unless it is asked to
    config: *lbc
    service: {annotations: {enable-icmp-for-path-mtu-discovery: 'on'}, ports: *five, spec: {loadBalancerSourceRanges: *twelve}}
    findings: [warning aws/security-group-quota]
  - name: a prefix list takes at least one rule for each port
    config: *lbc
    service: {annotations: {security-group-prefix-lists: pl-0123abcd}, ports: *five, spec: {loadBalancerSourceRanges: *twelve}}
    findings: [warning aws/security-group-quota]
  - name: each IP family has its own 60 rules
    config: *lbc
    service:
      annotations: {ip-address-type: dualstack}
      ports: [1000, 1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016, 1017, 1018, 1019]
      spec: {loadBalancerSourceRanges: [10.0.0.0/24, 10.0.1.0/24, 10.0.2.0/24, '2001:db8::/48']}
  - name: a quota that the config states is certain
    config: {controllers: [aws-ccm], quotas: {securityGroupRules: 70}}
    service: {annotations: {type: nlb}, ports: *five, spec: {loadBalancerSourceRanges: *twelve}}
    findings: [error aws/security-group-quota]
    mentions: ["the nodes' security group"]

  - name: six security groups
    config: *lbc
    service: {annotations: {security-groups: 'sg-00,sg-01,sg-02,sg-03,sg-04,sg-05', manage-backend-security-group-rules: 'false'}}
    findings: [warning aws/attachment-quota]
  - name: five extra groups beside the CCM's own
    service: {annotations: {extra-security-groups: 'sg-00,sg-01,sg-02,sg-03,sg-04'}}
    findings: [warning aws/attachment-quota]
  - name: four extra groups
    service: {annotations: {extra-security-groups: 'sg-00,sg-01,sg-02,sg-03'}}
    spares: [aws/attachment-quota]
  - name: the default certificate does not count
    config: &one-certificate {controllers: [aws-lbc], quotas: {nlbCertificates: 1}}
    service: {annotations: {ssl-cert: 'arn:aws:acm:us-east-1:111122223333:certificate/0,arn:aws:acm:us-east-1:111122223333:certificate/1'}, ports: [443]}
  - name: the others do
    config: *one-certificate
    service: {annotations: {ssl-cert: 'arn:aws:acm:us-east-1:111122223333:certificate/0,arn:aws:acm:us-east-1:111122223333:certificate/1,arn:aws:acm:us-east-1:111122223333:certificate/2'}, ports: [443]}
    findings: [error aws/attachment-quota]
