{{/* The writes to Services that concern us. A Service of another type can still get an NLB by annotation. */}}
{{- define "ccm-guard.serviceWrites" -}}
rules:
  - apiGroups: [""]
    apiVersions: [v1]
    resources: [services]
    operations: [CREATE, UPDATE]
    scope: "*"
matchConditions:
  - name: load-balancer
    expression: >-
      [object, oldObject].exists(s, s != null && (s.spec.type == 'LoadBalancer' ||
      ['service.beta.kubernetes.io/aws-load-balancer-type', 'cloud.google.com/neg',
      'cloud.google.com/backend-config', 'beta.cloud.google.com/backend-config',
      'cloud.google.com/app-protocols', 'service.alpha.kubernetes.io/app-protocols'
      ].exists(key, key in s.metadata.?annotations.orValue({}))))
  - name: changed
    expression: >-
      oldObject == null || object.spec != oldObject.spec ||
      {{- if .Values.config.policies }}
      object.metadata.?labels.orValue({}) != oldObject.metadata.?labels.orValue({}) ||
      {{- end }}
      object.metadata.?annotations.orValue({}) != oldObject.metadata.?annotations.orValue({})
  - name: not-being-deleted
    expression: "!has(object.metadata.deletionTimestamp)"
{{- end }}

{{/* CEL: whether the request's namespace matches a name that may end in a star. */}}
{{- define "ccm-guard.inNamespace" -}}
{{- if hasSuffix "*" . -}}
request.namespace.startsWith({{ trimSuffix "*" . | toJson }})
{{- else -}}
request.namespace == {{ toJson . }}
{{- end }}
{{- end }}

{{/*
CEL: whether the request fails closed, which it does only where a running webhook could have denied it.
Each pattern wraps those that it outranks: shorter prefixes, then longer ones, whole names and exemptions.
*/}}
{{- define "ccm-guard.failsClosed" -}}
{{- $config := .Values.config }}
{{- $closed := eq .Values.webhook.failurePolicy "Fail" }}
{{- $modes := $config.namespaceModes | default dict }}
{{- $steps := list }}
{{- range $pattern := keys $modes | sortAlpha }}
{{- if hasSuffix "*" $pattern }}{{ $steps = append $steps (list $pattern (get $modes $pattern)) }}{{ end }}
{{- end }}
{{- range $pattern, $mode := $modes }}
{{- if not (hasSuffix "*" $pattern) }}{{ $steps = append $steps (list $pattern $mode) }}{{ end }}
{{- end }}
{{- range $config.exemptNamespaces }}{{ $steps = append $steps (list . "exempt") }}{{ end }}
{{- $expression := and $closed (eq ($config.mode | default "enforce") "enforce") | toString }}
{{- range $steps }}
{{- $here := and $closed (eq (last .) "enforce") | toString }}
{{- if ne $here $expression }}
{{- $expression = printf "%s ? %s : %s" (include "ccm-guard.inNamespace" (first .)) $here $expression }}
{{- end }}
{{- end }}
{{- $expression }}
{{- end }}

{{/* Takes (dict "root" $ "name" "services" "path" "/validate"). Gives two entries if only some namespaces fail closed. */}}
{{- define "ccm-guard.serviceWebhooks" -}}
{{- $closed := include "ccm-guard.failsClosed" .root }}
{{- $entries := list (dict "name" .name "failurePolicy" (eq $closed "false" | ternary "Ignore" "Fail")) }}
{{- if not (has $closed (list "true" "false")) }}
{{- $entries = list (set (first $entries) "where" $closed) (dict "name" (print "advisory." .name) "where" (printf "!(%s)" $closed)) }}
{{- end }}
{{- range $entries }}
- name: {{ .name }}.ccm-guard.dev
  {{- if eq $.path "/mutate" }}
  reinvocationPolicy: IfNeeded
  {{- end }}
  {{- include "ccm-guard.webhook" (dict "root" $.root "path" $.path "failurePolicy" .failurePolicy) | nindent 2 }}
  {{- include "ccm-guard.serviceWrites" $.root | nindent 2 }}
  {{- with .where }}
    - name: namespace-mode
      expression: {{ quote . }}
  {{- end }}
{{- end }}
{{- end }}
