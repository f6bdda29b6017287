import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import t from 'tap';
import { containersOf } from '../../src/carriers/containers.js';
import { createDecoder } from '../../src/carriers/decode.js';
import { rootField } from '../../src/carriers/field.js';
import { loadEngine } from '../../src/config/load.js';
import { textFile } from '../../src/model/object.js';
import { unmetFormat } from '../../src/nodes/provider-id.js';
import { cli, folderWith } from '../support/cli.js';

const engine = await loadEngine({ provider: 'aws' });
const findingsOf = (object) => engine.evaluate({ object, facts: {}, file: 'in' }).findings;
const zipped = (size) => ({ text: gzipSync(Buffer.alloc(size, 'a')).toString('base64'), at: { path: [] } });

t.test('the size limit holds for all the files of an object together', async (t) => {
  const decode = createDecoder();
  t.equal(decode(zipped(600_000), 'gzip+base64').text.length, 600_000);
  t.match(decode(zipped(600_000), 'gzip+base64'), { tooLarge: true });
  const files = [{ path: '/etc/default/kubelet', encoding: 'gzip+base64', content: zipped(2_000_000).text }];
  const object = { apiVersion: 'bootstrap.cluster.x-k8s.io/v1beta2', kind: 'KubeadmConfig', spec: { files } };
  t.strictSame(
    findingsOf(object).map(({ rule, severity }) => `${severity} ${rule}`),
    ['error kubelet/unreadable'],
  );
});

t.test('a container expands the variables that have a literal value', async (t) => {
  const env = [
    { name: 'A', value: '1' },
    { name: 'B', value: '$(A)$(C)' },
    { name: 'C', valueFrom: {} },
  ];
  const container = {
    image: 'example.com:5000/a/b:v1@sha256:0',
    command: ['run'],
    args: ['$(B)', '$$(A)', '$(C)'],
    env,
  };
  const [{ words, image }] = containersOf(rootField({ containers: [container] }));
  t.strictSame(
    words.map(({ text }) => text),
    ['run', '1$(C)', '$(A)', '$(C)'],
  );
  t.strictSame(image, { name: 'b', tag: 'v1' });
});

t.test("no machine file makes a rule throw, or shows another flag's value", async (t) => {
  const piece = fc.constantFrom(
    ...[
      '\n',
      ' ',
      '"',
      "'",
      '\\',
      '=',
      '#',
      '$',
      '--',
      '[Service]\n',
      'Environment=',
      'ExecStart=/bin/kubelet ',
      '\nKUBELET_EXTRA_ARGS=',
    ],
    ...[
      ' --cloud-provider=a ',
      ' --cloud-config ',
      ' --node-ip=::,:: ',
      ' --token=hunter2 ',
      ' --token hunter2 ',
      '\nTOKEN=hunter2\n',
    ],
  );
  const staysQuiet = (pieces) => {
    for (const { rule, message, remedy } of findingsOf(textFile('kubelet.service.d/a.conf', pieces.join('')))) {
      assert.notEqual(rule, 'ccm-guard/rule-failed');
      assert.doesNotMatch(message + remedy, /hunter2/);
    }
  };
  t.doesNotThrow(() =>
    fc.assert(fc.property(fc.array(piece, { size: 'medium' }), staysQuiet), { seed: 4, numRuns: 500 }),
  );
});

t.test('a line that holds a credential gets no source frame', async (t) => {
  const folder = folderWith({
    kubelet: 'KUBELET_EXTRA_ARGS=--cloud-provider=aws --manifest-url-header=Authorization:hunter2\n',
  });
  const { stdout } = await cli(['check', folder]);
  t.match(stdout, 'kubelet/cloud-provider');
  t.notMatch(stdout, 'hunter2');
});

const VM = 'azure:///subscriptions/s/resourceGroups/g/providers/Microsoft.Compute';

for (const [provider, accepted, refused] of [
  [
    'aws',
    ['aws:///a/i-0', 'aws:////i-0', 'i-0', 'aws:///a/b/fargate-ip-1', 'eks-hybrid:///r/c/mi-0'],
    ['aws://i-0', 'aws', 'aws:///i-0/a'],
  ],
  ['gcp', ['gce://p/z/n'], ['gce://z/n', 'gce:///z/n', 'gce://p/z/n/', 'gcp://p/z/n']],
  [
    'azure',
    [`${VM}/virtualMachines/n`, `${VM}/virtualMachineScaleSets/n/virtualMachines/0`],
    [VM.toLowerCase(), VM.replace('///', '//')],
  ],
  ['openstack', ['openstack:///id', 'openstack://region/id', '/id'], ['openstack://id', 'id', 'aws:///id']],
  ['hetzner', ['hcloud://1', 'hrobot://1', 'hcloud://bm-1'], ['hcloud:///1', 'hcloud://web', 'hetzner://1', '1']],
  ['digitalocean', ['digitalocean://1'], ['digitalocean:///1', 'do://1', '1']],
]) {
  t.strictSame(
    [...accepted, ...refused].filter((id) => unmetFormat(id, provider)),
    refused,
    `provider ids of ${provider}`,
  );
}

t.test('UTF-16 is read by the Azure CCM, and not by systemd or gcfg', async (t) => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}\r\n`, 'utf16le');
  const folder = folderWith({
    '20-cloud.conf': utf16('[Service]\r\nEnvironment="KUBELET_EXTRA_ARGS=--cloud-provider=external"'),
    'azure.json': utf16('{"tenantId": "t", "resourceGroup": "é丢乜", "vmType": "vms"}'),
    'cloud.conf': utf16('[Global]\r\nZone = eu-west-1a'),
    'other.conf': utf16('[Unit]'),
  });
  const { findings } = JSON.parse((await cli(['check', folder, '--output', 'json'])).stdout);
  t.same(
    findings.map(({ rule }) => rule),
    ['kubelet/unreadable', 'cloud-config/azure-unsupported-value', 'cloud-config/syntax'],
  );
});
