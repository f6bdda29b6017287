import {
  annotationsOf,
  asRecord,
  asString,
  isRecord,
  metadataOf,
  OUR_PREFIX,
  type KubeObject,
} from '../model/object.js';
import type { Registry } from '../service/registry.js';
import { Service } from '../service/service.js';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** The API server keeps these while the Service stays a LoadBalancer. */
const ALLOCATED = ['loadBalancerClass', 'clusterIP', 'clusterIPs', 'healthCheckNodePort'];
const FAMILIES = ['ipFamilies', 'ipFamilyPolicy'];

function lastApplied(stored: KubeObject): KubeObject | undefined {
  try {
    const applied: unknown = JSON.parse(asString(annotationsOf(stored)[LAST_APPLIED]) ?? '');
    return isRecord(applied) ? annotationsOf(applied) : undefined;
  } catch {
    return undefined;
  }
}

/** An apply removes only what an earlier apply set. Without a record of that, we keep what controllers write. */
function keptAnnotations(stored: KubeObject, registry: Registry): KubeObject {
  const applied = lastApplied(stored);
  const kept = (key: string): boolean =>
    applied
      ? !Object.hasOwn(applied, key)
      : (key.startsWith(OUR_PREFIX) && key !== `${OUR_PREFIX}waive`) ||
        [...registry.lookUp(key).readers.values()].some(({ entry }) => entry.written);
  return Object.fromEntries(Object.entries(annotationsOf(stored)).filter(([key]) => kept(key)));
}

/** The Service that `kubectl apply` of a manifest makes of the stored one. */
export function applyOver(manifest: KubeObject, stored: KubeObject, registry: Registry): KubeObject {
  const spec = asRecord(manifest.spec);
  const storedSpec = asRecord(stored.spec);
  const inherited = [
    ...(spec.type === 'LoadBalancer' ? ALLOCATED : []),
    ...(FAMILIES.some((field) => field in spec) ? [] : FAMILIES),
  ];
  // An edited copy of the stored object is the whole new object, so what it lacks was removed on purpose.
  const whole = new Service(manifest, false).stored;
  const { finalizers, uid, deletionTimestamp } = metadataOf(stored);
  const annotations = { ...keptAnnotations(stored, registry), ...annotationsOf(manifest) };
  return {
    ...manifest,
    metadata: {
      uid,
      deletionTimestamp,
      ...(!whole && { finalizers }),
      ...metadataOf(manifest),
      ...(!whole && { annotations }),
    },
    spec: { ...Object.fromEntries(inherited.map((field) => [field, storedSpec[field]])), ...spec },
    status: stored.status,
  };
}
