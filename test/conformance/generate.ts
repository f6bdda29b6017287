/** tsx test/conformance/generate.ts PROFILE SEED COUNT: writes one JSON line {id, service, previous?, others?, nodes?} for each input. */
import { generate, loadProfiles } from './generator.js';

const [name, seed, count] = process.argv.slice(2);
const profiles = await loadProfiles();
if (!profiles[name] || !count) throw new Error(`usage: generate.ts ${Object.keys(profiles).join('|')} SEED COUNT`);
for (const input of generate(profiles[name], { seed: Number(seed), count: Number(count) }))
  console.log(JSON.stringify(input));
