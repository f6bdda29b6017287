import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from '../../support/cli.js';

const PREFIX = join(ROOT, '.cache/tools');
const PACKAGES = [
  'kubernetes-server=1.34',
  'kubernetes-client=1.34',
  'etcd',
  'kubernetes-helm',
  'kustomize',
  'actionlint',
];

export function findTool(name) {
  const folders = [process.env.KUBEBUILDER_ASSETS, ...(process.env.PATH ?? '').split(delimiter), join(PREFIX, 'bin')];
  return folders
    .filter(Boolean)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** Installs packages from conda-forge into `prefix`. */
export function install(prefix, packages) {
  const installer = ['micromamba', 'mamba', 'conda'].map(findTool).find(Boolean);
  if (!installer) throw new Error(`there is no micromamba or conda to install ${packages.join(', ')} with`);
  console.error(`Installing ${packages.join(', ')} from conda-forge into ${prefix}`);
  execFileSync(
    installer,
    ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge', ...packages],
    { stdio: ['ignore', 2, 2] },
  );
}

/** The path of a program: from KUBEBUILDER_ASSETS or PATH, else installed from conda-forge into .cache/tools. */
export function tool(name) {
  if (findTool(name)) return findTool(name);
  console.error(`${name} is not on PATH or in KUBEBUILDER_ASSETS`);
  install(PREFIX, PACKAGES);
  return join(PREFIX, 'bin', name);
}
