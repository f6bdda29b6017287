import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Member } from '../cluster/member.js';
import type { Decision } from './admit.js';
import type { Endpoint } from './app.js';

const LATENCY_BUCKETS = [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.05, 0.25, 1];

function outcomeOf({ response }: Decision): string {
  if (!response.allowed) return 'denied';
  if (response.patch !== undefined) return 'patched';
  return response.warnings ? 'warned' : 'allowed';
}

/** Every label value comes from a fixed list or is a rule id, so no user's object can add a series. */
export class Metrics {
  readonly registry = new Registry();
  readonly ruleFailures = new Counter(this.#named('rule_failures_total', 'Rules that threw.', 'rule'));
  readonly configValid = new Gauge(this.#named('config_valid', '0 while the config file on disk is refused.'));
  readonly certificateExpiry = new Gauge(
    this.#named('certificate_expiry_timestamp_seconds', 'When the certificate that is being served expires.'),
  );
  readonly #reviews = new Counter(this.#named('reviews_total', 'Admission reviews.', 'endpoint', 'outcome'));
  readonly #findings = new Counter(this.#named('findings_total', 'Findings at admission.', 'rule', 'severity'));
  readonly #latency = new Histogram({
    ...this.#named('review_duration_seconds', 'Time from a whole request to its answer.', 'endpoint'),
    buckets: LATENCY_BUCKETS,
  });

  constructor() {
    this.configValid.set(1);
  }

  readonly observe = (endpoint: Endpoint, decision: Decision, seconds: number): void => {
    this.#reviews.inc({ endpoint, outcome: outcomeOf(decision) });
    this.#latency.observe({ endpoint }, seconds);
    for (const { rule, severity } of decision.findings) this.#findings.inc({ rule, severity });
  };

  followProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }

  followCluster({ state, election, audit }: Member): void {
    new Gauge({
      ...this.#named(
        'fact_staleness_seconds',
        'How long a cluster fact has been unknown; 0 while it is current.',
        'fact',
      ),
      collect() {
        const now = Date.now();
        for (const [fact, { staleSince = now }] of Object.entries(state.sources)) {
          this.set({ fact }, (now - staleSince) / 1000);
        }
      },
    });
    new Gauge({
      ...this.#named('leader', '1 on the replica that holds the Lease.'),
      collect() {
        this.set(Number(election.leading));
      },
    });
    if (!audit) return;
    new Gauge({
      ...this.#named('report_api', 'On the leader, 1 for the report API in use, which may be none.', 'api'),
      collect() {
        this.reset();
        if (audit.api !== undefined) this.set({ api: audit.api }, 1);
      },
    });
    new Gauge({
      ...this.#named('report_findings', 'On the leader, the findings on stored objects.', 'rule', 'result'),
      collect() {
        this.reset();
        for (const { rule, result, count } of audit.tallies) this.set({ rule, result }, count);
      },
    });
    const writes = new Counter(this.#named('report_writes_total', 'Reports written or deleted.', 'outcome'));
    audit.writes.subscribe((outcome) => writes.inc({ outcome }));
  }

  #named<Label extends string>(name: string, help: string, ...labelNames: Label[]) {
    return { name: `ccm_guard_${name}`, help, labelNames, registers: [this.registry] };
  }
}
