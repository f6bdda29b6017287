/** `generate.ts SEED COUNT` writes gcfg files as JSON lines of `{provider, text}`. */
import { gcfgFiles } from './generator.js';

const [seed, count] = process.argv.slice(2).map(Number);
const files = gcfgFiles(seed);
for (let written = 0; written < count; written++) console.log(JSON.stringify(files.next().value));
