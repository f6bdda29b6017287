{{/* The release in an image tag, if it has one. */}}
{{- define "ccm-guard-aws.version" -}}
{{- with regexFind "^v?[0-9]+[.][0-9]+([.][0-9]+)?" (toString .) }}
version: {{ trimPrefix "v" . | quote }}
{{- end }}
{{- end }}

{{/* Takes the CCM chart's values. With that chart off, the control plane is taken to run one, as on EKS. */}}
{{- define "ccm-guard-aws.ccm" -}}
{{- if not .enabled }}
id: aws-ccm
{{- else }}
{{- $flag := regexFindAll "--controllers[= ][^ ]+" (join " " .args) -1 | join "," }}
{{- $on := regexMatch "[=, ]service(-lb-controller)?(,|$)" $flag }}
{{- $off := regexMatch "[=, ]-service(-lb-controller)?(,|$)" $flag }}
{{- if or (not $flag) $on (and (contains "*" $flag) (not $off)) }}
id: aws-ccm
{{- include "ccm-guard-aws.version" .image.tag }}
{{- end }}
{{- end }}
{{- end }}

{{/* Takes the Load Balancer Controller chart's values. */}}
{{- define "ccm-guard-aws.lbc" -}}
{{- $gates := dig "controllerConfig" "featureGates" nil . | default dict }}
{{- if and .enabled (ne (get $gates "EnableServiceController" | toString) "false") }}
id: aws-lbc
{{- include "ccm-guard-aws.version" (dig "image" "tag" "" .) }}
serviceMutator: {{ not (empty .enableServiceMutatorWebhook) }}
{{- range $setting, $value := dict "loadBalancerClass" .loadBalancerClass "defaultScheme" .defaultLoadBalancerScheme "defaultTargetType" .defaultTargetType "externalManagedTags" .externalManagedTags }}
{{- if $value }}
{{ $setting }}: {{ toJson $value }}
{{- end }}
{{- end }}
{{- range $setting, $gate := dict "nlbSecurityGroup" "NLBSecurityGroup" "tcpUdpListener" "EnableTCPUDPListener" "loadBalancerTypeOnly" "ServiceTypeLoadBalancerOnly" }}
{{- if hasKey $gates $gate }}
{{ $setting }}: {{ get $gates $gate }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}

{{/*
The config's `controllers`. That list is taken to be complete, so if the cluster serves the API of a controller that
is not in it, there is no list, and discovery takes over.
*/}}
{{- define "ccm-guard-aws.derived" -}}
{{- $stated := (get .Values "ccm-guard").config.controllers }}
{{- $entries := list
  (include "ccm-guard-aws.ccm" (get .Values "aws-cloud-controller-manager") | fromYaml)
  (include "ccm-guard-aws.lbc" (get .Values "aws-load-balancer-controller") | fromYaml) }}
{{- $byId := dict }}
{{- range concat (compact $entries) ($stated | default list) }}
{{- $entry := kindIs "string" . | ternary (dict "id" .) . }}
{{- $_ := set $byId $entry.id (mergeOverwrite (get $byId $entry.id | default dict) $entry) }}
{{- end }}
{{- $foreignLbc := and (not (get .Values "aws-load-balancer-controller").enabled) (.Capabilities.APIVersions.Has "elbv2.k8s.aws/v1beta1") }}
{{- if or $stated (not (or $foreignLbc (.Capabilities.APIVersions.Has "eks.amazonaws.com/v1"))) }}
{{- $controllers := list }}
{{- range $byId }}{{ $controllers = append $controllers . }}{{ end }}
controllers: {{ toJson $controllers }}
{{- end }}
{{- end }}
