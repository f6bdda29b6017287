/** Checks the catalogs and compiles them to JSON, then bundles src/ into dist/. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, transform } from 'esbuild';
import { load } from 'js-yaml';
import { catalogSchema } from '../src/catalog/schema.js';
import { parseWith } from '../src/config/issues.js';
import { fieldOf } from '../src/model/finding.js';

const catalogs = readdirSync('policies')
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => {
    const parsed = parseWith(catalogSchema, load(readFileSync(`policies/${name}`, 'utf8'), { filename: name }));
    if ('data' in parsed) return parsed.data;
    throw new Error(
      parsed.issues.map(({ path, message }) => `policies/${name}: ${fieldOf(path)}: ${message}`).join('\n'),
    );
  });

/**
 * js-yaml makes its state with an object spread. On Node 20 each such object gets a shape of its own, which makes
 * the parser three times as slow over many small documents. Compiling the spread away keeps one shape.
 */
const stableShapes = {
  name: 'stable-shapes',
  setup(bundler) {
    bundler.onLoad({ filter: /js-yaml\.mjs$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, 'utf8'), { supported: { 'object-rest-spread': false } });
      return { contents: code };
    });
  },
};

rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: ['src/main.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: ['fastify', 'pino', 'prom-client', '@peculiar/x509', 'reflect-metadata', 'write-file-atomic'],
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
  },
  plugins: [stableShapes],
  logLevel: 'warning',
});

writeFileSync('dist/catalogs.json', JSON.stringify(catalogs));
