import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Imports point one way: a folder may use its own layer and those before it. */
const LAYERS = [
  ['model'],
  ['grammar', 'yaml'],
  ['catalog'],
  ['service', 'carriers'],
  ['providers', 'kubelet', 'nodes', 'cloud-config', 'workloads'],
  ['engine'],
  ['config'],
  ['cli', 'webhook', 'cluster'],
];
const FIRST_LAYER_WITH_IO = LAYERS.findIndex((layer) => layer.includes('config'));
const IO = {
  regex: '^(node:(fs|https?|child_process|dns)|fastify|pino|@kubernetes)',
  message: 'The engine does no I/O.',
};

const from = (folders, message) => ({ regex: `^(\\.\\./)+(${folders.join('|') || '$'})/`, message });

function restrict(folder, layer, ...more) {
  const patterns = [from(LAYERS.slice(layer + 1).flat(), 'That folder is in a higher layer.'), ...more];
  if (layer < FIRST_LAYER_WITH_IO) patterns.push(IO);
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const providers = readdirSync(new URL('src/providers', import.meta.url)).filter((name) => !name.endsWith('.ts'));
const providerLayer = LAYERS.findIndex((layer) => layer.includes('providers'));

export default defineConfig(
  { ignores: ['dist', '.tap', '.cache'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['src/**'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      complexity: ['error', 20],
      '@typescript-eslint/no-unnecessary-type-parameters': 'off',
      'max-depth': ['error', 3],
      'max-lines': ['error', 300],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  LAYERS.flatMap((folders, layer) => folders.map((folder) => restrict(folder, layer))),
  providers.map((provider) =>
    restrict(`providers/${provider}`, providerLayer, from(providers, 'Providers never import each other.')),
  ),
  { files: ['*.js'], languageOptions: { globals: { URL: 'readonly' } } },
);
