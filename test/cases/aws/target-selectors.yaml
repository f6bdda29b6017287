defaults:
  prefixOf: aws-ccm
  config: &ccm {provider: aws, controllers: [aws-ccm]}
  nodes:
    - {count: 3, zone: us-east-1a, labels: {kops.k8s.io/instancegroup: nodes, tier: web}}
    - {count: 2, zone: us-east-1a, labels: {kops.k8s.io/instancegroup: ml-cpu, tier: ml}}
    - {count: 4, zone: us-east-1b, labels: {kops.k8s.io/instancegroup: ml-gpu, tier: ml, gpu: ''}}
cases:
  - name: items are joined by and
    service: {annotations: {target-node-labels: 'tier=ml, kops.k8s.io/instancegroup=ml-cpu'}}
    builds: {targets: 2}
    spares: [aws/no-targets, aws/misread-selector, aws/invalid-selector]
  - name: an empty selector takes every node
    service: {annotations: {target-node-labels: ''}}
    builds: {targets: 9}
  - name: a label of a single node can be selected
    service: {annotations: {target-node-labels: kubernetes.io/hostname=node-2}}
    builds: {targets: 1}
  - name: to the CCM a bare key asks that the label exist
    service: {annotations: {target-node-labels: 'tier=ml,gpu'}}
    builds: {targets: 4}
  - name: to the CCM an empty value asks the same
    service: {annotations: {target-node-labels: tier=}}
    builds: {targets: 9}
  - name: to the LBC an empty value must be empty
    config: &lbc {provider: aws, controllers: [aws-lbc]}
    service: {annotations: {target-node-labels: tier=}}
    findings: [warning aws/no-targets]
    mentions: ['Its values are ml, web']
  - name: the LBC matches a label whose value is empty
    config: *lbc
    service: {annotations: {target-node-labels: gpu=}}
    builds: {targets: 4}
  - name: the LBC trims around the equals sign
    config: *lbc
    service: {annotations: {target-node-labels: tier = ml}}
    builds: {targets: 6}
  - name: before 2.14.1 it does not
    config: {controllers: [{id: aws-lbc, version: 2.13.4}]}
    service: {annotations: {target-node-labels: tier = ml}}
    findings: [error aws/invalid-selector]
  - name: nor does the CCM
    service: {annotations: {target-node-labels: tier = ml}}
    findings: [warning aws/invalid-selector]
    builds: {targets: 0}
  - name: the CCM drops a trailing comma
    service: {annotations: {target-node-labels: 'tier=ml,'}}
    builds: {targets: 6}
  - name: the LBC keeps a trailing comma in the value
    config: *lbc
    nodes: null
    service: {annotations: {target-node-labels: 'tier=ml,'}}
    findings: [error aws/invalid-selector]
    mentions: ['"ml," is not a label value']
  - name: not-equals is no label key
    config: *lbc
    service: {annotations: {target-node-labels: tier!=ml}}
    findings: [error aws/invalid-selector]
  - name: with IP targets the selector is not judged against nodes
    config: *lbc
    service: {annotations: {nlb-target-type: ip}}
    builds: {targets: pods}
  - name: a double equals sign takes any value on the CCM
    service: {annotations: {target-node-labels: tier==ml}}
    findings: [warning aws/misread-selector]
    builds: {targets: 9}
    mentions: ['Write "tier=ml"']
  - name: a repeated key keeps its last value
    service: {annotations: {target-node-labels: 'kops.k8s.io/instancegroup=ml-cpu,kops.k8s.io/instancegroup=ml-gpu'}}
    findings: [warning aws/misread-selector]
    builds: {targets: 4}
    mentions: ['aws-load-balancer-node-groups: "ml-cpu,ml-gpu"']
  - name: a key repeated with one value loses nothing
    service: {annotations: {target-node-labels: 'tier=ml,tier=ml'}}
    spares: [aws/misread-selector]
  - name: a list of groups is seen without Nodes
    nodes: null
    service: {annotations: {target-node-labels: 'kops.k8s.io/instancegroup=ml-cpu,ml-gpu'}}
    findings: [warning aws/misread-selector]
  - name: a list of values is seen with Nodes
    service: {annotations: {target-node-labels: 'tier=web,ml'}}
    findings: [warning aws/no-targets]
    mentions: [not as a second value]
  - name: a misspelt key
    service: {annotations: {target-node-labels: kops.k8s.io/instance-group=ml-cpu}}
    findings: [warning aws/no-targets]
    mentions: ['Did you mean kops.k8s.io/instancegroup?']
  - name: a misspelt value
    service: {annotations: {target-node-labels: kops.k8s.io/instancegroup=node}}
    findings: [warning aws/no-targets]
    mentions: ['Did you mean nodes?']
  - name: an Auto Scaling group for a value
    service: {annotations: {target-node-labels: kops.k8s.io/instancegroup=ml-gpu.prod.example.com}}
    findings: [warning aws/no-targets]
    mentions: [write kops.k8s.io/instancegroup=ml-gpu.]
  - name: items that no one node has together
    service: {annotations: {target-node-labels: 'tier=web,gpu'}}
    findings: [warning aws/no-targets]
    mentions: [must match every item]
  - name: a key that every JavaScript object has is no label
    service: {annotations: {target-node-labels: constructor}}
    findings: [warning aws/no-targets]
  - name: without Nodes nothing is known
    nodes: null
    service: {annotations: {target-node-labels: tier=none}}
    spares: [aws/no-targets]

  - name: the nodes that the CCM skips
    nodes: &mixed
      - {count: 1}
      - {count: 2, ready: 'False'}
      - {count: 4, labels: {node.kubernetes.io/exclude-from-external-load-balancers: 'false'}}
      - {count: 8, labels: {node-role.kubernetes.io/master: ''}}
      - {count: 16, taints: [{key: karpenter.sh/disrupted, effect: NoSchedule}]}
      - {count: 32, labels: {node-role.kubernetes.io/control-plane: ''}}
      - {labels: {node.kubernetes.io/exclude-from-external-load-balancers: ''}}
      - {taints: [{key: ToBeDeletedByClusterAutoscaler, effect: NoSchedule}]}
      - {labels: {eks.amazonaws.com/compute-type: fargate}, providerID: 'aws:///us-east-1a/abc/fargate-ip-10-0-0-#'}
      - {providerID: ''}
    service: {}
    builds: {targets: 63}
  - name: before 1.34 the CCM skips a false exclusion label too
    config: {controllers: [{id: aws-ccm, version: 1.33.0}]}
    nodes: *mixed
    service: {}
    builds: {targets: 59}
  - name: the nodes that the LBC skips
    config: *lbc
    nodes: *mixed
    service: {}
    builds: {targets: 33}
  - name: before 2.12 the LBC keeps nodes that Karpenter disrupts
    config: {controllers: [{id: aws-lbc, version: 2.11.0}]}
    nodes: *mixed
    service: {}
    builds: {targets: 49}
  - name: the LBC falls back on nodes of unknown state
    config: *lbc
    nodes: [{count: 2, ready: Unknown}, {count: 1, ready: 'False'}]
    service: {}
    builds: {targets: 2}
  - name: every matching node is excluded
    nodes: [{count: 2, labels: {tier: ml, node.kubernetes.io/exclude-from-external-load-balancers: 'true'}}, {}]
    service: {annotations: {target-node-labels: tier=ml}}
    findings: [warning aws/no-targets]
    mentions: ['matches 2 nodes, but none']

  - name: an update that empties a live load balancer
    previous: {annotations: {target-node-labels: tier=ml}, address: &host a1.us-east-1.elb.amazonaws.com}
    service: {annotations: {target-node-labels: tier=mk}}
    findings: [error aws/targets-emptied, warning aws/no-targets]
  - name: a selector that can never match empties it whatever the Nodes
    nodes: null
    previous: {address: *host}
    service: {annotations: {target-node-labels: tier!=ml}}
    findings: [error aws/targets-emptied, warning aws/invalid-selector]
  - name: an update to other nodes
    previous: {annotations: {target-node-labels: tier=ml}, address: *host}
    service: {annotations: {target-node-labels: tier=web}}
    spares: [aws/targets-emptied]
  - name: an update of a load balancer that was empty already
    previous: {annotations: {target-node-labels: tier=batch}, address: *host}
    service: {annotations: {target-node-labels: tier=batch}, ports: [81]}
    findings: [warning aws/no-targets]
    spares: [aws/targets-emptied]
