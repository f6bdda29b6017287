/** Feeds damaged copies of the cases to the webhook, the CLI and the config loader, and gathers what goes wrong. */
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { dump, load } from 'js-yaml';
import { FORMATS } from '../../src/cli/formats/index.js';
import { builtinCatalogs } from '../../src/config/catalogs.js';
import { loadEngine } from '../../src/config/load.js';
import { UsageError } from '../../src/config/usage-error.js';
import { ClaimIndex } from '../../src/model/claims.js';
import { isRecord } from '../../src/model/object.js';
import { NodeIndex } from '../../src/model/nodes.js';
import { parseYaml } from '../../src/yaml/parse.js';
import { loadCases } from './cases.js';
import { cli, folderWith, ROOT } from './cli.js';
import { damageText, damageValue } from './damage.js';
import { review } from './objects.js';
import { seeded } from './random.js';
import { inProcessWebhook } from './webhook.js';

/** Inputs that share a case, and so an engine or a run of the CLI. */
const BATCH = 20;

const STACK = /\bat \S+ \(\S+:\d+:\d+\)/;
const CRASH = new RegExp(`internal error|could not be evaluated|${STACK.source}`);

export const objectsOf = (text) => [parseYaml(text ?? '')].flat().filter((value) => value?.constructor === Object);

/** Each case with its parsed objects, less the few that are about size. */
export const SAMPLES = loadCases()
  .filter(({ input, nodes }) => input.length < 8000 && (nodes?.length ?? 0) <= 100)
  .map((sample) => ({ ...sample, objects: objectsOf(sample.input), stored: objectsOf(sample.previous) }));

const WITH_OBJECTS = SAMPLES.filter(({ objects }) => objects.length > 0);
const CONFIGS = [...new Set(SAMPLES.map(({ config = {} }) => JSON.stringify(config)))].map((text) => JSON.parse(text));
const POLICIES = readdirSync(join(ROOT, 'policies/examples')).map((name) =>
  load(readFileSync(join(ROOT, 'policies/examples', name), 'utf8')),
);

/** Calls `use` with a folder that holds the files. */
async function inFolder(files, use) {
  const folder = folderWith(files);
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const engineFrom = (files, onFailure) =>
  inFolder(files, (folder) => loadEngine({ config: join(folder, 'config.yaml') }, { onFailure }));

/** A case of the same file, whose values are likely to matter to the same rules. */
function neighbourOf(random, { title }) {
  const near = WITH_OBJECTS.filter((other) => other.title.startsWith(title.split(':')[0]));
  return random.pick(near.length > 0 ? near : WITH_OBJECTS).objects.at(-1);
}

const webhook = inProcessWebhook();

async function reviews(random, fail, outcomes) {
  const sample = random.pick(WITH_OBJECTS);
  let payload;
  const config = { 'config.yaml': sample.config ?? {} };
  webhook.backend.engine = await engineFrom(config, (rule, error) => fail(`${rule}: ${error.stack}`, payload));
  webhook.backend.facts = { nodes: sample.nodes ? new NodeIndex(sample.nodes) : undefined, claims: new ClaimIndex() };
  for (let left = BATCH; left > 0; left--) {
    const [object, [old], donor] = [random.pick(sample.objects), sample.stored, neighbourOf(random, sample)];
    const damaged = () => damageValue(random, object, donor) ?? {};
    payload = random.pick([
      () => JSON.stringify(review(damaged(), old)),
      () => JSON.stringify(review(damaged(), old ?? object)),
      () => JSON.stringify(review(object, damageValue(random, old ?? object, donor))),
      () => JSON.stringify(damageValue(random, review(object, old))),
      () => damageText(random, JSON.stringify(review(object, old))),
    ])();
    const url = random.chance(0.25) ? '/mutate' : '/validate';
    const headers = { 'content-type': 'application/json' };
    const { statusCode, body } = await webhook.app.inject({ method: 'POST', url, headers, payload });
    if (statusCode !== 200 && statusCode !== 400) fail(`HTTP ${statusCode}: ${webhook.backend.logs.at(-1)}`, payload);
    else if (STACK.test(body)) fail(body, payload);
    outcomes[statusCode === 200 ? 'judged' : 'refused']++;
  }
  webhook.backend.logs.length = webhook.backend.decisions.length = 0;
}

const written = (random, values) =>
  values.map((value) => (random.chance(0.8) ? dump(value) : `${JSON.stringify(value)}\n`)).join('---\n');

async function manifests(random, fail, outcomes) {
  const sample = random.pick(SAMPLES);
  const damaged = (text, objects) =>
    objects.length === 0 || random.chance(0.4)
      ? damageText(random, random.chance(0.5) ? text : damageText(random, text))
      : written(
          random,
          objects.map((object) => damageValue(random, object, neighbourOf(random, sample))),
        );
  const files = Object.fromEntries(
    Array.from({ length: BATCH }, (_, n) => [`in/${n}/${sample.file}`, damaged(sample.input, sample.objects)]),
  );
  const options = { config: JSON.stringify(sample.config ?? {}), previous: sample.previous };
  if (sample.previous && random.chance(0.3)) options.previous = damaged(sample.previous, sample.stored);
  const items = sample.nodes?.map((node) => (random.chance(0.2) ? damageValue(random, node) : node));
  if (items) options.nodes = JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
  const given = Object.entries(options).filter(([, text]) => text);
  const other = random.pick([
    ['check', '--output', random.pick(Object.keys(FORMATS))],
    ['fix', '--dry-run'],
    ['explain'],
    ['migrate', '--to', 'aws-lbc'],
  ]);
  await inFolder({ ...files, ...Object.fromEntries(given) }, async (folder) => {
    const flagsFor = ([command]) =>
      given.flatMap(([name]) => (command !== 'migrate' || name === 'config' ? [`--${name}`, join(folder, name)] : []));
    const run = (command, names) => cli([...command, ...names.map((name) => join(folder, name)), ...flagsFor(command)]);
    const crashIn = ({ stdout, stderr }) => `${stdout}\n${stderr}`.split('\n').find((line) => CRASH.test(line));
    const names = Object.keys(files);
    for (const command of [['check'], other]) {
      const result = await run(command, command[0] === 'migrate' ? ['in'] : names);
      if (result.stderr.includes('--help for usage')) fail(result.stderr, command);
      if (command !== other) {
        const judged = /^Checked/m.test(result.stdout) ? names.filter((name) => !result.stderr.includes(name)) : [];
        outcomes.judged += judged.length;
        outcomes.refused += BATCH - judged.length;
      }
      for (const name of crashIn(result) ? names : []) {
        const crash = crashIn(await run(command, [name]));
        if (crash) fail(`${command[0]}: ${crash.replace(/^\S+:\d+:\d+: /, '')}`, { [name]: files[name], ...options });
      }
    }
  });
}

/** A config file, a policy in a file of its own, or an overlay made of a catalog's entry. */
function damagedSettings(random, config) {
  const damaged = (value, donor) =>
    random.chance(0.3) ? damageText(random, dump(value)) : written(random, [damageValue(random, value, donor)]);
  const { controller, annotations } = random.pick(builtinCatalogs());
  const overlay = { controller, annotations: Object.fromEntries([random.pick(Object.entries(annotations))]) };
  const policy = { 'config.yaml': { ...config, policies: ['policy.yaml'] } };
  return random.pick([
    () => ({ 'config.yaml': damaged(config, random.pick(CONFIGS)) }),
    () => ({ 'config.yaml': damaged(random.pick(CONFIGS), config) }),
    () => ({ 'config.yaml': damaged({ overlays: [overlay] }, random.pick(Object.values(annotations))) }),
    () => ({ ...policy, 'policy.yaml': damaged(random.pick(POLICIES), random.pick(POLICIES)) }),
  ])();
}

async function configs(random, fail, outcomes) {
  for (let left = BATCH; left > 0; left--) {
    const { config = {}, objects, stored } = random.pick(WITH_OBJECTS);
    const files = damagedSettings(random, config);
    try {
      const engine = await engineFrom(files, (rule, error) => fail(`${rule}: ${error.stack}`, files));
      for (const object of objects.filter(isRecord)) engine.evaluate({ object, old: stored[0], facts: {}, file: 'a' });
      outcomes.judged++;
    } catch (error) {
      if (!(error instanceof UsageError) || CRASH.test(error.message)) fail(error.stack, files);
      outcomes.refused++;
    }
  }
}

export const FAMILIES = { reviews, manifests, configs };

/** Gives each fault with the input behind it, and how long the slowest batch took. */
export async function feed(family, seed, count) {
  const random = seeded(seed);
  const faults = [];
  const outcomes = { judged: 0, refused: 0 };
  let slowest = 0;
  for (let done = 0; done < count; done += BATCH) {
    const started = performance.now();
    await FAMILIES[family](random, (fault, input) => faults.push({ fault, input }), outcomes);
    slowest = Math.max(slowest, performance.now() - started);
  }
  return { faults, outcomes, slowest };
}
