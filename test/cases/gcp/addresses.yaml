defaults: {prefixOf: gcp-ccm, config: {provider: gcp, controllers: [gcp-ccm, ingress-gce]}}
cases:
  - name: the field is right on the CCM
    service: {spec: &pinned {loadBalancerIP: 203.0.113.7}}
    spares: [gcp/load-balancer-ip, gcp/unread-address]
  - name: the field is right on ingress-gce too
    service: {class: &external networking.gke.io/l4-regional-external, spec: *pinned}
  - name: a name in the field
    service: {spec: {loadBalancerIP: web-address}}
    findings: [error gcp/load-balancer-ip]
  - name: an IPv6 address in the field
    service: {class: *external, spec: {loadBalancerIP: '2001:db8::7', ipFamilies: [IPv4, IPv6]}}
    findings: [error gcp/load-balancer-ip]
    mentions: [load-balancer-ip-addresses]
  - name: an IPv6-only Service never reads the field
    service: {class: *external, spec: {loadBalancerIP: '2001:db8::7', ipFamilies: [IPv6]}}
    findings: [warning gcp/load-balancer-ip]
  - name: a private address on an external load balancer
    service: {spec: {loadBalancerIP: 10.0.0.7}}
    findings: [error gcp/load-balancer-ip]
    mentions: ['load-balancer-type: Internal']
  - name: a subnet may use a public range privately
    service: {annotations: {load-balancer-type: Internal}, spec: *pinned}
    findings: [warning gcp/load-balancer-ip]
  - name: the annotation wins over a bad field
    service: {class: *external, annotations: {load-balancer-ip-addresses: web}, spec: {loadBalancerIP: 10.0.0.7}}
    findings: [warning gcp/load-balancer-ip]
  - name: the CCM never reads address names
    service: {annotations: {load-balancer-ip-addresses: web}}
    findings: [warning gcp/ignored-annotation]
    mentions: [spec.loadBalancerIP]
  - name: a name for each family
    service: {class: *external, annotations: {load-balancer-ip-addresses: 'web-v6, web,'}, spec: {ipFamilies: [IPv4, IPv6]}}
    spares: [gcp/address-names]
  - name: an address in place of its name
    service: {class: *external, annotations: {load-balancer-ip-addresses: '2001:db8::/96'}}
    findings: [warning gcp/address-names]
  - name: an empty item pushes the second name out
    service: {class: *external, annotations: {load-balancer-ip-addresses: 'web,,web-v6'}}
    findings: [warning gcp/address-names]
    mentions: [web-v6]
  - name: externalIPs as a static address
    service: {spec: {externalIPs: [203.0.113.7]}}
    findings: [warning gcp/unread-address]
  - name: externalIPs beside a static address
    service: {spec: {externalIPs: [192.0.2.1], loadBalancerIP: 203.0.113.7}}
  - name: the Ingress key for a regional address
    service: {annotations: {kubernetes.io/ingress.regional-static-ip-name: web}}
    findings: [warning gcp/unread-address]

  - name: a port inside another Service's range
    others: [{name: site, ports: [80, 443], spec: *pinned}]
    service: {ports: [100], spec: *pinned}
    findings: [error gcp/address-clash]
    mentions: [shop/site, TCP/80-443]
  - name: a port outside that range
    others: [{name: site, ports: [80, 443], spec: *pinned}]
    service: {ports: [444], spec: *pinned}
    spares: [gcp/address-clash]
  - name: one port in two protocols
    others: [{name: dns, ports: [53/UDP], spec: *pinned}]
    service: {ports: [53], spec: *pinned}
  - name: discrete ports leave the gap free
    config: {controllers: [{id: ingress-gce, discretePortForwarding: true}]}
    others: [{name: site, class: *external, ports: [80, 443], spec: *pinned}]
    service: {class: *external, ports: [100], spec: *pinned}
  - name: internal rules list their ports
    others: [{name: site, annotations: &internal {load-balancer-type: Internal}, ports: [80, 443], spec: &vip {loadBalancerIP: 10.0.0.7}}]
    service: {annotations: *internal, ports: [100], spec: *vip}
  - name: an internal rule with six ports takes all
    others: [{name: site, annotations: *internal, ports: [1, 2, 3, 4, 5, 6], spec: *vip}]
    service: {annotations: *internal, ports: [100], spec: *vip}
    findings: [error gcp/address-clash]
  - name: two Services name one address
    others: [{name: site, class: *external, annotations: {load-balancer-ip-addresses: web}}]
    service: {class: *external, annotations: {load-balancer-ip-addresses: web}}
    findings: [error gcp/address-clash]
  - name: the address that another Service was given
    others: [{name: site, address: 203.0.113.7}]
    service: {spec: *pinned}
    findings: [error gcp/address-clash]
