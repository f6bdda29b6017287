import { parseBool } from '../grammar/go.js';
import type { NodeSet } from '../model/nodes.js';
import type { LoadBalancer } from './load-balancer.js';

export const EXCLUSION_LABEL = 'node.kubernetes.io/exclude-from-external-load-balancers';

export const isBeingScaledDown = (nodes: NodeSet): boolean =>
  nodes.taints.some(({ key }) => key === 'ToBeDeletedByClusterAutoscaler');

/**
 * kubernetes/cloud-provider controllers/service/controller.go stableNodeSetPredicates: the nodes that a cloud
 * controller manager hands to its provider, NotReady ones too. From 1.34 the exclusion label is read as a boolean.
 */
export function servesLoadBalancers(nodes: NodeSet, labelIsBoolean = true): boolean {
  const label = nodes.labels[EXCLUSION_LABEL];
  const excluded = label !== undefined && !(labelIsBoolean && parseBool(label) === false);
  return !excluded && !nodes.deleting && !isBeingScaledDown(nodes);
}

/** The cluster's nodes that pass `test`. `id` must differ whenever the test does. */
export function selectNodes(
  lb: LoadBalancer,
  id: string,
  test: (nodes: NodeSet) => boolean,
  labelKeys?: readonly string[],
): readonly NodeSet[] | undefined {
  return lb.context.facts.nodes?.query({
    id: `${lb.controller.id} ${lb.installed.version ?? ''} ${id}`,
    labelKeys,
    run: (sets) => [...sets].filter(test),
  });
}
