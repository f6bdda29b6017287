# Generated from manifests/chart by npm run manifests.
---
apiVersion: v1
kind: Namespace
metadata:
  name: ccm-guard
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ccm-guard
  namespace: ccm-guard
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: ccm-guard
  policyTypes:
    - Ingress
    - Egress
  ingress:
    - ports:
        - protocol: TCP
          port: 10271
    - ports:
        - protocol: TCP
          port: 10250
  egress:
    - ports:
        - port: 443
          protocol: TCP
        - port: 6443
          protocol: TCP
        - port: 8443
          protocol: TCP
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: ccm-guard
  namespace: ccm-guard
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: ccm-guard
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ccm-guard
  namespace: ccm-guard
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
---
apiVersion: v1
kind: Secret
metadata:
  name: ccm-guard-tls
  namespace: ccm-guard
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
type: Opaque
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ccm-guard
  namespace: ccm-guard
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
data:
  config.yaml: |
    nodeGroups:
      enabled: true
    provider: aws
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
  name: ccm-guard
rules:
  - apiGroups:
      - ''
    resources:
      - nodes
      - services
      - namespaces
    verbs:
      - list
      - watch
  - apiGroups:
      - apps
    resources:
      - deployments
      - daemonsets
    verbs:
      - list
      - watch
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingwebhookconfigurations
    verbs:
      - list
      - watch
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    resourceNames:
      - cloud-controller-manager
      - aws-load-balancer-controller-leader
      - ingress-gce-lock
      - l4-lb-controller-gce-lock
    verbs:
      - list
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - validatingwebhookconfigurations
      - mutatingwebhookconfigurations
    resourceNames:
      - ccm-guard
    verbs:
      - get
      - patch
  - apiGroups:
      - ''
    resources:
      - services
    verbs:
      - get
      - patch
  - apiGroups:
      - ''
    resources:
      - nodes
    verbs:
      - patch
  - apiGroups:
      - elbv2.k8s.aws
    resources:
      - targetgroupbindings
    verbs:
      - list
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
  name: ccm-guard-reports
rules:
  - apiGroups:
      - ''
    resources:
      - configmaps
    verbs:
      - list
      - watch
  - apiGroups:
      - apps
    resources:
      - statefulsets
    verbs:
      - list
      - watch
  - apiGroups:
      - bootstrap.cluster.x-k8s.io
    resources:
      - kubeadmconfigs
      - kubeadmconfigtemplates
    verbs:
      - list
      - watch
  - apiGroups:
      - controlplane.cluster.x-k8s.io
    resources:
      - kubeadmcontrolplanes
      - kubeadmcontrolplanetemplates
    verbs:
      - list
      - watch
  - apiGroups:
      - karpenter.k8s.aws
    resources:
      - ec2nodeclasses
    verbs:
      - list
      - watch
  - apiGroups:
      - machineconfiguration.openshift.io
    resources:
      - kubeletconfigs
    verbs:
      - list
      - watch
  - apiGroups:
      - ''
    resources:
      - events
    verbs:
      - create
  - apiGroups:
      - openreports.io
      - wgpolicyk8s.io
    resources:
      - reports
      - clusterreports
      - policyreports
      - clusterpolicyreports
    verbs:
      - list
      - watch
  - apiGroups:
      - openreports.io
      - wgpolicyk8s.io
    resources:
      - reports
      - clusterreports
      - policyreports
      - clusterpolicyreports
    resourceNames:
      - ccm-guard
      - ccm-guard-2
      - ccm-guard-3
      - ccm-guard-4
      - ccm-guard-5
      - ccm-guard-6
      - ccm-guard-7
      - ccm-guard-8
      - ccm-guard-9
      - ccm-guard-10
      - ccm-guard-11
      - ccm-guard-12
      - ccm-guard-13
      - ccm-guard-14
      - ccm-guard-15
      - ccm-guard-16
      - ccm-guard-17
      - ccm-guard-18
      - ccm-guard-19
      - ccm-guard-20
    verbs:
      - create
      - patch
      - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
  name: ccm-guard
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: ccm-guard
subjects:
  - kind: ServiceAccount
    name: ccm-guard
    namespace: ccm-guard
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
  name: ccm-guard-reports
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: ccm-guard-reports
subjects:
  - kind: ServiceAccount
    name: ccm-guard
    namespace: ccm-guard
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
  name: ccm-guard
  namespace: ccm-guard
rules:
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    verbs:
      - create
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    resourceNames:
      - ccm-guard
    verbs:
      - get
      - update
      - patch
  - apiGroups:
      - ''
    resources:
      - secrets
    resourceNames:
      - ccm-guard-tls
    verbs:
      - get
      - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
  name: ccm-guard
  namespace: ccm-guard
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: ccm-guard
subjects:
  - kind: ServiceAccount
    name: ccm-guard
    namespace: ccm-guard
---
apiVersion: v1
kind: Service
metadata:
  name: ccm-guard
  namespace: ccm-guard
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
spec:
  selector:
    app.kubernetes.io/name: ccm-guard
  ports:
    - name: webhook
      port: 443
      targetPort: webhook
    - name: metrics
      port: 8080
      targetPort: metrics
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ccm-guard
  namespace: ccm-guard
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: ccm-guard
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: ccm-guard
        app.kubernetes.io/version: 0.1.0
    spec:
      serviceAccountName: ccm-guard
      enableServiceLinks: false
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsGroup: 65532
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile:
          type: RuntimeDefault
      tolerations:
        - key: node.cloudprovider.kubernetes.io/uninitialized
          operator: Exists
          effect: NoSchedule
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys:
            - pod-template-hash
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: ccm-guard
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys:
            - pod-template-hash
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: ccm-guard
      containers:
        - name: ccm-guard
          image: ccm-guard:0.1.0
          imagePullPolicy: IfNotPresent
          args:
            - serve
            - --config=/etc/ccm-guard/config/config.yaml
            - --namespace=ccm-guard
            - --port=10250
            - --metrics-port=10271
            - --drain-seconds=5
            - --certificate-lifetime=90d
          ports:
            - name: webhook
              containerPort: 10250
            - name: metrics
              containerPort: 10271
          startupProbe:
            httpGet:
              scheme: HTTPS
              port: webhook
              path: /healthz
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet:
              scheme: HTTPS
              port: webhook
              path: /healthz
            timeoutSeconds: 5
          readinessProbe:
            httpGet:
              scheme: HTTPS
              port: webhook
              path: /readyz
            periodSeconds: 2
            timeoutSeconds: 2
          resources:
            limits:
              cpu: '1'
              memory: 768Mi
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop:
                - ALL
          volumeMounts:
            - name: config
              mountPath: /etc/ccm-guard/config
              readOnly: true
      volumes:
        - name: config
          configMap:
            name: ccm-guard
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: ccm-guard
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
webhooks:
  - name: mutate.services.ccm-guard.dev
    reinvocationPolicy: IfNeeded
    admissionReviewVersions:
      - v1
    sideEffects: None
    failurePolicy: Ignore
    timeoutSeconds: 3
    clientConfig:
      service:
        name: ccm-guard
        namespace: ccm-guard
        path: /mutate
        port: 443
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - ccm-guard
    rules:
      - apiGroups:
          - ''
        apiVersions:
          - v1
        resources:
          - services
        operations:
          - CREATE
          - UPDATE
        scope: '*'
    matchConditions:
      - name: load-balancer
        expression: >-
          [object, oldObject].exists(s, s != null && (s.spec.type == 'LoadBalancer' ||
          ['service.beta.kubernetes.io/aws-load-balancer-type', 'cloud.google.com/neg',
          'cloud.google.com/backend-config', 'beta.cloud.google.com/backend-config', 'cloud.google.com/app-protocols',
          'service.alpha.kubernetes.io/app-protocols' ].exists(key, key in s.metadata.?annotations.orValue({}))))
      - name: changed
        expression: >-
          oldObject == null || object.spec != oldObject.spec || object.metadata.?annotations.orValue({}) !=
          oldObject.metadata.?annotations.orValue({})
      - name: not-being-deleted
        expression: '!has(object.metadata.deletionTimestamp)'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: ccm-guard-nodes
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
spec:
  failurePolicy: Fail
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
      - apiGroups:
          - ''
        apiVersions:
          - v1
        resources:
          - nodes
        operations:
          - UPDATE
        scope: '*'
  matchConditions:
    - name: by-ccm-guard
      expression: request.userInfo.username == 'system:serviceaccount:ccm-guard:ccm-guard'
  validations:
    - expression: object.spec == oldObject.spec
      message: ccm-guard may not change spec
    - expression: object.metadata.?finalizers == oldObject.metadata.?finalizers
      message: ccm-guard may not change metadata.finalizers
    - expression: object.metadata.?ownerReferences == oldObject.metadata.?ownerReferences
      message: ccm-guard may not change metadata.ownerReferences
    - expression: object.metadata.?generateName == oldObject.metadata.?generateName
      message: ccm-guard may not change metadata.generateName
    - expression: object.metadata.?annotations == oldObject.metadata.?annotations
      message: ccm-guard may not change metadata.annotations
    - expression: >-
        [object, oldObject].all(side, side.metadata.?labels.orValue({}).all(key, key.startsWith('ccm-guard.dev/') ||
        object.metadata.?labels[?key] == oldObject.metadata.?labels[?key]))
      message: ccm-guard may change only labels that start with ccm-guard.dev/
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: ccm-guard-services
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
spec:
  failurePolicy: Fail
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
      - apiGroups:
          - ''
        apiVersions:
          - v1
        resources:
          - services
        operations:
          - UPDATE
        scope: '*'
  matchConditions:
    - name: by-ccm-guard
      expression: request.userInfo.username == 'system:serviceaccount:ccm-guard:ccm-guard'
  validations:
    - expression: object.spec == oldObject.spec
      message: ccm-guard may not change spec
    - expression: object.metadata.?finalizers == oldObject.metadata.?finalizers
      message: ccm-guard may not change metadata.finalizers
    - expression: object.metadata.?ownerReferences == oldObject.metadata.?ownerReferences
      message: ccm-guard may not change metadata.ownerReferences
    - expression: object.metadata.?generateName == oldObject.metadata.?generateName
      message: ccm-guard may not change metadata.generateName
    - expression: object.metadata.?labels == oldObject.metadata.?labels
      message: ccm-guard may not change metadata.labels
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: ccm-guard-nodes
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
spec:
  policyName: ccm-guard-nodes
  validationActions:
    - Deny
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: ccm-guard-services
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
spec:
  policyName: ccm-guard-services
  validationActions:
    - Deny
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: ccm-guard
  labels:
    app.kubernetes.io/name: ccm-guard
    app.kubernetes.io/version: 0.1.0
webhooks:
  - name: services.ccm-guard.dev
    admissionReviewVersions:
      - v1
    sideEffects: None
    failurePolicy: Ignore
    timeoutSeconds: 3
    clientConfig:
      service:
        name: ccm-guard
        namespace: ccm-guard
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - ccm-guard
    rules:
      - apiGroups:
          - ''
        apiVersions:
          - v1
        resources:
          - services
        operations:
          - CREATE
          - UPDATE
        scope: '*'
    matchConditions:
      - name: load-balancer
        expression: >-
          [object, oldObject].exists(s, s != null && (s.spec.type == 'LoadBalancer' ||
          ['service.beta.kubernetes.io/aws-load-balancer-type', 'cloud.google.com/neg',
          'cloud.google.com/backend-config', 'beta.cloud.google.com/backend-config', 'cloud.google.com/app-protocols',
          'service.alpha.kubernetes.io/app-protocols' ].exists(key, key in s.metadata.?annotations.orValue({}))))
      - name: changed
        expression: >-
          oldObject == null || object.spec != oldObject.spec || object.metadata.?annotations.orValue({}) !=
          oldObject.metadata.?annotations.orValue({})
      - name: not-being-deleted
        expression: '!has(object.metadata.deletionTimestamp)'
  - name: cloud-config.ccm-guard.dev
    admissionReviewVersions:
      - v1
    sideEffects: None
    failurePolicy: Ignore
    timeoutSeconds: 3
    clientConfig:
      service:
        name: ccm-guard
        namespace: ccm-guard
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - ccm-guard
    rules:
      - apiGroups:
          - ''
        apiVersions:
          - v1
        resources:
          - configmaps
        operations:
          - CREATE
          - UPDATE
        scope: '*'
    matchConditions:
      - name: holds-a-cloud-config
        expression: >-
          [object.?data.orValue({}), object.?binaryData.orValue({})].exists(files, files.exists(key, (key == 'config' ?
          object.metadata.name : key).matches(
          '(?i)(^|[^a-z])((cloud|cloudprovider|cloudconfig|gce|gcp|aws|openstack)([-_][a-z0-9_-]{0,64})?[.](conf|config|ini)|cloud[-_]?(provider[-_])?config)$|(^|[/_-])azure[.]json$')))
      - name: changed
        expression: >-
          oldObject == null || object.?data.orValue({}) != oldObject.?data.orValue({}) || object.?binaryData.orValue({})
          != oldObject.?binaryData.orValue({})
      - name: not-being-deleted
        expression: '!has(object.metadata.deletionTimestamp)'
  - name: ccm-workloads.ccm-guard.dev
    admissionReviewVersions:
      - v1
    sideEffects: None
    failurePolicy: Ignore
    timeoutSeconds: 3
    clientConfig:
      service:
        name: ccm-guard
        namespace: ccm-guard
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - ccm-guard
    rules:
      - apiGroups:
          - apps
        apiVersions:
          - v1
        resources:
          - deployments
          - daemonsets
          - statefulsets
        operations:
          - CREATE
          - UPDATE
        scope: '*'
    matchConditions:
      - name: runs-a-ccm
        expression: object.spec.template.spec.containers.exists(c, c.?image.orValue('').contains('cloud-controller-manager'))
      - name: changed
        expression: oldObject == null || object.spec.template != oldObject.spec.template
  - name: kubeadm-config.ccm-guard.dev
    admissionReviewVersions:
      - v1
    sideEffects: None
    failurePolicy: Ignore
    timeoutSeconds: 3
    clientConfig:
      service:
        name: ccm-guard
        namespace: ccm-guard
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - ccm-guard
    rules:
      - apiGroups:
          - ''
        apiVersions:
          - v1
        resources:
          - configmaps
        operations:
          - CREATE
          - UPDATE
        scope: '*'
    matchConditions:
      - name: kept-by-kubeadm
        expression: >-
          request.namespace == 'kube-system' &&
          object.metadata.?name.orValue('').matches('^(kubeadm-config|kubelet-config(-1[.][0-9]+)?)$')
      - name: changed
        expression: oldObject == null || object.?data.orValue({}) != oldObject.?data.orValue({})
  - name: node-bootstrap.ccm-guard.dev
    admissionReviewVersions:
      - v1
    sideEffects: None
    failurePolicy: Ignore
    timeoutSeconds: 3
    clientConfig:
      service:
        name: ccm-guard
        namespace: ccm-guard
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values:
            - ccm-guard
    rules:
      - apiGroups:
          - bootstrap.cluster.x-k8s.io
        apiVersions:
          - '*'
        resources:
          - kubeadmconfigs
          - kubeadmconfigtemplates
        operations:
          - CREATE
          - UPDATE
        scope: '*'
      - apiGroups:
          - controlplane.cluster.x-k8s.io
        apiVersions:
          - '*'
        resources:
          - kubeadmcontrolplanes
          - kubeadmcontrolplanetemplates
        operations:
          - CREATE
          - UPDATE
        scope: '*'
      - apiGroups:
          - karpenter.k8s.aws
        apiVersions:
          - '*'
        resources:
          - ec2nodeclasses
        operations:
          - CREATE
          - UPDATE
        scope: '*'
      - apiGroups:
          - machineconfiguration.openshift.io
        apiVersions:
          - '*'
        resources:
          - kubeletconfigs
        operations:
          - CREATE
          - UPDATE
        scope: '*'
    matchConditions:
      - name: not-a-copy
        expression: request.kind.kind != 'KubeadmConfig' || !has(object.metadata.ownerReferences)
      - name: changed
        expression: oldObject == null || object.?spec.orValue({}) != oldObject.?spec.orValue({})
      - name: not-being-deleted
        expression: '!has(object.metadata.deletionTimestamp)'
