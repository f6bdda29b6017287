{{- if .Values.metrics.prometheusRule.enabled }}
{{- /* Our own certificate is renewed at half of its life, so one with a quarter left is overdue. */}}
{{- $margin := 604800 }}
{{- if eq .Values.certificate.source "self" }}
{{- $lifetime := .Values.certificate.lifetime }}
{{- $unit := get (dict "s" 1 "m" 60 "h" 3600 "d" 86400) (trunc -1 $lifetime) }}
{{- $margin = div (mul (regexFind "^[0-9]+" $lifetime | atoi) $unit) 4 }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: ccm-guard
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- merge (include "ccm-guard.labels" . | fromYaml) .Values.metrics.prometheusRule.labels | toYaml | nindent 4 }}
spec:
  groups:
    - name: ccm-guard
      rules:
        # The API server starts each series at the first failure, which increase() alone would miss.
        - alert: CcmGuardUnreachable
          {{- $failed := `apiserver_admission_webhook_rejection_count{name=~".+[.]ccm-guard[.]dev", error_type="calling_webhook_error"}` }}
          {{- $ignored := `apiserver_admission_webhook_fail_open_count{name=~".+[.]ccm-guard[.]dev"}` }}
          expr: >-
            sum by (name) (
            {{- range $index, $series := list $ignored $failed }}
            {{ if $index }}or {{ end }}increase({{ $series }}[15m]) > 0
            or ({{ $series }} unless {{ $series }} offset 15m)
            {{- end }}
            )
          labels: {severity: warning}
          annotations:
            summary: The API server failed to call {{ "{{ $labels.name }}" }}, so writes went unchecked or were refused.
        - alert: CcmGuardNoLeader
          expr: absent(ccm_guard_leader == 1)
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: No replica of ccm-guard is up and leading, so reports go stale and new Nodes join no node group.
        - alert: CcmGuardCertificateExpiring
          expr: ccm_guard_certificate_expiry_timestamp_seconds - time() < {{ $margin }}
          for: 15m
          labels: {severity: critical}
          annotations:
            summary: The certificate of ccm-guard has not been renewed. Once it expires, the API server stops calling.
        - alert: CcmGuardConfigRefused
          expr: ccm_guard_config_valid == 0
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: ccm-guard refused its new config. It runs on the last good one, and a new pod will not start.
        - alert: CcmGuardFactsStale
          expr: ccm_guard_fact_staleness_seconds > 300
          labels: {severity: warning}
          annotations:
            summary: ccm-guard cannot follow {{ "{{ $labels.fact }}" }}, so the rules that need them do not deny.
        - alert: CcmGuardRuleFailing
          expr: increase(ccm_guard_rule_failures_total[15m]) > 0 or (ccm_guard_rule_failures_total unless ccm_guard_rule_failures_total offset 15m)
          labels: {severity: warning}
          annotations:
            summary: The rule {{ "{{ $labels.rule }}" }} threw, and its object was admitted.
        {{- if .Values.reports.enabled }}
        - alert: CcmGuardReportWritesFailing
          expr: increase(ccm_guard_report_writes_total{outcome="failed"}[5m]) > 0
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: ccm-guard cannot write its policy reports.
        - alert: CcmGuardStoredErrors
          expr: max by (rule) (ccm_guard_report_findings{result="fail"}) > 0
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: Stored objects break the rule {{ "{{ $labels.rule }}" }}. The reports and Events name them.
        {{- end }}
{{- end }}
