import { isLabelKey, isLabelValue } from '../../../grammar/labels.js';
import { Invalid } from '../../../grammar/spec.js';
import type { Labels, NodeIndex, NodeSet } from '../../../model/nodes.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { pairsOf, type Pairs } from '../keys.js';
import { isCcm } from '../settings.js';
import { targetTypeOf } from '../target-groups.js';
import { digestOf } from './derived-label.js';
import { registered } from './eligibility.js';
import { groupLabels, listedGroups, membershipOf } from './group-names.js';
import { hasOwnSelector } from './node-groups.js';

export const SELECTOR = 'target-node-labels';
export const GROUPS = 'node-groups';

const LONGEST_QUERY_ID = 256;

export const translatesGroups = (lb: LoadBalancer): boolean =>
  lb.has(GROUPS) && lb.context.config.nodeGroups?.enabled === true && targetTypeOf(lb) === 'instance';

/** The groups that decide the targets, once the reconciler has labelled their nodes. */
export function groupsInForce(lb: LoadBalancer): readonly string[] | undefined {
  if (!translatesGroups(lb)) return undefined;
  const groups = listedGroups(lb.service);
  return groups instanceof Invalid || hasOwnSelector(lb.service) ? undefined : groups;
}

/** The owner's reading of target-node-labels, if that decides the targets. */
export const selectorInForce = (lb: LoadBalancer): Pairs | undefined =>
  lb.has(SELECTOR) && targetTypeOf(lb) === 'instance' && !lb.derive(groupsInForce) ? pairsOf(lb, SELECTOR) : undefined;

/** The items that no node can ever match, since Kubernetes allows no such label. */
export const impossibleItems = (lb: LoadBalancer): [key: string, value: string][] =>
  [...(selectorInForce(lb) ?? [])].filter(([key, value]) => !isLabelKey(key) || !isLabelValue(value));

/** To the CCM an empty value asks only that the label exist (filterTargetNodes); the others compare it too. */
const matchesItem = (labels: Labels, [key, value]: readonly [string, string], lb: LoadBalancer): boolean =>
  Object.hasOwn(labels, key) && (labels[key] === value || (value === '' && isCcm(lb)));

export interface Selection {
  /** The nodes that the selector or the groups name. */
  readonly matched: readonly NodeSet[];
  readonly targets: readonly NodeSet[];
}

function select(lb: LoadBalancer, nodes: NodeIndex): Selection {
  const { config } = lb.context;
  const groups = lb.derive(groupsInForce);
  const items = [...(selectorInForce(lb) ?? [])];
  const labelKeys = groups ? groupLabels(config) : items.map(([key]) => key);
  const question = JSON.stringify(groups ? { groups, extra: config.nodeGroups?.labelKeys } : items);
  return nodes.query({
    id: `${lb.controller.id} ${lb.installed.version ?? ''} ${question.length > LONGEST_QUERY_ID ? digestOf(question) : question}`,
    labelKeys,
    run(sets) {
      const matched = groups
        ? membershipOf(groups, nodes, config).members
        : [...sets].filter(({ labels }) => items.every((item) => matchesItem(labels, item, lb)));
      return { matched, targets: registered(matched, lb) };
    },
  });
}

/** Undefined for IP targets, and when the Nodes are unknown or the owner cannot parse the selector. */
export function selectionOf(lb: LoadBalancer): Selection | undefined {
  const { nodes } = lb.context.facts;
  return nodes && targetTypeOf(lb) === 'instance' && !lb.isInvalid(SELECTOR) ? select(lb, nodes) : undefined;
}

export const targetsOf = (lb: LoadBalancer): readonly NodeSet[] | 'pods' | undefined =>
  targetTypeOf(lb) === 'ip' ? 'pods' : lb.derive(selectionOf)?.targets;
