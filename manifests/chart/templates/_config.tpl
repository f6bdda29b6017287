{{/* Not empty if node groups are on. */}}
{{- define "ccm-guard.nodeGroups" -}}
{{- if dig "nodeGroups" "enabled" (eq (.Values.config.provider | default "") "aws") .Values.config }}true{{ end }}
{{- end }}

{{/* Not empty if we change Services. */}}
{{- define "ccm-guard.mutates" -}}
{{- if or .Values.config.mutations (include "ccm-guard.nodeGroups" .) }}true{{ end }}
{{- end }}

{{/* Takes (dict "root" $), and optionally "derived": keys that a parent chart sets over the value config. */}}
{{- define "ccm-guard.configMap" -}}
{{- $config := mergeOverwrite (deepCopy .root.Values.config) (.derived | default dict) }}
{{- if include "ccm-guard.nodeGroups" .root }}
{{- $config = merge $config (dict "nodeGroups" (dict "enabled" true)) }}
{{- end -}}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "ccm-guard.metadata" .root | nindent 2 }}
data:
  config.yaml: |
    {{- toYaml $config | nindent 4 }}
{{- end }}
