/** Every fix that a case of test/cases/ draws clears its finding, adds none, and leaves the load balancer as it is. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { caseFolder, loadCases } from './support/cases.js';
import { cli } from './support/cli.js';

const idsOf = (findings) => findings.map(({ rule, field }) => `${rule} ${field}`);
const ownersOf = ({ services }) => services.map(({ forecasts }) => forecasts.map(({ owner, kind }) => [owner, kind]));

for (const testCase of loadCases(process.env.CASES).filter(({ findings }) => findings.length > 0)) {
  const { args, folder } = caseFolder(testCase);
  const json = async (command) => JSON.parse((await cli([command, ...args, '--output', 'json'])).stdout);
  const before = (await json('check')).findings;
  if (!before.some(({ fixable }) => fixable)) continue;

  await t.test(testCase.title, async (t) => {
    const read = () => readFileSync(join(folder, 'in', testCase.file), 'utf8');
    const owners = ownersOf(await json('explain'));
    await cli(['fix', ...args]);
    const [after, text] = [(await json('check')).findings, read()];
    t.same(idsOf(after.filter(({ fixable }) => fixable)), [], 'clears its finding');
    t.same(
      idsOf(after).filter((id) => !idsOf(before).includes(id)),
      [],
      'adds none',
    );
    t.same(ownersOf(await json('explain')), owners, 'keeps the owner');
    await cli(['fix', ...args]);
    t.equal(read(), text, 'a second run changes nothing');
  });
}
