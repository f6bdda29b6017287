defaults: { prefixOf: do-ccm, config: { provider: digitalocean, controllers: [do-ccm] } }
cases:
  - name: another id
    previous: &live
      annotations:
        kubernetes.digitalocean.com/load-balancer-id: &id 5f0c1d0e-7a52-4c3b-9d41-2b6f8e1a7c90
        type: REGIONAL_NETWORK
      address: 198.51.100.4
    service:
      annotations: &rebuilt
        kubernetes.digitalocean.com/load-balancer-id: 0b9e6f43-12aa-4d57-8c20-6e5d4c3b2a10
        type: REGIONAL_NETWORK
    findings: [error digitalocean/id-changed]
  - name: the controller writes the id of a load balancer that it rebuilt, which only the webhook can tell
    previous: *live
    service:
      annotations: *rebuilt
      metadata: &by-controller
        managedFields:
          - manager: digitalocean-cloud-controller-manager
            fieldsV1: { f:metadata: { f:annotations: { f:kubernetes.digitalocean.com/load-balancer-id: {} } } }
    findings: [error digitalocean/id-changed]
    webhook: []
  - name: a write under the controller's name that changes more than its keys
    previous: *live
    service: { annotations: *rebuilt, metadata: *by-controller, ports: [8080] }
    findings: [error digitalocean/id-changed]
  - name: a replace drops the written keys, and the live type keeps the certificate
    previous:
      annotations: { kubernetes.digitalocean.com/load-balancer-id: *id, type: REGIONAL, certificate-name: shop }
      ports: [443]
      address: 198.51.100.4
    service: { annotations: { certificate-name: shop }, ports: [443] }
    builds: { kind: regional, tlsPorts: [443] }
    spares: [digitalocean/id-changed, digitalocean/type-changed]
  - name: a new type is undone, so the new certificate is dropped
    previous: *live
    service: { annotations: { type: REGIONAL, certificate-name: shop }, ports: [443] }
    findings: [warning digitalocean/type-changed, error digitalocean/ignored-annotation]
  - name: a new type before there is a load balancer
    previous: { annotations: { certificate-name: shop }, ports: [443], metadata: { uid: a } }
    service: { annotations: { type: REGIONAL, certificate-name: shop }, ports: [443] }

  - name: a rename that drops the id
    previous: &named
      annotations: { kubernetes.digitalocean.com/load-balancer-id: *id, name: shop }
      address: 198.51.100.4
    service: { annotations: { name: store } }
    findings: [error digitalocean/lost-by-rename]
  - name: a rename that keeps the id
    previous: *named
    service: { annotations: { kubernetes.digitalocean.com/load-balancer-id: *id, name: store } }
    spares: [digitalocean/lost-by-rename, digitalocean/creation-only]

  - name: made internal too late
    previous: *live
    service: { annotations: &internal { network: INTERNAL } }
    findings: [error digitalocean/network-changed]
    builds: { exposure: public }
  - name: made external too late
    previous: { annotations: *internal, address: 10.0.0.4 }
    findings: [warning digitalocean/network-changed]
  - name: that edit is undone
    previous: { address: 10.0.0.4 }
    service: { annotations: *internal }
    spares: [digitalocean/network-changed]
  - name: an address and a stack come too late
    previous: *live
    service: { annotations: { ip: 198.51.100.9, network-stack: IPV4 } }
    findings: [warning digitalocean/creation-only, warning digitalocean/creation-only]
  - name: with the type dropped, the default one fails on private nodes before the live one is written back
    nodes: [{ addresses: [{ type: InternalIP, address: 10.0.0.2 }] }]
    previous: { annotations: { kubernetes.digitalocean.com/load-balancer-id: *id, type: REGIONAL }, address: 198.51.100.4 }
    findings: [error digitalocean/node-addresses]
  - name: another load balancer has a network of its own
    previous: *live
    service: { annotations: { kubernetes.digitalocean.com/load-balancer-id: other, network: INTERNAL } }
    findings: [error digitalocean/id-changed]
    builds: { exposure: unknown }
  - name: a new type fails on a TLS port before it is undone
    previous: *live
    service: { annotations: { type: REGIONAL, tls-ports: '443' }, ports: [443] }
    findings: [error digitalocean/type-changed, warning digitalocean/ignored-annotation]
