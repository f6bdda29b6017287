import type { Path } from '../model/finding.js';
import { derive, type Located } from '../model/located.js';
import { asArray, asRecord, asString, isRecord, valueAt } from '../model/object.js';
import { MOST_WORDS } from './allowance.js';
import { child, itemsOf, textsOf, type Field } from './field.js';

const TEMPLATE: Path = ['spec', 'template', 'spec'];
const POD_SPECS = new Map<unknown, Path>([
  ['Pod', ['spec']],
  ['Deployment', TEMPLATE],
  ['DaemonSet', TEMPLATE],
  ['StatefulSet', TEMPLATE],
  ['ReplicaSet', TEMPLATE],
  ['ReplicationController', TEMPLATE],
  ['Job', TEMPLATE],
  ['CronJob', ['spec', 'jobTemplate', ...TEMPLATE]],
]);

export const WORKLOAD_KINDS = [...POD_SPECS.keys()].map(String);

export interface Container {
  readonly field: Field;
  /** The last segment of the image's repository, and its tag. Either may be empty. */
  readonly image: { readonly name: string; readonly tag: string };
  /** `command`, then `args`. A `$(VAR)` with no literal value in `env` stays as it is. */
  readonly words: readonly Located[];
  /** Whether `command` replaces the image's entrypoint. */
  readonly hasCommand: boolean;
}

export function podSpecOf(workload: Field): Field | undefined {
  const path = POD_SPECS.get(asRecord(workload.value).kind);
  return path && isRecord(valueAt(workload.value, path)) ? child(workload, ...path) : undefined;
}

export function imageOf(reference: unknown): Container['image'] {
  const [tagged = ''] = (asString(reference) ?? '').split('@', 1);
  const [name = '', tag = ''] = tagged.slice(tagged.lastIndexOf('/') + 1).split(':', 2);
  return { name, tag };
}

const REFERENCE = /\$\$|\$\(([^$()]*)\)/g;

/** Variables can repeat each other, so the text that they may add to one pod is bounded. */
const MOST_EXPANDED = 1024 * 1024;

/** kubernetes/kubernetes third_party/forked/golang/expansion Expand: a variable sees those before it, and `$$` is `$`. */
function createExpander(env: unknown, budget: { left: number }): (text: string) => string {
  const values = new Map<string | undefined, string>();
  const expand = (text: string): string =>
    text.replace(REFERENCE, (reference, name: string | undefined) => {
      const value = name === undefined ? '$' : values.get(name);
      return value !== undefined && (budget.left -= value.length) >= 0 ? value : reference;
    });
  for (const { name, value, valueFrom } of asArray(env).map(asRecord)) {
    if (valueFrom) values.delete(asString(name));
    else values.set(asString(name), expand(asString(value) ?? ''));
  }
  return expand;
}

export function hasTooManyArguments(podSpec: Field): boolean {
  const containers = asArray(asRecord(podSpec.value).containers).map(asRecord);
  return (
    containers.reduce((sum, { command, args }) => sum + 1 + asArray(command).length + asArray(args).length, 0) >
    MOST_WORDS
  );
}

/** None of a pod that has too many arguments, which `workload/too-large` refuses. */
export function containersOf(podSpec: Field): Container[] {
  if (hasTooManyArguments(podSpec)) return [];
  const budget = { left: MOST_EXPANDED };
  return itemsOf(child(podSpec, 'containers')).map((field) => {
    const { image, env } = asRecord(field.value);
    const command = textsOf(child(field, 'command'));
    const expand = createExpander(env, budget);
    const words = [...command, ...textsOf(child(field, 'args'))].map((word) => derive(word, expand(word.text)));
    return { field, image: imageOf(image), words, hasCommand: command.length > 0 };
  });
}
