defaults: {prefixOf: gcp-ccm, config: {provider: gcp, controllers: [gcp-ccm, ingress-gce]}}
cases:
  - name: a target pool keeps NotReady, master and opted-back nodes
    nodes: &mixed
      - {count: 2, zone: us-east1-b}
      - {zone: us-east1-b, ready: 'False'}
      - {zone: us-east1-b, labels: {node-role.kubernetes.io/master: ''}}
      - {zone: us-east1-b, labels: {node.kubernetes.io/exclude-from-external-load-balancers: 'false'}}
      - {count: 2, zone: us-east1-b, labels: {operation.gke.io/type: drain}}
      - {zone: us-east1-b, taints: [{key: ToBeDeletedByClusterAutoscaler, effect: NoSchedule}]}
      - {}
    service: {}
    spares: [gcp/no-targets]
    builds: {targets: 8}
  - name: the CCM's instance groups skip a node with no zone
    nodes: *mixed
    service: {annotations: {load-balancer-type: Internal}}
    builds: {targets: 7}
  - name: endpoint groups skip draining nodes
    nodes: *mixed
    service: {class: networking.gke.io/l4-regional-internal}
    builds: {targets: 4}
  - name: ingress-gce's instance groups skip NotReady nodes
    nodes: *mixed
    service: {class: networking.gke.io/l4-regional-external}
    builds: {targets: 5}
  - name: a target pool with no eligible node
    nodes: &excluded [{count: 2, zone: us-east1-b, labels: {node.kubernetes.io/exclude-from-external-load-balancers: ''}}]
    service: {}
    findings: [error gcp/no-targets]
  - name: an internal load balancer waits for nodes
    nodes: *excluded
    service: {annotations: {load-balancer-type: Internal}}
    findings: [warning gcp/no-targets]
  - name: 250 nodes behind an internal load balancer
    nodes: [{count: 250, zone: us-east1-b}]
    service: {annotations: {load-balancer-type: Internal}}
    spares: [gcp/node-limit]
  - name: 251 nodes behind an internal load balancer
    nodes: [{count: 125, zone: us-east1-b}, {count: 126, zone: us-east1-c}]
    service: {annotations: {load-balancer-type: Internal}}
    findings: [warning gcp/node-limit]
    mentions: ['251', subsetting]
  - name: a backend service whose instance group is cut
    nodes: &large [{count: 1001, zone: us-east1-b}]
    service: {finalizers: [gke.networking.io/l4-netlb-v2]}
    findings: [warning gcp/node-limit]
    mentions: [us-east1-b, '1,000']
  - name: a target pool has no limit
    nodes: *large
    service: {}
