/** `check` beside conftest and beside Node's own start-up. */
import { findTool } from '../test/e2e/support/tools.js';
import { folderWith } from '../test/support/cli.js';
import { asStream, documents, ours, race, timed } from './support/commands.js';
import { EVERYTHING_ON, typicalService } from './support/inputs.js';
import { printTable, skip } from './support/measure.js';
import { REGO } from './support/servers.js';

export default async function run() {
  const texts = documents(100_000, typicalService);
  const some = texts.slice(0, 10_000);
  const cwd = folderWith({
    ...Object.fromEntries(some.map((text, index) => [`files/${index}.yaml`, text])),
    'stream.yaml': asStream(some),
    'large.yaml': asStream(texts),
    'config.json': { ...EVERYTHING_ON, controllers: ['aws-ccm', 'aws-lbc'] },
  });
  const conftest = findTool('conftest');
  if (!conftest) skip('conftest', 'it is not on PATH');

  const inputs = {
    'files/9.yaml': 'One file',
    files: '10,000 files',
    'stream.yaml': '10,000 in one stream',
    'large.yaml': '100,000 in one stream',
  };
  const rows = [];
  for (const [path, input] of Object.entries(inputs)) {
    const single = path === 'files/9.yaml';
    const results = await race(
      {
        ...(single && { 'node -e 0': timed(cwd, process.execPath, '-e', '0') }),
        'ccm-guard, no config': ours(cwd, 'check', path),
        'ccm-guard, every rule on': ours(cwd, 'check', path, '--config', 'config.json'),
        ...(conftest && path !== 'large.yaml' && { conftest: timed(cwd, conftest, 'test', '--policy', REGO, path) }),
      },
      single ? 21 : 3,
    );
    for (const [program, { ms, mb }] of Object.entries(results))
      rows.push([input, program, ms, results.conftest && results.conftest.ms / ms, mb]);
  }
  printTable('check', ['Input', 'Program', 'ms', 'Times as fast as conftest', 'Peak MB'], rows);
}
