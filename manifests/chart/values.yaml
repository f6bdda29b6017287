# The config file: see docs/reference/config.md. Pods reload it with no restart.
# With provider: aws, nodeGroups.enabled defaults to true. Policies must be inline.
config: {}
# For a parent chart that renders the ConfigMap itself, as manifests/aws does.
configFromParent: false

image:
  # No image is published. Build and push one, and name it here: see docs/install.md.
  repository: ccm-guard
  # The chart's appVersion, if empty.
  tag: ""
  # sha256:..., which outranks the tag.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

webhook:
  # false removes the webhook configurations. Reports and node groups carry on.
  enabled: true
  # Fail applies only to Services, and only in namespaces whose mode is enforce. All else always fails open.
  failurePolicy: Ignore
  timeoutSeconds: 3
  # Also check cloud-configs inside Secrets. The API server then sends us those Secrets.
  secrets: false
  # More objects to send to config.policies, such as {apiGroups: [networking.k8s.io], resources: [ingresses]}.
  extraRules: []
  # For both webhook configurations.
  annotations: {}

certificate:
  # self: the pods issue and renew it. cert-manager: it does. secret: you do.
  source: self
  # With self. It is renewed at half of this.
  lifetime: 90d
  # With cert-manager: an issuer of yours that fills in ca.crt. If empty, the chart makes a CA.
  issuerRef: {}
  # With secret: holds tls.crt and tls.key for ccm-guard.<namespace>.svc.
  secretName: ""
  # With secret: the CA as PEM. Leave it empty if something else injects it.
  caBundle: ""

reports:
  # Policy reports and Events on stored objects.
  enabled: true
  # Cloud-config Secrets to cover, as namespace/name. Each is read by name.
  secrets: []

metrics:
  serviceMonitor:
    enabled: false
    labels: {}
  prometheusRule:
    enabled: false
    labels: {}

# For a control plane that cannot reach pod addresses, such as EKS with an overlay network.
hostNetwork: false
ports:
  # If null, 10250, which a private GKE control plane can reach. On the host network the kubelet has that, so 10270.
  webhook: null
  metrics: 10271

networkPolicy:
  enabled: true
  # NetworkPolicy peers. Empty allows all: where the API server calls from differs from cluster to cluster.
  webhookFrom: []
  metricsFrom: []
  # The pods call only the API server. Add its addresses under `to`, and its port if it is not here.
  egress:
    - ports:
        - {protocol: TCP, port: 443}
        - {protocol: TCP, port: 6443}
        - {protocol: TCP, port: 8443}

replicaCount: 2
resources:
  requests: {cpu: 50m, memory: 128Mi}
  limits: {cpu: "1", memory: 768Mi}
priorityClassName: ""
nodeSelector:
  kubernetes.io/os: linux
affinity: {}
# Besides the uninitialized taint and, on the host network, the not-ready one.
tolerations: []
podAnnotations: {}
podLabels: {}
# On OpenShift, set runAsUser and runAsGroup to null.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  seccompProfile: {type: RuntimeDefault}
