import { controllersIn, hasServiceMutator, inferControllers, type Probed } from '../../cluster/discovery/infer.js';
import { DAEMON_SETS, DEPLOYMENTS, MUTATING_WEBHOOKS, NODES, SERVICES } from '../../cluster/resources.js';
import { trimNode, trimService } from '../../cluster/trim.js';
import type { ClusterFacts } from '../../model/facts.js';
import { NodeIndex } from '../../model/nodes.js';
import type { KubeObject } from '../../model/object.js';
import type { Lister } from './lister.js';

/** The types that facts come from. They are listed once, and judged afterwards. */
export const SURVEYED = [NODES, SERVICES, DEPLOYMENTS, DAEMON_SETS];

export interface Survey {
  readonly facts: ClusterFacts;
  readonly services: readonly KubeObject[];
  /** Nodes and workloads. */
  readonly others: readonly KubeObject[];
}

/** `discover` is false when the config lists the controllers. */
export async function survey(lister: Lister, probed: Probed, discover: boolean): Promise<Survey> {
  const nodes = new NodeIndex();
  const others: KubeObject[] = [];
  const services: KubeObject[] = [];
  const workloads: KubeObject[] = [];
  const mutators: KubeObject[] = [];
  const knowsNodes = await lister.each(NODES, (node) => {
    nodes.set(node);
    others.push(trimNode(node));
  });
  for (const type of [DEPLOYMENTS, DAEMON_SETS]) await lister.each(type, (workload) => workloads.push(workload));
  await lister.each(SERVICES, (service) => services.push(trimService(service)));
  const knowsMutators =
    discover && (await lister.each(MUTATING_WEBHOOKS, (configuration) => mutators.push(configuration)));
  const discovered = inferControllers({
    ...probed,
    nodes,
    workloads: workloads.flatMap((workload) => controllersIn(workload) ?? []),
    serviceMutator: knowsMutators ? mutators.some(hasServiceMutator) : undefined,
  });
  const facts = {
    kubernetesVersion: probed.kubernetesVersion,
    discovered,
    nodes: knowsNodes ? nodes : undefined,
    now: Date.now(),
  };
  return { facts, services, others: [...others, ...workloads] };
}
