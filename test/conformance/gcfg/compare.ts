/**
 * `compare.ts INPUTS RESULTS` compares our reading of generated files with gcfg's, line by line. A result is
 * `{verdict: "ok" | "unknown" | "fatal", values}` from ReadInto on the CCM's struct. `values` maps
 * `/section[ subsection]/key`, in lower case but for the subsection, to each text, list and true boolean.
 */
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { judgeGcfg } from '../../../src/cloud-config/gcfg/judge.js';
import { DIALECTS } from '../../../src/cloud-config/recognise.js';
import { createRunner } from '../../../src/engine/run-rules.js';

const readLines = (file) =>
  readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const runner = createRunner({});

function valuesOf(config) {
  const values = {};
  for (const [section, { named, keys }] of Object.entries(config.dialect.schema)) {
    for (const block of config.blocks(section)) {
      for (const [key, { type }] of Object.entries(keys)) {
        const value = {
          string: () => block.get(key)?.value,
          word: () => block.get(key)?.value.trim(),
          list: () => block.list(key).map((item) => item.value),
          bool: () => block.isOn(key) && 'true',
        }[type]?.();
        if (value?.length)
          values[`/${section.toLowerCase()}${named ? ` ${block.subsection}` : ''}/${key.toLowerCase()}`] = value;
      }
    }
  }
  return values;
}

function ours({ provider, text }) {
  let subject;
  const context = { config: {}, facts: {}, run: (rules, given) => runner(rules, (subject = given)) };
  const dialect = { ...DIALECTS.find((each) => each.provider === provider), neighbours: [] };
  const fired = judgeGcfg({ text, at: { path: [] } }, dialect, context).map(({ rule }) => rule);
  if (fired.includes('ccm-guard/rule-failed')) return { verdict: 'failed' };
  if (fired.includes('cloud-config/syntax') || fired.includes('cloud-config/wrong-type')) return { verdict: 'fatal' };
  return { verdict: fired.includes('cloud-config/unknown-key') ? 'unknown' : 'ok', values: valuesOf(subject) };
}

const [inputs, results] = process.argv.slice(2).map(readLines);
const verdicts = { ok: 0, unknown: 0, fatal: 0 };
let disagreements = 0;
for (const [index, input] of inputs.entries()) {
  const [mine, real] = [ours(input), results[index]];
  verdicts[real.verdict]++;
  if (mine.verdict === real.verdict && isDeepStrictEqual(mine.values, real.values)) continue;
  if (++disagreements <= 10) console.log(JSON.stringify({ input, mine, real }));
}
console.log(`${inputs.length} files (gcfg: ${JSON.stringify(verdicts)}), ${disagreements} disagreements`);
process.exitCode = disagreements > 0 ? 1 : 0;
