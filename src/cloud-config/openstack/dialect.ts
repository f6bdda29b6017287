import { autoscaler, type Dialect } from '../gcfg/dialect.js';
import { withVersion } from '../releases.js';
import { loadBalancer } from './rules/load-balancer.js';
import { login } from './rules/login.js';
import { searchOrder } from './rules/search-order.js';
import { tls } from './rules/tls.js';
import { barbicanSchema, ccmSchema, cinderSchema, inTreeSchema, magnumSchema } from './schemas.js';

export const openstack: Dialect = {
  provider: 'openstack',
  controller: 'openstack-ccm',
  schema: ccmSchema,
  neighbours: [cinderSchema, barbicanSchema],
  rules: [login, tls, loadBalancer, searchOrder],
  ccm: (release) => ({ name: withVersion('the OpenStack CCM', release), schema: ccmSchema, release, strict: false }),
  reader(consumer) {
    const { id, name, version: release } = consumer;
    if (id === 'cluster-autoscaler') return autoscaler(consumer, magnumSchema);
    if (id === 'in-tree') return { name, schema: inTreeSchema, strict: true };
    if (id === 'cinder-csi') return { name, schema: cinderSchema, release, strict: false };
    return id === 'barbican-kms' ? { name, schema: barbicanSchema, release, strict: false } : undefined;
  },
};
