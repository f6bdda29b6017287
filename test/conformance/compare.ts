/**
 * tsx test/conformance/compare.ts PROFILE INPUTS RESULTS [SAMPLES]: compares our verdicts with a real controller's.
 *
 * RESULTS has one JSON line for each input, with whichever of these could be observed:
 *   {id, takes, fails, error, exposure, tlsPorts, sourceRanges, targets}
 * A line with `skipped` (a reason) is counted apart: the fake could not answer, or `previous` itself was refused.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadEngine } from '../../src/config/load.js';
import { networkOf, parseSloppyCidr } from '../../src/grammar/address.js';
import { ClaimIndex } from '../../src/model/claims.js';
import { NodeIndex } from '../../src/model/nodes.js';
import { folderWith } from '../support/cli.js';
import { loadProfiles } from './generator.js';

const [name, inputsFile, resultsFile, samples = '3'] = process.argv.slice(2);
const profile = (await loadProfiles())[name];
const lines = (file) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const results = new Map(lines(resultsFile).map((result) => [result.id, result]));
const config = join(folderWith({ 'config.json': { ...profile.config, ratchet: false } }), 'config.json');
const engine = await loadEngine({ config }, { onFailure: (rule, error) => console.error(rule, error) });

const agreement = new Map();
const tally = new Map();
const bump = (label) => tally.set(label, (tally.get(label) ?? 0) + 1);

function expect(question, agrees, evidence) {
  const score = agreement.get(question) ?? { agreed: 0, of: 0 };
  agreement.set(question, score);
  score.of++;
  if (agrees) score.agreed++;
  else if (score.of - score.agreed <= Number(samples)) console.error(`\n${question}: ${JSON.stringify(evidence)}`);
}

const asSet = (items) => JSON.stringify([...new Set(items)].sort());

/** A range of everything says the same as no range. */
function openness(ranges) {
  const networks = ranges.map((text) =>
    parseSloppyCidr(text.trim()) ? networkOf(parseSloppyCidr(text.trim())) : text,
  );
  return asSet(networks.includes('0.0.0.0/0') ? [] : networks.filter((network) => network !== '::/0'));
}

function compareBuilt(lb, real, evidence) {
  const targets = lb.controller.targets(lb);
  const tlsPorts = lb.controller.listeners(lb).flatMap(({ port, tls }) => (tls ? [port] : []));
  const answers = [
    ['exposure', lb.exposure === 'unknown' ? undefined : lb.exposure, String],
    ['tlsPorts', tlsPorts, asSet],
    ['sourceRanges', lb.controller.sourceRanges(lb), openness],
    ['targets', Array.isArray(targets) ? targets.flatMap(({ names }) => [...names]) : undefined, asSet],
  ];
  if (real.exposure && lb.exposure === 'unknown') bump('exposure left unknown');
  for (const [key, ours, form] of answers) {
    if (real[key] !== undefined && ours !== undefined)
      expect(key, form(ours) === form(real[key] ?? []), { [key]: ours, ...evidence });
  }
}

function compare({ id, service, previous, others, nodes }) {
  const real = results.get(id) ?? { skipped: 'no result' };
  if (real.skipped) return bump(`skipped: ${real.skipped}`);
  bump(previous ? 'updates' : 'creates');
  const facts = { nodes: nodes && new NodeIndex(), claims: others && new ClaimIndex() };
  for (const object of others ?? [])
    facts.claims.set(object.metadata.name, engine.claims(engine.evaluate({ object, facts: {} })));
  for (const node of nodes ?? []) facts.nodes.set(node);
  const { findings, outcomes } = engine.evaluate({ object: service, old: previous, facts });
  const errors = findings.filter(({ severity }) => severity === 'error');
  const has = (effect) => errors.some((error) => error.effect === effect);
  const brief = (object) => object && { annotations: object.metadata.annotations, spec: object.spec };
  const evidence = {
    real,
    ours: findings.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`),
    service: brief(service),
    previous: brief(previous),
    others: others?.map(brief),
  };

  const { lb } = outcomes[0]?.fate ?? {};
  const takes = lb?.controller.id === profile.controller;
  if (real.takes !== undefined) expect('takes the Service', takes === real.takes, evidence);
  if (!takes || real.takes === false) return;
  if (real.fails) return expect('refused by it, and denied by us', errors.length > 0, evidence);
  expect(
    'accepted by it, and no false denial',
    !has('refused') && !(has('exposed') && real.exposure === 'private'),
    evidence,
  );
  if (has('refused-by-cloud')) bump("accepted by it, denied for a limit of the cloud's API");
  else
    for (const rule of new Set(errors.map((error) => error.rule)))
      bump(`accepted by it, denied for silent harm: ${rule}`);
  compareBuilt(lb, real, evidence);
}

lines(inputsFile).forEach(compare);
for (const [question, { agreed, of }] of agreement) console.log(`${question}: ${agreed} of ${of}`);
for (const [label, total] of [...tally].sort()) console.log(`${label}: ${total}`);
process.exitCode = [...agreement.values()].every(({ agreed, of }) => agreed === of) ? 0 : 1;
