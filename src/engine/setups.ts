import type { Config } from '../model/config.js';
import type { ControllerEntry } from '../model/facts.js';
import { memoize } from '../model/memo.js';
import type { Installed, Provider } from '../service/provider.js';
import type { Registry } from '../service/registry.js';

/** How well a list of controllers is known. Only a declared list is complete. */
export type Knowledge = 'declared' | 'discovered' | 'supposed';

export interface Installation {
  readonly knowledge: Knowledge;
  readonly installed: readonly Installed[];
  readonly providers: readonly Provider[];
  /** The same with one more controller, at its defaults. */
  plus(controller: string): Installation;
}

/** Works out what is, or may be, installed. */
export class Setups {
  readonly #declared: readonly Installation[] | undefined;
  readonly #supposed = new Map<Provider, readonly Installation[]>();
  readonly #discovered = new WeakMap<readonly ControllerEntry[], readonly Installation[]>();
  readonly #provider: Provider | undefined;

  /** Equal entries give one object, so that the same owner in two installations is judged once. */
  readonly #intern = memoize((json): Installed => {
    const [{ id, version, ...stated }, declared] = JSON.parse(json) as [ControllerEntry, boolean];
    const controller = this.registry.controller(id);
    const settings = Object.entries<{ fallback: unknown }>(controller.settings).map(
      ([name, { fallback }]): [string, unknown] => [name, stated[name] ?? fallback],
    );
    return { controller, version, declared, settings: Object.fromEntries(settings) };
  });

  constructor(
    config: Config,
    private readonly registry: Registry,
  ) {
    this.#provider = registry.providers.find(({ id }) => id === config.provider);
    this.#declared = config.controllers && [this.#installation('declared', config.controllers, this.#provider)];
  }

  /** `infer` gives the providers that the Service itself points to; it is asked only if nothing else is known. */
  possible(
    discovered: readonly ControllerEntry[] | undefined,
    infer: () => readonly Provider[],
  ): readonly Installation[] {
    if (this.#declared) return this.#declared;
    if (discovered?.length) return this.#around(discovered);
    if (this.#provider) return this.#typical(this.#provider);
    return infer().reduce<readonly Installation[]>((all, provider) => all.concat(this.#typical(provider)), []);
  }

  #typical(provider: Provider): readonly Installation[] {
    let installations = this.#supposed.get(provider);
    if (!installations) {
      installations = entriesOf(provider).map((entries) => this.#installation('supposed', entries, provider));
      this.#supposed.set(provider, installations);
    }
    return installations;
  }

  /** What was seen, with each likely set of the controllers and settings that discovery cannot see. */
  #around(seen: readonly ControllerEntry[]): readonly Installation[] {
    let installations = this.#discovered.get(seen);
    if (!installations) {
      const providers = new Set(this.#provider ? [this.#provider] : seen.map(({ id }) => this.registry.providerOf(id)));
      const unseen = ({ id }: ControllerEntry): boolean =>
        Boolean(this.registry.controller(id).hidden) && !seen.some((entry) => entry.id === id);
      const completed = [...providers]
        .flatMap(entriesOf)
        .map((likely) => [
          ...seen.map((entry) => ({ ...likely.find(({ id }) => id === entry.id), ...entry })),
          ...likely.filter(unseen),
        ]);
      const distinct = new Map(completed.map((entries) => [JSON.stringify(entries), entries]));
      installations = [...distinct.values()].map((entries) =>
        this.#installation('discovered', entries, this.#provider),
      );
      this.#discovered.set(seen, installations);
    }
    return installations;
  }

  #installation(knowledge: Knowledge, entries: readonly ControllerEntry[], provider?: Provider): Installation {
    const providers = entries.map(({ id }) => this.registry.providerOf(id));
    return {
      knowledge,
      installed: entries.map((entry) => this.#intern(JSON.stringify([entry, knowledge === 'declared']))),
      providers: [...new Set(provider ? [provider, ...providers] : providers)],
      plus: memoize((id) => this.#installation(knowledge, [...entries, { id }], provider)),
    };
  }
}

const entriesOf = (provider: Provider): ControllerEntry[][] =>
  provider.setups.map((setup) => setup.map((entry) => (typeof entry === 'string' ? { id: entry } : entry)));
