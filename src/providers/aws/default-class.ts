import { OUR_PREFIX } from '../../model/object.js';
import type { Draft, Mutation } from '../../service/mutation.js';
import type { Service } from '../../service/service.js';
import { lbcClassIn } from './settings.js';

/** Holds the class that we added, since a field of the spec cannot carry a mark. */
const MARK = `${OUR_PREFIX}default-class`;

/** Undefined if the Load Balancer Controller is known not to be installed, since nobody would take the Service. */
function classOf({ config, facts }: Draft): string | undefined {
  const entry = (config.controllers ?? facts.discovered)?.find(({ id }) => id === 'aws-lbc');
  if (!entry && (config.controllers !== undefined || (config.provider ?? 'aws') !== 'aws')) return undefined;
  return lbcClassIn({ config, facts });
}

function addClass(draft: Draft): void {
  const loadBalancerClass = classOf(draft);
  if (loadBalancerClass === undefined) return;
  draft.setClass(loadBalancerClass);
  draft.annotate(MARK, loadBalancerClass);
  draft.explain(
    `spec.loadBalancerClass is set to ${loadBalancerClass}, so the AWS Load Balancer Controller takes this Service. Unlike the CCM, it makes a load balancer internal by default; aws-load-balancer-scheme decides.`,
  );
}

/** A class that we did not add is put back too if it is the same one, since the API server would refuse the update. */
function keepClass(draft: Draft, previous: Service): void {
  const stored = previous.loadBalancerClass;
  if (stored === undefined || stored !== (draft.service.loadBalancerClass ?? stored)) return;
  const marked = previous.annotation(MARK) === stored;
  if (marked) draft.annotate(MARK, stored);
  if (marked || stored === lbcClassIn(draft)) draft.setClass(stored);
  draft.explain(`spec.loadBalancerClass stays ${stored}, as on the stored Service; it cannot change.`);
}

/** The API server refuses any change of class on a LoadBalancer Service, and wipes it when the type changes. */
export const defaultClass: Mutation = {
  id: 'default-class',
  summary: 'Gives new LoadBalancer Services that have no class the class of the AWS Load Balancer Controller.',
  apply(draft) {
    const { service, previous } = draft;
    if (!service.isLoadBalancer) {
      draft.annotate(MARK, undefined);
      draft.explain('The default loadBalancerClass goes, since the Service is no longer a LoadBalancer.');
    } else if (draft.creating) {
      if (service.loadBalancerClass === undefined) addClass(draft);
    } else if (previous) {
      keepClass(draft, previous);
    }
  },
};
