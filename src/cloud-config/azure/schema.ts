/**
 * `text` is a string into which sigs.k8s.io/yaml turns a number or a boolean. It does so only for a struct's own
 * fields, so the strings of an embedded struct take nothing else.
 */
export type Scalar = 'text' | 'string' | 'bool' | 'int' | 'int32' | 'float';

export type Shape =
  | Scalar
  | { readonly fields: Readonly<Record<string, Shape>> }
  | { readonly items: Shape }
  | { readonly values: Shape };

const fields = (shape: Scalar, names: string, suffix = ''): Record<string, Shape> =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name + suffix, shape]));

const selector: Shape = {
  fields: {
    matchLabels: { values: 'text' },
    matchExpressions: { items: { fields: { ...fields('text', 'key operator'), values: { items: 'text' } } } },
  },
};

/** kubernetes-sigs/cloud-provider-azure pkg/provider/config/azure.go Config */
export const CCM_FIELDS: Readonly<Record<string, Shape>> = {
  ...fields(
    'text',
    `cloudConfigType resourceGroup location extendedLocationName extendedLocationType vnetName vnetResourceGroup subnetName
     securityGroupName securityGroupResourceGroup routeTableName routeTableResourceGroup primaryAvailabilitySetName vmType
     primaryScaleSetName tags systemTags loadBalancerSku loadBalancerName loadBalancerResourceGroup
     preConfiguredBackendPoolLoadBalancerTypes loadBalancerBackendPoolConfigurationType privateLinkServiceResourceGroup
     clusterServiceLoadBalancerHealthProbeMode clusterServiceSharedLoadBalancerHealthProbePath`,
  ),
  ...fields(
    'string',
    `cloud tenantId subscriptionId aadClientId aadClientSecret aadClientCertPath aadClientCertPassword aadFederatedTokenFile
     aadMSIDataPlaneIdentityPath userAssignedIdentityID identitySystem userAgent resourceManagerEndpoint
     networkResourceTenantID networkResourceSubscriptionID`,
  ),
  ...fields(
    'bool',
    `useInstanceMetadata useManagedIdentityExtension useFederatedWorkloadIdentityExtension disableAvailabilitySetNodes
     disableOutboundSNAT disableAPICallCache disableAzureStackCloud enableVmssFlexNodes
     enableMigrateToIPBasedBackendPoolAPI enableIPTagMutationForExistingPublicIP enableMinimumRetryAfter
     excludeMasterFromStandardLB serviceGatewayEnabled listVmssVirtualMachinesWithoutInstanceView cloudProviderBackoff
     cloudProviderRateLimit`,
  ),
  ...fields(
    'int',
    `maximumLoadBalancerRuleCount putVMSSVMBatchSize cloudProviderBackoffRetries cloudProviderBackoffDuration
     cloudProviderRateLimitBucket cloudProviderRateLimitBucketWrite`,
  ),
  ...fields(
    'int',
    'routeUpdateInterval routeUpdateWaiting loadBalancerBackendPoolUpdateInterval nodeInstanceNotFoundGracePeriod',
    'InSeconds',
  ),
  ...fields(
    'int',
    `nonVmssUniformNodes vmss vmssVirtualMachines vmssFlex vmssFlexVM vm loadBalancer nsg routeTable pls availabilitySets
     publicIP`,
    'CacheTTLInSeconds',
  ),
  ...fields(
    'float',
    'cloudProviderBackoffExponent cloudProviderBackoffJitter cloudProviderRateLimitQPS cloudProviderRateLimitQPSWrite',
  ),
  clusterServiceSharedLoadBalancerHealthProbePort: 'int32',
  tagsMap: { values: 'text' },
  auxiliaryTokenProvider: {
    fields: { subscriptionID: 'text', ...fields('string', 'resourceGroup vaultName secretName') },
  },
  multipleStandardLoadBalancerConfigurations: {
    items: {
      fields: {
        name: 'text',
        primaryVMSet: 'string',
        allowServicePlacement: 'bool',
        serviceLabelSelector: selector,
        serviceNamespaceSelector: selector,
        nodeSelector: selector,
      },
    },
  },
};

/**
 * Keys that are read apart from that struct: by the autoscaler (kubernetes/autoscaler
 * cluster-autoscaler/cloudprovider/azure/azure_config.go Config) and, the last one, by dynamic reloading.
 */
export const OTHER_KEYS =
  `clusterName clusterResourceGroup armBaseURLForAPClient hostedSubscriptionID hostedResourceGroup
  hostedResourceProxyURL authMethod deployment deploymentParameters vmssVmsCacheJitter maxDeploymentsCount enableForceDelete
  enableVMsAgentPool enableDynamicInstanceList enableDetailedCSEMessage getVmssSizeRefreshPeriod strictCacheUpdates
  enableFastDeleteOnFailedProvisioning enableLabelPredictionsOnTemplate enableVMSSEtag useWorkloadIdentityExtension
  vmssCacheTTL vmssVmsCacheTTL enableVmssFlex disableCloudProvider`.split(/\s+/);
