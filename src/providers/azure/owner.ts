import { quote } from '../../model/text.js';
import { CLASS_PATH, ownedIfClassless } from '../../service/ownership.js';
import type { Ownership, Setup } from '../../service/provider.js';
import type { Service } from '../../service/service.js';
import { azureCcm, PREFIX } from './ccm.js';
import { INTERNAL } from './frontend.js';

/** Classes that people invent for Azure. No third party names its class so. */
export const INVENTED_CLASSES = [`${PREFIX}azure`, 'service.kubernetes.io/azure'];

export function owner(service: Service, setup: Setup): Ownership {
  const { loadBalancerClass } = service;
  if (
    service.isLoadBalancer &&
    loadBalancerClass &&
    INVENTED_CLASSES.some((name) => loadBalancerClass.startsWith(name))
  ) {
    return {
      state: 'orphaned',
      path: CLASS_PATH,
      cause: loadBalancerClass,
      message: `spec.loadBalancerClass is ${quote(loadBalancerClass)}, but Azure has no class. The Azure CCM skips every Service that has one, so this one stays pending.`,
      remedy: 'Remove spec.loadBalancerClass.',
    };
  }
  return ownedIfClassless(service, setup, azureCcm, ({ serviceGatewayEnabled }) => {
    if (serviceGatewayEnabled) return 'gateway';
    return service.annotation(PREFIX + INTERNAL) === 'true' ? 'internal' : 'public';
  });
}
