import { isDeepStrictEqual } from 'node:util';
import { asArray, asRecord, asString } from '../model/object.js';
import type { LoadBalancer } from './load-balancer.js';
import { managedAnnotations } from './marks.js';

const isCloudController = (entry: unknown): boolean =>
  asString(asRecord(entry).manager)?.endsWith('cloud-controller-manager') ?? false;

/**
 * Whether an update is a cloud controller manager's patch of the annotations that it writes, such as the id of a
 * load balancer that it had to rebuild. Denying that would make it build another at every retry.
 * The API server updates `managedFields` before admission, so they name the writer.
 */
export function isOwnWrite({ service: old }: LoadBalancer, { service, annotations }: LoadBalancer): boolean {
  if (service.manifest) return false;
  const isChanged = (key: string): boolean => service.annotations[key] !== old.annotations[key];
  const written = annotations.filter(({ key, match }) => match.entry.written && isChanged(key)).map(({ key }) => key);
  if (written.length === 0) return false;
  const managed = asArray(service.metadata.managedFields).filter(isCloudController).flatMap(managedAnnotations);
  return (
    Object.keys({ ...old.annotations, ...service.annotations })
      .filter(isChanged)
      .every((key) => written.includes(key) && managed.includes(key)) && isDeepStrictEqual(service.spec, old.spec)
  );
}
