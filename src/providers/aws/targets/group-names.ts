import { invalid, Invalid } from '../../../grammar/spec.js';
import type { Config } from '../../../model/config.js';
import type { NodeIndex, NodeSet } from '../../../model/nodes.js';
import type { Service } from '../../../service/service.js';
import { PREFIX } from '../keys.js';

export const NODE_GROUPS_KEY = `${PREFIX}node-groups`;

const MOST_GROUPS = 50;
const NAME = /^[A-Za-z0-9][\w.-]{0,254}$/;
const EXPECTED = `a comma-separated list of 1 to ${MOST_GROUPS} node group names`;

function parseNames(text: string): readonly string[] | Invalid | undefined {
  if (text.trim() === '') return undefined;
  const names = new Set(text.split(',').map((name) => name.trim()));
  names.delete('');
  if (names.size === 0 || names.size > MOST_GROUPS) return invalid(text, EXPECTED);
  const faults = [...names]
    .filter((name) => !NAME.test(name))
    .map((name) => ({ text: name, expected: 'a node group name' }));
  return faults.length > 0 ? new Invalid(faults) : [...names].sort();
}

/** The names come out sorted and distinct, so lists that mean the same are equal. */
export const listedGroups = (service: Service): readonly string[] | Invalid | undefined =>
  parseNames(service.annotation(NODE_GROUPS_KEY) ?? '');

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

const after = (prefix: string, name: string): string => (name.startsWith(prefix) ? name.slice(prefix.length) : '');

/** By the label that holds a group's name: whether `name` is that group's Auto Scaling group, which no label holds. */
const TOOLS: Readonly<Record<string, (name: string, group: string) => boolean>> = {
  // kubernetes/kops pkg/model/names.go AutoscalingGroupName: <group>.<cluster>, and a cluster's name has a dot.
  'kops.k8s.io/instancegroup': (name, group) => after(`${group}.`, name).includes('.'),
  'eks.amazonaws.com/nodegroup': (name, group) => UUID.test(after(`eks-${group}-`, name)),
  'alpha.eksctl.io/nodegroup-name': (name, group) =>
    name.startsWith('eksctl-') && name.includes(`-nodegroup-${group}-NodeGroup-`),
  'karpenter.sh/nodepool': () => false,
};

export interface Group {
  /** The node label that holds the name. */
  readonly key: string;
  readonly name: string;
}

export const groupLabels = (config: Config): string[] => [
  ...Object.keys(TOOLS),
  ...(config.nodeGroups?.labelKeys ?? []),
];

/** The values that a label has in the cluster. */
export const valuesOf = (nodes: NodeIndex, key: string): readonly string[] =>
  nodes.query({
    id: `values of ${key}`,
    labelKeys: [key],
    run: (sets) =>
      [...new Set([...sets].flatMap(({ labels }) => (Object.hasOwn(labels, key) ? (labels[key] ?? []) : [])))].sort(),
  });

export const knownGroups = (nodes: NodeIndex, config: Config): Group[] =>
  groupLabels(config).flatMap((key) => valuesOf(nodes, key).map((name) => ({ key, name })));

/** A group's own name wins. Of the Auto Scaling groups that fit, the longest does: `a.b.k8s.local` is a.b's, not a's. */
export function groupsNamed(name: string, known: readonly Group[]): Group[] {
  const exact = known.filter((group) => group.name === name);
  if (exact.length > 0) return exact;
  const fitting = known.filter((group) => TOOLS[group.key]?.(name, group.name));
  return fitting.sort((a, b) => b.name.length - a.name.length).slice(0, 1);
}

export interface Membership {
  /** Every node of the groups, whether or not a controller would send it traffic. */
  readonly members: readonly NodeSet[];
  /** The names that no node answers to. */
  readonly unknown: readonly string[];
}

export function membershipOf(names: readonly string[], nodes: NodeIndex, config: Config): Membership {
  const labelKeys = groupLabels(config);
  return nodes.query({
    id: `members of ${names.join()} by ${config.nodeGroups?.labelKeys?.join() ?? ''}`,
    labelKeys,
    run(sets) {
      const known = knownGroups(nodes, config);
      const named = names.map((name) => groupsNamed(name, known));
      const groups = named.flat();
      return {
        members: [...sets].filter(({ labels }) => groups.some(({ key, name }) => labels[key] === name)),
        unknown: names.filter((_name, index) => named[index]?.length === 0),
      };
    },
  });
}
