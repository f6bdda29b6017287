import type { Container } from '../carriers/containers.js';
import { parseFlags, type Flag } from '../grammar/flags.js';
import { parseBool } from '../grammar/go.js';
import type { Location } from '../model/located.js';
import { asArray, asRecord, asString } from '../model/object.js';
import { hasPlaceholder, UNKNOWABLE } from '../model/placeholder.js';

const SHELL = /(?:^|\/)(?:ba|da|a|z)?sh$|\.sh$/;

/** The booleans that we read. They take no value after a space. */
const SWITCHES = new Set([
  'configure-cloud-routes',
  'allocate-node-cidrs',
  'allow-untagged-cloud',
  'enable-dynamic-reloading',
]);

/** A controller's flags and environment. Reading what a shell, a template or `valueFrom` decides ends the rule. */
export class Command {
  /** Where a missing flag belongs. */
  readonly at: Location;
  readonly #flags: readonly Flag[] | undefined;

  constructor(private readonly container: Container) {
    const { flags, operands } = parseFlags(container.words, SWITCHES);
    const hidden =
      operands.some(({ text }) => SHELL.test(text) || text.startsWith('-') || hasPlaceholder(text)) ||
      flags.some(({ name }) => hasPlaceholder(name));
    this.#flags = hidden ? undefined : flags;
    const fields = asRecord(container.field.value);
    this.at = container.field.locate(['args', 'command'].filter((key) => fields[key]).slice(0, 1));
  }

  get(name: string): { readonly value: string; readonly at: Location } | undefined {
    const flag = this.#named(name).at(-1);
    return flag && { value: flag.value ?? '', at: flag.at };
  }

  isOn(name: string, fallback: boolean): boolean {
    const flag = this.#named(name).at(-1);
    return flag ? (parseBool(flag.value ?? 'true') ?? fallback) : fallback;
  }

  /** The items of a flag that may repeat, and splits at commas. */
  list(name: string): string[] {
    return this.#named(name).flatMap(({ value = '' }) => value.split(','));
  }

  /** k8s.io/controller-manager app/helper.go IsControllerEnabled, for a controller that is on by default. */
  runs(...aliases: readonly string[]): boolean {
    const controllers = this.list('controllers');
    const mention = controllers.find((item) => aliases.includes(item.replace(/^-/, '')));
    return mention ? !mention.startsWith('-') : controllers.length === 0 || controllers.includes('*');
  }

  variable(name: string): string | undefined {
    const { env, envFrom } = asRecord(this.container.field.value);
    const entry = asArray(env)
      .map(asRecord)
      .findLast((candidate) => candidate.name === name);
    if (entry ? (entry.valueFrom ?? hasPlaceholder(entry.value)) : envFrom) throw UNKNOWABLE;
    return asString(entry?.value);
  }

  #named(name: string): Flag[] {
    const flags = this.#flags?.filter((flag) => flag.name === name);
    if (!flags || flags.some(({ value }) => hasPlaceholder(value))) throw UNKNOWABLE;
    return flags;
  }
}
