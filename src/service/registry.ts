import { ControllerCatalog, fullKey } from '../catalog/catalog.js';
import { createKeyIndex, type KeyIndex } from '../catalog/key-index.js';
import type { Catalog } from '../catalog/schema.js';
import type { Controller, Provider } from './provider.js';

interface Registered {
  readonly provider: Provider;
  readonly controller: Controller;
  readonly catalog: ControllerCatalog;
  readonly names: ReadonlySet<string>;
}

/** The providers, joined to their catalogs. */
export class Registry {
  readonly lookUp: KeyIndex;
  readonly #controllers = new Map<string, Registered>();

  constructor(
    readonly providers: readonly Provider[],
    catalogs: readonly Catalog[],
  ) {
    for (const provider of providers) {
      const names = new Set<string>();
      for (const controller of provider.controllers) {
        const data = catalogs.find((catalog) => catalog.controller === controller.id);
        if (!data) throw new Error(`${controller.id} has no catalog`);
        for (const name of Object.keys(data.annotations)) names.add(name);
        const catalog = new ControllerCatalog(data, provider.id, provider.grammars ?? {});
        this.#controllers.set(controller.id, { provider, controller, catalog, names });
      }
    }
    this.lookUp = createKeyIndex(this.catalogs);
  }

  get catalogs(): ControllerCatalog[] {
    return [...this.#controllers.values()].map(({ catalog }) => catalog);
  }

  controller(id: string): Controller {
    return this.#registered(id).controller;
  }

  providerOf(controller: string): Provider {
    return this.#registered(controller).provider;
  }

  providerOfClass(loadBalancerClass: string): Provider | undefined {
    const folded = loadBalancerClass.toLowerCase();
    return this.providers.find(({ classPrefixes }) => classPrefixes?.some((prefix) => folded.startsWith(prefix)));
  }

  catalogOf(controller: string): ControllerCatalog {
    return this.#registered(controller).catalog;
  }

  /** The names in a provider's catalogs, placeholders and all. */
  namesOf(controller: string): ReadonlySet<string> {
    return this.#registered(controller).names;
  }

  assertCatalogued(provider: string, name: string): void {
    for (const { catalog } of this.#controllers.values()) {
      if (catalog.provider === provider && this.lookUp(fullKey(catalog.data, name)).readers.size > 0) return;
    }
    // A per-port name is built from the Service, whose port may be out of range.
    if (!/\d|NaN/.test(name)) throw new Error(`no ${provider} catalog has the annotation ${name}`);
  }

  #registered(id: string): Registered {
    const registered = this.#controllers.get(id);
    if (!registered) throw new Error(`no controller has the id ${id}`);
    return registered;
  }
}
