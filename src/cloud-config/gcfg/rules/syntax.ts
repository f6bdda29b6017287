import type { Rule } from '../../../model/finding.js';
import { hasPlaceholder } from '../../../model/placeholder.js';
import { capitalise } from '../../../model/text.js';
import { lineAt, placeIn, type Source } from '../../setting.js';
import type { Names } from '../names.js';
import type { SyntaxFault, SyntaxReason } from '../parse.js';

interface Unparsed {
  readonly source: Source;
  readonly fault: SyntaxFault;
  readonly names: Names;
}

const ESCAPE = 'Put the value in double quotes, and write \\\\ for a backslash and \\" for a quote.';

const WORDS: Readonly<Record<SyntaxReason, readonly [fault: string, remedy: string]>> = {
  bom: ['starts with a byte order mark (BOM)', 'Save the file as UTF-8 without a BOM.'],
  encoding: [
    'holds a NUL or a byte that is not UTF-8',
    'Save the file as UTF-8 without a BOM, not as UTF-16 or Latin-1.',
  ],
  header: ['is not a valid section header', 'Write [Section] or [Section "name"], with a name that is not empty.'],
  'after-header': ['shares its line with a section header', 'Give each header and each key a line of its own.'],
  'no-section': ['comes before any section header', 'Move it below a header such as [Global].'],
  'line-start': ['does not start with a letter', 'Start a key with a letter, and a comment with # or ; (not //).'],
  key: [
    'is not of the form key = value',
    'Separate key and value with =. A key holds only letters, digits and hyphens.',
  ],
  'open-quote': [
    'has a double quote that is never closed',
    'Close the quote on the same line, and write \\" for a quote inside the value.',
  ],
  'quoted-escape': ['has a backslash that is not part of \\\\, \\", \\n or \\t', ESCAPE],
  'bare-backslash': ['has a backslash outside double quotes', ESCAPE],
};

const ODD_SPACE = [
  'has a no-break or other special space outside its value',
  'Replace it with an ordinary space.',
] as const;

const BARE_CR = [
  'follows a carriage return alone, which is no line break',
  'Save the file with LF or CRLF line endings.',
] as const;

function wordsFor({ source: { text }, fault }: Unparsed): readonly [fault: string, remedy: string] {
  if (fault.reason === 'after-header' && text.slice(fault.start, fault.offset).includes('\r')) return BARE_CR;
  return /[^\S\n\r\uFEFF]/.test(text.charAt(fault.offset)) ? ODD_SPACE : WORDS[fault.reason];
}

function nameOf({ fault, names }: Unparsed): string | undefined {
  if (fault.reason === 'encoding' || fault.reason === 'bom') return undefined;
  if (fault.reason === 'header') return names.headerAt(fault.start);
  return names.keyAt(fault.reason === 'after-header' ? fault.offset : fault.start);
}

export const syntax: Rule<Unparsed> = {
  id: 'cloud-config/syntax',
  summary: 'An AWS, GCE or OpenStack cloud-config does not parse as gcfg, which is stricter than INI.',
  source: 'go-gcfg/gcfg read.go readIntoPass',
  check(unparsed, report) {
    const { source, fault } = unparsed;
    const { number, text } = lineAt(source, fault.offset);
    if (fault.reason !== 'bom' && hasPlaceholder(text)) return;
    const [what, remedy] = wordsFor(unparsed);
    const name = nameOf(unparsed);
    const line = `line ${number} of the cloud-config`;
    report({
      ...placeIn(source, [fault.offset, fault.offset + 1], `${fault.reason} ${name ?? ''}`),
      severity: 'error',
      effect: 'refused',
      message: `${name ? `${name} on ${line}` : capitalise(line)} ${what}, so the CCM and every other reader exit at start.`,
      remedy,
    });
  },
};
