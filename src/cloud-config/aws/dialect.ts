import { atLeast } from '../../model/version.js';
import { autoscaler, keys, type Dialect, type Schema } from '../gcfg/dialect.js';
import { hasChange, withVersion } from '../releases.js';
import { clusterId } from './rules/cluster-id.js';
import { invalidOverride } from './rules/invalid-override.js';
import { ipFamilies } from './rules/ip-families.js';
import { loadBalancerMode } from './rules/load-balancer-mode.js';
import { skippedOverride } from './rules/skipped-override.js';
import { topologyPattern } from './rules/topology-pattern.js';
import { unusedKey } from './rules/unused-key.js';
import { zone } from './rules/zone.js';

/** These releases brought both SourceARN and gcfg.FatalOnly (aws.go readAWSCloudConfig). */
const LENIENT = ['1.23.18', '1.24.16', '1.25.12', '1.26.7', '1.27.3', '1.28.2'];

/** The first CCM release, whose keys are those of the in-tree provider. */
const IN_TREE = '1.20.0';

/** kubernetes/cloud-provider-aws pkg/providers/v1/config/config.go CloudConfig */
const schema: Schema = {
  Global: {
    keys: {
      ...keys(
        'string',
        'Zone VPC SubnetID RouteTableID RoleARN KubernetesClusterTag KubernetesClusterID ElbSecurityGroup',
      ),
      DisableSecurityGroupIngress: { type: 'bool' },
      DisableStrictZoneCheck: { type: 'bool', removedIn: '1.27.1' },
      NodeIPFamilies: { type: 'list', since: ['1.22.0'] },
      Region: { type: 'string', since: ['1.27.1'] },
      SourceARN: { type: 'string', since: LENIENT },
      SupportedTopologyInstanceTypePattern: { type: 'string', since: ['1.30.8', '1.31.6', '1.32.2'] },
      ClusterServiceLoadBalancerHealthProbeMode: { type: 'string', since: ['1.33.0'] },
      ClusterServiceSharedLoadBalancerHealthProbePort: { type: 'int32', since: ['1.33.0'] },
      ClusterServiceSharedLoadBalancerHealthProbePath: { type: 'string', since: ['1.33.0'] },
      NLBSecurityGroupMode: { type: 'string', since: ['1.35.0'] },
    },
  },
  ServiceOverride: { named: true, keys: keys('string', 'Service Region URL SigningRegion SigningMethod SigningName') },
};

/** The release of cloud-provider-aws in the autoscaler's go.mod. */
function vendoredBy(version: string | undefined): string {
  if (atLeast(version, '1.35')) return '1.35.0';
  return atLeast(version, '1.27') ? '1.27.0' : IN_TREE;
}

export const aws: Dialect = {
  provider: 'aws',
  controller: 'aws-ccm',
  schema,
  neighbours: [],
  rules: [zone, clusterId, unusedKey, ipFamilies, topologyPattern, loadBalancerMode, invalidOverride, skippedOverride],
  ccm: (release) => ({
    name: withVersion('the AWS CCM', release),
    schema,
    release,
    strict: !hasChange(release, LENIENT),
  }),
  reader(consumer) {
    if (consumer.id === 'cluster-autoscaler') return autoscaler(consumer, schema, vendoredBy(consumer.version));
    return consumer.id === 'in-tree' ? { name: consumer.name, schema, release: IN_TREE, strict: true } : undefined;
  },
};
