import { autoscaler, keys, type Dialect, type Schema } from '../gcfg/dialect.js';
import { deprecatedKey } from './rules/deprecated-key.js';
import { localZone } from './rules/local-zone.js';
import { stackType } from './rules/stack-type.js';
import { tokenUrl } from './rules/token-url.js';

/** kubernetes/cloud-provider-gcp providers/gce/gce.go ConfigGlobal */
const schema: Schema = {
  global: {
    keys: {
      ...keys(
        'string',
        `token-url token-body project-id network-project-id network-name subnetwork-name stack-type
         secondary-range-name node-instance-prefix api-endpoint container-api-endpoint local-zone`,
      ),
      ...keys('list', 'node-tags alpha-features'),
      ...keys('bool', 'regional multizone'),
    },
  },
};

export const gce: Dialect = {
  provider: 'gcp',
  controller: 'gcp-ccm',
  schema,
  neighbours: [],
  rules: [localZone, stackType, tokenUrl, deprecatedKey],
  ccm: () => ({ name: 'the GCP CCM', schema, strict: false }),
  reader(consumer) {
    if (consumer.id === 'cluster-autoscaler') return autoscaler(consumer, schema);
    return ['in-tree', 'ingress-gce'].includes(consumer.id)
      ? { name: consumer.name, schema, strict: false }
      : undefined;
  },
};
