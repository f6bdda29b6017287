{{- if eq .Values.certificate.source "self" }}
# The pods fill it in. As the chart makes it, they need no right to create Secrets, and an uninstall removes it.
apiVersion: v1
kind: Secret
metadata:
  name: ccm-guard-tls
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "ccm-guard.labels" . | nindent 4 }}
type: Opaque
{{- else if eq .Values.certificate.source "cert-manager" }}
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  {{- include "ccm-guard.metadata" . | nindent 2 }}
spec:
  secretName: ccm-guard-cert
  dnsNames: [ccm-guard.{{ .Release.Namespace }}.svc]
  privateKey: {algorithm: ECDSA, rotationPolicy: Always}
  issuerRef: {{ .Values.certificate.issuerRef | default (dict "name" "ccm-guard") | toJson }}
{{- if not .Values.certificate.issuerRef }}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  {{- include "ccm-guard.metadata" . | nindent 2 }}
spec:
  ca: {secretName: ccm-guard-ca}
---
# The injected caBundle holds one CA, so the CA keeps its key: certificates from before and after a renewal both verify.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: ccm-guard-ca
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "ccm-guard.labels" . | nindent 4 }}
spec:
  isCA: true
  commonName: ccm-guard
  secretName: ccm-guard-ca
  duration: 87600h0m0s
  privateKey: {algorithm: ECDSA, rotationPolicy: Never}
  issuerRef: {name: ccm-guard-self-signed}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: ccm-guard-self-signed
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "ccm-guard.labels" . | nindent 4 }}
spec:
  selfSigned: {}
{{- end }}
{{- end }}
