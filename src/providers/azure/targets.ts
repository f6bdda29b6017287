import type { Labels, NodeSet } from '../../model/nodes.js';
import { selectNodes, servesLoadBalancers } from '../../service/eligible-nodes.js';
import { hasSeveralLoadBalancers, isStandard, type AzureLb } from './settings.js';

/** azure_standard.go isControlPlaneNode */
const isControlPlane = (labels: Labels): boolean =>
  'node-role.kubernetes.io/control-plane' in labels ||
  'node-role.kubernetes.io/master' in labels ||
  labels['kubernetes.io/role'] === 'master';

/**
 * azure.go updateNodeCaches: the exclusion label counts with any value. With several load balancers, or the Basic
 * SKU's one for each VM set, the members depend on VM sets, which Nodes do not show.
 */
export function targetNodes(lb: AzureLb): readonly NodeSet[] | undefined {
  if (!isStandard(lb) || hasSeveralLoadBalancers(lb)) return undefined;
  const workersOnly = lb.settings.excludeMasterFromStandardLB;
  return selectNodes(
    lb,
    String(workersOnly),
    (nodes) =>
      servesLoadBalancers(nodes, false) &&
      nodes.labels['kubernetes.azure.com/managed']?.toLowerCase() !== 'false' &&
      !(workersOnly && isControlPlane(nodes.labels)),
  );
}
