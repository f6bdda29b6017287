import type { Problem, Rule } from '../../../../model/finding.js';
import { quote } from '../../../../model/text.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { CCM_SOURCE, type Pairs } from '../../keys.js';
import { isCcm } from '../../settings.js';
import { groupLabels } from '../group-names.js';
import { GROUPS, SELECTOR, selectorInForce } from '../selection.js';

type Misreading = Pick<Problem, 'message' | 'remedy'>;
type Item = readonly string[];

const isGroupLabel = (key: string, lb: LoadBalancer): boolean => groupLabels(lb.context.config).includes(key);

function eitherOf(key: string, values: readonly string[], lb: LoadBalancer): string {
  const union = `${lb.key(GROUPS)}: ${quote([...new Set(values)].join())}`;
  return isGroupLabel(key, lb)
    ? `Write ${union} instead.`
    : `Select a label that those nodes share, or list ${quote(key)} under nodeGroups.labelKeys in the config and write ${union}.`;
}

function repeatedKey(items: readonly Item[], pairs: Pairs, lb: LoadBalancer): Misreading | undefined {
  const seen = new Map<string, string>();
  for (const [key = '', value = ''] of items) {
    if (pairs.has(key) && (seen.get(key) ?? value) !== value) {
      const values = items.filter(([other]) => other === key).map(([, each = '']) => each);
      return {
        message: `repeats ${quote(key)}. That is not an "or": only the last value, ${quote(values.at(-1) ?? '')}, counts, and the other nodes get no traffic.`,
        remedy: eitherOf(key, values, lb),
      };
    }
    seen.set(key, value);
  }
  return undefined;
}

function secondEquals(items: readonly Item[]): Misreading | undefined {
  const item = items.find((parts) => parts.length > 2);
  const [key = '', value = ''] = item ?? [];
  return (
    item && {
      message: `has ${quote(item.join('='))}, and the CCM drops what follows the second "=". It selects ${value ? `the value ${quote(value)}` : 'every node that has the label'}.`,
      remedy: `Write ${quote(`${key}=${item.at(-1) ?? ''}`)}.`,
    }
  );
}

/** With Nodes at hand, aws/no-targets knows whether the bare word is a label. */
function valueList(items: readonly Item[], lb: LoadBalancer): Misreading | undefined {
  const [[key = '', first] = [], ...rest] = items;
  const words = rest.flatMap(([word = '', value]) => (word && value === undefined && !word.includes('/') ? word : []));
  if (lb.context.facts.nodes || !first || words.length === 0 || !isGroupLabel(key, lb)) return undefined;
  return {
    message: `takes no list of values: ${quote(words[0] ?? '')} is read as one more label that a node must have.`,
    remedy: eitherOf(key, [first, ...words], lb),
  };
}

export const misreadSelector: Rule<LoadBalancer> = {
  id: 'aws/misread-selector',
  summary: 'A target-node-labels that does not mean what it seems to: a repeated key, a list of values, or key==value.',
  source: `${CCM_SOURCE}/aws_loadbalancer.go getKeyValuePropertiesFromAnnotation`,
  check(lb, report) {
    const pairs = selectorInForce(lb);
    if (!pairs?.size) return;
    const items = (lb.text(SELECTOR) ?? '').split(',').map((item) => item.split('=').map((part) => part.trim()));
    const found =
      repeatedKey(items, pairs, lb) ?? (isCcm(lb) ? (secondEquals(items) ?? valueList(items, lb)) : undefined);
    if (!found) return;
    const message = `${lb.label(SELECTOR)} ${found.message}`;
    report({ severity: 'warning', path: lb.path(SELECTOR), cause: '', message, remedy: found.remedy });
  },
};
