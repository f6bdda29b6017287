{{- $port := include "ccm-guard.webhookPort" . | int }}
{{- if and .Values.hostNetwork (eq $port 10250) }}
{{- fail "ports.webhook: on the host network, 10250 belongs to the kubelet" }}
{{- end }}
{{- if eq $port (int .Values.ports.metrics) }}
{{- fail "ports.webhook and ports.metrics must differ" }}
{{- end }}
{{- $tlsSecret := "" }}
{{- if eq .Values.certificate.source "cert-manager" }}
{{- $tlsSecret = "ccm-guard-cert" }}
{{- else if eq .Values.certificate.source "secret" }}
{{- $tlsSecret = required "certificate.source is secret, so set certificate.secretName" .Values.certificate.secretName }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "ccm-guard.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicaCount }}
  selector:
    matchLabels:
      {{- include "ccm-guard.selector" . | nindent 6 }}
  strategy:
    rollingUpdate:
      {{- /* On the host network a node has room for one pod, so a surge could wait for ever. */}}
      maxSurge: {{ ternary 0 1 .Values.hostNetwork }}
      maxUnavailable: {{ ternary 1 0 .Values.hostNetwork }}
  template:
    metadata:
      labels:
        {{- merge (include "ccm-guard.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: ccm-guard
      enableServiceLinks: false
      {{- if .Values.hostNetwork }}
      hostNetwork: true
      {{- end }}
      {{- range $key := list "imagePullSecrets" "priorityClassName" "nodeSelector" "affinity" }}
      {{- if get $.Values $key }}
      {{- pick $.Values $key | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      securityContext:
        {{- toYaml .Values.podSecurityContext | nindent 8 }}
      tolerations:
        - {key: node.cloudprovider.kubernetes.io/uninitialized, operator: Exists, effect: NoSchedule}
        {{- if .Values.hostNetwork }}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoSchedule}
        {{- end }}
        {{- with .Values.tolerations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              {{- include "ccm-guard.selector" $ | nindent 14 }}
        {{- end }}
      containers:
        - name: ccm-guard
          {{- with .Values.image }}
          image: "{{ .repository }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ .tag | default $.Chart.AppVersion }}{{ end }}"
          imagePullPolicy: {{ .pullPolicy }}
          {{- end }}
          args:
            - serve
            - --config=/etc/ccm-guard/config/config.yaml
            - --namespace={{ .Release.Namespace }}
            - --port={{ $port }}
            - --metrics-port={{ .Values.ports.metrics }}
            - --drain-seconds=5
            {{- if $tlsSecret }}
            - --tls-cert=/etc/ccm-guard/tls/tls.crt
            - --tls-key=/etc/ccm-guard/tls/tls.key
            {{- else }}
            - --certificate-lifetime={{ .Values.certificate.lifetime }}
            {{- end }}
            {{- if .Values.reports.enabled }}
            {{- range .Values.reports.secrets }}
            - --report-secret={{ . }}
            {{- end }}
            {{- else }}
            - --no-reports
            {{- end }}
          ports:
            - {name: webhook, containerPort: {{ $port }}}
            - {name: metrics, containerPort: {{ .Values.ports.metrics }}}
          startupProbe:
            httpGet: {scheme: HTTPS, port: webhook, path: /healthz}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: {scheme: HTTPS, port: webhook, path: /healthz}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {scheme: HTTPS, port: webhook, path: /readyz}
            periodSeconds: 2
            timeoutSeconds: 2
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/ccm-guard/config, readOnly: true}
            {{- if $tlsSecret }}
            - {name: tls, mountPath: /etc/ccm-guard/tls, readOnly: true}
            {{- end }}
      volumes:
        - {name: config, configMap: {name: ccm-guard}}
        {{- with $tlsSecret }}
        - {name: tls, secret: {secretName: {{ quote . }}}}
        {{- end }}
