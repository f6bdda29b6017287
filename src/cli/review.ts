import type { ConfigSource } from '../config/load.js';
import { UsageError } from '../config/usage-error.js';
import { isService, type Engine, type Verdict } from '../engine/engine.js';
import { ClaimIndex } from '../model/claims.js';
import type { ClusterFacts } from '../model/facts.js';
import { TEXT_FILE, type KubeObject } from '../model/object.js';
import { Service } from '../service/service.js';
import { engineFor } from './config-file.js';
import { siblingsIn } from './input/documents.js';
import { Intake, SKIPS } from './input/intake.js';
import { Manifests, type Manifest } from './input/manifests.js';
import { STDIN, type Source } from './input/sources.js';
import { readNodes, readPrevious, type Previous } from './input/stored.js';
import type { Terminal } from './terminal.js';

export interface InputOptions extends ConfigSource {
  readonly nodes?: string;
  readonly previous?: string;
}

export interface Reviewed {
  readonly manifest: Manifest;
  readonly verdict: Verdict;
}

/** One run of the engine over files: what check, fix, explain and migrate share. */
export class Review {
  objects = 0;
  readonly intake = new Intake();
  readonly #claims = new ClaimIndex();
  readonly #manifests: Manifests;
  readonly #facts: ClusterFacts;

  private constructor(
    readonly engine: Engine,
    nodes: ClusterFacts['nodes'],
    readonly previous: Previous | undefined,
  ) {
    this.#manifests = new Manifests(this.intake, (file) => engine.readsAsText(file));
    this.#facts = { nodes, claims: this.#claims, now: Date.now() };
  }

  static async open(
    paths: readonly string[],
    options: InputOptions,
    terminal: Terminal,
    given?: Engine,
  ): Promise<[Review, Iterable<Source>]> {
    if ([paths.includes('-'), options.nodes === '-', options.previous === '-'].filter(Boolean).length > 1) {
      throw new UsageError('only one of the paths, --nodes and --previous can be standard input');
    }
    const review = new Review(
      given ?? (await engineFor(options)),
      options.nodes === undefined ? undefined : await readNodes(options.nodes, terminal),
      options.previous === undefined ? undefined : await readPrevious(options.previous, terminal),
    );
    return [review, await review.#manifests.sources(paths, terminal)];
  }

  evaluate(object: KubeObject, source: Source): Verdict {
    const siblings = (kind: string) => siblingsIn(source)(kind);
    return this.engine.evaluate({
      object,
      old: this.previous?.(object),
      facts: this.#facts,
      file: source.file,
      siblings,
    });
  }

  /** Each Service is judged against those before it, as if they were applied in this order. */
  *of(sources: Iterable<Source>): Iterable<Reviewed> {
    for (const manifest of this.#manifests.in(sources)) {
      const { object, source } = manifest;
      // Other folders may be other environments, so a clash with them is not certain.
      this.#claims.scope = source.folder;
      const verdict = this.evaluate(object, source);
      if (isService(object)) this.#claims.set(new Service(object, true).id, this.engine.claims(verdict));
      if (verdict.judged || (typeof object.kind === 'string' && object.kind !== TEXT_FILE && 'apiVersion' in object)) {
        this.objects++;
        yield { manifest, verdict };
      } else {
        this.intake.skip(SKIPS.foreign, source.file);
      }
    }
  }

  /** A pipeline that checks nothing must not pass. */
  requireInput(paths: readonly string[]): void {
    if (this.objects > 0 || this.intake.faults.length > 0) return;
    this.intake.faults.push({
      file: paths.map((path) => (path === '-' ? STDIN : path)).join(' '),
      message: 'found nothing to check',
    });
  }
}
