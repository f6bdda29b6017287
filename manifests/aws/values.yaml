# Each section takes all the values of that chart. See docs/install.md.
ccm-guard:
  configFromParent: true
  config:
    provider: aws
    # controllers is derived from the sections below. An entry here adds a controller, or settings to one of them.

aws-cloud-controller-manager:
  # false on EKS, whose control plane runs it.
  enabled: true
  image:
    # Keep it at the cluster's minor release.
    tag: v1.35.0
  # With the chart's own arguments it exits: routes are on, and there is no --cluster-cidr.
  args:
    - --v=2
    - --cloud-provider=aws
    - --configure-cloud-routes=false
  # Some CNIs wait for the node addresses that it sets, so it must not wait for them.
  hostNetworking: true
  tolerations:
    - {key: node.cloudprovider.kubernetes.io/uninitialized, operator: Exists, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoSchedule}
    - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
    - {key: node-role.kubernetes.io/master, operator: Exists, effect: NoSchedule}

aws-load-balancer-controller:
  enabled: true
  # Required.
  clusterName: ""
  # Otherwise each upgrade replaces its certificate, and its webhooks refuse writes until its pods have the new one.
  keepTLSSecret: true
  # While this is on, every new LoadBalancer Service with no class goes to this controller, and none to the CCM.
  enableServiceMutatorWebhook: true
  # Its mutator fails closed on Services of every type, so keep it off those that a cluster needs in order to start.
  serviceMutatorWebhookConfig:
    namespaceSelectors:
      - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system]}
    objectSelector:
      matchExpressions:
        - {key: app.kubernetes.io/name, operator: NotIn, values: [ccm-guard]}
