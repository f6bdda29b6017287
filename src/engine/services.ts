import type { Context } from '../model/checker.js';
import { isError, type Finding, type Rule, type RuleInfo } from '../model/finding.js';
import type { KubeObject } from '../model/object.js';
import { ifKnowable } from '../model/placeholder.js';
import type { LoadBalancer } from '../service/load-balancer.js';
import { isOwnWrite } from '../service/own-write.js';
import type { Controller, Provider } from '../service/provider.js';
import type { Registry } from '../service/registry.js';
import { annotationType } from '../service/rules/annotation-type.js';
import { contested } from '../service/rules/contested.js';
import { deprecatedAnnotation } from '../service/rules/deprecated-annotation.js';
import { ignoredAnnotation } from '../service/rules/ignored-annotation.js';
import { invalidValue } from '../service/rules/invalid-value.js';
import { malformed } from '../service/rules/malformed.js';
import { noOwner } from '../service/rules/no-owner.js';
import { otherCloudsPrivateRequest } from '../service/rules/other-clouds-private-request.js';
import { privateOnly } from '../service/rules/private-only.js';
import { unknownAnnotation } from '../service/rules/unknown-annotation.js';
import { Service } from '../service/service.js';
import { consensus } from './consensus.js';
import type { Fate, Outcome, Owners } from './owners.js';

export interface Judgement {
  readonly findings: Finding[];
  readonly outcomes: readonly Outcome[];
}

const SHAPE_RULES = [malformed, annotationType];

const conditionOf = (fate: Fate): string =>
  fate.state === 'owned' ? `${fate.lb.controller.name} takes this Service` : 'no controller takes this Service';

function liveness(previous: Service): 'live' | 'building' | 'pending' {
  if (previous.presumedLive) return 'live';
  return previous.finalizers.length > 0 ? 'building' : 'pending';
}

/** Resolves a Service's owner, then judges it as that owner would. */
export class ServiceJudge {
  readonly #rules = new Map<Controller, readonly Rule<LoadBalancer>[]>();

  constructor(
    private readonly registry: Registry,
    private readonly owners: Owners,
  ) {
    for (const provider of registry.providers) {
      const catalogRules = this.#catalogRules(provider);
      for (const controller of provider.controllers) {
        this.#rules.set(controller, [...catalogRules, ...controller.rules, otherCloudsPrivateRequest, privateOnly]);
      }
    }
  }

  get rules(): RuleInfo[] {
    const owned = [...this.#rules].flatMap(([controller, rules]) => [...rules, ...controller.changes]);
    return [...SHAPE_RULES, contested, ...this.registry.providers.map(noOwner), ...owned];
  }

  judge(object: KubeObject, context: Context): Judgement {
    const service = new Service(object, context.manifest);
    const findings = context.manifest ? context.run(SHAPE_RULES, service) : [];
    if (findings.some(({ rule }) => rule === malformed.id)) return { findings, outcomes: [] };
    const previous = context.old && new Service(context.old, context.manifest);
    const outcomes = ifKnowable(() => {
      const first = previous ?? service;
      const creating = context.manifest && !first.stored && first.isLoadBalancer;
      const possible = this.owners.outcomes(service, previous, creating, context);
      if (service.isLoadBalancer && possible.every(({ fate }) => fate.state === 'none')) {
        findings.push(...context.run([privateOnly], { service, context }));
      }
      return possible;
    });
    const opinions = (outcomes ?? []).map((outcome) => ({
      condition: conditionOf(outcome.fate),
      findings: this.#judgeOutcome(outcome, service, context),
    }));
    const agreed = opinions.length > 1 ? consensus(opinions) : (opinions[0]?.findings ?? []);
    return { findings: findings.length > 0 ? findings.concat(agreed) : agreed, outcomes: outcomes ?? [] };
  }

  #judgeOutcome({ fate, before }: Outcome, service: Service, context: Context): Finding[] {
    if (before && fate.state === 'owned' && isOwnWrite(before, fate.lb)) return [];
    const findings = this.#judgeFate(fate, context);
    const state = before ? liveness(before.service) : 'pending';
    if (!before || state === 'pending') return findings;
    const after = fate.state === 'owned' ? fate.lb : undefined;
    const changes = context.run(before.controller.changes, { before, after, service });
    const lowered = (finding: Finding): Finding =>
      state === 'building' && isError(finding)
        ? {
            ...finding,
            severity: 'warning',
            message: `${finding.message} The Service has no address yet, so there may be nothing to lose.`,
          }
        : finding;
    return [...changes.map(lowered), ...findings];
  }

  #judgeFate(fate: Fate, context: Context): Finding[] {
    if (fate.state === 'none') return [];
    if (fate.state === 'orphaned') return context.run([noOwner(fate.provider)], fate);
    const findings = context.run(this.#rules.get(fate.lb.controller) ?? [], fate.lb);
    return fate.contenders.length > 1 ? findings.concat(context.run([contested], fate.contenders)) : findings;
  }

  #catalogRules(provider: Provider): Rule<LoadBalancer>[] {
    const deprecates = provider.controllers.some(({ id }) =>
      Object.values(this.registry.catalogOf(id).data.annotations).some((entry) => entry.deprecated),
    );
    const rules = [invalidValue, ignoredAnnotation, unknownAnnotation, ...(deprecates ? [deprecatedAnnotation] : [])];
    return rules.map((rule) => rule(provider));
  }
}
