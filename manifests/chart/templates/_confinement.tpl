{{/*
RBAC cannot limit a patch to some fields, so an admission policy does. It matches only our ServiceAccount.
Takes (dict "root" $ "resource" "nodes" "fixed" METADATA_FIELDS), and optionally "labelPrefix".
*/}}
{{- define "ccm-guard.confinement" -}}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: ccm-guard-{{ .resource }}
  labels:
    {{- include "ccm-guard.labels" .root | nindent 4 }}
spec:
  failurePolicy: Fail
  {{- /* Server-side apply compares this field whole, so its defaults are spelt out. */}}
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [{{ .resource }}]
        operations: [UPDATE]
        scope: "*"
  matchConditions:
    - name: by-ccm-guard
      expression: request.userInfo.username == 'system:serviceaccount:{{ .root.Release.Namespace }}:ccm-guard'
  validations:
    - expression: object.spec == oldObject.spec
      message: ccm-guard may not change spec
    {{- range .fixed }}
    - expression: object.metadata.?{{ . }} == oldObject.metadata.?{{ . }}
      message: ccm-guard may not change metadata.{{ . }}
    {{- end }}
    {{- with .labelPrefix }}
    - expression: >-
        [object, oldObject].all(side, side.metadata.?labels.orValue({}).all(key,
        key.startsWith('{{ . }}') || object.metadata.?labels[?key] == oldObject.metadata.?labels[?key]))
      message: ccm-guard may change only labels that start with {{ . }}
    {{- end }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: ccm-guard-{{ .resource }}
  labels:
    {{- include "ccm-guard.labels" .root | nindent 4 }}
spec:
  policyName: ccm-guard-{{ .resource }}
  validationActions: [Deny]
{{- end }}
