{{- if .Values.metrics.serviceMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: ccm-guard
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- merge (include "ccm-guard.labels" . | fromYaml) .Values.metrics.serviceMonitor.labels | toYaml | nindent 4 }}
spec:
  selector:
    matchLabels:
      {{- include "ccm-guard.selector" . | nindent 6 }}
  endpoints:
    - port: metrics
{{- end }}
