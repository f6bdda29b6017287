import type { CompiledReading, Match } from '../../catalog/catalog.js';
import type { Engine } from '../../engine/engine.js';
import { isWaivable } from '../../engine/waivers.js';
import type { RuleInfo } from '../../model/finding.js';
import { series } from '../../model/text.js';
import type { Controller } from '../../service/provider.js';
import type { Row } from './table.js';

/** A reference entry, as both `explain` and the generated docs show it. */
export interface ReferenceEntry {
  readonly title: string;
  readonly rows: readonly Row[];
}

const ON_INVALID = {
  rejected: 'fails at every sync',
  ignored: 'acts as if it were absent',
  defaulted: 'uses its default',
};

function describeReading(reading: CompiledReading, controller: Controller): string {
  const { lbKinds, since, until, parser, cloudParser, documentedParser } = reading;
  const scope = [
    lbKinds &&
      `for ${series(
        lbKinds.map((kind) => controller.lbKinds[kind] ?? kind),
        'or',
      )}`,
    since && `from ${since}`,
    until && `before ${until}`,
  ].filter(Boolean);
  const takesAnything = reading.value.type === 'string' && parser.expected === 'text';
  return [
    `${scope.length > 0 ? `(${scope.join(', ')}) ` : ''}${parser.expected}.`,
    !takesAnything && `On anything else the controller ${reading.consequence ?? ON_INVALID[reading.onInvalid]}.`,
    cloudParser && `The cloud accepts only ${cloudParser.expected}.`,
    documentedParser && `Documented as ${documentedParser.expected}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function annotationEntry(key: string, { entry, readings }: Match, controller: Controller): ReferenceEntry {
  return {
    title: key,
    rows: [
      ['Read by', `${controller.name} (${controller.id})`],
      ['Meaning', entry.summary],
      ['Value', ...readings.map((reading) => describeReading(reading, controller))],
      ['Example', entry.examples?.[0]],
      ['Guards', entry.security],
      ['Deprecated', entry.deprecated?.remedy],
      ['Written', entry.written === true && 'by the controller itself'],
      ['Source', entry.source],
    ],
  };
}

export function ruleEntry(rule: RuleInfo, { config }: Engine): ReferenceEntry {
  return {
    title: rule.id,
    rows: [
      ['Finds', rule.summary],
      ['Opt-in', rule.optIn === true && `switch it on in the config, with rules: {${rule.id}: on}`],
      ['Waivable', !isWaivable(rule, config) && 'no'],
      ['Source', rule.source],
    ],
  };
}

/** Each name that `explain` knows: rule ids, and annotation keys whole and without their domain. */
export function referenceNames({ rules, registry }: Engine): string[] {
  const keys = registry.catalogs.flatMap(({ templates }) => [...templates.keys()]);
  return [...rules.keys(), ...keys, ...keys.map((key) => key.slice(key.indexOf('/') + 1))];
}

/** The entries for a rule id, or for an annotation key in full, without its domain, or without its prefix. */
export function lookUp(name: string, engine: Engine): ReferenceEntry[] {
  const rule = engine.rules.get(name);
  if (rule) return [ruleEntry(rule, engine)];
  return engine.registry.catalogs.flatMap((catalog) => {
    const domains = [...catalog.templates.keys()].map((key) => key.slice(0, key.indexOf('/') + 1));
    return [...new Set(['', catalog.data.prefix, ...domains])].flatMap((prefix) => {
      const match = catalog.match(prefix + name);
      return match ? [annotationEntry(prefix + name, match, engine.registry.controller(catalog.data.controller))] : [];
    });
  });
}
