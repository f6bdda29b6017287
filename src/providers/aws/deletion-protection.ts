import { parseBool } from '../../grammar/go.js';
import { Invalid } from '../../grammar/spec.js';
import type { Service } from '../../service/service.js';
import { parseLbcMap } from './grammars.js';
import { PREFIX } from './keys.js';

export const DELETION_PROTECTION = 'deletion_protection.enabled';

/** aws-load-balancer-controller getDeletionProtectionViaAnnotation, which reads a Service that it no longer takes. */
export function blocksDeletion(service: Service): boolean {
  const attributes = parseLbcMap(service.annotation(`${PREFIX}attributes`) ?? '');
  return !(attributes instanceof Invalid) && parseBool(attributes.get(DELETION_PROTECTION) ?? '') === true;
}
