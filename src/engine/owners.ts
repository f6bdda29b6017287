import type { Context } from '../model/checker.js';
import { LoadBalancer, type Key } from '../service/load-balancer.js';
import { setupOf } from '../service/ownership.js';
import type { Controller, Orphaned, Owned, Provider } from '../service/provider.js';
import type { Registry } from '../service/registry.js';
import type { Service } from '../service/service.js';
import type { Installation, Setups } from './setups.js';

/** What becomes of a Service in one installation. */
export type Fate =
  | { readonly state: 'owned'; readonly lb: LoadBalancer; readonly contenders: readonly Controller[] }
  | { readonly state: 'orphaned'; readonly provider: Provider; readonly ownership: Orphaned; readonly certain: boolean }
  | { readonly state: 'none' };

/** One way that a write may turn out. There are several when it is not known what is installed. */
export interface Outcome {
  readonly fate: Fate;
  /** The stored Service's load balancer, on an update. */
  readonly before: LoadBalancer | undefined;
}

const NONE: Fate = { state: 'none' };

/** A Service with its keys looked up, which remembers how each owner reads it. */
class Subject {
  readonly keys: Key[] = [];
  readonly classProvider: Provider | undefined;
  readonly #readings: LoadBalancer[] = [];

  constructor(
    readonly service: Service,
    private readonly context: Context,
    private readonly registry: Registry,
  ) {
    for (const key in service.annotations) {
      const info = registry.lookUp(key);
      if (info.providers.length > 0) this.keys.push({ key, info });
    }
    const { loadBalancerClass } = service;
    this.classProvider = loadBalancerClass === undefined ? undefined : registry.providerOfClass(loadBalancerClass);
  }

  /** A key that several clouds share points to none of them. */
  pointsTo(provider: Provider): boolean {
    if (this.classProvider) return this.classProvider === provider;
    return this.keys.some(({ info }) => info.providers.length === 1 && info.providers[0] === provider.id);
  }

  readBy(ownership: Owned): LoadBalancer {
    let lb = this.#readings.find(({ installed, kind }) => installed === ownership.by && kind === ownership.lbKind);
    if (!lb) {
      lb = new LoadBalancer(this.service, this.keys, ownership, this.context, this.registry);
      this.#readings.push(lb);
    }
    return lb;
  }
}

const sameFate = (a: Fate, b: Fate): boolean =>
  a === b ||
  (a.state === 'owned' && b.state === 'owned' && a.lb === b.lb) ||
  (a.state === 'orphaned' && b.state === 'orphaned' && a.ownership.message === b.ownership.message);

export class Owners {
  constructor(
    private readonly registry: Registry,
    private readonly setups: Setups,
  ) {}

  /** `creating`: other controllers' mutators have yet to see the Service. */
  outcomes(service: Service, previous: Service | undefined, creating: boolean, context: Context): Outcome[] {
    const subject = new Subject(service, context, this.registry);
    const old = previous && new Subject(previous, context, this.registry);
    const infer = (): Provider[] =>
      this.registry.providers.filter((provider) => subject.pointsTo(provider) || old?.pointsTo(provider));
    const outcomes: Outcome[] = [];
    for (const likely of this.setups.possible(context.facts.discovered, infer)) {
      const installation = this.#completed(this.#completed(likely, old, creating), subject, creating);
      const oldFate = old && this.#fates(old, installation, creating)[0];
      const before = oldFate?.state === 'owned' ? oldFate.lb : undefined;
      for (const fate of this.#fates(subject, installation, creating, previous)) {
        if (!outcomes.some((known) => known.before === before && sameFate(known.fate, fate)))
          outcomes.push({ fate, before });
      }
    }
    return outcomes;
  }

  /** A controller that a Service asks for is taken to be there, unless we would have known of it. */
  #completed(installation: Installation, subject: Subject | undefined, creating: boolean): Installation {
    if (!subject || installation.knowledge === 'declared') return installation;
    for (const provider of installation.providers) {
      const ownership = provider.owner(subject.service, setupOf(installation.installed, creating));
      const wanted = ownership.state === 'orphaned' ? ownership.wanted : undefined;
      if (wanted && (installation.knowledge === 'supposed' || wanted.hidden)) return installation.plus(wanted.id);
    }
    return installation;
  }

  #fates(
    subject: Subject,
    { providers, installed, knowledge }: Installation,
    creating: boolean,
    previous?: Service,
  ): Fate[] {
    const { classProvider } = subject;
    const setup = setupOf(installed, creating, previous);
    const owners: Owned[] = [];
    let unowned = NONE;
    for (const provider of classProvider && !providers.includes(classProvider)
      ? [...providers, classProvider]
      : providers) {
      const ownership = provider.owner(subject.service, setup);
      if (ownership.state === 'owned') owners.push(ownership);
      else if (ownership.state === 'orphaned' && unowned === NONE) {
        unowned = { state: 'orphaned', provider, ownership, certain: knowledge === 'declared' || !ownership.wanted };
      }
    }
    if (owners.length === 0) return [unowned];
    const contenders = owners.map(({ by }) => by.controller);
    return owners.map((ownership) => ({ state: 'owned', lb: subject.readBy(ownership), contenders }));
  }
}
