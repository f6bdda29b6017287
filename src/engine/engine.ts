import type { Catalog } from '../catalog/schema.js';
import type { Checker, Context } from '../model/checker.js';
import type { Claim } from '../model/claims.js';
import { listed, modeIn, type Config, type Mode } from '../model/config.js';
import type { ClusterFacts } from '../model/facts.js';
import { isError, type Finding, type RuleInfo, type WaivedFinding } from '../model/finding.js';
import { asString, isBeingDeleted, metadataOf, type KubeObject, type Siblings } from '../model/object.js';
import { ifKnowable } from '../model/placeholder.js';
import { providers } from '../providers/index.js';
import { Registry } from '../service/registry.js';
import { applyOver } from './apply.js';
import { checkers } from './checkers.js';
import { mutateService, type Mutated } from './mutate.js';
import { mutations } from './mutations.js';
import { Owners, type Outcome } from './owners.js';
import { compilePolicies } from './policies.js';
import { ratchet } from './ratchet.js';
import { createRunner, failureOf, ruleFailed } from './run-rules.js';
import { ServiceJudge } from './services.js';
import { Setups } from './setups.js';
import { applyWaivers, badWaiver } from './waivers.js';

export interface Request {
  readonly object: KubeObject;
  /** The stored object, on an update. */
  readonly old?: KubeObject | undefined;
  readonly facts: ClusterFacts;
  /** The file that a manifest comes from. With it, admission is predicted first, and placeholders are not judged. */
  readonly file?: string | undefined;
  readonly siblings?: Siblings | undefined;
}

export interface Verdict {
  readonly findings: readonly Finding[];
  readonly waived: readonly WaivedFinding[];
  /** For a Service, each way that it may turn out. */
  readonly outcomes: readonly Outcome[];
  /** Whether the object held anything that we judge. */
  readonly judged: boolean;
}

/** Pure and synchronous: the webhook, the CLI and the reports all ask this. */
export interface Engine {
  readonly config: Config;
  readonly registry: Registry;
  readonly rules: ReadonlyMap<string, RuleInfo>;
  evaluate(request: Request): Verdict;
  mutate(request: Request): Mutated;
  /** What a Service claims, for a `ClaimIndex`. Nothing unless its owner is certain. */
  claims(verdict: Pick<Verdict, 'outcomes'>): readonly Claim[];
  modeIn(namespace: string | undefined): Mode;
  readsAsText(file: string): boolean;
}

export interface EngineOptions {
  /** Told of each rule or mutation that throws. */
  readonly onFailure?: (rule: string, error: unknown) => void;
}

const UNJUDGED: Verdict = { findings: [], waived: [], outcomes: [], judged: false };

export const isService = (object: KubeObject): boolean => object.kind === 'Service' && object.apiVersion === 'v1';

function byKind(all: readonly Checker[]): (kind: string) => readonly Checker[] {
  const of = (kind: string): Checker[] => all.filter(({ kinds }) => kinds.includes(kind) || kinds.includes('*'));
  const table = new Map(all.flatMap(({ kinds }) => kinds).map((kind) => [kind, of(kind)]));
  return (kind) => table.get(kind) ?? table.get('*') ?? [];
}

export function createEngine(config: Config, catalogs: readonly Catalog[], { onFailure }: EngineOptions = {}): Engine {
  const registry = new Registry(providers, catalogs);
  const owners = new Owners(registry, new Setups(config, registry));
  const services = new ServiceJudge(registry, owners);
  const everyChecker = [...checkers, ...providers.flatMap((provider) => provider.checkers ?? [])];
  const checkersOf = byKind(everyChecker);
  const run = createRunner(config, onFailure);
  const enabled = mutations.filter((mutation) => mutation.enabled?.(config) ?? config.mutations?.includes(mutation.id));
  const policies = compilePolicies(config.policies);
  const everyRule = [
    ...services.rules,
    ...policies,
    ...everyChecker.flatMap((checker) => checker.rules),
    badWaiver,
    ruleFailed,
  ];
  const rules = new Map(everyRule.map((rule) => [rule.id, rule]));

  const contextOf = ({ facts, file, siblings }: Request, old: KubeObject | undefined): Context => ({
    config,
    facts,
    kubernetesVersion: config.kubernetesVersion ?? facts.kubernetesVersion,
    manifest: file !== undefined,
    file,
    siblings,
    old,
    run,
  });

  const isExempt = (object: KubeObject): boolean =>
    config.exemptNamespaces !== undefined &&
    listed(config.exemptNamespaces, asString(metadataOf(object).namespace) ?? '');

  function overridden(finding: Finding): Finding {
    const severity = config.rules?.[finding.rule];
    return typeof severity === 'string' ? { ...finding, severity } : finding;
  }

  function judge(object: KubeObject, context: Context): Omit<Verdict, 'waived'> & { findings: Finding[] } {
    const kind = asString(object.kind) ?? '';
    let findings: Finding[] = [];
    let outcomes: readonly Outcome[] = [];
    let judged = isService(object);
    try {
      if (judged) ({ findings, outcomes } = services.judge(object, context));
      for (const checker of checkersOf(kind)) {
        const found = checker.check(object, context);
        if (found) [findings, judged] = [findings.concat(found), true];
      }
      if (policies.length > 0)
        findings = findings.concat(run(policies, { object, outcomes, manifest: context.manifest }));
    } catch (error) {
      onFailure?.(ruleFailed.id, error);
      return { findings: [...findings, failureOf(`This ${kind || 'document'}`, error)], outcomes, judged: true };
    }
    return { findings: config.rules ? findings.map(overridden) : findings, outcomes, judged };
  }

  function mutate(request: Request): Mutated {
    const { object } = request;
    if (enabled.length === 0 || !isService(object) || isExempt(object)) return { object, notes: [] };
    try {
      return mutateService(object, enabled, owners, contextOf(request, request.old));
    } catch (error) {
      onFailure?.(ruleFailed.id, error);
      return { object, notes: [failureOf('A mutation', error).message] };
    }
  }

  /** A manifest as it will be after `kubectl apply` and our own mutations. */
  function admitted(request: Request): KubeObject {
    const { object, old, file } = request;
    if (file === undefined || !isService(object)) return object;
    return mutate(old ? { ...request, object: applyOver(object, old, registry) } : request).object;
  }

  function evaluate(request: Request): Verdict {
    if (isExempt(request.object)) return UNJUDGED;
    const { old } = request;
    const object = admitted(request);
    const { outcomes, judged, findings: found } = judge(object, contextOf(request, old));
    const { findings: standing, waived } = applyWaivers(object, found, rules, config);
    let findings = standing;
    if (findings.some(isError)) {
      if (isBeingDeleted(object)) findings = ratchet(findings, findings);
      else if (old && config.ratchet !== false)
        findings = ratchet(findings, judge(old, contextOf(request, undefined)).findings);
    }
    return { findings, waived, outcomes, judged };
  }

  return {
    config,
    registry,
    rules,
    evaluate,
    mutate,
    claims({ outcomes: [only, other] }) {
      const lb = !other && only?.fate.state === 'owned' ? only.fate.lb : undefined;
      try {
        return (lb && ifKnowable(() => lb.controller.claims?.(lb))) ?? [];
      } catch (error) {
        onFailure?.(ruleFailed.id, error);
        return [];
      }
    },
    modeIn: (namespace = '') => modeIn(config, namespace),
    readsAsText: (file) => checkers.some((checker) => checker.readsAsText?.(file)),
  };
}
