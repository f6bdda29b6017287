import t from 'tap';
import { ROOT } from '../support/cli.js';
import { execute } from './support/processes.js';
import { tool } from './support/tools.js';

t.test('actionlint accepts the workflows', async (t) => {
  const files = ['ci', 'release'].map((name) => `.github/workflows/${name}.yml`);
  t.has(await execute(tool('actionlint'), files, { cwd: ROOT }), { code: 0, stdout: '' });
});
