/** Runs each case of test/cases/ through the CLI and the webhook. `CASES=aws` picks files by path. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import t from 'tap';
import { loadEngine } from '../src/config/load.js';
import { isService } from '../src/engine/engine.js';
import { ClaimIndex } from '../src/model/claims.js';
import { NodeIndex, sizeOf } from '../src/model/nodes.js';
import { parseYaml } from '../src/yaml/parse.js';
import { caseFolder, loadCases } from './support/cases.js';
import { cli } from './support/cli.js';
import { inProcessWebhook } from './support/webhook.js';

const webhook = inProcessWebhook();
const labels = (findings) => findings.map(({ severity, rule }) => `${severity} ${rule}`).sort();
const objectsOf = (text) => parseYaml(text).filter(Boolean);

async function throughCli(testCase, args) {
  const { code, stdout, stderr } = await cli(['check', ...args, '--output', 'json']);
  assert.notEqual(code, 2, stderr);
  const { findings } = JSON.parse(stdout);
  const said = findings.map(({ message, remedy, field }) => `${field}: ${message} ${remedy}`).join('\n');
  assert.deepEqual(
    labels(findings),
    [...testCase.findings].sort(),
    `check found:\n${labels(findings).join('\n')}\n${said}`,
  );
  assert.equal(code, findings.some(({ severity }) => severity === 'error') ? 1 : 0);
  for (const text of testCase.mentions ?? []) assert.ok(said.includes(text), `no mention of ${text} in:\n${said}`);
  for (const text of testCase.never ?? []) assert.ok(!stdout.includes(text), `${text} is in the output`);
  if (testCase.at)
    assert.deepEqual(
      findings.map(({ line, column }) => `${line}:${column}`),
      testCase.at,
    );
}

/** What the Load Balancer Controller's or Auto Mode's own webhook does before ours validates. */
function withInjectedClass(object, old, { controllers = [] }) {
  const lbc = controllers.find(({ id, serviceMutator }) => id === 'aws-lbc' && serviceMutator !== false);
  const auto = controllers.find(({ id }) => id === 'eks-auto');
  const injected = lbc ? (lbc.loadBalancerClass ?? 'service.k8s.aws/nlb') : auto && 'eks.amazonaws.com/nlb';
  const loadBalancerClass = old ? old.spec?.loadBalancerClass : injected;
  if (object.spec?.type !== 'LoadBalancer' || !loadBalancerClass) return object;
  return { ...object, spec: { loadBalancerClass, ...object.spec } };
}

function assertBuilds(expected, { outcomes }) {
  assert.equal(outcomes.length, 1, 'builds needs a certain owner');
  const { lb } = outcomes[0].fate;
  const targets = lb?.controller.targets(lb);
  const builds = lb && {
    owner: lb.controller.id,
    kind: lb.kind,
    exposure: lb.exposure,
    ports: lb.controller.listeners(lb).map(({ port }) => port),
    tlsPorts: lb.controller.listeners(lb).flatMap(({ port, tls }) => (tls ? [port] : [])),
    sourceRanges: lb.controller.sourceRanges(lb),
    targets: Array.isArray(targets) ? sizeOf(targets) : targets,
  };
  for (const [key, value] of Object.entries(expected)) assert.deepEqual(builds?.[key] ?? null, value, key);
}

async function throughWebhook(testCase, engine, facts) {
  Object.assign(webhook.backend, { engine, facts, logs: [] });
  const stored = objectsOf(testCase.previous ?? '');
  const found = [];
  for (const sent of objectsOf(testCase.input)) {
    const old = stored.find(({ kind, metadata }) => kind === sent.kind && metadata.name === sent.metadata.name);
    const mutated = await webhook.mutate(sent, old);
    assert.deepEqual((await webhook.mutate(mutated.object, old)).object, mutated.object, 'mutation is idempotent');
    const object = isService(sent) ? withInjectedClass(mutated.object, old, engine.config) : sent;
    const response = await webhook.validate(object, old);
    const { findings } = webhook.backend.decisions.at(-1);
    assert.equal(response.allowed, !findings.some(({ severity }) => severity === 'error'));
    const output = JSON.stringify([response, webhook.backend.logs]);
    for (const text of testCase.never ?? []) assert.ok(!output.includes(text), `${text} is in the response or log`);
    found.push(...findings);
    facts.claims.set(
      `${sent.metadata?.namespace}/${sent.metadata?.name}`,
      engine.claims(engine.evaluate({ object, facts })),
    );
  }
  assert.deepEqual(
    labels(found),
    [...(testCase.webhook ?? testCase.findings)].sort(),
    `the webhook found:\n${found.map(({ message }) => message).join('\n')}`,
  );
}

async function verify(testCase) {
  const { folder, args } = caseFolder(testCase);
  await throughCli(testCase, args);
  const engine = await loadEngine({ config: join(folder, 'config.json') });
  const facts = { nodes: testCase.nodes && new NodeIndex(), claims: new ClaimIndex() };
  for (const node of testCase.nodes ?? []) facts.nodes.set(node);
  if (testCase.builds) {
    const [old] = objectsOf(testCase.previous ?? '');
    assertBuilds(
      testCase.builds,
      engine.evaluate({ object: objectsOf(testCase.input).at(-1), old, facts, file: testCase.file }),
    );
  }
  if (testCase.webhook !== false) await throughWebhook(testCase, engine, facts);
}

for (const testCase of loadCases(process.env.CASES)) {
  const failure = await verify(testCase).catch((error) => error);
  if (!failure) t.pass(testCase.title);
  else
    t.fail(testCase.title, {
      why: failure.message,
      found: failure.actual,
      wanted: failure.expected,
      at: null,
      stack: failure.code ? '' : failure.stack,
    });
}
