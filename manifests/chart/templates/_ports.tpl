{{- define "ccm-guard.webhookPort" -}}
{{ .Values.ports.webhook | default (ternary 10270 10250 .Values.hostNetwork) }}
{{- end }}
