/** Follows our Dockerfile with no container engine: a folder stands for each stage's WORKDIR, and Node is this one. */
import { cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { folderWith, ROOT } from '../../support/cli.js';
import { execute } from './processes.js';

// tap's loaders must not reach the build.
const env = { ...process.env, NODE_OPTIONS: '', npm_config_prefer_offline: 'true' };

/** .dockerignore leaves out everything, then names what to keep. */
function context() {
  const folder = folderWith();
  for (const [, name] of readFileSync(join(ROOT, '.dockerignore'), 'utf8').matchAll(/^!(.+)$/gm)) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  return folder;
}

function copy(source, stage, words) {
  const target = words.at(-1);
  for (const path of words.slice(0, -1)) {
    const to = join(stage.folder, target, target.endsWith('/') ? basename(path) : '');
    cpSync(source.locate(path), to, { recursive: true, verbatimSymlinks: true });
  }
}

/** Gives the last stage: its `folder`, and the text of its other instructions, such as `USER`. */
export async function buildImage() {
  const folder = context();
  const sources = { context: { locate: (path) => join(folder, path) } };
  let stage;
  for (const [, name, text] of readFileSync(join(ROOT, 'Dockerfile'), 'utf8').matchAll(/^([A-Z]+) (.*)$/gm)) {
    const words = text.split(' ');
    if (name === 'FROM') {
      const next = { folder: folderWith(), locate: (path) => path.replace(next.WORKDIR, next.folder) };
      stage = sources[`--from=${words.at(-1)}`] = next;
    } else if (name === 'COPY') {
      copy(sources[words[0].startsWith('--') ? words.shift() : 'context'], stage, words);
    } else if (name === 'RUN') {
      const { code, stdout, stderr } = await execute('sh', ['-c', text], { cwd: stage.folder, env });
      if (code !== 0) throw new Error(`${text}: ${stdout}${stderr}`);
    } else stage[name] = text;
  }
  return stage;
}
