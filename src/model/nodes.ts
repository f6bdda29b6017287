import { asArray, asRecord, asString, isBeingDeleted, metadataOf, type KubeObject } from './object.js';

export type Labels = Readonly<Record<string, string>>;

/** Nodes that no controller can tell apart. */
export interface NodeSet {
  readonly labels: Labels;
  readonly taints: readonly { readonly key: string; readonly effect: string }[];
  /** The Ready condition: `True`, `False` or `Unknown`. */
  readonly ready: string;
  readonly deleting: boolean;
  /** The provider id of one of the nodes. All have the same form. */
  readonly providerID: string;
  /** The families of the ExternalIP addresses. Undefined until the nodes report an address of any type. */
  readonly externalFamilies: readonly ('IPv4' | 'IPv6')[] | undefined;
  readonly names: ReadonlySet<string>;
}

export interface NodeQuery<Result> {
  /** Equal for queries that give equal results. */
  readonly id: string;
  /** The label keys, chosen by users, that the query reads. */
  readonly labelKeys?: readonly string[];
  run(sets: Iterable<NodeSet>): Result;
}

interface Group extends NodeSet {
  readonly id: string;
  readonly names: Set<string>;
}

interface Member {
  readonly group: Group;
  readonly own: Labels;
  /** The Node as a set of its own, once a query has needed that. */
  alone?: NodeSet;
}

const PER_NODE_LABEL = /(?:hostname|instance-id|node-?(?:name|id)|-ip)$|^topology\.[^/]*\/node$/;
const MOST_CACHED_QUERIES = 4096;

export const zoneOf = (labels: Labels): string =>
  labels['topology.kubernetes.io/zone'] ?? labels['failure-domain.beta.kubernetes.io/zone'] ?? '';

export const sizeOf = (sets: readonly NodeSet[]): number => sets.reduce((sum, set) => sum + set.names.size, 0);

/** `aws:///us-east-1a/i-0abc` and `aws:///us-east-1b/i-0def` have one form. */
const formOf = (providerID: string): string => providerID.replace(/(?<=\/)(i-|mi-|fargate-)?[^/]+/g, '$1*');

function externalFamiliesOf(node: KubeObject): NodeSet['externalFamilies'] {
  const addresses = asArray(asRecord(node.status).addresses).map(asRecord);
  const families = addresses
    .filter(({ type }) => type === 'ExternalIP')
    .map(({ address }) => (asString(address)?.includes(':') ? 'IPv6' : 'IPv4'));
  return addresses.length > 0 ? [...new Set(families)].sort() : undefined;
}

function summarise(node: KubeObject): { shared: Omit<NodeSet, 'names'>; own: Labels } {
  const labels = Object.entries(asRecord(metadataOf(node).labels))
    .map(([key, value]): [string, string] => [key, asString(value) ?? ''])
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const spec = asRecord(node.spec);
  const conditions = asArray(asRecord(node.status).conditions).map(asRecord);
  return {
    own: Object.fromEntries(labels.filter(([key]) => PER_NODE_LABEL.test(key))),
    shared: {
      labels: Object.fromEntries(labels.filter(([key]) => !PER_NODE_LABEL.test(key))),
      taints: asArray(spec.taints)
        .map(asRecord)
        .map((taint) => ({ key: asString(taint.key) ?? '', effect: asString(taint.effect) ?? '' })),
      ready: asString(conditions.find((condition) => condition.type === 'Ready')?.status) ?? 'Unknown',
      deleting: isBeingDeleted(node),
      providerID: asString(spec.providerID) ?? '',
      externalFamilies: externalFamiliesOf(node),
    },
  };
}

/** A cluster's Nodes, grouped so that the cost of a query follows the number of node groups, not of nodes. */
export class NodeIndex {
  readonly #groups = new Map<string, Group>();
  readonly #nodes = new Map<string, Member>();
  readonly #results = new Map<string, unknown>();
  #reads = 0;

  /** Grows with each question, so that a caller can tell whether some work depended on the Nodes. */
  get reads(): number {
    return this.#reads;
  }

  get size(): number {
    this.#reads++;
    return this.#nodes.size;
  }

  /** Adds or updates a Node, and says whether anything that we use has changed. */
  set(node: KubeObject): boolean {
    const name = asString(metadataOf(node).name) ?? '';
    const { shared, own } = summarise(node);
    const id = JSON.stringify({ ...shared, providerID: formOf(shared.providerID) });
    const known = this.#nodes.get(name);
    if (known?.group.id === id && JSON.stringify(known.own) === JSON.stringify(own)) return false;
    this.delete(name);
    const group = this.#groups.get(id) ?? { id, names: new Set<string>(), ...shared };
    this.#groups.set(id, group);
    group.names.add(name);
    this.#nodes.set(name, { group, own });
    this.#results.clear();
    return true;
  }

  delete(name: string): boolean {
    const group = this.#nodes.get(name)?.group;
    if (!group) return false;
    this.#nodes.delete(name);
    group.names.delete(name);
    if (group.names.size === 0) this.#groups.delete(group.id);
    this.#results.clear();
    return true;
  }

  /** The result is kept until a Node changes. */
  query<Result>(query: NodeQuery<Result>): Result {
    this.#reads++;
    if (this.#results.has(query.id)) return this.#results.get(query.id) as Result;
    const perNode = query.labelKeys?.some((key) => PER_NODE_LABEL.test(key));
    const result = query.run(perNode ? this.#singly() : this.#groups.values());
    if (this.#results.size >= MOST_CACHED_QUERIES) this.#results.clear();
    this.#results.set(query.id, result);
    return result;
  }

  *#singly(): Iterable<NodeSet> {
    for (const [name, member] of this.#nodes) {
      const { group, own } = member;
      yield (member.alone ??= Object.assign({}, group, {
        labels: Object.assign({}, group.labels, own),
        names: new Set([name]),
      }));
    }
  }
}
