import type { Rule } from '../../../model/finding.js';
import { hasPlaceholder } from '../../../model/placeholder.js';
import type { SyntaxFault } from '../../../yaml/parse.js';
import { lookUp } from '../../look-up.js';
import { lineAt, placeIn, type Source } from '../../setting.js';
import { CCM_FIELDS } from '../schema.js';

const KEY = /\b(\w{1,64})"?:/g;

export const syntax: Rule<{ source: Source; fault: SyntaxFault }> = {
  id: 'cloud-config/azure-syntax',
  summary: 'azure.json does not parse as YAML 1.1, which is how the CCM reads it.',
  source: 'kubernetes-sigs/cloud-provider-azure pkg/provider/config/env.go ParseConfig',
  check({ source, fault }, report) {
    // A template can break the syntax far from where it stands.
    if (hasPlaceholder(source.text.replace(/"[^"\n]*"/g, ''))) return;
    const key = [...source.text.slice(0, fault.offset).matchAll(KEY)]
      .flatMap(([, name = '']) => lookUp(CCM_FIELDS, name)?.[0] ?? [])
      .at(-1);
    const comment = /(?:^|\s)\/[/*]/.test(source.text);
    report({
      ...placeIn(source, [fault.offset, fault.offset + 1], `${fault.message} ${key ?? ''}`),
      severity: 'error',
      effect: 'refused',
      message: `Line ${lineAt(source, fault.offset).number} of the cloud-config${key ? `, at or after ${key},` : ''} does not parse (${fault.message}), so the Azure CCM exits at start.`,
      remedy: comment
        ? 'Remove each // or /* comment: only # starts a comment here.'
        : 'Write plain JSON, with a comma between members and no backslash before a /.',
    });
  },
};
