import { parseInteger } from '../../grammar/go.js';
import { isLabelKey, isLabelValue } from '../../grammar/labels.js';
import { invalid, type Parser } from '../../grammar/spec.js';
import { meets } from '../../model/label-selector.js';
import type { Labels } from '../../model/nodes.js';

export interface Term {
  readonly key: string;
  matches(labels: Labels): boolean;
}

const TOKEN = /[=!]=|[=!(),<>]|[^=!(),<> \t\r\n]+/g;

/** The tokens of each requirement. A comma inside parentheses stays with its requirement. */
function split(text: string): string[][] {
  let current: string[] = [];
  const groups = [current];
  let inSet = false;
  for (const token of text.match(TOKEN) ?? []) {
    if (token === '(' || token === ')') inSet = token === '(';
    if (token === ',' && !inSet) groups.push((current = []));
    else current.push(token);
  }
  return groups;
}

/** `( a , b )`. An item that is left out is the empty value. */
function setOf(tokens: readonly string[]): string[] | undefined {
  if (tokens[0] !== '(' || tokens.at(-1) !== ')') return undefined;
  const values = tokens
    .slice(1, -1)
    .join(' ')
    .split(',')
    .map((value) => value.trim());
  return values.every(isLabelValue) ? values : undefined;
}

function comparison(key: string, greater: boolean, bound: number | undefined): Term | undefined {
  if (bound === undefined) return undefined;
  return {
    key,
    matches(labels) {
      const value = Object.hasOwn(labels, key) ? parseInteger(labels[key] ?? '') : undefined;
      return value !== undefined && (greater ? value > bound : value < bound);
    },
  };
}

function termOf(tokens: readonly string[]): Term | undefined {
  const negated = tokens[0] === '!';
  const [key = '', operator, ...rest] = negated ? tokens.slice(1) : tokens;
  if (!isLabelKey(key)) return undefined;
  if (operator === undefined) return { key, matches: (labels) => Object.hasOwn(labels, key) !== negated };
  const value = rest.join(' ');
  const single = isLabelValue(value) ? [value] : undefined;
  if (negated) return undefined;
  if (operator === '<' || operator === '>') return single && comparison(key, operator === '>', parseInteger(value));
  const values = ['in', 'notin'].includes(operator) ? setOf(rest) : ['=', '==', '!='].includes(operator) && single;
  if (!values) return undefined;
  const requirement = { key, operator: operator === 'notin' || operator === '!=' ? 'NotIn' : 'In', values } as const;
  return { key, matches: (labels) => meets(labels, requirement) };
}

const expected = 'a Kubernetes label selector, such as "pool=edge" or "pool in (edge,web),!draining"';

/** kubernetes/apimachinery pkg/labels/selector.go Parse */
export const labelSelector: Parser = {
  expected,
  parse(text) {
    const groups = split(text);
    const terms = groups.length === 1 && groups[0]?.length === 0 ? [] : groups.map(termOf);
    return terms.includes(undefined) ? invalid(text, expected) : terms;
  },
};
