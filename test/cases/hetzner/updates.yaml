defaults:
  prefixOf: hcloud-ccm
  config: { provider: hetzner, controllers: [{ id: hcloud-ccm, location: nbg1, type: lb11 }] }
cases:
  - name: the public network is switched on
    previous: &private { annotations: { disable-public-network: 'true' }, address: 10.0.1.7 }
    service: { annotations: { disable-public-network: 'false' } }
    findings: [error hetzner/made-public]
    spares: [hetzner/stays-private]
  - name: the key is removed, and it stays private
    previous: *private
    findings: [warning hetzner/stays-private]
    builds: { exposure: private }
    spares: [hetzner/made-public]
  - name: the key is removed where the default is false
    config: { controllers: [{ id: hcloud-ccm, location: nbg1, type: lb11, disablePublicNetwork: false }] }
    previous: *private
    findings: [error hetzner/made-public]
  - name: long after the key was removed, the status shows that it is private
    previous: { address: 10.0.1.7 }
    builds: { exposure: private }

  - name: a new location and subnet
    previous: { annotations: { location: fsn1, private-subnet-ip-range: 10.0.1.0/24 }, address: 198.51.100.4 }
    service: { annotations: { location: hel1, private-subnet-ip-range: 10.0.2.0/24 } }
    findings: [warning hetzner/creation-only, warning hetzner/creation-only]
  - name: a new type and name are applied in place
    previous: &live { address: 198.51.100.4 }
    service: { annotations: { type: lb31, name: shop } }
    spares: [hetzner/creation-only]
  - name: a new private address, which applies the subnet too
    previous: *live
    service: { annotations: { private-ipv4: 10.0.2.7, private-subnet-ip-range: 10.0.2.0/24 } }
    findings: [warning hetzner/reattached]
  - name: the live private address is pinned
    previous: *private
    service: { annotations: { disable-public-network: 'true', private-ipv4: 10.0.1.7 } }
    spares: [hetzner/reattached]
  - name: an emptied private address cuts the network
    previous: { annotations: { private-ipv4: 10.0.1.7 }, address: 198.51.100.4 }
    service: { annotations: { private-ipv4: '' } }
    findings: [error hetzner/invalid-value]
    mentions: [detaches]
  - name: targets move to the private network
    previous: *live
    service: { annotations: { use-private-ip: 'true' } }
    findings: [warning hetzner/reattached]

  - name: a managed certificate is renamed
    previous: &managed
      annotations: { protocol: https, certificate-type: managed, http-managed-certificate-domains: 'a.example,b.example' }
      address: 198.51.100.4
    service:
      annotations:
        protocol: https
        certificate-type: managed
        http-managed-certificate-domains: a.example
        http-managed-certificate-name: second
    findings: [error hetzner/managed-certificate-changed]
  - name: a domain is added
    previous: *managed
    service:
      annotations: { protocol: https, certificate-type: managed, http-managed-certificate-domains: 'a.example,b.example,c.example' }
    findings: [warning hetzner/managed-certificate-changed]
  - name: the domains are reordered
    previous: *managed
    service:
      annotations: { protocol: https, certificate-type: managed, http-managed-certificate-domains: 'b.example,a.example' }
    spares: [hetzner/managed-certificate-changed]
  - name: a bad subnet is not read while the private address stays
    previous: { annotations: { private-ipv4: 10.0.1.7 }, address: 198.51.100.4 }
    service: { annotations: { private-ipv4: 10.0.1.7, private-subnet-ip-range: 10.0.1.0 } }
    findings: [warning hetzner/ignored-annotation]
