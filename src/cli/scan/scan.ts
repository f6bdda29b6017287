import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { AUDITED } from '../../cluster/audited.js';
import type { Client } from '../../cluster/client.js';
import { connectLikeKubectl } from '../../cluster/connect.js';
import { probe } from '../../cluster/discovery/probe.js';
import { servedTypes } from '../../cluster/served.js';
import type { ConfigSource } from '../../config/load.js';
import { UsageError } from '../../config/usage-error.js';
import type { Engine, Verdict } from '../../engine/engine.js';
import { ClaimIndex } from '../../model/claims.js';
import type { ClusterFacts } from '../../model/facts.js';
import { isBeingDeleted, qualifiedName, resourceOf, type KubeObject } from '../../model/object.js';
import { messageOf, printable } from '../../model/text.js';
import { Collector } from '../collector.js';
import type { OutputOptions } from '../commands/options.js';
import { engineFor } from '../config-file.js';
import type { Format } from '../formats/index.js';
import { Intake } from '../input/intake.js';
import { resultOf } from '../results.js';
import type { Terminal } from '../terminal.js';
import { Lister } from './lister.js';
import { survey, SURVEYED } from './survey.js';

export interface ScanOptions extends ConfigSource, OutputOptions<Format> {
  readonly kubeconfig?: string;
  readonly context?: string;
}

function connect({ kubeconfig, context }: ScanOptions, { env }: Terminal): Client {
  const usual = env.KUBECONFIG ? env.KUBECONFIG.split(delimiter) : [join(homedir(), '.kube', 'config')];
  const files = kubeconfig === undefined ? usual.filter(existsSync) : [kubeconfig];
  if (files.length === 0) throw new UsageError(`no kubeconfig at ${usual.join(', ')}; pass --kubeconfig`);
  return connectLikeKubectl(files, context);
}

/** A Service that shares a claim is judged again once every claim is known, so that both sides of a clash are shown. */
function judgeServices(services: readonly KubeObject[], engine: Engine, facts: ClusterFacts): [KubeObject, Verdict][] {
  const claims = new ClaimIndex();
  const judged = services.map((object) => {
    const verdict = engine.evaluate({ object, facts });
    const id = qualifiedName(resourceOf(object));
    claims.set(id, isBeingDeleted(object) ? [] : engine.claims(verdict));
    return { object, verdict, id };
  });
  return judged.map(({ object, verdict, id }) => {
    const contested = engine.claims(verdict).some(({ key }) => claims.rivals(key, id).length > 0);
    return [object, contested ? engine.evaluate({ object, facts: { ...facts, claims } }) : verdict];
  });
}

function describeFacts({ kubernetesVersion, discovered = [] }: ClusterFacts, { config }: Engine): string {
  const controllers = (config.controllers ?? discovered).map(({ id, version }) => (version ? `${id} ${version}` : id));
  const origin = config.controllers ? 'in the config' : 'discovered';
  return `Kubernetes ${config.kubernetesVersion ?? kubernetesVersion ?? 'unknown'}; controllers ${origin}: ${controllers.join(', ') || 'none'}`;
}

/** Only GET requests are made, and Secrets are not read. */
export async function scan(options: ScanOptions, terminal: Terminal): Promise<number> {
  const engine = await engineFor(options);
  const client = connect(options, terminal);
  const [probed, types] = await Promise.all([probe(client), servedTypes(client, AUDITED)]).catch((error: unknown) => {
    throw new UsageError(printable(`${new URL(client.server).origin}: ${messageOf(error)}`));
  });
  const run = { objects: 0, intake: new Intake(), engine };
  const lister = new Lister(client, run.intake, terminal.stderr);
  const collector = new Collector(options);
  const { facts, services, others } = await survey(lister, probed, !engine.config.controllers);
  const collect = (object: KubeObject, verdict = engine.evaluate({ object, facts })): void => {
    run.objects++;
    collector.add(object, verdict, (finding) => resultOf(finding, object));
  };
  for (const [object, verdict] of judgeServices(services, engine, facts)) collect(object, verdict);
  for (const object of others) collect(object);
  for (const type of types.filter(({ kind }) => !SURVEYED.some((surveyed) => surveyed.kind === kind))) {
    await lister.each(type, (object) => collect(object));
  }
  terminal.stderr.write(`${printable(describeFacts(facts, engine))}\n`);
  return collector.finish(run, terminal);
}
