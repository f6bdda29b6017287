import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { loadEngine } from '../../src/config/load.js';
import { folderWith, ROOT } from '../support/cli.js';
import { service } from '../support/objects.js';

const load = (text, files = {}) =>
  loadEngine({ config: join(folderWith({ 'config.yaml': text, ...files }), 'config.yaml') });
const POLICY = 'name: a\nmatch: {kinds: [Service]}\nmessage: No.\n';

t.test('a bad config names the key, its place and the nearest choice', async (t) => {
  const refusals = {
    'mode: enforce\nprovder: aws': /config\.yaml:2:1: provder: unknown key "provder"\. Did you mean provider\?/,
    'controllers:\n  - {id: aws-lbc, serviceMutater: false}':
      /:2:19: controllers\[0\]\.serviceMutater: .*Did you mean serviceMutator\?/,
    'controllers: [aws-cmm]': /controllers\[0\]\.id: .*Did you mean aws-ccm\?/,
    'kubernetesVersion: 1.30': /kubernetesVersion: .*in quotes/,
    'mode: Enforce': /mode: expected enforce, warn or audit, not "Enforce"/,
    'rules: {aws/no-ownr: off}': /rules\[aws\/no-ownr\]: no rule has this id\. Did you mean aws\/no-owner\?/,
    'waivable: [aws/*, nope]': /waivable\[1\]: no rule has this id/,
    'policies: [{name: a, match: {kinds: [A]}, schema: {}}]': /policies\[0\]\.message: this key needs a value/,
    'mode: 👩‍💻 a\u200d': /not "👩‍💻 a\\u200d"/,
    'mode: [': /config\.yaml:\d+:\d+: /,
    '- mode': /expected one map/,
    'policies: [gone.yaml]': /gone\.yaml: no such file/,
    'overlays: [{controller: aws-ccm, annotations: {x: {summary: a, source: b, onInvalid: rejected, value: {type: custom, name: c}}}}]':
      /overlays\[0\]\.annotations\.x.*no grammar is named c/,
  };
  for (const [text, message] of Object.entries(refusals)) await t.rejects(load(text), { message }, text);
});

t.test("a policy's fault is placed in its own file", async (t) => {
  for (const schema of ['{requird: [spec]}', '{pattern: "(?=a)"}', '{$async: true}']) {
    await t.rejects(load('policies: [p.yaml]', { 'p.yaml': `${POLICY}schema: ${schema}` }), {
      message: /p\.yaml:4:1: schema: /,
    });
  }
  await t.rejects(load('policies: [p.yaml, p.yaml]', { 'p.yaml': `${POLICY}schema: {}` }), {
    message: 'another policy has this name',
  });
});

t.test('a config as people save it', async (t) => {
  const { config } = await load(
    Buffer.from('\uFEFF---\r\nmode: warn\r\nrules:\r\n  # none yet\r\ncontrollers: [aws-ccm]\r\n', 'utf16le'),
  );
  t.same(config, { mode: 'warn', controllers: [{ id: 'aws-ccm' }] });
});

t.test('modes by namespace', async (t) => {
  const engine = await load('mode: audit\nnamespaceModes: {prod-eu: warn, prod-*: enforce}');
  t.same(['prod-eu', 'prod-us', 'dev', undefined].map(engine.modeIn), ['warn', 'enforce', 'audit', 'audit']);
  const sorted = await load("namespaceModes: {'*': audit, prod*: enforce, prod-*: warn, prod-eu: audit}");
  t.same(['prod-eu', 'prod-us', 'prod', 'dev'].map(sorted.modeIn), ['audit', 'warn', 'enforce', 'audit']);
});

t.test('each example policy fires, and lets a Service that complies pass', async (t) => {
  const folder = join(ROOT, 'policies/examples');
  const names = readdirSync(folder);
  const engine = await load({ controllers: ['aws-ccm'], policies: names.map((name) => join(folder, name)) });
  const fired = (short) =>
    engine.evaluate({ object: service(short, 'aws-ccm'), facts: {} }).findings.map(({ rule }) => rule);
  t.same(
    fired({ ports: [5432] }),
    names.map((name) => `policy/${name.replace('.yaml', '')}`),
  );
  t.same(
    fired({
      annotations: { 'additional-resource-tags': 'env=prod, team=shop' },
      spec: { loadBalancerSourceRanges: ['10.0.0.0/8'] },
    }),
    [],
  );
});
