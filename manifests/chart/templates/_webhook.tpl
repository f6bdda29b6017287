{{/* What every webhook entry has. Takes (dict "root" $ "path" "/validate"), and optionally "failurePolicy". */}}
{{- define "ccm-guard.webhook" -}}
admissionReviewVersions: [v1]
sideEffects: None
failurePolicy: {{ .failurePolicy | default "Ignore" }}
timeoutSeconds: {{ .root.Values.webhook.timeoutSeconds }}
clientConfig:
  service:
    name: ccm-guard
    namespace: {{ .root.Release.Namespace }}
    path: {{ .path }}
    port: 443
namespaceSelector:
  matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values: [{{ .root.Release.Namespace | quote }}]
{{- end }}

{{/* The writes to Services that concern us. A Service of another type can still get an NLB by annotation. */}}
{{- define "ccm-guard.serviceWrites" -}}
rules:
  - apiGroups: [""]
    apiVersions: [v1]
    resources: [services]
    operations: [CREATE, UPDATE]
matchConditions:
  - name: load-balancer
    expression: >-
      [object, oldObject].exists(s, s != null && (s.spec.type == 'LoadBalancer' ||
      ['service.beta.kubernetes.io/aws-load-balancer-type', 'cloud.google.com/neg',
      'cloud.google.com/backend-config', 'beta.cloud.google.com/backend-config',
      'cloud.google.com/app-protocols', 'service.alpha.kubernetes.io/app-protocols'
      ].exists(key, key in s.metadata.?annotations.orValue({}))))
  - name: changed
    expression: >-
      oldObject == null || object.spec != oldObject.spec ||
      object.metadata.?annotations.orValue({}) != oldObject.metadata.?annotations.orValue({})
  - name: not-being-deleted
    expression: "!has(object.metadata.deletionTimestamp)"
{{- end }}
