defaults:
  config:
    provider: aws
    controllers: [aws-ccm]
    kubernetesVersion: '1.34'
  webhook: false
cases:
  - name: an initialised Node
    input: |
      apiVersion: v1
      kind: Node
      metadata:
        name: n1
        labels: { topology.kubernetes.io/zone: a }
      spec: { providerID: aws:///a/i-0abc }
    spares: [node/provider-id, node/never-initialised, node/taint-stays]

  - name: an id that no AWS controller reads
    input: |
      apiVersion: v1
      kind: Node
      metadata:
        name: n1
        labels: { topology.kubernetes.io/zone: a }
      spec: { providerID: aws:///a/node-1 }
    findings: [warning node/provider-id]
    mentions: [AWS Load Balancer Controller]

  - name: an id that is judged by its own scheme
    config: null
    input: |
      apiVersion: v1
      kind: Node
      metadata:
        name: n1
        labels: { topology.kubernetes.io/zone: a }
      spec: { providerID: digitalocean://web }
    findings: [warning node/provider-id]

  - name: no taint and no id
    input: |
      apiVersion: v1
      kind: Node
      metadata:
        name: n1
      spec: { podCIDR: 10.0.0.0/24 }
    findings: [warning node/never-initialised]
    mentions: [--cloud-provider=external]

  - name: an id but none of the labels
    input: |
      apiVersion: v1
      kind: Node
      metadata:
        name: n1
      spec: { providerID: aws:///a/i-0abc }
    findings: [warning node/never-initialised]

  - name: no id on bare metal
    config: {provider: metallb}
    input: |
      apiVersion: v1
      kind: Node
      metadata:
        name: n1
      spec: { podCIDR: 10.0.0.0/24 }
    spares: [node/never-initialised]

  - name: a virtual kubelet
    input: |
      apiVersion: v1
      kind: Node
      metadata:
        name: n1
        labels: { type: virtual-kubelet }
      spec: { podCIDR: 10.0.0.0/24 }
    spares: [node/never-initialised]

  - name: a taint that stays
    input: |
      apiVersion: v1
      kind: Node
      metadata:
        name: n1
        creationTimestamp: "2020-01-01T00:00:00Z"
        annotations: { alpha.kubernetes.io/provided-node-ip: 10.0.0.4 }
      spec: { taints: [{ key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule }] }
      status:
        conditions: [{ type: Ready, lastHeartbeatTime: "2020-01-01T00:30:00Z" }]
    findings: [warning node/taint-stays]
    mentions: [10.0.0.4]

  - name: a Node that was saved just after it registered
    input: |
      apiVersion: v1
      kind: Node
      metadata:
        name: n1
        creationTimestamp: "2020-01-01T00:00:00Z"
      spec: { taints: [{ key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule }] }
      status:
        conditions: [{ type: Ready, lastHeartbeatTime: "2020-01-01T00:01:00Z" }]
    spares: [node/taint-stays]

  - name: a taint with no CCM to remove it
    config:
      provider: aws
      controllers: [aws-lbc]
      kubernetesVersion: '1.34'
    input: |
      apiVersion: v1
      kind: Node
      metadata:
        name: n1
      spec: { taints: [{ key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule }] }
    findings: [warning node/taint-stays]
