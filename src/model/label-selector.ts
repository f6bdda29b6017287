import type { Labels } from './nodes.js';

export const SELECTOR_OPERATORS = ['In', 'NotIn', 'Exists', 'DoesNotExist'] as const;

export interface Requirement {
  readonly key: string;
  readonly operator: (typeof SELECTOR_OPERATORS)[number];
  readonly values?: readonly string[];
}

/** metav1.LabelSelector. An empty one selects everything. */
export interface LabelSelector {
  readonly matchLabels?: Labels;
  readonly matchExpressions?: readonly Requirement[];
}

export const requirementsOf = ({ matchLabels = {}, matchExpressions = [] }: LabelSelector): Requirement[] => [
  ...Object.entries(matchLabels).map(([key, value]): Requirement => ({ key, operator: 'In', values: [value] })),
  ...matchExpressions,
];

/** kubernetes/apimachinery pkg/labels/selector.go Requirement.Matches */
export function meets(labels: Labels, { key, operator, values }: Requirement): boolean {
  const present = Object.hasOwn(labels, key) && (values?.length ? values.includes(labels[key] ?? '') : true);
  return present === (operator === 'In' || operator === 'Exists');
}
