import { createHash } from 'node:crypto';
import type { ConfigSource } from '../config/load.js';
import { UsageError } from '../config/usage-error.js';
import { createEngine, isService, type Engine } from '../engine/engine.js';
import { isError } from '../model/finding.js';
import { ifKnowable } from '../model/placeholder.js';
import { printable, quote } from '../model/text.js';
import type { LoadBalancer } from '../service/load-balancer.js';
import type { Migrated, Migration } from '../service/provider.js';
import { toYaml } from '../yaml/write.js';
import { engineFor } from './config-file.js';
import { describeFaults } from './formats/faults.js';
import { Review } from './review.js';
import type { Terminal } from './terminal.js';

export interface MigrateOptions extends ConfigSource {
  readonly to: string;
  readonly name?: string;
}

const SERVICE_NAME = /^[a-z](?:[-a-z\d]{0,61}[a-z\d])?$/;
const LONGEST_NAME = 63;

/** The engine for a cluster in which exactly these controllers are installed, as the config has them. */
function withControllers({ config, registry }: Engine, ids: readonly string[]): Engine {
  const controllers = ids.map((id) => config.controllers?.find((entry) => entry.id === id) ?? { id });
  return createEngine(
    { ...config, controllers, mutations: [], exemptNamespaces: [] },
    registry.catalogs.map(({ data }) => data),
  );
}

/** A name that has to be cut keeps a digest of the whole, so that two long names stay apart. */
function newName(name: string, to: string): string {
  const suffix = to.slice(to.lastIndexOf('-'));
  if (name.length + suffix.length <= LONGEST_NAME) return name + suffix;
  const digest = createHash('sha256').update(name).digest('hex').slice(0, 5);
  return `${name.slice(0, LONGEST_NAME - suffix.length - digest.length)}${digest}${suffix}`;
}

function describe(id: string, { lost, steps }: Migrated, errors: readonly string[]): string {
  const section = (title: string, items: readonly string[], mark: (index: number) => string): string[] =>
    items.length > 0 ? [title, ...items.map((item, index) => `  ${mark(index)} ${item}`)] : [];
  const lines = [
    ...section(`${id}: no equivalent`, lost, () => '-'),
    ...section(`${id}: mend before you apply`, errors, () => '-'),
    ...section(`${id}: cut-over`, steps, (index) => `${index + 1}.`),
  ];
  return `${lines.map(printable).join('\n')}\n\n`;
}

async function candidates(
  path: string,
  engine: Engine,
  { from }: Migration,
  terminal: Terminal,
): Promise<[Review, LoadBalancer[]]> {
  const [review, sources] = await Review.open([path], {}, terminal, withControllers(engine, [from]));
  const owned: LoadBalancer[] = [];
  for (const { manifest, verdict } of review.of(sources)) {
    const fate = verdict.outcomes[0]?.fate;
    if (fate?.state === 'owned') owned.push(fate.lb);
    else if (!fate && isService(manifest.object)) {
      review.intake.faults.push({
        file: manifest.source.file,
        message: 'a Service is malformed or holds a placeholder; render it, then run check',
      });
    }
  }
  return [review, owned];
}

/** The new Services go to standard output, and the steps to standard error. */
export async function migrate(path: string, options: MigrateOptions, terminal: Terminal): Promise<number> {
  const engine = await engineFor(options);
  const migration = engine.registry.providerOf(options.to).migrations?.find(({ to }) => to === options.to);
  if (!migration) throw new UsageError(`--to: nothing migrates to ${options.to}`);
  if (options.name !== undefined && !SERVICE_NAME.test(options.name))
    throw new UsageError(`--name: ${quote(options.name)} is not a valid Service name`);
  const [{ intake }, owned] = await candidates(path, engine, migration, terminal);
  if (owned.length + intake.faults.length === 0) {
    throw new UsageError(
      `${printable(path)}: holds no Service that ${engine.registry.controller(migration.from).name} takes`,
    );
  }
  if (options.name !== undefined && (owned.length > 1 || owned[0]?.service.name === options.name)) {
    throw new UsageError('--name: it is for a single Service, and must differ from its present name');
  }
  const target = withControllers(engine, [migration.from, migration.to]);
  const written: string[] = [];
  const notes: string[] = [];
  let faulty = false;
  for (const lb of owned) {
    const migrated = ifKnowable(() => migration.translate(lb, options.name ?? newName(lb.service.name, migration.to)));
    if (!migrated) {
      intake.faults.push({
        file: lb.context.file ?? path,
        message: `${lb.service.id} holds a placeholder; render it first`,
      });
      continue;
    }
    const errors = target.evaluate({ object: migrated.service, facts: {}, file: path }).findings.filter(isError);
    faulty ||= errors.length > 0;
    written.push(toYaml(migrated.service));
    notes.push(
      describe(
        lb.service.id,
        migrated,
        errors.map(({ message, remedy }) => `${message} ${remedy}`),
      ),
    );
  }
  terminal.stdout.write(written.join('---\n'));
  terminal.stderr.write(notes.join('') + describeFaults(intake));
  return intake.faults.length > 0 ? 2 : Number(faulty);
}
