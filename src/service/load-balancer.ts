import { appliesToKind, appliesToVersion, fullKey, type CompiledReading, type Match } from '../catalog/catalog.js';
import type { KeyInfo } from '../catalog/key-index.js';
import { Invalid } from '../grammar/spec.js';
import type { Context } from '../model/checker.js';
import type { Rival } from '../model/claims.js';
import type { Path } from '../model/finding.js';
import { annotationPath } from '../model/object.js';
import { hasPlaceholder, UNKNOWABLE } from '../model/placeholder.js';
import { atLeast } from '../model/version.js';
import type { Controller, Exposure, Installed, Owned, Provider } from './provider.js';
import type { Registry } from './registry.js';
import { annotationText, type Service } from './service.js';

/** `read`, or why the owner's catalog says that it is not. */
export type Status = 'read' | 'other-kind' | 'other-version' | 'other-controller';

/** An annotation that some controller of the owner's provider reads. */
export interface Annotation {
  readonly key: string;
  /** As rules name it: the key less the catalog's prefix. */
  readonly name: string;
  readonly text: string;
  readonly status: Status;
  /** The owner's catalog entry or, if it has none, another controller's. */
  readonly match: Match;
  readonly info: KeyInfo;
  readonly reading: CompiledReading | undefined;
  /** The parsed value, an `Invalid`, or undefined when it is unread or counts as absent. */
  readonly value: unknown;
  readonly placeholder: boolean;
}

export interface Key {
  readonly key: string;
  readonly info: KeyInfo;
}

/** A key as messages print it, without the long prefix that most clouds share. */
export const shortKey = (key: string): string => key.replace('service.beta.kubernetes.io/', '');

/**
 * A Service as one controller reads it. Accessors take a name from the provider's catalogs and throw on any other,
 * so that tests catch a typo. They give undefined for a key that is absent, unread or invalid.
 */
export class LoadBalancer<Settings = unknown> {
  readonly installed: Installed<Settings>;
  readonly controller: Controller<Settings>;
  readonly settings: Settings;
  readonly provider: Provider;
  readonly kind: string;
  readonly annotations: Annotation[] = [];
  readonly #names: ReadonlySet<string>;
  readonly #byName = new Map<string, Annotation>();
  readonly #derived = new Map<unknown, unknown>();

  constructor(
    readonly service: Service,
    /** The Service's annotation keys that concern any provider. */
    readonly keys: readonly Key[],
    readonly ownership: Owned,
    readonly context: Context,
    readonly registry: Registry,
  ) {
    this.installed = ownership.by as Installed<Settings>;
    this.controller = this.installed.controller;
    this.settings = this.installed.settings;
    this.provider = registry.providerOf(this.controller.id);
    this.#names = registry.namesOf(this.controller.id);
    this.kind = ownership.lbKind;
    for (const key of keys) {
      const annotation = this.#read(key);
      if (!annotation) continue;
      this.annotations.push(annotation);
      this.#byName.set(annotation.name, annotation);
    }
  }

  get kindName(): string {
    return this.controller.lbKinds[this.kind] ?? this.kind;
  }

  get exposure(): Exposure {
    return this.derive(exposureOf);
  }

  is<Other>(controller: Controller<Other>): this is LoadBalancer<Other> {
    return this.controller.id === controller.id;
  }

  atLeast(release: string): boolean {
    return atLeast(this.installed.version, release);
  }

  quota(name: string): number {
    const quota = this.provider.quotas?.[name];
    if (!quota) throw new Error(`${this.provider.id} has no quota ${name}`);
    return this.context.config.quotas?.[name] ?? quota.limit;
  }

  rivals(claimKey: string): Rival[] {
    return this.context.facts.claims?.rivals(claimKey, this.service.id) ?? [];
  }

  key(name: string): string {
    return this.#byName.get(name)?.key ?? fullKey(this.registry.catalogOf(this.controller.id).data, name);
  }

  label(name: string): string {
    return shortKey(this.key(name));
  }

  path(name: string): Path {
    return annotationPath(this.key(name));
  }

  /** The annotation if it is present, whether or not the owner reads it. */
  find(name: string): Annotation | undefined {
    const annotation = this.#byName.get(name);
    if (!annotation && !this.#names.has(name)) this.registry.assertCatalogued(this.provider.id, name);
    return annotation;
  }

  /** Present, read by the owner and not empty-as-absent. It may be invalid. */
  has(name: string): boolean {
    return this.find(name)?.value !== undefined;
  }

  /** The text as written, if `has`. */
  text(name: string): string | undefined {
    const annotation = this.#known(name);
    return annotation?.value === undefined ? undefined : annotation.text;
  }

  isInvalid(name: string): boolean {
    return this.#known(name)?.value instanceof Invalid;
  }

  value(name: string): unknown {
    const value = this.#known(name)?.value;
    return value instanceof Invalid ? undefined : value;
  }

  /** For the grammars string, enum (in the catalog's spelling), ip and cidr. */
  string(name: string): string | undefined {
    return this.value(name) as string | undefined;
  }

  bool(name: string): boolean | undefined {
    return this.value(name) as boolean | undefined;
  }

  /** For integers, and durations in seconds. */
  number(name: string): number | undefined {
    return this.value(name) as number | undefined;
  }

  list<Item = string>(name: string): readonly Item[] | undefined {
    return this.value(name) as readonly Item[] | undefined;
  }

  /** `compute(this)`, worked out once for all rules. */
  derive<Result>(compute: (lb: this) => Result): Result {
    let result = this.#derived.get(compute);
    if (result === undefined && !this.#derived.has(compute)) this.#derived.set(compute, (result = compute(this)));
    return result as Result;
  }

  #known(name: string): Annotation | undefined {
    const annotation = this.find(name);
    if (annotation?.placeholder) throw UNKNOWABLE;
    return annotation;
  }

  #read({ key, info }: Key): Annotation | undefined {
    const own = info.readers.get(this.controller.id);
    const match = own ?? this.provider.controllers.map(({ id }) => info.readers.get(id)).find(Boolean);
    if (!match) return undefined;
    const text = annotationText(this.service.annotations[key]);
    const placeholder = this.service.manifest && hasPlaceholder(text);
    let status: Status = own ? 'other-kind' : 'other-controller';
    let reading: CompiledReading | undefined;
    for (const candidate of own?.readings ?? []) {
      if (!appliesToKind(candidate, this.kind)) continue;
      status = appliesToVersion(candidate, this.installed.version) ? 'read' : 'other-version';
      if (status !== 'read') continue;
      reading = candidate;
      break;
    }
    return {
      key,
      name: match.name,
      text,
      status,
      match,
      info,
      reading,
      value: reading?.parser.parse(text),
      placeholder,
    };
  }
}

const exposureOf = (lb: LoadBalancer): Exposure => lb.controller.exposure(lb);
