import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import t from 'tap';
import { binary, folderWith, ROOT } from '../support/cli.js';
import { CCM_ONLY, serviceYaml } from '../support/samples.js';

const read = (name) => load(readFileSync(join(ROOT, name), 'utf8'));
const cwd = folderWith({
  'my config.json': CCM_ONLY,
  'my app/$(web).yaml': serviceYaml(['scheme: internal']),
  'values.yaml': 'a: 1',
});

t.test("the GitHub Action's step passes its inputs on as text", async (t) => {
  const inputs = {
    INPUT_PATHS: 'my app/$(web).yaml\nvalues.yaml\n',
    INPUT_CONFIG: 'my config.json',
    INPUT_FAIL_ON: 'error',
  };
  const env = { PATH: process.env.PATH, GITHUB_ACTION_PATH: ROOT, ...inputs };
  const { status, stdout } = spawnSync('bash', ['-eo', 'pipefail', '-c', read('action.yml').runs.steps.at(-1).run], {
    cwd,
    env,
    encoding: 'utf8',
  });
  t.match({ status, stdout }, { status: 1, stdout: '::error file=my app/$(web).yaml,line=7' });
});

t.test('the pre-commit hook passes a commit that touches no manifest', async (t) => {
  const [{ entry, files }] = read('.pre-commit-hooks.yaml');
  t.match('values.yaml', new RegExp(files));
  t.equal(binary([...entry.split(' ').slice(1), 'values.yaml'], { cwd }).code, 0);
});
