defaults: {prefixOf: azure-ccm, config: {provider: azure, controllers: [azure-ccm]}}
cases:
  - name: dropping the internal key
    previous: &internal {annotations: {azure-load-balancer-internal: 'true'}, address: 10.0.0.4}
    findings: [error azure/made-public]
  - name: adding a port to an internal Service
    previous: *internal
    service: {annotations: {azure-load-balancer-internal: 'true'}, ports: [80, 443]}
    spares: [azure/made-public, azure/made-private, azure/subnet-changed]
  - name: making a public Service internal
    previous: &public {address: 203.0.113.7}
    service: {annotations: {azure-load-balancer-internal: 'true'}}
    findings: [error azure/made-private]
  - name: mending the spelling of internal is a repair
    previous: {annotations: {azure-load-balancer-internal: 'True'}, address: 203.0.113.7}
    service: {annotations: {azure-load-balancer-internal: 'true'}}
    findings: [warning azure/made-private]
  - name: adding internal beside a subnet is a repair
    previous: {annotations: {azure-load-balancer-internal-subnet: apps}, address: 203.0.113.7}
    service: {annotations: {azure-load-balancer-internal: 'true', azure-load-balancer-internal-subnet: apps}}
    findings: [warning azure/made-private]
  - name: moving to another subnet
    previous: {annotations: {azure-load-balancer-internal: 'true', azure-load-balancer-internal-subnet: a}, address: 10.0.0.4}
    service: {annotations: {azure-load-balancer-internal: 'true', azure-load-balancer-internal-subnet: b}}
    findings: [error azure/subnet-changed]
  - name: naming a subnet that may be the nodes' own
    previous: *internal
    service: {annotations: {azure-load-balancer-internal: 'true', azure-load-balancer-internal-subnet: b}}
    findings: [warning azure/subnet-changed]
  - name: pinning the current public address
    previous: *public
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7}}
    spares: [azure/address-changed, azure/public-ip-lost]
  - name: pinning another address deletes the public IP
    previous: *public
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.8}}
    findings: [error azure/address-changed]
  - name: changing from one of the user's public IPs to another
    previous: &pinned {annotations: {azure-load-balancer-ipv4: 203.0.113.7}, address: 203.0.113.7}
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.8}}
    findings: [warning azure/address-changed]
  - name: a name may stand for the pinned address
    previous: *pinned
    service: {annotations: {azure-pip-name: web}}
    findings: [warning azure/address-changed]
    mentions: [Unless]
  - name: removing a public pin
    previous: *pinned
    findings: [error azure/address-changed]
  - name: removing a pin that never took effect is a repair
    previous: {annotations: {azure-load-balancer-ipv4: 203.0.113.9}, address: 203.0.113.7}
  - name: removing an internal pin keeps the address
    previous: {annotations: {azure-load-balancer-internal: 'true', azure-load-balancer-ipv4: 10.0.0.4}, address: 10.0.0.4}
    service: {annotations: {azure-load-balancer-internal: 'true'}}
  - name: moving the field to the annotation
    previous: {spec: {loadBalancerIP: 203.0.113.7}, address: 203.0.113.7}
    service: {annotations: {azure-load-balancer-ipv4: 203.0.113.7}}
  - name: adding IP tags recreates the public IP
    previous: *public
    service: {annotations: {azure-pip-ip-tags: RoutingPreference=Internet}}
    findings: [error azure/ip-tags-changed]
  - name: IP tags where they are changed in place
    config: {controllers: [{id: azure-ccm, enableIPTagMutationForExistingPublicIP: true}]}
    previous: *public
    service: {annotations: {azure-pip-ip-tags: RoutingPreference=Internet}}
  - name: reordering IP tags
    previous: {annotations: {azure-pip-ip-tags: 'a=1,b=2'}, address: 203.0.113.7}
    service: {annotations: {azure-pip-ip-tags: 'b=2, a = 1'}}
    spares: [azure/ip-tags-changed]
  - name: removing IP tags
    previous: {annotations: {azure-pip-ip-tags: a=1}, address: 203.0.113.7}
  - name: changing the resource group leaks the public IP
    previous: &grouped {annotations: {azure-load-balancer-resource-group: old}, address: 203.0.113.7}
    service: {annotations: {azure-load-balancer-resource-group: new}}
    findings: [error azure/public-ip-lost]
    mentions: [leaks]
  - name: dropping the resource group with the load balancer leaks the public IP
    previous: *grouped
    service: {spec: {type: ClusterIP}}
    findings: [error azure/public-ip-lost]
  - name: naming what may be the cluster's own group
    previous: *public
    service: {annotations: {azure-load-balancer-resource-group: MC_shop_prod_westeurope}}
    findings: [warning azure/public-ip-lost]
  - name: dropping a family leaks its public IP
    previous: {spec: {ipFamilyPolicy: RequireDualStack, ipFamilies: [IPv4, IPv6]}, address: 203.0.113.7}
    service: {spec: {ipFamilyPolicy: SingleStack, ipFamilies: [IPv4]}}
    findings: [error azure/public-ip-lost]
  - name: removing the private link switch leaves it live
    previous: &linked {annotations: {azure-load-balancer-internal: 'true', azure-pls-create: 'true', azure-pls-name: a}, address: 10.0.0.4}
    service: {annotations: {azure-load-balancer-internal: 'true'}}
    findings: [error azure/private-link-changed]
  - name: renaming a private link service
    previous: *linked
    service: {annotations: {azure-load-balancer-internal: 'true', azure-pls-create: 'true', azure-pls-name: b}}
    findings: [error azure/private-link-changed]
  - name: removing its name keeps the name
    previous: *linked
    service: {annotations: {azure-load-balancer-internal: 'true', azure-pls-create: 'true'}}
    spares: [azure/private-link-changed]
  - name: a new address deletes the private link service
    previous: *linked
    service: {annotations: {azure-load-balancer-internal: 'true', azure-pls-create: 'true', azure-pls-name: a, azure-load-balancer-ipv4: 10.0.0.5}}
    findings: [error azure/address-changed]
    mentions: [endpoint connection]
  - name: removing a private link switch that was refused is a repair
    previous: {annotations: {azure-pls-create: 'true'}, address: 203.0.113.7}
  - name: adding IPv4 to an IPv6 Service recreates its public IP
    previous: { spec: { ipFamilies: [IPv6] }, address: '2001:db8::7' }
    service: { spec: { ipFamilyPolicy: RequireDualStack, ipFamilies: [IPv6, IPv4] } }
    findings: [error azure/public-ip-lost]
  - name: adding IPv6 to an IPv4 Service keeps its public IP
    previous: *public
    service: { spec: { ipFamilyPolicy: RequireDualStack, ipFamilies: [IPv4, IPv6] } }
  - name: changing only the letter case of a public IP's name
    previous: {annotations: {azure-pip-name: web}, address: 203.0.113.7}
    service: {annotations: {azure-pip-name: Web}}
    findings: [warning azure/address-changed]
  - name: a new resource group takes the private link service with the frontend, and leaves the public IP
    previous: {annotations: {azure-pls-create: 'true', azure-disable-load-balancer-floating-ip: 'true'}, address: 203.0.113.7}
    service: {annotations: {azure-load-balancer-resource-group: network}}
    findings: [error azure/public-ip-lost]
    mentions: [until the Service is deleted]
  - name: the same name in another resource group is another public IP
    previous: {annotations: {azure-pip-name: web}, address: 203.0.113.7}
    service: {annotations: {azure-pip-name: web, azure-load-balancer-resource-group: network}}
    findings: [warning azure/address-changed]
