import { isFilledInLater } from '../../carriers/launch.js';
import type { Flag } from '../../grammar/flags.js';
import type { Rule } from '../../model/finding.js';
import { nearest, quote } from '../../model/text.js';
import { subjectOf, type Startup } from '../startup.js';

/** No other flag of these components is within two edits of one of them. */
const CLOUD_FLAGS = [
  'cloud-provider',
  'cloud-config',
  'provider-id',
  'node-ip',
  'feature-gates',
  'register-with-taints',
  'image-credential-provider-config',
  'image-credential-provider-bin-dir',
];

/** As pasted from a web page. It joins two flags into one word. */
const ODD_SPACE = /(?! )\p{Zs}--[a-z]/u;
const PLAIN_SPACE = 'Type a plain space in its place.';

function faultOf({ name, value, dashes }: Flag): [fault: string, remedy: string] | undefined {
  if (isFilledInLater(name)) return undefined;
  if (ODD_SPACE.test(name)) return ['has a no-break space after it', PLAIN_SPACE];
  if (dashes > 2)
    return ['has too many dashes', 'Where a tool takes a name and a value, write the name without dashes.'];
  const [first = ''] = name.split(/\s/, 1);
  const meant = nearest(first, CLOUD_FLAGS, 2);
  if (meant === undefined) return undefined;
  if (dashes !== 2 || name !== meant) return ['is not a flag', `Write --${meant}=<value> as one word.`];
  return value === undefined && name === 'cloud-provider'
    ? ['has no value', 'Write --cloud-provider=external.']
    : undefined;
}

/** The word itself is not shown, since it may be the rest of a credential. */
function describeStray(word: string): [what: string, remedy: string] {
  if (/^[#;]/.test(word))
    return ['A comment after the flags', 'Give it a line of its own; systemd passes the rest of a line on.'];
  if (ODD_SPACE.test(word)) return ['A word with a no-break space', PLAIN_SPACE];
  const name = CLOUD_FLAGS.find((flag) => word.startsWith(flag));
  if (name) return [name, `Write --${name}=<value>.`];
  return ['A word here', 'Start each flag with two dashes, and leave no space inside a value.'];
}

export const flagSyntax: Rule<Startup> = {
  id: 'kubelet/flag-syntax',
  summary: 'A cloud flag is misspelt or malformed, or has come apart into two words.',
  source: 'spf13/pflag flag.go parseLongArg',
  check(startup, report) {
    const { flags, operands = [] } = startup;
    const fatal = { severity: 'error', effect: 'refused' } as const;
    const outcome = `so ${subjectOf(startup)} does not start`;
    for (const flag of flags) {
      if (ODD_SPACE.test(flag.value ?? '')) {
        const message = `A no-break space after ${quote(`--${flag.name}`)} makes the next flag part of its value, so ${subjectOf(startup)} never gets that flag.`;
        report({ ...flag.at, severity: 'error', cause: `${flag.name} space`, message, remedy: PLAIN_SPACE });
      }
      const [fault, remedy] = faultOf(flag) ?? [];
      if (remedy === undefined) continue;
      const written = '-'.repeat(flag.dashes) + (flag.name.split(/\s/, 1)[0] ?? '');
      const shown = quote(/\s/.test(flag.name) ? `${written} …` : written);
      report({ ...flag.at, ...fatal, cause: written, message: `${shown} ${fault ?? ''}, ${outcome}.`, remedy });
    }
    // A variable may end in a flag that takes the next word.
    if (operands.some(({ text }) => isFilledInLater(text)) || flags.some(({ value }) => isFilledInLater(value))) return;
    // Only the kubelet minds an empty word.
    const stray = operands.find(({ text }) => text !== '' || startup.component === 'kubelet');
    if (!stray) return;
    const [what, remedy] = describeStray(stray.text);
    report({
      ...stray.at,
      ...fatal,
      sensitive: true,
      cause: stray.text,
      message: `${what} is neither a flag nor the value of one, ${outcome}.`,
      remedy,
    });
  },
};
