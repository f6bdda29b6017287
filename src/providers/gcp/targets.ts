import { sizeOf, zoneOf, type NodeSet } from '../../model/nodes.js';
import { EXCLUSION_LABEL, isBeingScaledDown, selectNodes, servesLoadBalancers } from '../../service/eligible-nodes.js';
import type { LoadBalancer } from '../../service/load-balancer.js';
import type { Usage } from '../../service/provider.js';
import { INSTANCE_GROUP_FINALIZER, NEG_FINALIZER } from './names.js';

/** ensureInternalInstanceGroups skips nodes with no zone. The exclusion label is a boolean from release 34. */
export const ccmTargets = (lb: LoadBalancer): readonly NodeSet[] | undefined =>
  selectNodes(
    lb,
    lb.kind,
    (nodes) =>
      servesLoadBalancers(nodes, lb.atLeast('34.0')) && (lb.kind !== 'internal' || zoneOf(nodes.labels) !== ''),
  );

const EXCLUDING_LABELS = [
  EXCLUSION_LABEL,
  'node-role.kubernetes.io/master',
  'alpha.service-controller.kubernetes.io/exclude-balancer',
];

/**
 * kubernetes/ingress-gce pkg/utils/zonegetter/zone_getter.go nodePredicateInternal. Instance groups hold the Ready
 * nodes. Endpoint groups hold a subset of the nodes that are not being drained, Ready or not.
 */
export function ingressGceTargets(lb: LoadBalancer): readonly NodeSet[] | undefined {
  const negs = lb.kind !== 'backend-service' || lb.service.finalizers.includes(NEG_FINALIZER);
  return selectNodes(
    lb,
    negs ? 'endpoint groups' : 'instance groups',
    (nodes) =>
      !isBeingScaledDown(nodes) &&
      EXCLUDING_LABELS.every((label) => nodes.labels[label] === undefined) &&
      (negs ? nodes.labels['operation.gke.io/type'] !== 'drain' : nodes.ready === 'True'),
  );
}

const INSTANCE_GROUP_SIZE = 1000;
const INTERNAL_BACKENDS = 250;

function instanceGroups(targets: readonly NodeSet[]): Usage[] {
  const sizes = new Map<string, number>();
  for (const { labels, names } of targets) sizes.set(zoneOf(labels), (sizes.get(zoneOf(labels)) ?? 0) + names.size);
  return [...sizes].map(([zone, used]) => ({
    what: `nodes in the instance group of ${zone || 'their zone'}`,
    used,
    limit: INSTANCE_GROUP_SIZE,
  }));
}

/** A target pool is filled in batches, and has no limit of its own. */
export function ccmUsage(lb: LoadBalancer): Usage[] {
  const targets = lb.kind === 'internal' ? ccmTargets(lb) : undefined;
  if (!targets) return [];
  const backends = { what: 'nodes behind an internal load balancer', used: sizeOf(targets), limit: INTERNAL_BACKENDS };
  return [backends, ...instanceGroups(targets)];
}

/** Only the finalizer shows that a load balancer has instance groups. Endpoint groups never outgrow their limit. */
export const ingressGceUsage = (lb: LoadBalancer): Usage[] =>
  lb.kind === 'backend-service' && lb.service.finalizers.includes(INSTANCE_GROUP_FINALIZER)
    ? instanceGroups(ingressGceTargets(lb) ?? [])
    : [];
