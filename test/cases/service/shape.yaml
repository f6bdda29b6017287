defaults: {prefixOf: aws-ccm, config: {provider: aws, controllers: [aws-ccm]}}
cases:
  - name: an unquoted true is a boolean
    input: |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
        annotations:
          service.beta.kubernetes.io/aws-load-balancer-internal: true
      spec: {type: LoadBalancer, ports: [{port: 80}]}
    findings: [error service/annotation-type]
    at: ['6:5']
    mentions: ['Quote the value: "true"']
    webhook: false
  - name: yes, off and an octal number are not strings either, on any Service
    config: null
    input: |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
        annotations: {a: yes, b: Off, c: 0644, d: [x]}
      spec: {ports: [{port: 80}]}
    findings: [error service/annotation-type, error service/annotation-type, error service/annotation-type, error service/annotation-type]
    webhook: false
  - name: a time, a date and an empty value are strings
    input: |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
        annotations: {a: 1:30, b: 2024-01-01, c: , d: "true"}
      spec: {type: LoadBalancer, ports: [{port: 80}]}
    spares: [service/annotation-type, service/malformed]
  - name: a misspelt type
    service: {spec: {type: Loadbalancer}}
    findings: [error service/malformed]
    mentions: [Did you mean LoadBalancer?]
    webhook: false
  - name: source ranges as one string, and a quoted port
    service: {ports: [{port: '80'}], spec: {loadBalancerSourceRanges: 10.0.0.0/8}}
    findings: [error service/malformed, error service/malformed]
    mentions: [spec.loadBalancerSourceRanges, 'spec.ports[0].port']
    webhook: false
  - name: placeholders are not judged, and the rest is
    service:
      ports: [{port: '${PORT}'}]
      annotations: {connection-idle-timeout: '${TIMEOUT}', ssl-cert: '{{ .arn }}', ssl-ports: '443', connection-draining-timeout: soon}
    findings: [error aws/invalid-value]
    mentions: [connection-draining-timeout]
    webhook: false
  - name: a placeholder that decides the owner leaves the Service unjudged
    service: {annotations: {type: '${TYPE}', scheme: internal}}
    webhook: false
  - name: at admission a placeholder is just a bad value
    service: {annotations: {connection-idle-timeout: '${TIMEOUT}'}}
    webhook: [error aws/invalid-value]
