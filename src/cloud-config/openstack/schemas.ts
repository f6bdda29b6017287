import { keys, type Schema } from '../gcfg/dialect.js';

/** kubernetes/cloud-provider-openstack pkg/client/client.go AuthOpts */
const authKeys = {
  ...keys(
    'string',
    `auth-url user-id username password tenant-id tenant-name trust-id trustee-id trustee-password domain-id domain-name
     tenant-domain-id tenant-domain-name user-domain-id user-domain-name region ca-file CAFileContents
     cert-file key-file tls-insecure clouds-file cloud application-credential-id application-credential-name
     application-credential-secret`,
  ),
  token: { type: 'string', since: ['1.35.0'] },
  'os-endpoint-type': { type: 'word' },
  'use-clouds': { type: 'bool' },
} as const;

const classKeys = keys(
  'string',
  'floating-network-id floating-subnet-id floating-subnet floating-subnet-tags network-id subnet-id',
);
const memberSubnet = { 'member-subnet-id': { type: 'string', since: ['1.25.0'] } } as const;
const monitorKeys = {
  ...keys('bool', 'create-monitor'),
  ...keys('duration', 'monitor-delay monitor-timeout'),
  ...keys('uint', 'monitor-max-retries'),
};
const Metadata = { keys: { ...keys('string', 'search-order'), ...keys('duration', 'request-timeout') } };
const Route = { keys: keys('string', 'router-id') };

/** pkg/openstack/openstack.go Config */
export const ccmSchema: Schema = {
  Global: { keys: authKeys },
  LoadBalancer: {
    keys: {
      ...classKeys,
      ...memberSubnet,
      ...monitorKeys,
      ...keys(
        'string',
        'lb-version lb-provider lb-method flavor-id availability-zone ingress-hostname-suffix default-tls-container-ref',
      ),
      ...keys('bool', 'enabled cascade-delete manage-security-groups enable-ingress-hostname'),
      'internal-lb': { type: 'bool', keepsPrivate: true },
      'use-octavia': { type: 'bool', removedIn: '1.26.0' },
      'max-shared-lb': { type: 'int' },
      'container-store': { type: 'string', since: ['1.25.0'] },
      'monitor-max-retries-down': { type: 'uint', since: ['1.26.4', '1.27.3', '1.28.1'] },
      'provider-requires-serial-api-calls': { type: 'bool', since: ['1.28.0'] },
      'node-selector': { type: 'string', since: ['1.28.3', '1.29.1', '1.30.1'] },
    },
  },
  LoadBalancerClass: { named: true, keys: { ...classKeys, ...memberSubnet } },
  Networking: {
    keys: {
      ...keys('bool', 'ipv6-support-disabled'),
      ...keys('list', 'public-network-name internal-network-name'),
      'address-sort-order': { type: 'string', since: ['1.24.6', '1.25.4'] },
    },
  },
  Route,
  Metadata,
};

const volumeKeys = { ...keys('int', 'node-volume-attach-limit'), ...keys('bool', 'ignore-volume-az') };

/** pkg/csi/cinder/openstack/openstack.go Config */
export const cinderSchema: Schema = {
  Global: { named: true, keys: authKeys },
  BlockStorage: { keys: { ...volumeKeys, ...keys('bool', 'rescan-on-resize ignore-volume-microversion') } },
  Metadata,
};

/** pkg/kms/barbican/barbican.go Config */
export const barbicanSchema: Schema = { Global: { keys: authKeys }, KeyManager: { keys: keys('string', 'key-id') } };

const legacySchema = (ownKey: string): Schema => ({
  Global: {
    keys: keys(
      'string',
      `auth-url username user-id password tenant-id tenant-name trust-id domain-id domain-name region ca-file
       secret-name secret-namespace ${ownKey}`,
    ),
  },
  LoadBalancer: {
    keys: {
      ...monitorKeys,
      ...keys('string', 'lb-version subnet-id floating-network-id lb-method lb-provider'),
      ...keys('bool', 'use-octavia manage-security-groups'),
      ...keys('list', 'NodeSecurityGroupIDs'),
    },
  },
  BlockStorage: { keys: { ...volumeKeys, ...keys('string', 'bs-version'), ...keys('bool', 'trust-device-path') } },
  Route,
  Metadata,
});

/** kubernetes/legacy-cloud-providers openstack/openstack.go Config */
export const inTreeSchema = legacySchema('kubeconfig-path');

/** kubernetes/autoscaler cluster-autoscaler/cloudprovider/magnum/magnum_openstack_clients.go Config */
export const magnumSchema = legacySchema('tls-insecure');
