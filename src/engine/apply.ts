import { annotationsOf, asRecord, metadataOf, OUR_PREFIX, type KubeObject } from '../model/object.js';
import { isOurs, lastApplied, MARKS_KEY, marksOf, marksText } from '../service/marks.js';
import type { Registry } from '../service/registry.js';
import { Service } from '../service/service.js';

/** The API server keeps these while the Service stays a LoadBalancer. */
const ALLOCATED = ['loadBalancerClass', 'clusterIP', 'clusterIPs', 'healthCheckNodePort'];
const FAMILIES = ['ipFamilies', 'ipFamilyPolicy'];

/** An apply removes only what an earlier apply set. Without a record of that, we keep what we and controllers write. */
function keptAnnotations(manifest: KubeObject, stored: KubeObject, registry: Registry): KubeObject {
  const applied = lastApplied(stored);
  const kept = (key: string): boolean =>
    applied
      ? !Object.hasOwn(applied, key)
      : (key.startsWith(OUR_PREFIX) && key !== `${OUR_PREFIX}waive`) ||
        isOurs(stored, key) ||
        [...registry.lookUp(key).readers.values()].some(({ entry }) => entry.written);
  // What the manifest sets is the user's from now on.
  const marks = Object.entries(marksOf(stored)).filter(([key]) => !Object.hasOwn(annotationsOf(manifest), key));
  const annotations = Object.entries({ ...annotationsOf(stored), [MARKS_KEY]: marksText(Object.fromEntries(marks)) });
  return Object.fromEntries(annotations.filter(([key, value]) => value !== undefined && kept(key)));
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
  const annotations = { ...keptAnnotations(manifest, stored, registry), ...annotationsOf(manifest) };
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
