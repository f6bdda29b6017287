import { SOURCE_RANGES_KEY } from '../../../service/source-ranges.js';
import { PREFIX } from '../keys.js';
import { byName, rangesOverridden, type Reason } from './common.js';
import { nlbReasons } from './lbc.js';

const unsupported =
  (remedy: string): Reason =>
  () => ({ because: 'EKS Auto Mode takes this Service, and lists it as unsupported', remedy });

const asAttribute = (pair: string): Reason => unsupported(`Write ${pair} in ${PREFIX}attributes instead.`);

export const autoIgnores = byName({
  ...nlbReasons,
  internal: unsupported(`Write ${PREFIX}scheme instead: "internal" or "internet-facing".`),
  'proxy-protocol': unsupported(`Write proxy_protocol_v2.enabled=true in ${PREFIX}target-group-attributes instead.`),
  'cross-zone-load-balancing-enabled': asAttribute('load_balancing.cross_zone.enabled'),
  'access-log-enabled': asAttribute('access_logs.s3.enabled'),
  'access-log-s3-bucket-name': asAttribute('access_logs.s3.bucket'),
  'access-log-s3-bucket-prefix': asAttribute('access_logs.s3.prefix'),
  'disable-nlb-sg': unsupported('Remove it: its load balancers always have security groups.'),
  [SOURCE_RANGES_KEY]: (annotation, lb) =>
    rangesOverridden(annotation, lb) ?? {
      because: "EKS Auto Mode's guide lists it as unsupported, so every client may be able to connect",
      remedy: 'Move the ranges to spec.loadBalancerSourceRanges.',
    },
});
