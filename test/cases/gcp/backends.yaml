defaults: {prefixOf: gcp-ccm, config: {provider: gcp, controllers: [gcp-ccm, ingress-gce]}}
cases:
  - name: the keys for an Ingress on a target pool's Service
    service:
      annotations:
        cloud.google.com/neg: '{"Ingress": true, "exposed_ports": {"80": {}}, "later": 1}'
        cloud.google.com/backend-config: '{"ports": {"80": "web"}}'
        cloud.google.com/app-protocols: '{"tcp-80": "HTTP2"}'
        transparent-health-checker: '{"enabled": true}'
        capacity-scaler: '0.5'
    spares: [gcp/backend-value, gcp/neg-ports]
  - name: a quoted boolean on a ClusterIP Service
    service: {annotations: &bad {cloud.google.com/neg: '{"ingress": "true"}'}, spec: {type: ClusterIP}}
    findings: [error gcp/backend-value]
  - name: the key alone points to ingress-gce
    config: null
    service: {annotations: *bad, spec: {type: ClusterIP}}
    findings: [error gcp/backend-value]
  - name: nothing reads it without ingress-gce
    config: {controllers: [gcp-ccm]}
    service: {annotations: *bad}
    findings: [warning gcp/backend-value]
  - name: it is silent on another cloud
    config: {provider: aws}
    service: {annotations: *bad, spec: {type: ClusterIP}}
  - name: a port name in exposed_ports
    service: {annotations: {cloud.google.com/neg: '{"exposed_ports": {"http": {}}}'}}
    findings: [error gcp/backend-value]
  - name: a port that the Service lacks
    service: {annotations: {cloud.google.com/neg: '{"exposed_ports": {"8080": {}}}'}, spec: {type: ClusterIP}}
    findings: [error gcp/neg-ports]
    mentions: ['8080']
  - name: a custom name beside ingress
    service: {annotations: {cloud.google.com/neg: '{"ingress": true, "exposed_ports": {"80": {"name": "web"}}}'}}
    findings: [error gcp/neg-ports]
  - name: a backend config that names none
    service: {annotations: {beta.cloud.google.com/backend-config: '{"name": "web"}'}, spec: {type: NodePort}}
    findings: [error gcp/backend-value]
  - name: a bad older key that the newer one masks
    service: {annotations: {beta.cloud.google.com/backend-config: web, cloud.google.com/backend-config: '{"default": "web"}'}}
    findings: [warning gcp/backend-value]
  - name: a protocol in lower case
    service: {annotations: {service.alpha.kubernetes.io/app-protocols: '{"tcp-80": "https"}'}}
    findings: [error gcp/backend-value]
  - name: a bad health checker value is only logged
    service: {annotations: {transparent-health-checker: 'true'}}
    findings: [warning gcp/backend-value]
  - name: a capacity above one
    service: {annotations: {capacity-scaler: '1.5'}}
    findings: [warning gcp/backend-value]
