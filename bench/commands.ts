/** Every other command, output and kind of input, small and large, against `check` on the same objects. */
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toYaml } from '../src/yaml/write.js';
import { folderWith, ROOT } from '../test/support/cli.js';
import { service } from '../test/support/objects.js';
import { asStream, documents, ours, race } from './support/commands.js';
import { typicalService } from './support/inputs.js';
import { printTable } from './support/measure.js';

const SIZES = [1, 2000, 20_000];
const EXAMPLES = join(ROOT, 'policies/examples');

const configMap = (name, data) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, namespace: 'kube-system' },
  data,
});

/** One in five has a fault, and `fix` can mend the Service's. */
const classic = (index) =>
  service(
    {
      name: `web-${index}`,
      ports: [80, 443],
      annotations: { internal: index % 5 ? 'true' : true, 'connection-idle-timeout': '60' },
    },
    'aws-ccm',
  );
const kubelet = (index) =>
  configMap('kubelet-config', {
    kubelet: toYaml({
      apiVersion: 'kubelet.config.k8s.io/v1beta1',
      kind: 'KubeletConfiguration',
      maxPods: index,
      ...(index % 5 === 0 && { cloudProvider: 'aws' }),
    }),
  });
const cloudConfig = (index) =>
  configMap(`cloud-config-${index}`, {
    'cloud.conf': `[Global]\nKubernetesClusterID = c${index}\nNodeIPFamilies = ${index % 5 ? 'ipv4' : 'ipv4,ipv6'}\n`,
  });

function contestantsFor(size) {
  const fixable = asStream(documents(size, classic));
  const cwd = folderWith({
    'services.yaml': asStream(documents(size, typicalService)),
    'list.yaml': toYaml({
      apiVersion: 'v1',
      kind: 'List',
      items: Array.from({ length: size }, (_, index) => classic(index)),
    }),
    'classic.yaml': fixable,
    'kubelet.yaml': asStream(documents(size, kubelet)),
    'cloud.yaml': asStream(documents(size, cloudConfig)),
    'ccm-guard.json': { controllers: ['aws-ccm', 'aws-lbc'] },
    'policies.json': {
      controllers: ['aws-ccm', 'aws-lbc'],
      policies: readdirSync(EXAMPLES).map((name) => join(EXAMPLES, name)),
    },
  });
  const fix = ours(cwd, 'fix', 'copy.yaml');
  const commands = [
    ...['json', 'sarif', 'github', 'junit', 'policyreport', 'html'].map((format) => `check services.yaml -o ${format}`),
    'check services.yaml',
    'check services.yaml --config policies.json',
    'check services.yaml --previous services.yaml',
    'explain services.yaml',
    'check classic.yaml',
    'fix classic.yaml --dry-run',
    'migrate classic.yaml --to aws-lbc',
    'check list.yaml',
    'fix list.yaml --dry-run',
    'check kubelet.yaml',
    'check cloud.yaml',
  ];
  return {
    ...Object.fromEntries(commands.map((command) => [command, ours(cwd, ...command.split(' '))])),
    'fix classic.yaml': () => (writeFileSync(join(cwd, 'copy.yaml'), fixable), fix()),
  };
}

export default async function run() {
  const results = [];
  for (const size of SIZES) results.push(await race(contestantsFor(size), 3));
  const largest = results.at(-1);
  const plainCheck = (command) =>
    largest[/kubelet|cloud/.test(command) ? 'check services.yaml' : `check ${command.split(' ')[1]}`];
  const rows = Object.keys(largest).map((command) => [
    `\`${command}\``,
    ...results.map((result) => result[command].ms),
    largest[command].ms / plainCheck(command).ms,
  ]);
  printTable(
    'Commands, in ms',
    ['Command', ...SIZES.map((size) => `${size.toLocaleString('en')} objects`), '× check, largest'],
    rows,
  );
}
