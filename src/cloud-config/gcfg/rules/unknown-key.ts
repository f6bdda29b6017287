import type { Problem, Rule } from '../../../model/finding.js';
import { nearest, series } from '../../../model/text.js';
import { lookUp } from '../../look-up.js';
import { placeIn, type Span } from '../../setting.js';
import type { GcfgConfig, Line, NamedSection } from '../config.js';
import { keyOf, sectionIn, type Reader } from '../dialect.js';
import { parseSwitch } from '../values.js';

interface Stray {
  /** How a message names it. */
  readonly what: string;
  readonly span: Span;
  readonly knownTo: (reader: Reader) => boolean;
  /** It stands in a section that the CCM leaves to another program. */
  readonly foreign: boolean;
  /** Called only when there is something to report. */
  readonly advice: () => { remedy: string; exposes?: boolean };
}

const names = (readers: readonly Reader[]): string =>
  series(
    readers.map(({ name }) => name),
    'and',
  );

function judge(
  { source, readers, ccm }: GcfgConfig,
  { what, span, knownTo, foreign, advice }: Stray,
): Problem | undefined {
  const at = placeIn(source, span, what.toLowerCase());
  const content = readers.filter(knownTo);
  const stopped = readers.filter((reader) => reader.strict && !knownTo(reader));
  if (stopped.length > 0) {
    const certain = stopped.some((reader) => !reader.unreleased);
    const stops = `${certain ? 'stops' : 'may stop'} ${names(stopped)}, which exits on any key or section that it does not know.`;
    return {
      ...at,
      severity: certain ? 'error' : 'warning',
      effect: 'refused',
      message: content.length > 0 ? `${what} is fine for ${names(content)}, and ${stops}` : `${what} ${stops}`,
      remedy:
        content.length > 0 ? `Give ${names(stopped)} a file of its own without it, or remove it.` : advice().remedy,
    };
  }
  if (content.length > 0 || foreign) return undefined;
  const { remedy, exposes } = advice();
  return {
    ...at,
    severity: exposes ? 'error' : 'warning',
    effect: exposes ? 'exposed' : 'ignored',
    message: `${what} is unknown to ${ccm.name}, which drops it with no log line${exposes ? ' and makes load balancers public' : ''}.`,
    remedy,
  };
}

function adviseOnSection({ dialect }: GcfgConfig, section: NamedSection): string {
  if (lookUp(dialect.schema, section.name)) return `Remove the quoted name: [${section.name}] takes none.`;
  const meant = nearest(section.name, Object.keys(dialect.schema));
  return meant ? `Did you mean [${meant}]?` : 'Remove the section.';
}

/** The key that a line was meant to set. Its own section is searched first, and wins a tie. */
function meantKey({ dialect: { schema } }: GcfgConfig, section: NamedSection, name: string, limit?: number) {
  const own = sectionIn(schema, section);
  const homes = Object.entries(schema).sort(([, a], [, b]) => Number(b === own) - Number(a === own));
  const spelling = nearest(
    name,
    homes.flatMap(([, { keys }]) => Object.keys(keys)),
    limit,
  );
  if (spelling === undefined) return undefined;
  for (const [home, candidate] of homes) {
    const key = candidate.keys[spelling];
    if (key) return { key, spelling, home, astray: candidate !== own };
  }
  return undefined;
}

function losesPrivacy(config: GcfgConfig, section: NamedSection, { entry }: Line): boolean {
  const meant = parseSwitch(entry.value) ? meantKey(config, section, entry.name, 1) : undefined;
  return Boolean(meant?.key.keepsPrivate && !config.block(meant.home)?.isOn(meant.spelling));
}

function adviseOnKey(config: GcfgConfig, section: NamedSection, { name }: Line): string {
  if (name === undefined) return 'If it is the rest of the value above, put the whole value on one line.';
  const meant = meantKey(config, section, name);
  if (!meant) return 'Remove it.';
  if (meant.spelling.toLowerCase() !== name.toLowerCase()) {
    return `Did you mean ${meant.spelling}${meant.astray ? `, under [${meant.home}]` : ''}?`;
  }
  if (meant.astray) return `Move it under [${meant.home}].`;
  if (meant.key.removedIn) return `Remove it: the CCM dropped this key in ${meant.key.removedIn}.`;
  return `Remove it, or upgrade: the CCM reads it from ${series(meant.key.since ?? [], 'or')}.`;
}

export const unknownKey: Rule<GcfgConfig> = {
  id: 'cloud-config/unknown-key',
  summary:
    'A key or section is unknown to a reader of the file. Most drop it in silence; the autoscaler and old CCMs exit.',
  source: 'go-gcfg/gcfg errors.go FatalOnly',
  check(config, report) {
    for (const section of config.sections) {
      const header = section.header ?? 'A section';
      const foreign =
        !sectionIn(config.ccm.schema, section) &&
        config.dialect.neighbours.some((schema) => sectionIn(schema, section));
      const sectionProblem = judge(config, {
        what: header,
        span: section.span,
        foreign,
        knownTo: ({ schema }) => sectionIn(schema, section) !== undefined,
        advice: () => ({
          remedy: adviseOnSection(config, section),
          exposes: section.lines.some((line) => losesPrivacy(config, section, line)),
        }),
      });
      if (sectionProblem) {
        report(sectionProblem);
        continue;
      }
      for (const line of section.lines) {
        const problem = judge(config, {
          what: `${line.name ?? 'A line'} in ${header}`,
          span: line.entry.span,
          foreign,
          knownTo: (reader) => keyOf(reader, section, line.entry.name) !== undefined,
          advice: () => ({ remedy: adviseOnKey(config, section, line), exposes: losesPrivacy(config, section, line) }),
        });
        if (problem) report(problem);
      }
    }
  },
};
