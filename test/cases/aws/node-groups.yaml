defaults:
  prefixOf: aws-ccm
  config: {controllers: [aws-ccm], nodeGroups: {enabled: true}}
  nodes:
    - {count: 300, zone: us-east-1a, labels: {kops.k8s.io/instancegroup: nodes}}
    - {count: 1, zone: us-east-1a, labels: {kops.k8s.io/instancegroup: ml-cpu}}
    - {count: 2, zone: us-east-1a, labels: {kops.k8s.io/instancegroup: ml-gpu}}
    - {count: 4, zone: us-east-1a, labels: {eks.amazonaws.com/nodegroup: search}}
    - {count: 8, zone: us-east-1a, labels: {alpha.eksctl.io/nodegroup-name: ng-1}}
    - {count: 16, zone: us-east-1a, labels: {karpenter.sh/nodepool: spot}}
    - {count: 32, zone: us-east-1a, labels: {example.com/pool: edge}}
    - {count: 64, zone: us-east-1a, labels: {kops.k8s.io/instancegroup: nodes.large}}
cases:
  - name: two groups on the CCM, with the quota counted for them alone
    service: {annotations: {type: nlb, node-groups: 'ml-cpu,ml-gpu'}, ports: [80, 443, 9000]}
    builds: {targets: 3}
    spares: [aws/node-groups-unread, aws/invalid-node-groups, aws/unknown-node-group, aws/node-groups-cap]
  - name: two groups on the LBC, as people type them
    config: &lbc {controllers: [aws-lbc], nodeGroups: {enabled: true}}
    service: {annotations: {node-groups: " ml-gpu,\n ml-cpu, ml-gpu,\n"}}
    builds: {targets: 3}
  - name: with nothing known of the controllers
    config: {nodeGroups: {enabled: true}}
    service: {annotations: {node-groups: ml-cpu}}
  - name: groups of EKS, eksctl and Karpenter
    service: {annotations: {node-groups: 'search,ng-1,spot'}}
    builds: {targets: 28}
  - name: Auto Scaling groups of kops, EKS and eksctl
    service:
      annotations:
        node-groups: ml-gpu.prod.example.com,eks-search-6ec2a8f1-3b7d-9c40-12ab-0123456789ab,eksctl-prod-nodegroup-ng-1-NodeGroup-1A2B3C
    builds: {targets: 14}
  - name: the Auto Scaling group of a kops group with a dot in its name
    service: {annotations: {node-groups: nodes.large.k8s.local}}
    builds: {targets: 64}
  - name: a group under a label from the config
    config: {controllers: [aws-ccm], nodeGroups: {enabled: true, labelKeys: [example.com/pool]}}
    service: {annotations: {node-groups: 'edge,ml-cpu'}}
    builds: {targets: 33}
  - name: an empty list is no list
    service: {annotations: {node-groups: ''}}
    builds: {targets: 427}
  - name: an unknown group beside a known one
    service: {annotations: {node-groups: 'ml-cpu,serach'}}
    findings: [warning aws/unknown-node-group]
    mentions: ['Did you mean search?']
    builds: {targets: 1}
  - name: a group that only starts like another
    service: {annotations: {node-groups: 'nodes.small,eks-search-2'}}
    findings: [warning aws/unknown-node-group, warning aws/unknown-node-group]
    builds: {targets: 0}
  - name: no node has a group label
    nodes: [{count: 2}]
    service: {annotations: {node-groups: edge}}
    findings: [warning aws/unknown-node-group]
    mentions: [nodeGroups.labelKeys]
  - name: without Nodes no group is unknown
    nodes: null
    service: {annotations: {node-groups: anything}}
  - name: names without commas
    service: {annotations: {node-groups: ml-cpu ml-gpu}}
    findings: [error aws/invalid-node-groups]
  - name: groups beside a selector of the user's own
    service: {annotations: {node-groups: ml-cpu, target-node-labels: karpenter.sh/nodepool=spot}}
    findings: [error aws/invalid-node-groups]
    mentions: [ambiguous]
  - name: nothing translates the annotation
    config: {controllers: [aws-ccm]}
    service: {annotations: {node-groups: ml-cpu ml-gpu}}
    findings: [warning aws/node-groups-unread]
    builds: {targets: 427}
  - name: IP targets are not nodes
    config: *lbc
    service: {annotations: {node-groups: ml-cpu, nlb-target-type: ip}}
    findings: [warning aws/node-groups-unread]

  - name: a live load balancer moves from its own selector to groups
    previous: {annotations: {target-node-labels: karpenter.sh/nodepool=spot}, address: &host a1.us-east-1.elb.amazonaws.com}
    service: {annotations: {node-groups: 'ml-cpu,ml-gpu'}}
    builds: {targets: 3}
    spares: [aws/stale-selector, aws/targets-emptied]
  - name: a live load balancer moves to a group with no node
    previous: {annotations: {node-groups: ml-cpu}, address: *host}
    service: {annotations: {node-groups: ml-tpu}}
    findings: [error aws/targets-emptied, warning aws/unknown-node-group]
  - name: a manifest brings back a derived selector of other groups
    previous: {annotations: {node-groups: ml-cpu}, address: *host}
    service: {annotations: {node-groups: ml-cpu, target-node-labels: ccm-guard.dev/groups-0123456789abcdef=true}}
    findings: [error aws/stale-selector]
  - name: a manifest sets the right selector before its label is on the nodes
    previous: {annotations: {node-groups: ml-cpu}, address: *host}
    service: {annotations: {node-groups: ml-cpu, target-node-labels: &ml-cpu ccm-guard.dev/groups-c21f196b3e614daf=true}}
    findings: [error aws/stale-selector]
  - name: the reconciler sets it afterwards
    nodes: [{labels: {kops.k8s.io/instancegroup: ml-cpu, ccm-guard.dev/groups-c21f196b3e614daf: 'true'}}, {}]
    previous: {annotations: {node-groups: ml-cpu}, address: *host}
    service: {annotations: {node-groups: ml-cpu, target-node-labels: *ml-cpu}}
    spares: [aws/stale-selector]

  - name: a new list at the cap
    nodes: &full
      - labels: {kops.k8s.io/instancegroup: ml-cpu, ccm-guard.dev/groups-c21f196b3e614daf: 'true', ccm-guard.dev/groups-0000000000000000: '', ccm-guard.dev/groups-0000000000000001: '', ccm-guard.dev/groups-0000000000000002: '', ccm-guard.dev/groups-0000000000000003: '', ccm-guard.dev/groups-0000000000000004: '', ccm-guard.dev/groups-0000000000000005: '', ccm-guard.dev/groups-0000000000000006: '', ccm-guard.dev/groups-0000000000000007: '', ccm-guard.dev/groups-0000000000000008: '', ccm-guard.dev/groups-0000000000000009: '', ccm-guard.dev/groups-000000000000000a: '', ccm-guard.dev/groups-000000000000000b: '', ccm-guard.dev/groups-000000000000000c: '', ccm-guard.dev/groups-000000000000000d: '', ccm-guard.dev/groups-000000000000000e: '', ccm-guard.dev/groups-000000000000000f: '', ccm-guard.dev/groups-0000000000000010: '', ccm-guard.dev/groups-0000000000000011: '', ccm-guard.dev/groups-0000000000000012: '', ccm-guard.dev/groups-0000000000000013: '', ccm-guard.dev/groups-0000000000000014: '', ccm-guard.dev/groups-0000000000000015: '', ccm-guard.dev/groups-0000000000000016: '', ccm-guard.dev/groups-0000000000000017: '', ccm-guard.dev/groups-0000000000000018: '', ccm-guard.dev/groups-0000000000000019: '', ccm-guard.dev/groups-000000000000001a: '', ccm-guard.dev/groups-000000000000001b: '', ccm-guard.dev/groups-000000000000001c: '', ccm-guard.dev/groups-000000000000001d: '', ccm-guard.dev/groups-000000000000001e: '', ccm-guard.dev/groups-000000000000001f: '', ccm-guard.dev/groups-0000000000000020: '', ccm-guard.dev/groups-0000000000000021: '', ccm-guard.dev/groups-0000000000000022: '', ccm-guard.dev/groups-0000000000000023: '', ccm-guard.dev/groups-0000000000000024: '', ccm-guard.dev/groups-0000000000000025: '', ccm-guard.dev/groups-0000000000000026: '', ccm-guard.dev/groups-0000000000000027: '', ccm-guard.dev/groups-0000000000000028: '', ccm-guard.dev/groups-0000000000000029: '', ccm-guard.dev/groups-000000000000002a: '', ccm-guard.dev/groups-000000000000002b: '', ccm-guard.dev/groups-000000000000002c: '', ccm-guard.dev/groups-000000000000002d: '', ccm-guard.dev/groups-000000000000002e: '', ccm-guard.dev/groups-000000000000002f: '', ccm-guard.dev/groups-0000000000000030: '', ccm-guard.dev/groups-0000000000000031: '', ccm-guard.dev/groups-0000000000000032: '', ccm-guard.dev/groups-0000000000000033: '', ccm-guard.dev/groups-0000000000000034: '', ccm-guard.dev/groups-0000000000000035: '', ccm-guard.dev/groups-0000000000000036: '', ccm-guard.dev/groups-0000000000000037: '', ccm-guard.dev/groups-0000000000000038: '', ccm-guard.dev/groups-0000000000000039: '', ccm-guard.dev/groups-000000000000003a: '', ccm-guard.dev/groups-000000000000003b: '', ccm-guard.dev/groups-000000000000003c: '', ccm-guard.dev/groups-000000000000003d: '', ccm-guard.dev/groups-000000000000003e: '', ccm-guard.dev/groups-000000000000003f: '', ccm-guard.dev/groups-0000000000000040: '', ccm-guard.dev/groups-0000000000000041: '', ccm-guard.dev/groups-0000000000000042: '', ccm-guard.dev/groups-0000000000000043: '', ccm-guard.dev/groups-0000000000000044: '', ccm-guard.dev/groups-0000000000000045: '', ccm-guard.dev/groups-0000000000000046: '', ccm-guard.dev/groups-0000000000000047: '', ccm-guard.dev/groups-0000000000000048: '', ccm-guard.dev/groups-0000000000000049: '', ccm-guard.dev/groups-000000000000004a: '', ccm-guard.dev/groups-000000000000004b: '', ccm-guard.dev/groups-000000000000004c: '', ccm-guard.dev/groups-000000000000004d: '', ccm-guard.dev/groups-000000000000004e: '', ccm-guard.dev/groups-000000000000004f: '', ccm-guard.dev/groups-0000000000000050: '', ccm-guard.dev/groups-0000000000000051: '', ccm-guard.dev/groups-0000000000000052: '', ccm-guard.dev/groups-0000000000000053: '', ccm-guard.dev/groups-0000000000000054: '', ccm-guard.dev/groups-0000000000000055: '', ccm-guard.dev/groups-0000000000000056: '', ccm-guard.dev/groups-0000000000000057: '', ccm-guard.dev/groups-0000000000000058: '', ccm-guard.dev/groups-0000000000000059: '', ccm-guard.dev/groups-000000000000005a: '', ccm-guard.dev/groups-000000000000005b: '', ccm-guard.dev/groups-000000000000005c: '', ccm-guard.dev/groups-000000000000005d: '', ccm-guard.dev/groups-000000000000005e: '', ccm-guard.dev/groups-000000000000005f: '', ccm-guard.dev/groups-0000000000000060: '', ccm-guard.dev/groups-0000000000000061: '', ccm-guard.dev/groups-0000000000000062: ''}
      - labels: {kops.k8s.io/instancegroup: ml-gpu}
    service: {annotations: {node-groups: ml-gpu}}
    findings: [error aws/node-groups-cap]
  - name: a list that has its label already, at the cap
    nodes: *full
    service: {annotations: {node-groups: ml-cpu}}

  - name: the opt-in rule refuses a new NLB of the CCM
    config: &strict {controllers: [aws-ccm, {id: aws-lbc, serviceMutator: false}], rules: {aws/no-new-ccm-nlb: true}}
    nodes: null
    service: {annotations: {type: nlb}}
    findings: [error aws/no-new-ccm-nlb]
    mentions: ['spec.loadBalancerClass: service.k8s.aws/nlb', 'aws-load-balancer-scheme: "internet-facing"']
  - name: the equivalent of a private one is private
    config: *strict
    nodes: null
    service: {annotations: {type: nlb, internal: 'true'}}
    findings: [error aws/no-new-ccm-nlb]
    mentions: ['aws-load-balancer-scheme: "internal"']
  - name: it leaves a live one alone
    config: *strict
    nodes: null
    previous: {annotations: {type: nlb}, address: a1.elb.us-east-1.amazonaws.com}
    service: {annotations: {type: nlb}, ports: [81]}
    spares: [aws/no-new-ccm-nlb]
  - name: the default class hands a new Service to the LBC
    config: {controllers: [aws-ccm, {id: aws-lbc, serviceMutator: false}], mutations: [default-class]}
    nodes: null
    service: {}
    builds: {owner: aws-lbc, exposure: private}
