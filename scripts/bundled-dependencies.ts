/** Prints the dependencies that dist/ never loads, since they are bundled into it. The image leaves them out. */
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

/** After `from` or `import`, or as the argument of a call, which covers `import()` and any `require`. */
const SPECIFIER = /(?:\bfrom|\bimport|\()\s?["']((?:@[\w.-]+\/)?[\w.-]+)["'/]/g;

const code = globSync('dist/**/*.{js,cjs,mjs}').map((file) => readFileSync(file, 'utf8'));
const loaded = new Set(code.flatMap((text) => [...text.matchAll(SPECIFIER)].map(([, name]) => name)));
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
for (const name of Object.keys(dependencies)) if (!loaded.has(name)) console.log(name);
