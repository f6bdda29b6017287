import type { Engine } from '../../engine/engine.js';
import type { ClusterFacts } from '../../model/facts.js';
import { annotationsOf, metadataOf, type KubeObject } from '../../model/object.js';
import { kindForCcm } from '../../providers/aws/stored.js';
import { derivedSelector, SELECTOR_KEY, SYNCED_KEY } from '../../providers/aws/targets/derived-label.js';
import { Service } from '../../service/service.js';
import { demandOf } from './demand.js';
import type { Settled } from './node-labels.js';

const annotated = (object: KubeObject, key: string, value: string): KubeObject => ({
  ...object,
  metadata: { ...metadataOf(object), annotations: { ...annotationsOf(object), [key]: value } },
});

/** What the webhook would make of a write of `object` over `stored`. As an update, it meets no create-only mutation. */
export const mutated = (object: KubeObject, stored: KubeObject, engine: Engine, facts: ClusterFacts): Service =>
  new Service(engine.mutate({ object, old: stored, facts }).object, false);

function hasTargets({ object }: Service, engine: Engine, facts: ClusterFacts): boolean {
  const { outcomes } = engine.evaluate({ object, facts });
  return outcomes.every(({ fate }) => fate.state !== 'owned' || fate.lb.controller.targets(fate.lb)?.length);
}

/**
 * Only the CCM needs a new stamp when the nodes change: the Load Balancer Controller follows their labels
 * (controllers/elbv2/eventhandlers/node.go). A label that was put back has its old digest, yet the CCM may have synced
 * while it was gone.
 */
function isCurrent(service: Service, { digest, writtenAt }: Settled): boolean {
  const stamp = service.annotation(SYNCED_KEY);
  if (stamp === undefined) return false;
  if (kindForCcm(service) === undefined) return true;
  const [stamped, time = ''] = stamp.split(' ');
  return stamped === digest && Date.parse(time) >= writtenAt;
}

/** A mutated Service, moved to its label if that is safe, and stamped with the label's nodes. */
export function advanced(
  service: Service,
  settled: ReadonlyMap<string, Settled>,
  engine: Engine,
  facts: ClusterFacts,
): Service {
  const demand = demandOf(service);
  const label = demand && settled.get(demand.label);
  if (!demand || !label) return service;
  const selector = derivedSelector(demand.groups);
  if (service.annotation(SELECTOR_KEY) !== selector) {
    const wouldEmpty = service.mayHaveLoadBalancer && (label.empty || !hasTargets(service, engine, facts));
    if (!label.exact || wouldEmpty) return service;
  } else if (isCurrent(service, label)) return service;
  const stamp = `${label.digest} ${new Date(label.takenAt).toISOString()}`;
  return mutated(
    annotated(annotated(service.object, SELECTOR_KEY, selector), SYNCED_KEY, stamp),
    service.object,
    engine,
    facts,
  );
}

/** The merge patch of annotations that makes one Service of the other; undefined if they agree. */
export function annotationPatch(stored: KubeObject, wanted: KubeObject): KubeObject | undefined {
  if (stored === wanted) return undefined;
  const [before, after] = [annotationsOf(stored), annotationsOf(wanted)];
  const changed = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return changed.length > 0 ? Object.fromEntries(changed.map((key) => [key, after[key] ?? null])) : undefined;
}
