{{- if or .Values.config.mutations (dig "nodeGroups" "enabled" false .Values.config) }}
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: ccm-guard
webhooks:
  - name: mutate.services.ccm-guard.dev
    reinvocationPolicy: IfNeeded
    {{- include "ccm-guard.webhook" (dict "root" $ "path" "/mutate" "failurePolicy" .Values.webhook.failurePolicy) | nindent 4 }}
    {{- include "ccm-guard.serviceWrites" . | nindent 4 }}
{{- end }}
