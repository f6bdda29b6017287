import type { Path } from '../../../model/finding.js';
import { sizeOf, type NodeIndex } from '../../../model/nodes.js';
import { capitalise, count, didYouMean, nearest, quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { isCcm } from '../settings.js';
import { exclusionsOf } from './eligibility.js';
import { groupsNamed, knownGroups, valuesOf } from './group-names.js';
import { GROUPS, groupsInForce, SELECTOR, selectionOf, selectorInForce } from './selection.js';

const MOST_NAMED = 8;

export const someOf = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ', …' : '');

const labelKeysOf = (nodes: NodeIndex): ReadonlySet<string> =>
  nodes.query({ id: 'label keys', run: (sets) => new Set([...sets].flatMap(({ labels }) => Object.keys(labels))) });

/** What to say of a name that no node answers to. */
export function groupHint(name: string, lb: LoadBalancer, nodes: NodeIndex): string {
  const known = [...new Set(knownGroups(nodes, lb.context.config).map((group) => group.name))];
  if (known.length === 0)
    return 'No node has a known group label; name yours under nodeGroups.labelKeys in the config.';
  const meant = nearest(name, known) ?? nearest(name.split('.')[0] ?? '', known);
  return meant === undefined ? `The groups with nodes are ${someOf(known)}.` : `Did you mean ${meant}?`;
}

function selectorHint(lb: LoadBalancer, nodes: NodeIndex): string {
  let previousValues: readonly string[] = [];
  for (const [key, value] of selectorInForce(lb) ?? []) {
    const values = valuesOf(nodes, key);
    if (values.length === 0) {
      return value === '' && previousValues.includes(key)
        ? `${quote(key)} is read as a label of its own, not as a second value. For either of two node groups, use ${lb.key(GROUPS)}.`
        : `No node has the label ${quote(key)}.${didYouMean(key, labelKeysOf(nodes))}`;
    }
    previousValues = values;
    if (values.includes(value) || (value === '' && isCcm(lb))) continue;
    const [group] = groupsNamed(
      value,
      values.map((name) => ({ key, name })),
    );
    if (group)
      return `${quote(value)} is the Auto Scaling group, but the label holds the node group: write ${key}=${group.name}.`;
    return `No node has ${key} equal to ${quote(value)}.${(value && didYouMean(value, values)) || ` Its values are ${someOf(values)}.`}`;
  }
  return 'A node must match every item, and none does. Remove an item.';
}

export interface Emptiness {
  readonly path: Path;
  /** The start of a sentence. */
  readonly fact: string;
  readonly remedy: string;
}

/** Why a load balancer with instance targets has none. */
export function whyEmpty(lb: LoadBalancer, nodes: NodeIndex): Emptiness {
  const groups = lb.derive(groupsInForce);
  const name = groups ? GROUPS : selectorInForce(lb)?.size ? SELECTOR : undefined;
  const skips = `${capitalise(lb.controller.name)} skips nodes that ${exclusionsOf(lb)}.`;
  if (name === undefined)
    return { path: ['spec', 'type'], fact: 'No node can be a target', remedy: `Add one that can. ${skips}` };
  const path = lb.path(name);
  const subject = `${lb.label(name)}: ${quote(lb.text(name) ?? '')}`;
  const matched = sizeOf(lb.derive(selectionOf)?.matched ?? []);
  if (matched > 0) {
    return {
      path,
      fact: `${subject} matches ${count(matched, 'node')}, but none that can be a target`,
      remedy: `Select others. ${skips}`,
    };
  }
  return {
    path,
    fact: `${subject} matches none of the cluster's ${count(nodes.size, 'node')}`,
    remedy: groups ? groupHint(groups[0] ?? '', lb, nodes) : selectorHint(lb, nodes),
  };
}
