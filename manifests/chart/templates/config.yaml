{{- if not .Values.configFromParent }}
{{ include "ccm-guard.configMap" (dict "root" .) }}
{{- end }}
