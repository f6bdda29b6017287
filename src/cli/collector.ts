import { isService, type Engine, type Verdict } from '../engine/engine.js';
import type { Finding } from '../model/finding.js';
import { asRecord, resourceOf, type KubeObject } from '../model/object.js';
import type { OutputOptions } from './commands/options.js';
import { forecast } from './explain/forecast.js';
import { print, type Format } from './formats/index.js';
import type { Intake } from './input/intake.js';
import { exitCode, type Balancer, type Result, type Results } from './results.js';
import type { Terminal } from './terminal.js';

const byPosition = (a: Result, b: Result): number => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0);

const hasLoadBalancer = (object: KubeObject, { outcomes }: Verdict): boolean =>
  isService(object) &&
  (asRecord(object.spec).type === 'LoadBalancer' || outcomes.some(({ fate }) => fate.state === 'owned'));

/** Gathers the verdicts of `check` or `scan`, without keeping the objects. */
export class Collector {
  readonly #findings: Result[] = [];
  readonly #waived: Result[] = [];
  readonly #balancers: Balancer[] = [];

  constructor(private readonly options: OutputOptions<Format>) {}

  add(object: KubeObject, verdict: Verdict, place: (finding: Finding) => Result): void {
    for (const result of verdict.findings.map(place).sort(byPosition)) this.#findings.push(result);
    for (const finding of verdict.waived) this.#waived.push(place(finding));
    if (this.options.output === 'html' && hasLoadBalancer(object, verdict)) {
      this.#balancers.push({ resource: resourceOf(object), forecasts: forecast(verdict) });
    }
  }

  /** Prints the results, and gives the exit code. */
  async finish(run: { objects: number; intake: Intake; engine: Engine }, terminal: Terminal): Promise<number> {
    const results: Results = {
      findings: this.#findings,
      waived: this.#waived,
      balancers: this.#balancers,
      objects: run.objects,
      intake: run.intake,
      rules: run.engine.rules,
      failOn: this.options.failOn,
    };
    await print(results, this.options.output, terminal);
    return exitCode(results);
  }
}
