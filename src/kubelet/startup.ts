import { parseTaint, taintsOf } from '../carriers/arguments.js';
import { child, entriesOf } from '../carriers/field.js';
import { isFilledInLater, type Launch, type Taint } from '../carriers/launch.js';
import { lastFlag } from '../grammar/flags.js';
import { parseBool } from '../grammar/go.js';
import type { Problem } from '../model/finding.js';
import type { Location } from '../model/located.js';
import { asRecord } from '../model/object.js';
import { atLeast } from '../model/version.js';
import type { Cloud } from '../nodes/cloud.js';

/** A launch, on the release and the cloud that it is judged for. */
export interface Startup extends Launch {
  /** Undefined stands for the newest. */
  readonly release: string | undefined;
  /** The release is that of the cluster that stores the object, not of the one that it describes. */
  readonly assumed: boolean;
  readonly cloud: Cloud;
}

export const flagValue = ({ flags, presets }: Launch, name: string): string | undefined =>
  lastFlag(flags, name)?.value ?? presets?.[name];

export const subjectOf = ({ component }: Launch): string => (component === 'kubelet' ? 'the kubelet' : component);

/** The severity of a setting that is fatal from a release on, and the sentence that says so. */
export function fatalFrom(startup: Startup, since: string): Pick<Problem, 'severity' | 'effect'> & { outcome: string } {
  const outcome = `From Kubernetes ${since}, ${subjectOf(startup)} does not start with it.`;
  if (!atLeast(startup.release, since)) return { severity: 'warning', outcome };
  if (!startup.assumed) return { severity: 'error', effect: 'refused', outcome };
  return { severity: 'warning', outcome: `${outcome} This object does not say which version it is for.` };
}

/** The items of a comma list. A default such as `${GATES:-A=true,B=true}` holds commas of its own. */
const itemsOf = (list: string): string[] =>
  list
    .replace(/\$\{[^{}]*\}|\{\{[^{}]*\}\}/g, (placeholder) => placeholder.replaceAll(',', ' '))
    .split(',')
    .filter(Boolean);

export interface GateSetting {
  readonly name: string;
  /** Undefined when it is not a boolean. */
  readonly enabled: boolean | undefined;
  /** The pair as it stands in `--feature-gates`. */
  readonly pair?: string;
  readonly locate: () => Location;
}

/** kubernetes/component-base cli/flag/map_string_bool.go Set. Later settings win, and flags come after the file. */
export function gatesOf({ configs = [], flags }: Launch): GateSetting[] {
  const inFiles = configs
    .flatMap(({ field }) => entriesOf(child(field, 'featureGates')))
    .map(([name, field]) => ({
      name,
      enabled: typeof field.value === 'boolean' ? field.value : undefined,
      locate: () => field.locate(),
    }));
  const inFlags = flags.flatMap(({ name, value = '', at }) =>
    (name === 'feature-gates' ? itemsOf(value) : []).map((pair) => {
      const [gate = '', ...setting] = pair.split('=');
      return { name: gate.trim(), enabled: parseBool(setting.join('=').trim()), pair, locate: () => at };
    }),
  );
  return [...inFiles, ...inFlags];
}

export const gateValue = (launch: Launch, gate: string): boolean | undefined =>
  gatesOf(launch).findLast(({ name }) => name === gate)?.enabled;

/** The taints that the kubelet registers with, and the setting that holds them. The flag replaces the file's list. */
export function registeredTaints(launch: Launch): { setting: string; taints: readonly Taint[] } {
  const known = (taints: readonly Taint[]): Taint[] =>
    taints.filter(({ key, value, effect }) => ![key, value, effect].some(isFilledInLater));
  const flag = lastFlag(launch.flags, 'register-with-taints');
  if (flag) {
    const specs = itemsOf(flag.value ?? '');
    return { setting: '--register-with-taints', taints: known(specs.map((text) => parseTaint({ text, at: flag.at }))) };
  }
  if (launch.taints?.length) return { setting: 'The list of taints', taints: known(launch.taints) };
  const config = launch.configs?.findLast(({ field }) => 'registerWithTaints' in asRecord(field.value));
  return {
    setting: 'registerWithTaints',
    taints: config ? known(taintsOf(child(config.field, 'registerWithTaints'))) : [],
  };
}
