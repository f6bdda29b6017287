{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "ccm-guard.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "ccm-guard.selector" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    {{- range $name, $port := dict "webhook" (include "ccm-guard.webhookPort" .) "metrics" .Values.ports.metrics }}
    - ports:
        - {protocol: TCP, port: {{ $port }}}
      {{- with get $.Values.networkPolicy (print $name "From") }}
      from:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    {{- end }}
  egress:
    {{- toYaml .Values.networkPolicy.egress | nindent 4 }}
{{- end }}
