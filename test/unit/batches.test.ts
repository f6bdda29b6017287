import t from 'tap';
import { readAhead } from '../../src/cli/input/read-ahead.js';
import { createBatcher } from '../../src/webhook/batches.js';

/** Each reading of the clock is `step` milliseconds after the last. */
function tick(t, step) {
  let now = 0;
  t.capture(performance, 'now', () => (now += step));
}

async function orderOf(names) {
  const inBatch = createBatcher();
  const order = [];
  const job = (name) => () => (order.push(`run ${name}`), name);
  await Promise.all(names.map(async (name) => void (await inBatch(job(name)).then((it) => order.push(`got ${it}`)))));
  return order;
}

void t.test('jobs that arrive together all run before any is answered', async (t) => {
  tick(t, 0);
  t.same(await orderOf(['a', 'b', 'c']), ['run a', 'run b', 'run c', 'got a', 'got b', 'got c']);
});

void t.test('slow jobs do not hold back the answers before them', async (t) => {
  tick(t, 50);
  t.same(await orderOf(['a', 'b', 'c']), ['run a', 'got a', 'run b', 'got b', 'run c', 'got c']);
});

void t.test('a job that throws fails alone', async (t) => {
  const inBatch = createBatcher();
  const results = await Promise.allSettled(['1', '{', '3'].map((text) => inBatch(() => JSON.parse(text))));
  t.match(results, [{ value: 1 }, { reason: SyntaxError }, { value: 3 }]);
});

void t.test('a flood within one turn is not queued without end', async (t) => {
  tick(t, 50);
  const inBatch = createBatcher();
  let ran = 0;
  const results = Array.from({ length: 1000 }, () => inBatch(() => ran++));
  t.ok(ran > 950, `${ran} have run already`);
  t.same(await Promise.all(results), [...results.keys()]);
});

void t.test('reading ahead keeps every item in order, and holds little at a time', async (t) => {
  for (const size of [0, 1000, 1_000_000]) {
    let made = 0;
    const items = (function* () {
      while (made < 200) yield made++;
    })();
    const seen = [];
    let lead = 0;
    for (const item of readAhead(items, () => ' '.repeat(size))) lead = Math.max(lead, made - seen.push(item));
    t.same(seen, [...Array(200).keys()]);
    t.ok(lead * size < 100_000, `${lead} items of ${size} characters are held`);
  }
});
