{{- define "ccm-guard.selector" -}}
app.kubernetes.io/name: ccm-guard
{{- end }}

{{- define "ccm-guard.labels" -}}
{{ include "ccm-guard.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
{{- end }}

{{/* Names are fixed: the server looks its objects up by name, and a cluster needs one install. */}}
{{- define "ccm-guard.metadata" -}}
name: ccm-guard
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "ccm-guard.labels" . | nindent 2 }}
{{- end }}
