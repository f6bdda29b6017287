/** A small, fixed share of what `npm run bench -- faults` runs. */
import t from 'tap';
import { FAMILIES, feed } from '../support/malformed.js';

for (const family of Object.keys(FAMILIES)) {
  t.test(`damaged ${family} are judged or refused, and nothing throws`, async (t) => {
    const { faults, outcomes } = await feed(family, 9, 400);
    t.same(faults, []);
    t.ok(outcomes.judged > 0 && outcomes.refused > 0, JSON.stringify(outcomes));
  });
}
