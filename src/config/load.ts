import { createEngine, type Engine, type EngineOptions } from '../engine/engine.js';
import { fieldOf } from '../model/finding.js';
import { isRecord } from '../model/object.js';
import { positionsIn } from '../model/position.js';
import { didYouMean, printable } from '../model/text.js';
import { parseYaml, SyntaxFault } from '../yaml/parse.js';
import { offsetOf, parseTrees } from '../yaml/tree.js';
import { builtinCatalogs } from './catalogs.js';
import type { Issue } from './issues.js';
import { decode, readBytes } from './text-file.js';
import { UsageError } from './usage-error.js';

export interface ConfigSource {
  readonly config?: string | undefined;
  readonly provider?: string | undefined;
  readonly kubernetesVersion?: string | undefined;
}

const FLAGS: Readonly<Record<string, string>> = { provider: '--provider', kubernetesVersion: '--kubernetes-version' };

function unknownRules({ config, rules }: Engine): Issue[] {
  const named = [
    ...Object.keys(config.rules ?? {}).map((id) => ({ id, path: ['rules', id] })),
    ...(config.waivable ?? [])
      .map((id, index) => ({ id, path: ['waivable', index] }))
      .filter(({ id }) => !id.endsWith('*')),
  ];
  return named
    .filter(({ id }) => !rules.has(id))
    .map(({ id, path }) => ({ path, message: `no rule has this id.${didYouMean(id, rules.keys())}` }));
}

function stated(file: string, text: string): object {
  const documents = parseYaml(text);
  if (documents instanceof SyntaxFault) {
    const { line, column } = positionsIn(text)(documents.offset);
    throw new UsageError(`${file}:${line}:${column}: ${documents.message}`);
  }
  const [config = {}, ...more] = documents.filter((document) => document !== null);
  if (more.length > 0 || !isRecord(config)) throw new UsageError(`${file}: expected one map of config keys`);
  // A key whose entries are all commented out is null.
  return Object.fromEntries(Object.entries(config).filter(([, value]) => value !== null));
}

/** The engine for a config file and the flags that override it. A bad config throws a `UsageError` that names each key. */
export async function loadEngine(source: ConfigSource, options?: EngineOptions): Promise<Engine> {
  const { config: file, provider, kubernetesVersion } = source;
  const flags = {
    ...(provider !== undefined && { provider }),
    ...(kubernetesVersion !== undefined && { kubernetesVersion }),
  };
  if (file === undefined && Object.keys(flags).length === 0) return createEngine({}, builtinCatalogs(), options);

  const text = file === undefined ? '' : decode(readBytes(file));
  const refusal = (issues: readonly Issue[]): UsageError => {
    const root = parseTrees(text).find((tree) => tree.pairs);
    const lines = issues.map(({ path, message }) => {
      const key = String(path[0]);
      if (Object.hasOwn(flags, key) || !root) return `${FLAGS[key] ?? key}: ${message}`;
      const { line, column } = positionsIn(text)(offsetOf(text, root, path));
      return `${file ?? ''}:${line}:${column}: ${fieldOf(path)}: ${message}`;
    });
    return new UsageError(lines.map(printable).join('\n'));
  };

  const [{ configSchema }, { parseWith }] = await Promise.all([import('./schema.js'), import('./issues.js')]);
  const parsed = parseWith(configSchema, { ...stated(file ?? '', text), ...flags });
  if ('issues' in parsed) throw refusal(parsed.issues);
  const { overlays = [], ...config } = parsed.data;
  const catalogs = builtinCatalogs().map((catalog) => {
    const layers = [catalog, ...overlays.filter(({ controller }) => controller === catalog.controller)];
    return {
      ...catalog,
      annotations: Object.fromEntries(layers.flatMap(({ annotations }) => Object.entries(annotations))),
    };
  });
  const engine = createEngine(config, catalogs, options);
  const issues = unknownRules(engine);
  if (issues.length > 0) throw refusal(issues);
  return engine;
}
