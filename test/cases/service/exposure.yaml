defaults: {prefixOf: aws-ccm, config: {provider: aws, controllers: [aws-ccm]}}
cases:
  - name: the only request to be private is for another cloud
    service: {annotations: {service.beta.kubernetes.io/azure-load-balancer-internal: 'true'}}
    findings: [error service/other-clouds-private-request]
    mentions: [aws-load-balancer-internal]
  - name: a chart that asks every cloud
    service:
      annotations:
        internal: 'true'
        service.beta.kubernetes.io/azure-load-balancer-internal: 'true'
        networking.gke.io/load-balancer-type: Internal
    spares: [service/other-clouds-private-request]
  - name: private there and public here, on purpose
    service: {annotations: {internal: 'false', service.beta.kubernetes.io/azure-load-balancer-internal: 'true'}}
  - name: another cloud's key that asks for nothing private
    service: {annotations: {service.beta.kubernetes.io/azure-load-balancer-internal: 'false', load-balancer.hetzner.cloud/typo: x}}
  - name: private-only refuses a public load balancer
    config: &private {provider: aws, controllers: [aws-ccm], rules: {service/private-only: 'on'}, publicNamespaces: [edge-*]}
    findings: [error service/private-only]
  - name: private-only admits a private one
    config: *private
    service: {annotations: {internal: 'true'}}
    spares: [service/private-only]
  - name: private-only admits a public one in a listed namespace
    config: *private
    service: {namespace: edge-eu}
  - name: private-only warns of a class that we do not know
    config: *private
    service: {class: example.com/lb}
    findings: [warning service/private-only]
  - {name: private-only on GCP, config: {controllers: [gcp-ccm], rules: &on {service/private-only: true}}, findings: [error service/private-only]}
  - {name: private-only on Azure, config: {controllers: [azure-ccm], rules: *on}, findings: [error service/private-only]}
  - {name: private-only on OpenStack, config: {controllers: [openstack-ccm], rules: *on}, findings: [error service/private-only]}
  - {name: private-only on DigitalOcean, config: {controllers: [do-ccm], rules: *on}, findings: [error service/private-only]}
  - {name: private-only with the LBC's default scheme, config: {controllers: [aws-lbc], rules: *on}}
