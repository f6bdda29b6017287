apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "ccm-guard.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "ccm-guard.selector" . | nindent 6 }}
