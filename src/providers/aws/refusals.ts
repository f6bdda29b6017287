import { appliesToVersion } from '../../catalog/catalog.js';
import type { LoadBalancer } from '../../service/load-balancer.js';
import { ccmTakesNlbGroups } from './security-groups.js';

/** cloud-provider-aws validateServiceAnnotations: the keys on which the CCM fails, whatever their value. */
export function refusesKey(lb: LoadBalancer, name: string): boolean {
  if (lb.kind === 'classic') {
    const readings = name === 'target-group-attributes' ? lb.find(name)?.match.readings : undefined;
    return readings?.some((reading) => appliesToVersion(reading, lb.installed.version)) ?? false;
  }
  const refused = name === 'extra-security-groups' || (name === 'security-groups' && !ccmTakesNlbGroups(lb));
  return refused && lb.atLeast('1.35.0');
}
