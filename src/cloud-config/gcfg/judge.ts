import type { Context } from '../../model/checker.js';
import type { Finding } from '../../model/finding.js';
import type { Source } from '../setting.js';
import { GcfgConfig, type NamedSection } from './config.js';
import type { Dialect } from './dialect.js';
import { Names } from './names.js';
import { parseGcfg } from './parse.js';
import { commaList } from './rules/comma-list.js';
import { cutValue } from './rules/cut-value.js';
import { quoting } from './rules/quoting.js';
import { repeatedKey } from './rules/repeated-key.js';
import { syntax } from './rules/syntax.js';
import { unknownKey } from './rules/unknown-key.js';
import { wrongType } from './rules/wrong-type.js';

const commonRules = [wrongType, unknownKey, cutValue, quoting, commaList, repeatedKey];

export const gcfgRules = [syntax, ...commonRules];

/** With no dialect, only the syntax is judged, which holds for every cloud. */
export function judgeGcfg(source: Source, dialect: Dialect | undefined, context: Context): Finding[] {
  const { sections, fault } = parseGcfg(source.text);
  const names = new Names(source.text, dialect ? [dialect.schema] : []);
  const named = sections.map((section): NamedSection => ({
    ...section,
    header: names.headerAt(section.span[0]),
    lines: section.entries.map((entry) => ({ entry, name: names.pass(entry) })),
  }));
  if (fault) return context.run([syntax], { source, fault, names });
  return dialect
    ? context.run([...commonRules, ...dialect.rules], new GcfgConfig(source, named, dialect, context))
    : [];
}
