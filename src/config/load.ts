import { dirname, resolve } from 'node:path';
import { fullKey } from '../catalog/catalog.js';
import { createEngine, type Engine, type EngineOptions } from '../engine/engine.js';
import { asArray, type KubeObject } from '../model/object.js';
import { BadPolicy } from '../model/policy.js';
import { didYouMean, messageOf, printable } from '../model/text.js';
import { builtinCatalogs, withOverlays, type Overlay } from './catalogs.js';
import type { Issue } from './issues.js';
import { SettingsFile } from './settings-file.js';
import { UsageError } from './usage-error.js';

export interface ConfigSource {
  readonly config?: string | undefined;
  readonly provider?: string | undefined;
  readonly kubernetesVersion?: string | undefined;
}

const FLAGS = { provider: '--provider', kubernetesVersion: '--kubernetes-version' } as const;

/** What zod cannot know: the ids of the rules, the user's own policies among them. */
function issuesWithRuleIds({ config, rules }: Engine): Issue[] {
  const named = [
    ...Object.keys(config.rules ?? {}).map((id) => ({ id, path: ['rules', id] })),
    ...(config.waivable ?? []).flatMap((id, index) => (id.endsWith('*') ? [] : [{ id, path: ['waivable', index] }])),
  ];
  const unknown = named
    .filter(({ id }) => !rules.has(id))
    .map(({ id, path }) => ({ path, message: `no rule has this id.${didYouMean(id, rules.keys())}` }));
  const repeated = (config.policies ?? []).flatMap(({ name }, index, all) =>
    all.findIndex((other) => other.name === name) < index
      ? [{ path: ['policies', index, 'name'], message: 'another policy has this name.' }]
      : [],
  );
  return [...unknown, ...repeated];
}

/** Grammars are compiled on first use, which for an overlay must not be in the middle of a review. */
function issuesWithOverlays(overlays: readonly Overlay[], { registry }: Engine): Issue[] {
  return overlays.flatMap(({ controller, annotations }, index) =>
    Object.keys(annotations).flatMap((name) => {
      try {
        const catalog = registry.catalogOf(controller);
        catalog.match(fullKey(catalog.data, name));
        return [];
      } catch (error) {
        return [{ path: ['overlays', index, 'annotations', name], message: messageOf(error) }];
      }
    }),
  );
}

/** The config as its files and flags state it, and where each part came from. */
class Stated {
  readonly values: KubeObject;
  readonly #file: SettingsFile | undefined;
  readonly #policyFiles: (SettingsFile | undefined)[];

  constructor(private readonly source: ConfigSource) {
    const { config, provider, kubernetesVersion } = source;
    this.#file = config === undefined ? undefined : new SettingsFile(config);
    const policies = asArray(this.#file?.values.policies);
    this.#policyFiles = policies.map((item) =>
      typeof item === 'string' ? new SettingsFile(resolve(dirname(config ?? ''), item)) : undefined,
    );
    this.values = {
      ...this.#file?.values,
      ...(policies.length > 0 && { policies: policies.map((item, index) => this.#policyFiles[index]?.values ?? item) }),
      ...(provider !== undefined && { provider }),
      ...(kubernetesVersion !== undefined && { kubernetesVersion }),
    };
  }

  refusal(issues: readonly Issue[]): UsageError {
    return new UsageError(issues.map((issue) => printable(`${this.#place(issue)}: ${issue.message}`)).join('\n'));
  }

  #place({ path }: Issue): string {
    const [key, index, ...rest] = path;
    if ((key === 'provider' || key === 'kubernetesVersion') && this.source[key] !== undefined) return FLAGS[key];
    const policyFile = key === 'policies' ? this.#policyFiles[Number(index)] : undefined;
    return policyFile?.place(rest) ?? this.#file?.place(path) ?? 'config';
  }
}

/** The engine for a config file and the flags that override it. A bad config throws a `UsageError` that names each key. */
export async function loadEngine(source: ConfigSource, options?: EngineOptions): Promise<Engine> {
  const stated = new Stated(source);
  if (Object.keys(stated.values).length === 0) return createEngine({}, builtinCatalogs(), options);
  const [{ configSchema }, { parseWith }] = await Promise.all([import('./schema.js'), import('./issues.js')]);
  const parsed = parseWith(configSchema, stated.values);
  if ('issues' in parsed) throw stated.refusal(parsed.issues);
  const { overlays = [], ...config } = parsed.data;
  try {
    const engine = createEngine(config, withOverlays(builtinCatalogs(), overlays), options);
    const issues = [...issuesWithRuleIds(engine), ...issuesWithOverlays(overlays, engine)];
    if (issues.length > 0) throw stated.refusal(issues);
    return engine;
  } catch (error) {
    if (!(error instanceof BadPolicy)) throw error;
    const index = config.policies?.findIndex((policy) => policy === error.policy) ?? 0;
    throw stated.refusal([{ path: ['policies', index, 'schema'], message: error.message }]);
  }
}
