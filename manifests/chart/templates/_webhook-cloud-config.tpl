{{/* Cloud-configs and CCM workloads. They are part of a cluster's bootstrap, so these entries always fail open. */}}
{{- define "ccm-guard.cloudConfigWebhooks" -}}
- name: cloud-config.ccm-guard.dev
  {{- include "ccm-guard.webhook" (dict "root" $ "path" "/validate") | nindent 2 }}
  rules:
    - apiGroups: [""]
      apiVersions: [v1]
      resources: [configmaps{{ if .Values.webhook.secrets }}, secrets{{ end }}]
      operations: [CREATE, UPDATE]
      scope: "*"
  matchConditions:
    - name: holds-a-cloud-config
      expression: >-
        [object.?data.orValue({}), object.?binaryData.orValue({})].exists(files, files.exists(key,
        (key == 'config' ? object.metadata.name : key).matches(
        '(?i)(^|[^a-z])((cloud|cloudprovider|cloudconfig|gce|gcp|aws|openstack)([-_][a-z0-9_-]{0,64})?[.](conf|config|ini)|cloud[-_]?(provider[-_])?config)$|(^|[/_-])azure[.]json$')))
    - name: changed
      expression: >-
        oldObject == null || object.?data.orValue({}) != oldObject.?data.orValue({}) ||
        object.?binaryData.orValue({}) != oldObject.?binaryData.orValue({})
    - name: not-being-deleted
      expression: "!has(object.metadata.deletionTimestamp)"
- name: ccm-workloads.ccm-guard.dev
  {{- include "ccm-guard.webhook" (dict "root" $ "path" "/validate") | nindent 2 }}
  rules:
    - apiGroups: [apps]
      apiVersions: [v1]
      resources: [deployments, daemonsets, statefulsets]
      operations: [CREATE, UPDATE]
      scope: "*"
  matchConditions:
    - name: runs-a-ccm
      expression: >-
        object.spec.template.spec.containers.exists(c, c.?image.orValue('').contains('cloud-controller-manager'))
    - name: changed
      expression: oldObject == null || object.spec.template != oldObject.spec.template
{{- end }}
