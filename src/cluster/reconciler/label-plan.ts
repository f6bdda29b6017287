import type { Config } from '../../model/config.js';
import type { NodeIndex, NodeSet } from '../../model/nodes.js';
import { labelledNodes, lacking, MOST_DERIVED_LABELS } from '../../providers/aws/targets/derived-label.js';
import { membershipOf } from '../../providers/aws/targets/group-names.js';
import type { Demand } from './demand.js';

/** How far one label is from being on exactly its nodes. */
export interface LabelPlan {
  readonly label: string;
  readonly members: readonly string[];
  readonly missing: readonly string[];
  readonly surplus: readonly string[];
}

export const namesOf = (sets: readonly NodeSet[]): string[] => sets.flatMap(({ names }) => [...names]);

/** A label stays on the last nodes to leave its groups, since taking it off would empty a load balancer. */
export function planLabel({ label, groups }: Demand, nodes: NodeIndex, config: Config): LabelPlan {
  const sets = membershipOf(groups, nodes, config).members;
  const members = namesOf(sets);
  const staying = new Set(members);
  const holders = members.length > 0 ? namesOf(labelledNodes(nodes).get(label) ?? []) : [];
  return {
    label,
    members,
    missing: namesOf(lacking(sets, label)),
    surplus: holders.filter((name) => !staying.has(name)),
  };
}

/** A label that is on a Node already keeps its place under the cap. Others get what is left, in the order given. */
export function withinCap(plans: readonly LabelPlan[], nodes: NodeIndex): LabelPlan[] {
  const placed = labelledNodes(nodes);
  let room = MOST_DERIVED_LABELS - placed.size;
  return plans.filter(({ label, members }) => placed.has(label) || members.length === 0 || room-- > 0);
}
