import type { Context } from '../model/checker.js';
import { aws } from './aws/dialect.js';
import { gce } from './gce/dialect.js';
import type { Dialect } from './gcfg/dialect.js';
import { openstack } from './openstack/dialect.js';

export const DIALECTS = [aws, gce, openstack];

/** `gcfg` is a file of that syntax whose cloud is not known. */
export type Format = Dialect | 'gcfg' | 'azure';

/** Keep in step with the matchConditions in the chart's _webhook-cloud-config.tpl. */
const CLOUD_CONFIG_NAME =
  /(?:cloud|gce|gcp|aws|openstack)[^/]{0,64}\.(?:conf|config|cfg|ini)$|cloud[-_]?(?:provider[-_])?config$|azure\.json$/i;

export const isCloudConfigName = (name: string): boolean => CLOUD_CONFIG_NAME.test(name);

const CLOUD_INIT = /^\s*(?:#cloud-config\b|#!|## template:)/;
const FIRST_LINE = /^[ \t\uFEFF]*([^\s#;].*)/m;
const GLOBAL_HEADER = /^[ \t\uFEFF]*\[[ \t]*global\b/im;
const LINE_NAME = /^[ \t\uFEFF]*(?:\[[ \t]*)?([\w-]+)/gm;
const AZURE_KEY =
  /\b(?:tenantId|subscriptionId|aadClientId|resourceGroup|vmType|loadBalancerSku|useInstanceMetadata|cloudConfigType)["']?:/i;

/** Names that say nothing about whose file it is. */
const COMMON = new Set([
  'global',
  'zone',
  'region',
  'username',
  'password',
  'token',
  'cloud',
  'url',
  'service',
  'enabled',
  'metadata',
  'cafile',
  'certfile',
  'keyfile',
  'subnetid',
  'route',
]);

/** vSphere, CloudStack and IBM Cloud use gcfg under the same file names. */
const OTHER_CLOUDS = new Set(['virtualcenter', 'workspace', 'insecureflag', 'apiurl', 'apikey', 'provider']);

const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

function evidenceFor({ schema, neighbours }: Dialect, names: ReadonlySet<string>): number {
  const known = [schema, ...neighbours]
    .flatMap(Object.entries<Dialect['schema'][string]>)
    .flatMap(([section, { keys }]) => [section, ...Object.keys(keys)]);
  return new Set(known.map(bare).filter((name) => names.has(name) && !COMMON.has(name))).size;
}

/** The dialect that most of the keys belong to. */
function evidentDialect(names: ReadonlySet<string>, configured: Dialect | undefined): Dialect | undefined {
  const [best] = DIALECTS.map((dialect) => ({ dialect, evidence: evidenceFor(dialect, names) }))
    .filter(({ evidence }) => evidence > 0)
    .sort((a, b) => b.evidence - a.evidence || Number(b.dialect === configured) - Number(a.dialect === configured));
  return best?.dialect;
}

function configuredDialect({ config, facts }: Context): Dialect | undefined {
  const controllers = config.controllers ?? facts.discovered ?? [];
  return DIALECTS.find(({ provider, controller }) =>
    config.provider ? provider === config.provider : controllers.some(({ id }) => id === controller),
  );
}

/** The content decides, since cloud-init and other clouds use the same names. The configured cloud breaks ties. */
export function formatOf(name: string, text: string, context: Context): Format | undefined {
  if (CLOUD_INIT.test(text) && !/^\[global\]/im.test(text)) return undefined;
  const named = isCloudConfigName(name);
  const firstLine = FIRST_LINE.exec(text)?.[1] ?? '';
  const hasGlobal = GLOBAL_HEADER.test(text);
  if (/azure\.json$/i.test(name))
    return AZURE_KEY.test(text) || context.config.provider === 'azure' ? 'azure' : undefined;
  if (named && !hasGlobal && AZURE_KEY.test(text)) return 'azure';

  const names = new Set(Array.from(text.matchAll(LINE_NAME), ([, word = '']) => bare(word)));
  if ([...OTHER_CLOUDS].some((word) => names.has(word))) return undefined;
  const configured = configuredDialect(context);
  const evident = evidentDialect(names, configured);
  if (!named) return GLOBAL_HEADER.test(firstLine) ? evident : undefined;
  if (!hasGlobal) return /^\[|^[\w-]+[ \t]*=/.test(firstLine) ? evident : undefined;
  // A [Global] further down in YAML or a script is a file embedded in something else.
  if (/^[\w-]+:/.test(firstLine)) return undefined;
  return evident ?? configured ?? 'gcfg';
}
