/**
 * Neither controller's selector can say "A or B". So each list of node groups has a label of its own, which the
 * reconciler keeps on their nodes, and which target-node-labels then selects.
 */
import { memoize } from '../../../model/memo.js';
import type { NodeIndex, NodeSet } from '../../../model/nodes.js';
import { OUR_PREFIX } from '../../../model/object.js';
import { PREFIX } from '../keys.js';

export const SELECTOR_KEY = `${PREFIX}target-node-labels`;

/** The selector that a Service is to get once its label is on every node of the groups. */
export const NEXT_SELECTOR_KEY = `${OUR_PREFIX}next-selector`;

/** Changed whenever the labelled nodes do. The CCM syncs a Service when any annotation changes, and never for a label. */
export const SYNCED_KEY = `${OUR_PREFIX}nodes-synced`;

/** In the whole cluster, and so on any one Node. */
export const MOST_DERIVED_LABELS = 100;

export const DERIVED_VALUE = 'true';

const LABEL = String.raw`ccm-guard\.dev/groups-[\da-f]{16}`;
const ANY_LABEL = new RegExp(LABEL, 'g');
const WHOLE_LABEL = new RegExp(`^${LABEL}$`);
const WHOLE_SELECTOR = new RegExp(`^${LABEL}=${DERIVED_VALUE}$`);

/** node:crypto is loaded on first use, since most runs of the CLI never need it. */
export const digestOf = (text: string): string =>
  process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex').slice(0, 16);

const labelOfList = memoize((list) => `${OUR_PREFIX}groups-${digestOf(list)}`, 1024);

/** A label never changes its meaning: an edit of the list gives another label. */
export const derivedLabel = (groups: readonly string[]): string => labelOfList(groups.join());

export const derivedSelector = (groups: readonly string[]): string => `${derivedLabel(groups)}=${DERIVED_VALUE}`;

export const isDerivedSelector = (text: string): boolean => WHOLE_SELECTOR.test(text);

export const derivedLabelsIn = (text: string): string[] => text.match(ANY_LABEL) ?? [];

export const lacking = (members: readonly NodeSet[], label: string): NodeSet[] =>
  members.filter(({ labels }) => labels[label] !== DERIVED_VALUE);

/** Each derived label in the cluster, with the nodes that have it. */
export const labelledNodes = (nodes: NodeIndex): ReadonlyMap<string, readonly NodeSet[]> =>
  nodes.query({
    id: 'derived labels',
    run(sets) {
      const holders = new Map<string, NodeSet[]>();
      for (const set of sets) {
        for (const label of Object.keys(set.labels).filter((key) => WHOLE_LABEL.test(key))) {
          const known = holders.get(label);
          if (known) known.push(set);
          else holders.set(label, [set]);
        }
      }
      return holders;
    },
  });
