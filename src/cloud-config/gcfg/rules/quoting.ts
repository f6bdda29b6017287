import type { Rule } from '../../../model/finding.js';
import { hasPlaceholder } from '../../../model/placeholder.js';
import { isSecret } from '../../secrets.js';
import type { Assignment, GcfgConfig } from '../config.js';

const OTHER_QUOTES = /^['\u2018\u201c][^]*['\u2019\u201d]$/;

function faultOf({ key, entry: { raw } }: Assignment): string | undefined {
  if (OTHER_QUOTES.test(raw)) return 'is in single or curly quotes, which stay in the value';
  const inner = raw.replace(/\\[^]/g, '__').slice(1, -1);
  return isSecret(key) && inner.includes('"') && !hasPlaceholder(raw)
    ? 'has double quotes inside it, which are dropped from the value'
    : undefined;
}

export const quoting: Rule<GcfgConfig> = {
  id: 'cloud-config/quoting',
  summary: 'Single quotes stay in a value, and double quotes inside a password vanish from it.',
  source: 'go-gcfg/gcfg read.go unquote',
  check({ allBlocks }, report) {
    for (const assignment of allBlocks.flatMap((block) => block.assignments)) {
      const fault = assignment.type === 'string' || assignment.type === 'list' ? faultOf(assignment) : undefined;
      if (fault === undefined) continue;
      report({
        ...assignment.at,
        severity: 'warning',
        message: `${assignment.key} ${fault}.`,
        remedy: 'Put the whole value in straight double quotes, and write \\" for one inside it.',
      });
    }
  },
};
