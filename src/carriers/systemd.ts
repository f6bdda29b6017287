import { slice, type Located } from '../model/located.js';
import type { Reading } from './launch.js';
import { assignmentOf, linesOf, splitWords, unquote, withoutComments } from './words.js';

type Variables = Map<string, Located>;

const EXTRA = 'KUBELET_EXTRA_ARGS';
const FLAG_VARIABLE = /^(?:NODEADM_)?KUBELET_(?:\w*_)?(?:ARGS|OPTS|FLAGS)$/;
const ASSIGNMENT = /^[ \t\uFEFF]*(\w+)[ \t]*=[ \t]*((?:"(?:\\.|[^"\\])*"|'[^']*')?.*)/gm;
const REFERENCE = /^\$(?:(\w+)|\{(\w+)\})$/;

export const isUnit = (text: string): boolean => /^[ \t\uFEFF]*\[Service\]/m.test(text);

/** What a unit or an environment file adds to the kubelet's command line. */
export interface KubeletService {
  readonly variables: Variables;
  /** The kubelet's words in `ExecStart`, if the file has that line. */
  readonly command?: readonly Located[] | undefined;
}

/** kops keeps the flags of each daemon in DAEMON_ARGS, so only the path tells whose they are. */
const holdsFlags = (name: string, { text }: Located, path: string): boolean =>
  FLAG_VARIABLE.test(name) ||
  (text.startsWith('--') && (name.startsWith('KUBELET_') || (name === 'DAEMON_ARGS' && path.includes('kubelet'))));

/** systemd src/basic/env-file.c parse_env_file: quotes count only at the start of a value, where they may span lines. */
export function readEnvironmentFile(file: Located, path: string): KubeletService {
  const variables: Variables = new Map();
  const settings = withoutComments(file);
  for (const { index, 0: line, 1: name = '', 2: written = '' } of settings.text.matchAll(ASSIGNMENT)) {
    const raw = slice(settings, index + line.length - written.length, index + line.trimEnd().length);
    const value = /^["']/.test(written) ? unquote(raw) : raw;
    if (holdsFlags(name, value, path)) variables.set(name, value);
  }
  return { variables };
}

/** systemd src/core/load-fragment.c config_parse_environ: each word is an assignment, and an empty line clears them. */
function readEnvironment(setting: Located, variables: Variables, path: string, reading: Reading): void {
  if (setting.text === '') variables.clear();
  let assigned = '';
  for (const word of splitWords(setting)) {
    const [name, value] = assignmentOf(word) ?? [];
    if (name !== undefined && value) {
      assigned = holdsFlags(name, value, path) ? name : '';
      if (assigned) variables.set(name, value);
    } else if (assigned && /^--[\w-]+/.test(word.text)) {
      const [flag = ''] = word.text.split('=', 1);
      reading.toolProblems.push({
        ...word.at,
        severity: 'warning',
        effect: 'ignored',
        cause: flag,
        message: `${flag} is outside the quotes of ${assigned}, so systemd drops it and the kubelet never gets it.`,
        remedy: `Quote the whole assignment: Environment="${assigned}=… ${flag}=…".`,
      });
    }
  }
}

export function readUnit(file: Located, path: string, reading: Reading): KubeletService {
  const variables: Variables = new Map();
  let command: Located[] | undefined;
  let section = '';
  for (const line of linesOf(file)) {
    if (line.text.startsWith('[')) section = line.text;
    const [lead, key] = /^(Environment|ExecStart)\s*=\s*/.exec(line.text) ?? [];
    if (lead === undefined || section !== '[Service]') continue;
    const setting = slice(line, lead.length);
    if (key === 'Environment') readEnvironment(setting, variables, path, reading);
    else {
      const [program, ...words] = splitWords(setting);
      command = /(?:^|\/)kubelet$/.test(program?.text ?? '') ? words : undefined;
    }
  }
  return { variables, command };
}

/**
 * The kubelet's words from its unit, drop-ins and environment files, given in the order that systemd reads them.
 * `kubeadm` stands for the content of kubeadm-flags.env. Without an `ExecStart`, KUBELET_EXTRA_ARGS comes last, as
 * in kubeadm's drop-in.
 */
export function commandLineOf(services: readonly KubeletService[], kubeadm: readonly Located[] = []): Located[] {
  const words = new Map<string, readonly Located[]>();
  if (kubeadm.length > 0) words.set('KUBELET_KUBEADM_ARGS', kubeadm);
  for (const { variables } of services) for (const [name, value] of variables) words.set(name, splitWords(value));
  const command = services.findLast((service) => service.command)?.command;
  if (!command)
    return [...words].sort(([a], [b]) => Number(a === EXTRA) - Number(b === EXTRA)).flatMap(([, list]) => list);
  return command.flatMap((word) => {
    const [, bare, braced] = REFERENCE.exec(word.text) ?? [];
    const name = bare ?? braced ?? '';
    const expansion = words.get(name) ?? word;
    // A second reference adds nothing new, and many would multiply the text.
    words.delete(name);
    return expansion;
  });
}
