{{/* Other kinds that the config's policies judge. It may be any kind, so this entry always fails open. */}}
{{- define "ccm-guard.policyWebhooks" -}}
- name: policies.ccm-guard.dev
  {{- include "ccm-guard.webhook" (dict "root" $ "path" "/validate") | nindent 2 }}
  rules:
    {{- range .Values.webhook.extraRules }}
    - {{ merge (deepCopy .) (dict "scope" "*" "apiVersions" (list "*") "operations" (list "CREATE" "UPDATE")) | toJson }}
    {{- end }}
  matchConditions:
    - name: not-being-deleted
      expression: "!has(object.metadata.deletionTimestamp)"
{{- end }}
