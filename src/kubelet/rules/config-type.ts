import { isFilledInLater, type KubeletConfig } from '../../carriers/launch.js';
import { fieldOf, type Rule } from '../../model/finding.js';
import { asRecord, asStrings, isRecord } from '../../model/object.js';
import { clip, printable, series } from '../../model/text.js';
import { laterRelease, MOST_PROBLEMS, violationsOf, type Violation } from '../schema.js';
import type { Startup } from '../startup.js';

const NOUNS: Readonly<Record<string, string>> = {
  string: 'a string',
  boolean: 'a boolean',
  integer: 'a whole number',
  number: 'a number',
  array: 'a list',
  object: 'a map',
};

const nounOf = (value: unknown): string =>
  value === null ? 'empty' : (NOUNS[Array.isArray(value) ? 'array' : typeof value] ?? '');

/** What is wrong, and what to write. Values are left out, since staticPodURLHeader holds credentials. */
function describe({ error: { keyword, data, parentSchema } }: Violation): [fault: string, wanted: string] {
  const { type, pattern, minimum, maximum } = asRecord(parentSchema);
  const fault = `is ${nounOf(data)}`;
  if (pattern) return [keyword === 'pattern' ? 'is not a duration' : fault, 'a duration with a unit, such as 30s'];
  if (keyword !== 'type') return ['is out of range', `a number from ${String(minimum)} to ${String(maximum)}`];
  const wanted = series(
    asStrings([type].flat()).flatMap((name) => NOUNS[name] ?? []),
    'or',
  );
  return [fault, wanted === NOUNS.string && typeof data !== 'object' ? 'a string, in quotes' : wanted];
}

function isFatal(
  { error: { keyword, data }, path }: Violation,
  { whole, reader }: KubeletConfig,
  release: string | undefined,
): boolean {
  if (keyword === 'additionalProperties' || laterRelease(path[0], release) !== undefined) return false;
  // In a patch, null removes a key.
  if (data === null) return whole === true;
  if (typeof data === 'string') return !isFilledInLater(data) && !reader?.expressions?.includes(String(path[0]));
  // YAML reads an unquoted {{ name }} as a map with one empty entry.
  return !(isRecord(data) && Object.keys(data).length === 1 && Object.values(data)[0] === null);
}

export const configType: Rule<Startup> = {
  id: 'kubelet/config-type',
  summary: 'A KubeletConfiguration value has the wrong type.',
  source: 'kubernetes/kubelet config/v1beta1/types.go KubeletConfiguration',
  check({ configs = [], release }, report) {
    for (const config of configs) {
      const violations = violationsOf(config).filter((violation) => isFatal(violation, config, release));
      for (const violation of violations.slice(0, MOST_PROBLEMS)) {
        const { path } = violation;
        const [fault, wanted] = describe(violation);
        const name = printable(clip(fieldOf(path), 120)) || 'The KubeletConfiguration';
        const outcome = config.reader
          ? `${config.reader.name} cannot decode the configuration`
          : 'the kubelet cannot load its configuration and does not start';
        report({
          ...config.field.locate(path),
          ...(path[0] === 'staticPodURLHeader' && { sensitive: true }),
          severity: 'error',
          effect: 'refused',
          cause: path.filter((segment) => typeof segment === 'string').join('.'),
          message: `${name} ${fault}, so ${outcome}.`,
          remedy: `Write it as ${wanted}.`,
        });
      }
    }
  },
};
