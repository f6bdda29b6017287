/** npm run missing-keys -- CONTROLLER CHECKOUT: lists the annotation keys in a controller's Go source that its catalog lacks. */
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { loadEngine } from '../src/config/load.js';

const [controller, checkout] = process.argv.slice(2);
if (!checkout) throw new Error('usage: missing-keys CONTROLLER CHECKOUT');

const { registry } = await loadEngine({});
const catalog = registry.catalogOf(controller);
const { prefix, ownPrefixes, upstream } = catalog.data;
const { files = ['**/*.go'], suffixes, others = [] } = upstream.keys ?? {};

const ignore = ['**/*_test.go', '**/vendor/**', '**/{test,tests,e2e}/**'];
const source = globSync(files, { cwd: checkout, ignore, absolute: true })
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n');
if (!source) throw new Error(`no Go source of ${controller} is in ${checkout}`);

// Keys are often joined from constants: `prefix + "/name"`.
const constants = new Map(
  [...source.matchAll(/(\w+)(?: +[\w.]+)? *= *"([^"\n]*)"/g)].map(([, name, text]) => [name, text]),
);
const literals = [
  ...[...source.matchAll(/"([^"\s]*)"/g)].map(([, text]) => text),
  ...[...source.matchAll(/(\w+)((?: *\+ *"[^"\s]*")+)/g)].map(
    ([, name, parts]) => `${constants.get(name)}${parts.replace(/[ +"]/g, '')}`,
  ),
  ...(suffixes
    ? [...source.matchAll(new RegExp(suffixes, 'g'))].map(([, text]) => `${prefix.split('/')[0]}/${text}`)
    : []),
];

const prefixes = [prefix, ...ownPrefixes];
const keys = [...new Set(literals)].filter(
  (key) => prefixes.some((each) => key.startsWith(each)) && /\/[\w.-]*\w$/.test(key),
);
const covered = (key) =>
  catalog.match(key) ||
  [...catalog.templates.keys()].some((template) => template.startsWith(`${key}.<`)) ||
  others.some((pattern) => new RegExp(pattern).test(key));

const missing = keys.filter((key) => !covered(key)).sort();
for (const key of missing) console.log(key);
console.error(`${controller}: ${keys.length} keys in the source, ${missing.length} not in the catalog`);
process.exitCode = missing.length > 0 ? 1 : 0;
