import { nearest, quote } from '../../model/text.js';
import { CLASS_PATH, NO_OWNER, ownedIfClassless } from '../../service/ownership.js';
import type { Installed, Ownership, Setup } from '../../service/provider.js';
import type { Service } from '../../service/service.js';
import { metallbController } from './controller.js';
import type { Settings } from './settings.js';

const NAMES_METALLB = /metallb/i;

function misclassed({ declared, settings }: Installed<Settings>, theirs: string | undefined): Ownership {
  const ours = settings.loadBalancerClass;
  const meantForUs = theirs === undefined || NAMES_METALLB.test(theirs) || (ours && nearest(theirs, [ours], 2));
  if (!meantForUs) return NO_OWNER;
  return {
    state: 'orphaned',
    // Discovery may have missed another instance, or a cloud controller.
    ...(!declared && { wanted: metallbController }),
    path: CLASS_PATH,
    cause: theirs ?? '',
    message: `spec.loadBalancerClass is ${theirs === undefined ? 'not set' : quote(theirs)}, but MetalLB takes only Services with ${ours ? `the class ${quote(ours)}` : 'no class'}, so this one stays pending.`,
    remedy: ours
      ? `Set spec.loadBalancerClass to ${quote(ours)}.`
      : "Remove spec.loadBalancerClass or, if MetalLB runs with --lb-class, state that as its loadBalancerClass in ccm-guard's config.",
  };
}

/** With --lb-class it takes that class only; without, only Services that have none. It has no class of its own. */
export function owner(service: Service, setup: Setup): Ownership {
  if (!service.isLoadBalancer) return NO_OWNER;
  const by = setup.find(metallbController);
  const [ours, theirs] = [by?.settings.loadBalancerClass, service.loadBalancerClass];
  if (!ours && theirs === undefined) return ownedIfClassless(service, setup, metallbController, () => 'address');
  if (!by) return NO_OWNER;
  const guessed = !by.declared && !ours && NAMES_METALLB.test(theirs ?? '');
  if (ours === theirs || guessed) {
    const because = guessed ? 'its loadBalancerClass names MetalLB' : "its loadBalancerClass is MetalLB's --lb-class";
    return { state: 'owned', by, lbKind: 'address', because };
  }
  return misclassed(by, theirs);
}
