controller: azure-ccm
upstream:
  repository: kubernetes-sigs/cloud-provider-azure
  commit: 7b31c76ce2ff
  keys: { files: ['pkg/consts/*.go', 'pkg/provider/**/*.go'] }
prefix: service.beta.kubernetes.io/
ownPrefixes: [service.beta.kubernetes.io/azure-, service.beta.kubernetes.io/port_]

# A key's `variants` with `since` and `until` are its backports to older release lines.
annotations:
  azure-load-balancer-internal:
    summary: Exactly "true" gives a private frontend in the virtual network. Anything else is public.
    value: { type: bool, spelling: exact }
    onInvalid: defaulted
    consequence: silently treats it as false
    security: exposure
    mistakes:
      - service.beta.kubernetes.io/azure-internal-load-balancer
      - service.beta.kubernetes.io/azure-load-balancer-private
      - service.beta.kubernetes.io/azure-load-balancer-scheme
      - service.beta.kubernetes.io/azure-load-balancer-type
      - service.beta.kubernetes.io/azure-internal
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go requiresInternalLoadBalancer

  azure-load-balancer-internal-subnet:
    summary: The subnet of a private frontend. Blank means the nodes' subnet.
    value: { type: string, pattern: '^(\s*|[A-Za-z0-9]([\w.-]{0,78}\w)?)$', expected: 'the bare name of a subnet, with no spaces' }
    onInvalid: rejected
    consequence: finds no such subnet, and fails at every sync
    examples: [apps, ingress]
    lbKinds: [internal]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go getInternalSubnet

  azure-load-balancer-ipv4:
    summary: The IPv4 address of an existing public IP or, if internal, a free one in the subnet. It beats spec.loadBalancerIP.
    value: { type: ip, emptyIsUnset: true, expected: an IPv4 address }
    onInvalid: rejected
    cloud:
      value: { type: ip, family: IPv4 }
      source: Azure/azure-sdk-for-go armnetwork/models.go FrontendIPConfigurationPropertiesFormat
    since: 1.24.9
    variants: [{ lbKinds: [internal], since: 1.24.9, value: { type: string, emptyIsUnset: true } }]
    examples: [203.0.113.10, 10.0.1.10]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_utils.go getServiceLoadBalancerIP

  azure-load-balancer-ipv6:
    summary: The IPv6 address of an existing public IP or, if internal, a free one in the subnet. It beats spec.loadBalancerIP.
    value: { type: ip, emptyIsUnset: true, expected: an IPv6 address }
    onInvalid: rejected
    cloud:
      value: { type: ip, family: IPv6 }
      source: Azure/azure-sdk-for-go armnetwork/models.go FrontendIPConfigurationPropertiesFormat
    since: 1.24.9
    variants: [{ lbKinds: [internal], since: 1.24.9, value: { type: string, emptyIsUnset: true } }]
    examples: ['2001:db8::10', 'fd00::10']
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_utils.go getServiceLoadBalancerIP

  azure-pip-name:
    summary: The name of an existing public IP to use; for IPv4 on a dual-stack Service. It beats a prefix and an address.
    value: { type: string, pattern: '^[A-Za-z0-9]([\w.-]{0,78}\w)?$', emptyIsUnset: true, expected: 'the bare name of a public IP resource' }
    onInvalid: rejected
    consequence: finds no such public IP, and fails at every sync
    lbKinds: [public]
    examples: [web-ip, gateway.ip_1]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_utils.go getServicePIPName

  azure-pip-name-ipv6:
    summary: The name of an existing public IP to use for IPv6.
    value: { type: string, pattern: '^[A-Za-z0-9]([\w.-]{0,78}\w)?$', emptyIsUnset: true, expected: 'the bare name of a public IP resource' }
    onInvalid: rejected
    consequence: finds no such public IP, and fails at every sync
    lbKinds: [public]
    since: 1.27.0
    variants: [{ lbKinds: [public], since: 1.24.19, until: 1.25.0 }, { lbKinds: [public], since: 1.25.13, until: 1.26.0 }, { lbKinds: [public], since: 1.26.9, until: 1.27.0 }]
    examples: [web-ip6]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_utils.go getServicePIPName

  azure-pip-prefix-id:
    summary: The public IP prefix that a new public IP is taken from; for IPv4 on a dual-stack Service. It beats an address.
    value: { type: string, emptyIsUnset: true }
    onInvalid: rejected
    cloud:
      value: { type: string, pattern: '^(/[^/\s]+){8}/?$', expected: 'the full resource id of a public IP prefix (/subscriptions/…/publicIPPrefixes/NAME)' }
      source: Azure/azure-sdk-for-go armnetwork/models.go PublicIPAddressPropertiesFormat
    lbKinds: [public]
    since: 1.24.2
    examples:
      - /subscriptions/11112222-3333-4444-5555-666677778888/resourceGroups/network/providers/Microsoft.Network/publicIPPrefixes/web
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_utils.go getServicePIPPrefixID

  azure-pip-prefix-id-ipv6:
    summary: The public IP prefix that a new IPv6 public IP is taken from.
    value: { type: string, emptyIsUnset: true }
    onInvalid: rejected
    cloud:
      value: { type: string, pattern: '^(/[^/\s]+){8}/?$', expected: 'the full resource id of a public IP prefix (/subscriptions/…/publicIPPrefixes/NAME)' }
      source: Azure/azure-sdk-for-go armnetwork/models.go PublicIPAddressPropertiesFormat
    lbKinds: [public]
    since: 1.27.0
    variants: [{ lbKinds: [public], since: 1.24.19, until: 1.25.0 }, { lbKinds: [public], since: 1.25.13, until: 1.26.0 }, { lbKinds: [public], since: 1.26.9, until: 1.27.0 }]
    examples:
      - /subscriptions/11112222-3333-4444-5555-666677778888/resourceGroups/network/providers/Microsoft.Network/publicIPPrefixes/web6
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_utils.go getServicePIPPrefixID

  azure-load-balancer-resource-group:
    summary: The resource group of the public IP, not of the load balancer. Blank means the cluster's.
    value: { type: string, trim: true, emptyIsUnset: true }
    onInvalid: rejected
    cloud:
      value: { type: string, trim: true, pattern: '^[\p{L}\p{N}_().-]{1,90}$', expected: the bare name of a resource group }
      source: MicrosoftDocs/azure-docs articles/azure-resource-manager/management/resource-name-rules.md
    examples: [network, shared-network]
    lbKinds: [public]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go getPublicIPAddressResourceGroup

  azure-dns-label-name:
    summary: The first label of a name under REGION.cloudapp.azure.com for the public IP. Empty clears it.
    value: { type: string, emptyIsUnset: true }
    onInvalid: rejected
    cloud:
      value: { type: string, pattern: '^[a-z][a-z0-9-]{1,61}[a-z0-9]$', expected: 'one DNS label of 3 to 63 lowercase letters, digits and hyphens that starts with a letter' }
      source: Azure's InvalidDomainNameLabel error
    lbKinds: [public]
    examples: [shop, shop-prod-1]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go reconcileDNSSettings

  azure-pip-tags:
    summary: Resource tags for a public IP that the controller created. They are updated in place.
    value:
      type: list
      trimItems: true
      dropEmpty: true
      item: { type: string, pattern: '^[^=]+=[^=]*$', expected: 'a key=value pair with exactly one "="' }
    onInvalid: ignored
    consequence: silently drops that pair
    lbKinds: [public]
    examples: [team=web, 'team=web, env=prod']
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_utils.go parseTags

  azure-pip-ip-tags:
    summary: IP tags for a public IP that the controller creates. A change recreates the public IP.
    value:
      type: list
      trimItems: true
      dropEmpty: true
      item: { type: string, pattern: '^[^=]+=[^=]*$', expected: 'a key=value pair with exactly one "="' }
    onInvalid: ignored
    consequence: silently drops that pair
    lbKinds: [public]
    examples: [RoutingPreference=Internet, FirstPartyUsage=/NonProd]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go getIPTagMap

  azure-additional-public-ips:
    summary: More addresses to list in the status and admit in the security group, such as those of a global load balancer.
    value: { type: list, trim: true, item: { type: ip } }
    onInvalid: rejected
    examples: ['203.0.113.20,203.0.113.21']
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/loadbalancer/configuration.go AdditionalPublicIPs

  azure-load-balancer-tcp-idle-timeout:
    summary: Minutes before an idle connection closes; 4 by default. It is checked for UDP too.
    value: { type: integer, trim: true, min: 4, max: 100, expected: a whole number of minutes from 4 to 100 }
    onInvalid: rejected
    variants:
      - until: 1.25.17
        value: &up-to-30 { type: integer, trim: true, min: 4, max: 30, expected: a whole number of minutes from 4 to 30 }
      - { lbKinds: [gateway], value: *up-to-30 }
      - { since: 1.26.0, until: 1.26.13, value: *up-to-30 }
      - { since: 1.27.0, until: 1.27.7, value: *up-to-30 }
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go getExpectedLoadBalancingRulePropertiesForPort

  azure-load-balancer-disable-tcp-reset:
    summary: Sends no TCP reset when an idle connection closes. Standard SKU only.
    value: { type: bool, spelling: any-case }
    onInvalid: defaulted
    consequence: silently treats it as false
    since: 1.28.1
    variants: [{ since: 1.25.19, until: 1.26.0 }, { since: 1.26.15, until: 1.27.0 }, { since: 1.27.9, until: 1.28.0 }]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go getExpectedLoadBalancingRulePropertiesForPort

  azure-load-balancer-enable-high-availability-ports:
    summary: One rule that balances every port and protocol. Standard SKU only.
    value: { type: bool, spelling: any-case }
    onInvalid: defaulted
    consequence: silently treats it as false
    lbKinds: [internal]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go getExpectedLBRules

  azure-disable-load-balancer-floating-ip:
    summary: Sends traffic to the node's own address and node port.
    value: { type: bool, spelling: any-case }
    onInvalid: defaulted
    consequence: silently treats it as false
    since: 1.24.3
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go getExpectedLBRules

  azure-load-balancer-mode:
    summary: The VM set whose load balancer is used, or __auto__ for the one with the fewest rules. Basic SKU only.
    value: { type: string, trim: true, pattern: '^(__[Aa][Uu][Tt][Oo]__|[A-Za-z0-9][\w.-]*)$', expected: '"__auto__" or the name of one VM set' }
    onInvalid: rejected
    consequence: finds no such VM set, and fails at every sync
    examples: [__auto__, pool1]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go getServiceLoadBalancerMode

  azure-load-balancer-configurations:
    summary: The load balancers that the Service may be placed on, when the cluster has several.
    value: { type: list, trimItems: true }
    onInvalid: rejected
    since: 1.28.0
    examples: [kubernetes, 'kubernetes, edge']
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go getEligibleLoadBalancersForService

  azure-shared-securityrule:
    summary: Once merged security rules between Services. They are now always merged.
    value: { type: bool, spelling: any-case }
    onInvalid: defaulted
    consequence: silently treats it as false
    until: 1.29.0
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go reconcileSecurityGroup

  azure-allowed-ip-ranges:
    summary: The client ranges that the security group admits. It cannot be combined with spec.loadBalancerSourceRanges.
    value: { type: list, trimItems: true, dropEmpty: true, item: { type: custom, name: masked-range } }
    onInvalid: ignored
    consequence: drops that range with no event and adds a rule that denies everyone else
    security: source-ranges
    examples: [203.0.113.0/24, '10.0.0.0/8, 2001:db8::/32']
    since: 1.28.5
    variants: [{ since: 1.25.24, until: 1.26.0 }, { since: 1.26.19, until: 1.27.0 }, { since: 1.27.13, until: 1.28.0 }]
    mistakes:
      - service.beta.kubernetes.io/azure-allowed-ips
      - service.beta.kubernetes.io/azure-load-balancer-source-ranges
      - service.beta.kubernetes.io/azure-load-balancer-allowed-ip-ranges
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/loadbalancer/configuration.go AllowedIPRanges

  service.beta.kubernetes.io/load-balancer-source-ranges:
    summary: Merged with azure-allowed-ip-ranges. It cannot be combined with spec.loadBalancerSourceRanges.
    value: { type: list, trimItems: true, dropEmpty: true, item: { type: custom, name: masked-range } }
    onInvalid: ignored
    consequence: drops that range with no event and adds a rule that denies everyone else
    security: source-ranges
    examples: [203.0.113.0/24, '10.0.0.0/8, 2001:db8::/32']
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/loadbalancer/configuration.go AllowedIPRanges

  azure-allowed-service-tags:
    summary: The service tags that the security group admits, in place of Internet.
    value: { type: list, trimItems: true }
    onInvalid: rejected
    cloud:
      value: { type: list, trimItems: true, item: { type: string, pattern: '^\S+$', expected: 'a service tag, such as AzureCloud' } }
      source: Azure/azure-sdk-for-go armnetwork/models.go SecurityRulePropertiesFormat
    security: source-ranges
    examples: [AzureCloud, 'AzureFrontDoor.Backend, AzureTrafficManager']
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/loadbalancer/configuration.go AllowedServiceTags

  azure-deny-all-except-load-balancer-source-ranges:
    summary: Also keeps out the virtual network, which the default rules admit. It needs source ranges.
    value: { type: bool, spelling: any-case }
    onInvalid: defaulted
    consequence: silently treats it as false
    security: source-ranges
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/loadbalancer/accesscontrol.go DenyAllExceptSourceRanges

  azure-disable-load-balancer-nsg-rule:
    summary: Writes no security group rules for the Service.
    value: { type: bool, spelling: any-case }
    onInvalid: defaulted
    consequence: silently treats it as false
    since: 1.36.2
    variants: [{ since: 1.35.6, until: 1.36.0 }]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go reconcileSecurityGroup

  azure-load-balancer-health-probe-protocol:
    summary: The protocol of every port's probe; TCP by default. A port's appProtocol beats it.
    value: { type: enum, values: [tcp, http, https], anyCase: true, trim: true }
    onInvalid: defaulted
    consequence: silently probes with TCP
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer_healthprobe.go buildHealthProbeRulesForPort

  azure-load-balancer-health-probe-request-path:
    summary: The path of every HTTP or HTTPS probe; / by default.
    value: { type: string }
    onInvalid: rejected
    cloud:
      value: { type: string, minLength: 1, expected: 'a path, such as /healthz' }
      source: Azure/azure-sdk-for-go armnetwork/models.go ProbePropertiesFormat
    examples: [/healthz]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer_healthprobe.go buildHealthProbeRulesForPort

  azure-load-balancer-health-probe-interval:
    summary: Seconds between probes; 5 by default. Interval times count must be below 120.
    value: { type: integer, trim: true, bits: 32, min: 5 }
    onInvalid: rejected
    examples: ['10', '59']
    since: 1.23.4
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer_healthprobe.go getHealthProbeConfigProbeInterval

  azure-load-balancer-health-probe-num-of-probe:
    summary: Failed probes before a node is marked down; 2 by default.
    value: { type: integer, trim: true, bits: 32, min: 2 }
    onInvalid: rejected
    examples: ['3', '23']
    since: 1.23.4
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer_healthprobe.go getHealthProbeConfigNumOfProbe

  port_<port>_no_lb_rule:
    summary: Leaves this Service port off the load balancer.
    value: { type: bool, spelling: any-case }
    onInvalid: defaulted
    consequence: silently treats it as false
    since: 1.25.6
    variants: [{ since: 1.24.12, until: 1.25.0 }]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go getExpectedLBRules

  port_<port>_no_probe_rule:
    summary: Gives this Service port no health probe.
    value: { type: bool, spelling: any-case }
    onInvalid: defaulted
    consequence: silently treats it as false
    since: 1.25.6
    variants: [{ since: 1.24.12, until: 1.25.0 }]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer.go getExpectedLBRules

  port_<port>_health-probe_protocol:
    summary: The protocol of this Service port's probe. It beats appProtocol.
    value: { type: enum, values: [tcp, http, https], anyCase: true, trim: true }
    onInvalid: defaulted
    consequence: silently probes with TCP
    since: 1.25.6
    variants: [{ since: 1.24.12, until: 1.25.0 }]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer_healthprobe.go buildHealthProbeRulesForPort

  port_<port>_health-probe_port:
    summary: What this Service port's probe connects to. A Service port, by name or number, stands for its node port.
    value: { type: string }
    onInvalid: rejected
    since: 1.25.6
    variants: [{ since: 1.24.12, until: 1.25.0 }]
    examples: ['80', '10256', status]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer_healthprobe.go buildHealthProbeRulesForPort

  port_<port>_health-probe_request-path:
    summary: The path of this Service port's HTTP or HTTPS probe.
    value: { type: string }
    onInvalid: rejected
    cloud:
      value: { type: string, minLength: 1, expected: 'a path, such as /healthz' }
      source: Azure/azure-sdk-for-go armnetwork/models.go ProbePropertiesFormat
    examples: [/healthz]
    since: 1.23.4
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer_healthprobe.go buildHealthProbeRulesForPort

  port_<port>_health-probe_interval:
    summary: Seconds between probes of this Service port, or of the health check node port.
    value: { type: integer, trim: true, bits: 32, min: 5 }
    onInvalid: rejected
    examples: ['10', '59']
    since: 1.23.4
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer_healthprobe.go getHealthProbeConfigProbeInterval

  port_<port>_health-probe_num-of-probe:
    summary: Failed probes of this Service port, or of the health check node port, before a node is marked down.
    value: { type: integer, trim: true, bits: 32, min: 2 }
    onInvalid: rejected
    examples: ['3', '23']
    since: 1.23.4
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_loadbalancer_healthprobe.go getHealthProbeConfigNumOfProbe

  azure-pls-create:
    summary: Creates a private link service on the frontend. The other azure-pls keys need it.
    value: { type: bool, spelling: any-case, trim: true }
    onInvalid: defaulted
    consequence: silently treats it as false
    since: 1.23.12
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_privatelinkservice.go reconcilePrivateLinkService

  azure-pls-name:
    summary: The name of the private link service. It cannot change.
    value: { type: string, trim: true }
    onInvalid: rejected
    cloud:
      value: { type: string, pattern: '^[A-Za-z0-9]([\w.-]{0,78}\w)?$', trim: true, expected: 'a resource name of letters, digits, dots, hyphens and underscores' }
      source: MicrosoftDocs/azure-docs articles/azure-resource-manager/management/resource-name-rules.md
    since: 1.23.12
    examples: [web-pls, api-pls]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_privatelinkservice.go getPrivateLinkServiceName

  azure-pls-resource-group:
    summary: The resource group of the private link service.
    value: { type: string, trim: true, emptyIsUnset: true }
    onInvalid: rejected
    cloud:
      value: { type: string, trim: true, pattern: '^[\p{L}\p{N}_().-]{1,90}$', expected: the bare name of a resource group }
      source: MicrosoftDocs/azure-docs articles/azure-resource-manager/management/resource-name-rules.md
    examples: [network, shared-network]
    since: 1.28.1
    variants: [{ since: 1.25.19, until: 1.26.0 }, { since: 1.26.15, until: 1.27.0 }, { since: 1.27.9, until: 1.28.0 }]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_privatelinkservice.go getPLSResourceGroup

  azure-pls-ip-configuration-subnet:
    summary: The subnet of the private link service's NAT addresses; by default that of the frontend.
    value: { type: string, pattern: '^(\s*|[A-Za-z0-9]([\w.-]{0,78}\w)?)$', expected: 'the bare name of a subnet, with no spaces' }
    onInvalid: rejected
    consequence: finds no such subnet, and fails at every sync
    examples: [apps, ingress]
    since: 1.23.12
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_privatelinkservice.go getPLSSubnetName

  azure-pls-ip-configuration-ip-address-count:
    summary: How many NAT addresses the private link service has; 1 by default.
    value: { type: integer, trim: true, min: 1, max: 8 }
    onInvalid: rejected
    since: 1.23.12
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_privatelinkservice.go getPLSIPConfigCount

  azure-pls-ip-configuration-ip-address:
    summary: Static NAT addresses, separated by spaces; no more than the count.
    value: { type: list, separator: ' ', trimItems: true, dropEmpty: true, item: { type: ip, family: IPv4, expected: 'an IPv4 address (several are separated by spaces)' } }
    onInvalid: rejected
    since: 1.23.12
    examples: [10.0.1.4, 10.0.1.4 10.0.1.5]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_privatelinkservice.go getPLSStaticIPs

  azure-pls-proxy-protocol:
    summary: Passes on the client address with the PROXY protocol.
    value: { type: bool, spelling: any-case, trim: true }
    onInvalid: defaulted
    consequence: silently treats it as false
    since: 1.23.12
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_privatelinkservice.go reconcilePLSEnableProxyProtocol

  azure-pls-fqdns:
    summary: Domain names of the private link service, separated by spaces.
    value: { type: list, separator: ' ', trimItems: true, dropEmpty: true }
    onInvalid: rejected
    documented:
      value: { type: string, pattern: '^[^,]*$', expected: a list of domain names separated by spaces }
      source: kubernetes-sigs/cloud-provider-azure content/en/topics/pls-integration.md
    since: 1.23.12
    examples: [a.example.com b.example.com]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_privatelinkservice.go getPLSFqdns

  azure-pls-visibility:
    summary: The subscriptions that can see the private link service, separated by spaces. * overrides the rest.
    value: { type: list, separator: ' ', trimItems: true, dropEmpty: true }
    onInvalid: rejected
    documented:
      value: { type: string, pattern: '^[^,]*$', expected: a list of subscription ids separated by spaces }
      source: kubernetes-sigs/cloud-provider-azure content/en/topics/pls-integration.md
    since: 1.23.12
    examples: ['*', 11112222-3333-4444-5555-666677778888]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_privatelinkservice.go getPLSVisibility

  azure-pls-auto-approval:
    summary: The subscriptions whose connections need no approval, separated by spaces.
    value: { type: list, separator: ' ', trimItems: true, dropEmpty: true }
    onInvalid: rejected
    documented:
      value: { type: string, pattern: '^[^,]*$', expected: a list of subscription ids separated by spaces }
      source: kubernetes-sigs/cloud-provider-azure content/en/topics/pls-integration.md
    since: 1.23.12
    examples: [11112222-3333-4444-5555-666677778888]
    source: kubernetes-sigs/cloud-provider-azure pkg/provider/azure_privatelinkservice.go getPLSAutoApproval
