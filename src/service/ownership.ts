import { capitalise } from '../model/text.js';
import type { Controller, Installed, Ownership, Setup } from './provider.js';
import type { Service } from './service.js';

export const NO_OWNER: Ownership = { state: 'none' };

export const CLASS_PATH = ['spec', 'loadBalancerClass'] as const;

export const SERVICE_CONTROLLER = 'kubernetes/cloud-provider controllers/service/controller.go wantsLoadBalancer';

export const setupOf = (installed: readonly Installed[], creating: boolean, previous?: Service): Setup => ({
  creating,
  previous,
  find: <Settings>(controller: Controller<Settings>) =>
    installed.find((entry) => entry.controller.id === controller.id) as Installed<Settings> | undefined,
});

/** A cloud controller manager takes every LoadBalancer Service that has no class, and no other. */
export function ownedIfClassless<Settings>(
  service: Service,
  setup: Setup,
  controller: Controller<Settings>,
  lbKind: (settings: Settings) => string,
): Ownership {
  if (!service.isLoadBalancer || service.loadBalancerClass !== undefined) return NO_OWNER;
  const by = setup.find(controller);
  if (by) return { state: 'owned', by, lbKind: lbKind(by.settings), because: 'it has no loadBalancerClass' };
  return {
    state: 'orphaned',
    wanted: controller,
    path: ['spec', 'type'],
    cause: controller.id,
    message: `${capitalise(controller.name)} takes a LoadBalancer Service with no loadBalancerClass, but it is not installed, so this one stays pending.`,
    remedy: `Install ${controller.name}, or set spec.loadBalancerClass to the class of a controller that is installed.`,
  };
}
