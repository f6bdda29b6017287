/** Checks the catalogs and compiles them to JSON, then bundles src/ into dist/. `--keep-names` is for profiles. */
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { load } from 'js-yaml';
import { catalogSchema } from '../src/catalog/schema.js';
import { parseWith } from '../src/config/issues.js';
import { fieldOf } from '../src/model/finding.js';
import { withStableShapes } from './stable-shapes.js';

const catalogs = readdirSync('policies')
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => {
    const parsed = parseWith(catalogSchema(), load(readFileSync(`policies/${name}`, 'utf8'), { filename: name }));
    if ('data' in parsed) return parsed.data;
    throw new Error(
      parsed.issues.map(({ path, message }) => `policies/${name}: ${fieldOf(path)}: ${message}`).join('\n'),
    );
  });

/** The Kubernetes client is larger than all the rest, and only its users load it. JSON loads faster than code. */
const BESIDE = { '@kubernetes/client-node': './kubernetes.js', '#catalogs': './catalogs.json' };

const filesBeside = {
  name: 'files-beside',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^[@#]/ }, ({ path }) => BESIDE[path] && { path: BESIDE[path], external: true }),
};

/** commander loads child_process for subcommands that are programs of their own, and we have none. */
const noSpawning = {
  name: 'no-spawning',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
      importer.includes('commander') ? { path, namespace: 'unused' } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

// CommonJS, since loading Node's own modules through `import` takes longer than checking a file.
const common = {
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: 'warning',
};

rmSync('dist', { recursive: true, force: true });

await Promise.all([
  build({ ...common, entryPoints: ['src/main.ts'], outfile: 'dist/main.js' }),
  build({
    ...common,
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/program.js',
    minifyIdentifiers: !process.argv.includes('--keep-names'),
    external: ['fastify', 'pino', 'prom-client', '@peculiar/x509', 'reflect-metadata', 'write-file-atomic'],
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__filename' },
    banner: { js: '(function (require, __filename) {' },
    footer: { js: '})' },
    plugins: [filesBeside, noSpawning],
  }),
  build({
    ...common,
    stdin: { contents: "export { KubeConfig } from '@kubernetes/client-node';", resolveDir: '.' },
    outfile: 'dist/kubernetes.js',
    // Its node-fetch prefers Node's URL anyway, and whatwg-url loads punycode, for which Node prints a deprecation.
    alias: { 'whatwg-url': 'node:url' },
  }),
]);

writeFileSync('dist/program.js', withStableShapes(readFileSync('dist/program.js', 'utf8')));
writeFileSync('dist/catalogs.json', JSON.stringify(catalogs));
writeFileSync('dist/package.json', JSON.stringify({ type: 'commonjs' }));

// A typical run compiles the functions that are worth saving.
writeFileSync('dist/program.bytecode', '');
const { status, stderr } = spawnSync(
  process.execPath,
  ['dist/main.js', 'check', 'scripts/typical-run', '--config', 'scripts/typical-run/ccm-guard.yaml'],
  { env: { CCM_GUARD_SAVE_BYTECODE: '1' } },
);
if (status !== 1 || stderr.length > 0) throw new Error(`the built program does not run: ${stderr}`);
