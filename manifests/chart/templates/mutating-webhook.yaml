{{- if and .Values.webhook.enabled (include "ccm-guard.mutates" .) }}
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  {{- include "ccm-guard.webhookMetadata" . | nindent 2 }}
webhooks:
  {{- include "ccm-guard.serviceWebhooks" (dict "root" $ "name" "mutate.services" "path" "/mutate") | trim | nindent 2 }}
{{- end }}
