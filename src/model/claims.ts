/** Something that Services compete for, such as an address or a load balancer name. */
export interface Claim {
  /** Equal for the Services that compete: `hcloud-ccm name web`. */
  readonly key: string;
  /** `TCP/80`, for claims that can be shared while ports differ. */
  readonly ports?: readonly string[];
  /** Whatever else decides if two claims can coexist. */
  readonly terms?: Readonly<Record<string, string>>;
}

export interface Rival extends Claim {
  /** `namespace/name` */
  readonly service: string;
  /** False when the two may be meant for different clusters, so a clash is only a warning. */
  readonly certain: boolean;
}

export interface Claims {
  /** The other Services that hold `key`. */
  rivals(key: string, service: string): Rival[];
}

/** Bounds the work for one Service, however many share a key. */
const MOST_RIVALS = 64;

/** The claims of many Services. A scope is a set of Services known to share a cluster. */
export class ClaimIndex implements Claims {
  scope = '';
  readonly #holders = new Map<string, Map<string, { claim: Claim; scope: string }>>();
  readonly #held = new Map<string, readonly Claim[]>();

  /** Replaces what `service` claims; no claims removes it. */
  set(service: string, claims: readonly Claim[]): void {
    for (const { key } of this.heldBy(service)) {
      const holders = this.#holders.get(key);
      if (holders?.delete(service) && holders.size === 0) this.#holders.delete(key);
    }
    if (claims.length === 0) this.#held.delete(service);
    else this.#held.set(service, claims);
    for (const claim of claims) {
      const holders = this.#holders.get(claim.key) ?? new Map<string, { claim: Claim; scope: string }>();
      this.#holders.set(claim.key, holders.set(service, { claim, scope: this.scope }));
    }
  }

  heldBy(service: string): readonly Claim[] {
    return this.#held.get(service) ?? [];
  }

  rivals(key: string, service: string): Rival[] {
    const rivals: Rival[] = [];
    for (const [holder, { claim, scope }] of this.#holders.get(key) ?? []) {
      if (rivals.length === MOST_RIVALS) break;
      if (holder !== service) rivals.push({ ...claim, service: holder, certain: scope === this.scope });
    }
    return rivals;
  }
}
