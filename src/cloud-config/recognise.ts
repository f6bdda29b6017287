import type { Context } from '../model/checker.js';
import { lazy } from '../model/memo.js';
import { nearest } from '../model/text.js';
import { aws } from './aws/dialect.js';
import { gce } from './gce/dialect.js';
import type { Dialect } from './gcfg/dialect.js';
import { openstack } from './openstack/dialect.js';

export const DIALECTS = [aws, gce, openstack];

/** `gcfg` is a file of that syntax whose cloud is not known. */
export type Format = Dialect | 'gcfg' | 'azure';

/** The chart's _webhook-cloud-config.tpl has the same pattern. */
export const CLOUD_CONFIG_NAME =
  /(^|[^a-z])((cloud|cloudprovider|cloudconfig|gce|gcp|aws|openstack)([-_][a-z0-9_-]{0,64})?[.](conf|config|ini)|cloud[-_]?(provider[-_])?config)$|(^|[/_-])azure[.]json$/i;

export const isCloudConfigName = (name: string): boolean => CLOUD_CONFIG_NAME.test(name);

const USUAL_NAME = /(?:^|\/)(?:cloud\.conf(?:ig)?|gce\.conf)$/;
const FIRST_LINE = /^[ \t\uFEFF]*([^\s#;].*)/m;
const HEADER = /^[ \t\uFEFF]*\[[ \t]*(\w+)/gm;
const LINE_NAME = /^[ \t\uFEFF]*(?:\[[ \t]*)?([\w-]+)/gm;
const AZURE_KEYS =
  'tenantId|subscriptionId|aadClientId|resourceGroup|vmType|loadBalancerSku|useInstanceMetadata|cloudConfigType';
const AZURE_KEY = new RegExp(`"(?:${AZURE_KEYS})"[ \\t]*:|^(?:${AZURE_KEYS}):`, 'im');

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
const OTHER_CLOUDS = ['virtualcenter', 'workspace', 'insecureflag', 'apiurl', 'apikey', 'provider'];

const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

/** The names that speak for a dialect. */
function telltalesOf({ schema, neighbours }: Dialect): Set<string> {
  const known = [schema, ...neighbours]
    .flatMap(Object.entries<Dialect['schema'][string]>)
    .flatMap(([section, { keys }]) => [section, ...Object.keys(keys)]);
  return new Set(known.map(bare).filter((name) => !COMMON.has(name)));
}

const telltales = lazy(() => DIALECTS.map((dialect) => ({ dialect, known: telltalesOf(dialect) })));

/** The dialect that most of the keys belong to. */
function evidentDialect(names: ReadonlySet<string>, configured: Dialect | undefined): Dialect | undefined {
  const [best] = telltales()
    .map(({ dialect, known }) => ({ dialect, evidence: [...names].filter((name) => known.has(name)).length }))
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

/** Other INI files share keys with ours, such as role_arn, but not sections. */
function hasOurSection(headers: readonly string[]): boolean {
  const sections = DIALECTS.flatMap(({ schema }) => Object.keys(schema));
  return headers.some((header) => nearest(header, sections, 2));
}

/** `usual` is a file on disk under the very name that installers use; `likely` is any other name of a cloud-config. */
type Naming = 'usual' | 'likely' | 'other';

function looksLikeGcfg(text: string, naming: Naming): boolean {
  const firstLine = FIRST_LINE.exec(text)?.[1] ?? '';
  const headers = Array.from(text.matchAll(HEADER), ([, header = '']) => header.toLowerCase());
  if (naming === 'other') return headers[0] === 'global' && firstLine.startsWith('[');
  // YAML or a script may write a cloud-config, and is not one.
  if (/^[\w-]+:/.test(firstLine) || text.startsWith('#!')) return false;
  if (naming === 'usual' && (firstLine === '' || text.includes('\0'))) return true;
  return headers.length > 0 ? hasOurSection(headers) : /^[\w-]+[ \t]*=/.test(firstLine);
}

function gcfgFormatOf(text: string, naming: Naming, context: Context): Format | undefined {
  const configured = configuredDialect(context);
  if (!looksLikeGcfg(text, naming) && !(naming === 'usual' && configured)) return undefined;
  const names = new Set(Array.from(text.matchAll(LINE_NAME), ([, word = '']) => bare(word)));
  if (OTHER_CLOUDS.some((word) => names.has(word))) return undefined;
  const byName = naming === 'usual' || (naming === 'likely' && names.has('global'));
  return evidentDialect(names, configured) ?? (byName ? (configured ?? 'gcfg') : undefined);
}

/** The content decides, since cloud-init and other clouds use the same names. The configured cloud breaks ties. */
export function formatOf(name: string, text: string, context: Context): Format | undefined {
  if (!isCloudConfigName(name)) return gcfgFormatOf(text, 'other', context);
  if (/\.json$/i.test(name)) return AZURE_KEY.test(text) || context.config.provider === 'azure' ? 'azure' : undefined;
  if (!/^\[global\]/im.test(text)) {
    if (text.startsWith('#cloud-config')) return undefined;
    if (AZURE_KEY.test(text)) return 'azure';
  }
  return gcfgFormatOf(text, name === context.file && USUAL_NAME.test(name) ? 'usual' : 'likely', context);
}
