apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: ccm-guard
webhooks:
  - name: services.ccm-guard.dev
    {{- include "ccm-guard.webhook" (dict "root" $ "path" "/validate" "failurePolicy" .Values.webhook.failurePolicy) | nindent 4 }}
    {{- include "ccm-guard.serviceWrites" . | nindent 4 }}
  {{- include "ccm-guard.cloudConfigWebhooks" . | nindent 2 }}
  {{- include "ccm-guard.kubeletWebhooks" . | nindent 2 }}
