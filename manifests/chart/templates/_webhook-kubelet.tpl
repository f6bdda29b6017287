{{/* Kubelet and control plane settings. Nodes and upgrades depend on these writes, so the entries always fail open. */}}
{{- define "ccm-guard.kubeletWebhooks" -}}
- name: kubeadm-config.ccm-guard.dev
  {{- include "ccm-guard.webhook" (dict "root" $ "path" "/validate") | nindent 2 }}
  rules:
    - apiGroups: [""]
      apiVersions: [v1]
      resources: [configmaps]
      operations: [CREATE, UPDATE]
      scope: "*"
  matchConditions:
    - name: kept-by-kubeadm
      expression: >-
        request.namespace == 'kube-system' &&
        object.metadata.?name.orValue('').matches('^(kubeadm-config|kubelet-config(-1[.][0-9]+)?)$')
    - name: changed
      expression: oldObject == null || object.?data.orValue({}) != oldObject.?data.orValue({})
- name: node-bootstrap.ccm-guard.dev
  {{- include "ccm-guard.webhook" (dict "root" $ "path" "/validate") | nindent 2 }}
  rules:
    - apiGroups: [bootstrap.cluster.x-k8s.io]
      apiVersions: ["*"]
      resources: [kubeadmconfigs, kubeadmconfigtemplates]
      operations: [CREATE, UPDATE]
      scope: "*"
    - apiGroups: [controlplane.cluster.x-k8s.io]
      apiVersions: ["*"]
      resources: [kubeadmcontrolplanes, kubeadmcontrolplanetemplates]
      operations: [CREATE, UPDATE]
      scope: "*"
    - apiGroups: [karpenter.k8s.aws]
      apiVersions: ["*"]
      resources: [ec2nodeclasses]
      operations: [CREATE, UPDATE]
      scope: "*"
    - apiGroups: [machineconfiguration.openshift.io]
      apiVersions: ["*"]
      resources: [kubeletconfigs]
      operations: [CREATE, UPDATE]
      scope: "*"
  matchConditions:
    {{- /* Cluster API copies a template for each Machine. Only the template's author can mend it. */}}
    - name: not-a-copy
      expression: request.kind.kind != 'KubeadmConfig' || !has(object.metadata.ownerReferences)
    - name: changed
      expression: oldObject == null || object.?spec.orValue({}) != oldObject.?spec.orValue({})
    - name: not-being-deleted
      expression: "!has(object.metadata.deletionTimestamp)"
{{- end }}
