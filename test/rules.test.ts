import t from 'tap';
import { loadEngine } from '../src/config/load.js';
import { Invalid } from '../src/grammar/spec.js';
import { loadCases } from './support/cases.js';

const { rules, registry } = await loadEngine({});
const cases = loadCases();
const firing = (testCase) => testCase.findings.map((label) => label.split(' ')[1]);

t.test('every rule cites its source, and has a case that fires and a near miss', async (t) => {
  const fired = new Set(cases.flatMap(firing));
  const spared = new Set(cases.flatMap((testCase) => testCase.spares ?? []));
  // No input makes a rule throw; test/unit/engine.test.ts covers that one.
  const ids = [...rules.keys()].filter((id) => id !== 'ccm-guard/rule-failed');
  t.same(
    ids.filter((id) => !fired.has(id)),
    [],
    'rules that no case fires',
  );
  t.same(
    ids.filter((id) => !spared.has(id)),
    [],
    'rules with no near miss',
  );
  t.same(
    [...spared].filter((id) => !rules.has(id)),
    [],
    'near misses of unknown rules',
  );
  t.same(
    cases.filter((item) => item.spares?.some((id) => firing(item).includes(id))).map(({ title }) => title),
    [],
  );
  t.same(
    [...rules.values()].filter(({ source, summary }) => !source || !summary),
    [],
  );
});

t.test('no two cases share a title', async (t) => {
  const titles = cases.map(({ title }) => title);
  t.same(
    titles.filter((title, index) => titles.indexOf(title) !== index),
    [],
  );
});

t.test("each catalog entry compiles, names its controller's kinds and accepts its own examples", async (t) => {
  for (const catalog of registry.catalogs) {
    const { lbKinds } = registry.controller(catalog.data.controller);
    const faults = Object.keys(catalog.data.annotations).flatMap((name) => {
      const { entry, readings } = catalog.describe(name);
      const accepts = (text) =>
        readings.some(
          ({ parser, cloudParser }) => ![parser, cloudParser].some((each) => each?.parse(text) instanceof Invalid),
        );
      return [
        ...readings.flatMap((reading) => reading.lbKinds ?? []).filter((kind) => !(kind in lbKinds)),
        ...(entry.examples ?? []).filter((text) => !accepts(text)),
      ].map((fault) => `${name}: ${fault}`);
    });
    t.same(faults, [], catalog.data.controller);
  }
});
