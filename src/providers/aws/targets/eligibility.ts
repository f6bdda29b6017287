import type { NodeSet } from '../../../model/nodes.js';
import { EXCLUSION_LABEL, isBeingScaledDown, servesLoadBalancers } from '../../../service/eligible-nodes.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { isCcm } from '../settings.js';

const LBC_EXCLUSION_LABELS = [
  EXCLUSION_LABEL,
  'node-role.kubernetes.io/master',
  'alpha.service-controller.kubernetes.io/exclude-balancer',
];

const isInstance = ({ providerID }: NodeSet): boolean => providerID.startsWith('i-', providerID.lastIndexOf('/') + 1);

const isDisrupted = ({ taints }: NodeSet): boolean =>
  taints.some(({ key, effect }) => key === 'karpenter.sh/disrupted' && effect === 'NoSchedule');

/** aws-load-balancer-controller GetTrafficProxyNodeSelector and IsNodeSuitableAsTrafficProxy */
const suitsLbc = (nodes: NodeSet, lb: LoadBalancer): boolean =>
  !LBC_EXCLUSION_LABELS.some((label) => label in nodes.labels) &&
  nodes.labels['eks.amazonaws.com/compute-type'] !== 'fargate' &&
  !isBeingScaledDown(nodes) &&
  !(isDisrupted(nodes) && lb.atLeast('2.12.0'));

/** Of the nodes that a selector matches, those that the owner registers. */
export function registered(matched: readonly NodeSet[], lb: LoadBalancer): NodeSet[] {
  const instances = matched.filter(isInstance);
  if (isCcm(lb)) return instances.filter((nodes) => servesLoadBalancers(nodes, lb.atLeast('1.34.0')));
  // ResolveNodePortEndpoints falls back on nodes of unknown state only when none is ready.
  const suitable = instances.filter((nodes) => suitsLbc(nodes, lb));
  const ready = suitable.filter((nodes) => nodes.ready === 'True');
  return ready.length > 0 ? ready : suitable.filter((nodes) => nodes.ready === 'Unknown');
}

/** Completes "It skips nodes that …". */
export const exclusionsOf = (lb: LoadBalancer): string =>
  isCcm(lb)
    ? `are labelled ${EXCLUSION_LABEL}, are being removed, or have no EC2 provider id`
    : `are labelled ${EXCLUSION_LABEL} (with any value) or node-role.kubernetes.io/master, are not ready, are being removed, or are not EC2 instances`;
