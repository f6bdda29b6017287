{{- define "ccm-guard.webhookMetadata" -}}
{{- $annotations := deepCopy .Values.webhook.annotations }}
{{- if eq .Values.certificate.source "cert-manager" }}
{{- $_ := set $annotations "cert-manager.io/inject-ca-from" (printf "%s/ccm-guard" .Release.Namespace) }}
{{- end -}}
name: ccm-guard
labels:
  {{- include "ccm-guard.labels" . | nindent 2 }}
{{- with $annotations }}
annotations:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}

{{/* What every webhook entry has. Takes (dict "root" $ "path" "/validate"), and optionally "failurePolicy". */}}
{{- define "ccm-guard.webhook" -}}
{{- $failurePolicy := .failurePolicy | default "Ignore" }}
{{- $certificate := .root.Values.certificate -}}
admissionReviewVersions: [v1]
sideEffects: None
failurePolicy: {{ $failurePolicy }}
timeoutSeconds: {{ .root.Values.webhook.timeoutSeconds }}
clientConfig:
  service:
    name: ccm-guard
    namespace: {{ .root.Release.Namespace | quote }}
    path: {{ .path }}
    port: 443
  {{- if and (eq $certificate.source "secret") $certificate.caBundle }}
  caBundle: {{ b64enc $certificate.caBundle }}
  {{- end }}
{{- /* kube-system holds the cloud-config and the kubelet's settings, so an install there must still see it. */}}
{{- if or (ne .root.Release.Namespace "kube-system") (eq $failurePolicy "Fail") }}
namespaceSelector:
  matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values: [{{ .root.Release.Namespace | quote }}]
{{- end }}
{{- end }}
