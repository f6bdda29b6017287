apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "ccm-guard.metadata" . | nindent 2 }}
---
{{ include "ccm-guard.grant" (dict "root" $ "name" "ccm-guard" "namespace" .Release.Namespace "rules" (include "ccm-guard.ownRules" .)) }}
---
{{ include "ccm-guard.grant" (dict "root" $ "name" "ccm-guard" "rules" (include "ccm-guard.clusterRules" .)) }}
{{- if .Values.reports.enabled }}
---
{{ include "ccm-guard.grant" (dict "root" $ "name" "ccm-guard-reports" "rules" (include "ccm-guard.reportRules" .)) }}
{{- $secrets := dict }}
{{- range .Values.reports.secrets }}
{{- $_ := set $secrets (dir .) (append (get $secrets (dir .) | default list) (base .)) }}
{{- end }}
{{- range $namespace, $names := $secrets }}
{{- $rule := dict "apiGroups" (list "") "resources" (list "secrets") "resourceNames" $names "verbs" (list "get") }}
---
{{ include "ccm-guard.grant" (dict "root" $ "name" "ccm-guard-reports" "namespace" $namespace "rules" (toYaml (list $rule))) }}
{{- end }}
{{- end }}
