import type { Rule } from '../../../model/finding.js';
import { hasPlaceholder } from '../../../model/placeholder.js';
import { isSecret } from '../../secrets.js';
import type { Assignment, GcfgConfig } from '../config.js';

/** A comment that is set off by a space, or that follows a closing quote, is taken to be meant. */
function isCut({ key, type, entry: { raw, trailer } }: Assignment): boolean {
  if ((type !== 'string' && type !== 'list') || raw.endsWith('"') || hasPlaceholder(raw)) return false;
  return isSecret(key) && raw !== '' ? /^[#;]/.test(trailer) : /^[#;]\S/.test(trailer);
}

export const cutValue: Rule<GcfgConfig> = {
  id: 'cloud-config/cut-value',
  summary: 'An unquoted # or ; starts a comment even in mid-word, so a password or other value is cut short.',
  source: 'go-gcfg/gcfg scanner/scanner.go scanValString',
  check({ allBlocks }, report) {
    for (const { key, at } of allBlocks.flatMap((block) => block.assignments).filter(isCut)) {
      report({
        ...at,
        severity: 'warning',
        effect: 'ignored',
        message: `${key} is cut at an unquoted # or ;, which starts a comment, so ${isSecret(key) ? 'the login uses only the part before it' : 'the rest of the value is lost'}.`,
        remedy: 'Put the value in double quotes. If a comment was meant, put a space before it.',
      });
    }
  },
};
