import { isDeepStrictEqual } from 'node:util';
import type { Verdict } from '../../engine/engine.js';
import type { Outcome } from '../../engine/owners.js';
import { fieldOf, type Effect, type Finding } from '../../model/finding.js';
import { sizeOf } from '../../model/nodes.js';
import { annotationPath } from '../../model/object.js';
import { ifKnowable } from '../../model/placeholder.js';
import type { LoadBalancer } from '../../service/load-balancer.js';
import type { Exposure, Listener, Usage } from '../../service/provider.js';
import { unreadAnnotations } from '../../service/unread.js';

/** What an update does to the live load balancer. */
export type Consequence = 'nothing' | 'in place' | 'created' | Exclude<Effect, 'ignored' | 'refused-by-cloud'>;

/** What one possible owner makes of a Service. Whatever hangs on a placeholder or a missing fact is undefined. */
export interface Forecast {
  readonly owner: string | null;
  readonly ownerName?: string;
  readonly because: string;
  readonly kind?: string;
  readonly kindName?: string;
  readonly exposure?: Exposure;
  readonly listeners?: readonly Listener[] | undefined;
  readonly sourceRanges?: readonly string[] | undefined;
  readonly targets?: number | 'pods' | undefined;
  readonly usage?: readonly Usage[] | undefined;
  readonly ignored?: readonly { readonly key: string; readonly because: string }[];
  readonly change?: readonly Consequence[] | undefined;
}

const HARMS = ['exposed', 'leaked', 'replaced', 'deleted'] as const;

function ignoredBy(lb: LoadBalancer): NonNullable<Forecast['ignored']> {
  const unread = [...lb.derive(unreadAnnotations)].flatMap(([{ key }, ignored]) =>
    ignored ? [{ key, because: ignored.because }] : [],
  );
  const others = lb.keys.flatMap(({ key, info }) => {
    if (info.readers.size === 0) return [{ key, because: 'no controller knows this key' }];
    return info.providers.includes(lb.provider.id) ? [] : [{ key, because: 'it is for another cloud' }];
  });
  return [...unread, ...others];
}

/** Everything that the controller reads, by field. */
function inputsOf(lb: LoadBalancer): Map<string, unknown> {
  const { service } = lb;
  const read = lb.annotations.filter((annotation) => !lb.derive(unreadAnnotations).has(annotation));
  return new Map<string, unknown>([
    ...read.map(({ key, text }): [string, string] => [fieldOf(annotationPath(key)), text]),
    ['spec.ports', service.ports.map(({ port, protocol, targetPort }) => [port, protocol, targetPort])],
    ['spec.loadBalancerSourceRanges', service.loadBalancerSourceRanges],
    ['spec.loadBalancerIP', service.loadBalancerIP],
    ['spec.externalTrafficPolicy', service.externalTrafficPolicy],
    ['spec.sessionAffinity', service.sessionAffinity],
    ['spec.ipFamilyPolicy', service.ipFamilyPolicy],
  ]);
}

function consequences(
  before: LoadBalancer | undefined,
  after: LoadBalancer | undefined,
  findings: readonly Finding[],
): Consequence[] {
  if (!before) return [after ? 'created' : 'nothing'];
  const ofChange = findings.filter(({ rule }) => before.controller.changes.some(({ id }) => id === rule));
  const harms = HARMS.filter((harm) => ofChange.some(({ effect }) => effect === harm));
  if (harms.length > 0) return harms;
  if (!after) return ['deleted'];
  if (findings.some(({ effect }) => effect?.startsWith('refused'))) return ['refused'];
  const idle = new Set(findings.filter(({ effect }) => effect === 'ignored').map(({ path }) => fieldOf(path)));
  const [old, next] = [inputsOf(before), inputsOf(after)];
  const differs = (field: string): boolean => !idle.has(field) && !isDeepStrictEqual(old.get(field), next.get(field));
  return [[...old.keys(), ...next.keys()].some(differs) ? 'in place' : 'nothing'];
}

function forecastOf({ fate, before }: Outcome, findings: readonly Finding[], update: boolean): Forecast {
  const lb = fate.state === 'owned' ? fate.lb : undefined;
  const change = update ? ifKnowable(() => consequences(before, lb, findings)) : undefined;
  if (!lb) {
    const because =
      fate.state === 'orphaned' ? fate.ownership.message : 'No controller that we know builds a load balancer for it.';
    return { owner: null, because, change };
  }
  const { controller } = lb;
  const targets = ifKnowable(() => controller.targets(lb));
  return {
    owner: controller.id,
    ownerName: controller.name,
    because: lb.ownership.because,
    kind: lb.kind,
    kindName: lb.kindName,
    exposure: ifKnowable(() => lb.exposure) ?? 'unknown',
    listeners: ifKnowable(() => controller.listeners(lb)),
    sourceRanges: ifKnowable(() => controller.sourceRanges(lb)),
    targets: typeof targets === 'object' ? sizeOf(targets) : targets,
    usage: ifKnowable(() => controller.usage?.(lb)),
    ignored: ignoredBy(lb),
    change,
  };
}

/** One forecast for each possible owner; none when the provider is unknown. */
export function forecast({ outcomes, findings, waived }: Verdict, update = false): Forecast[] {
  const forecasts = outcomes.map((outcome) => forecastOf(outcome, [...findings, ...waived], update));
  return forecasts.filter((item, index) => forecasts.findIndex((other) => isDeepStrictEqual(other, item)) === index);
}
