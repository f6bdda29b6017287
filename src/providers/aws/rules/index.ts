import { accessLogBucket } from './access-log-bucket.js';
import { addresses } from './addresses.js';
import { alreadyClaimed } from './already-claimed.js';
import { attributeConflict } from './attribute-conflict.js';
import { attribute } from './attribute.js';
import { healthPort } from './health-port.js';
import { healthTimeout } from './health-timeout.js';
import { ipFamily } from './ip-family.js';
import { listedPort } from './listed-port.js';
import { loadBalancerIP } from './load-balancer-ip.js';
import { noCertificate } from './no-certificate.js';
import { noClientAllowed } from './no-client-allowed.js';
import { protocol } from './protocol.js';
import { repeatedItem } from './repeated-item.js';
import { resourceTag } from './resource-tag.js';
import { sessionAffinity } from './session-affinity.js';
import { sharedPort } from './shared-port.js';
import { sourceRangeForm } from './source-range-form.js';
import { sourceRangesDropped } from './source-ranges-dropped.js';
import { tlsPort } from './tls-port.js';

/** What holds for all three controllers. */
export const basicRules = [protocol, sessionAffinity, loadBalancerIP, noCertificate, resourceTag, alreadyClaimed];

/** Traced in the CCM and the Load Balancer Controller. Auto Mode's source is closed. */
export const settingRules = [
  tlsPort,
  sourceRangesDropped,
  sourceRangeForm,
  ipFamily,
  addresses,
  repeatedItem,
  healthTimeout,
  accessLogBucket,
  attributeConflict,
];

/** For the settings that only the Load Balancer Controller and Auto Mode have. */
export const lbcRules = [sharedPort, healthPort, listedPort, attribute, noClientAllowed];
