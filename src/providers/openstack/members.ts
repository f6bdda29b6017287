import { meets, type Requirement } from '../../model/label-selector.js';
import type { NodeSet } from '../../model/nodes.js';
import { selectNodes, servesLoadBalancers } from '../../service/eligible-nodes.js';
import type { Octavia } from './settings.js';

export interface SelectorItem {
  readonly text: string;
  readonly key: string;
  /** Empty asks only that the label exists. */
  readonly value: string;
}

/** pkg/util/util.go StringToMap */
export function selectorItems(selector: string): SelectorItem[] {
  return selector.split(',').flatMap((part) => {
    const text = part.trim();
    const [key = '', ...value] = text.split('=');
    return text === '' ? [] : [{ text, key, value: value.join('=') }];
  });
}

/** matchNodeLabels. Of two items with one key, the last wins. */
export function members(lb: Octavia): readonly NodeSet[] | undefined {
  if (!lb.context.facts.nodes) return undefined;
  if (!lb.service.ports.some(({ hasNodePort }) => hasNodePort)) return [];
  const selector = lb.text('node-selector') ?? lb.settings.nodeSelector;
  const wanted = new Map(selectorItems(selector).map(({ key, value }) => [key, value]));
  const requirements = [...wanted].map(([key, value]): Requirement =>
    value === '' ? { key, operator: 'Exists' } : { key, operator: 'In', values: [value] },
  );
  return selectNodes(
    lb,
    selector,
    (nodes) =>
      servesLoadBalancers(nodes, lb.atLeast('1.34.0')) && requirements.every((item) => meets(nodes.labels, item)),
    [...wanted.keys()],
  );
}
