{{/* A role and its binding. Takes (dict "root" $ "name" NAME "rules" YAML), and "namespace" unless it is cluster-wide. */}}
{{- define "ccm-guard.grant" -}}
{{- $kind := empty .namespace | ternary "ClusterRole" "Role" }}
{{- $metadata := set (pick . "name" "namespace") "labels" (include "ccm-guard.labels" .root | fromYaml) -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  {{- toYaml $metadata | nindent 2 }}
rules:
  {{- .rules | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  {{- toYaml $metadata | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ .name }}}
subjects:
  - {kind: ServiceAccount, name: ccm-guard, namespace: {{ .root.Release.Namespace | quote }}}
{{- end }}

{{- define "ccm-guard.ownRules" -}}
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [ccm-guard]
  verbs: [get, update, patch]
{{- if eq .Values.certificate.source "self" }}
- apiGroups: [""]
  resources: [secrets]
  resourceNames: [ccm-guard-tls]
  verbs: [get, update]
{{- end }}
{{- end }}

{{- define "ccm-guard.clusterRules" -}}
# Cluster facts and discovery.
- apiGroups: [""]
  resources: [nodes, services, namespaces]
  verbs: [list, watch]
- apiGroups: [apps]
  resources: [deployments, daemonsets]
  verbs: [list, watch]
- apiGroups: [admissionregistration.k8s.io]
  resources: [mutatingwebhookconfigurations]
  verbs: [list, watch]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [cloud-controller-manager, aws-load-balancer-controller-leader, ingress-gce-lock, l4-lb-controller-gce-lock]
  verbs: [list]
{{- if eq .Values.certificate.source "self" }}
# caBundle.
- apiGroups: [admissionregistration.k8s.io]
  resources: [validatingwebhookconfigurations, mutatingwebhookconfigurations]
  resourceNames: [ccm-guard]
  verbs: [get, patch]
{{- end }}
{{- if include "ccm-guard.mutates" . }}
# Annotations only: see the ValidatingAdmissionPolicy ccm-guard-services.
- apiGroups: [""]
  resources: [services]
  verbs: [get, patch]
{{- end }}
{{- if include "ccm-guard.nodeGroups" . }}
# Our labels only: see the ValidatingAdmissionPolicy ccm-guard-nodes.
- apiGroups: [""]
  resources: [nodes]
  verbs: [patch]
# A label stays for as long as a binding selects it.
- apiGroups: [elbv2.k8s.aws]
  resources: [targetgroupbindings]
  verbs: [list]
{{- end }}
{{- end }}

{{- define "ccm-guard.reportRules" -}}
{{- $names := list "ccm-guard" }}
{{- range untilStep 2 21 1 }}{{ $names = append $names (printf "ccm-guard-%d" .) }}{{ end -}}
- apiGroups: [""]
  resources: [configmaps]
  verbs: [list, watch]
- apiGroups: [apps]
  resources: [statefulsets]
  verbs: [list, watch]
- apiGroups: [bootstrap.cluster.x-k8s.io]
  resources: [kubeadmconfigs, kubeadmconfigtemplates]
  verbs: [list, watch]
- apiGroups: [controlplane.cluster.x-k8s.io]
  resources: [kubeadmcontrolplanes, kubeadmcontrolplanetemplates]
  verbs: [list, watch]
- apiGroups: [karpenter.k8s.aws]
  resources: [ec2nodeclasses]
  verbs: [list, watch]
- apiGroups: [machineconfiguration.openshift.io]
  resources: [kubeletconfigs]
  verbs: [list, watch]
- apiGroups: [""]
  resources: [events]
  verbs: [create]
- apiGroups: [openreports.io, wgpolicyk8s.io]
  resources: [reports, clusterreports, policyreports, clusterpolicyreports]
  verbs: [list, watch]
# Server-side apply names what it creates, so even create is kept off other tools' reports.
- apiGroups: [openreports.io, wgpolicyk8s.io]
  resources: [reports, clusterreports, policyreports, clusterpolicyreports]
  resourceNames: [{{ join ", " $names }}]
  verbs: [create, patch, delete]
{{- end }}
