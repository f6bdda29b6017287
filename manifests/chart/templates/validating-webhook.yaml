{{- if .Values.webhook.enabled }}
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  {{- include "ccm-guard.webhookMetadata" . | nindent 2 }}
webhooks:
  {{- include "ccm-guard.serviceWebhooks" (dict "root" $ "name" "services" "path" "/validate") | trim | nindent 2 }}
  {{- include "ccm-guard.cloudConfigWebhooks" . | nindent 2 }}
  {{- include "ccm-guard.kubeletWebhooks" . | nindent 2 }}
  {{- if .Values.webhook.extraRules }}
  {{- include "ccm-guard.policyWebhooks" . | nindent 2 }}
  {{- end }}
{{- end }}
