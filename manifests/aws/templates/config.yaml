{{- $derived := include "ccm-guard-aws.derived" . | fromYaml }}
{{ include "ccm-guard.configMap" (dict "root" (get .Subcharts "ccm-guard") "derived" $derived) }}
