import { parseFlags } from '../grammar/flags.js';
import type { Problem } from '../model/finding.js';
import { derive, type Located } from '../model/located.js';
import { asRecord } from '../model/object.js';
import { flagWord, parseTaint } from './arguments.js';
import { child, textOf, textsOf, type Field } from './field.js';
import { EXTERNAL, type Carrier, type Reading } from './launch.js';

const NAME = 'cloud-provider-name';
const CONFIG = 'cloud-provider-config';
const DISABLE = 'disable-cloud-controller';
const OWN_KEY =
  /^(?:(?:kubelet|kube-apiserver|kube-controller-manager)-arg\+?|cloud-provider-(?:name|config)|disable-cloud-controller)$/;

/** rancher/rke2 pkg/cli/cmds/root.go validateCloudProvider */
const BUNDLED = new Set(['rancher-vsphere', 'harvester', 'ovirt']);

/** A key that ends in `+` adds to the list of an earlier file. */
const listAt = (config: Field, key: string): Located[] =>
  [key, `${key}+`].flatMap((name) => textsOf(child(config, name)));

/** k3s-io/k3s pkg/util/args.go GetArgs: leading dashes are optional, and a name alone means true. */
const wordsAt = (config: Field, key: string): Located[] =>
  listAt(config, key).map((arg) =>
    derive(arg, `--${arg.text.replace(/^-+/, '')}${arg.text.includes('=') ? '' : '=true'}`),
  );

/** The `--cloud-provider` that RKE2 makes of its own settings (rancher/rke2 pkg/rke2/rke2_linux.go initStaticPodExecutor). */
function providerWords(config: Field, reading: Reading): Located[] {
  const name = textOf(child(config, NAME));
  const note = (key: string, problem: Pick<Problem, 'severity' | 'message' | 'remedy'>): void => {
    reading.toolProblems.push({ ...config.locate([key]), cause: key, ...problem });
  };
  if (!name?.text) {
    const message = `${CONFIG} is set without ${NAME}, so RKE2 does not start.`;
    const remedy = `Set ${NAME}: external, or remove ${CONFIG}.`;
    if (asRecord(config.value)[CONFIG]) note(CONFIG, { severity: 'error', message, remedy });
    return [];
  }
  if (asRecord(config.value)['node-external-ip']) {
    const message = `node-external-ip is set together with ${NAME}, so RKE2 does not start.`;
    note('node-external-ip', {
      severity: 'error',
      message,
      remedy: 'Remove node-external-ip; the CCM reports the addresses.',
    });
  }
  if (name.text !== 'aws')
    return [flagWord('cloud-provider', BUNDLED.has(name.text) ? derive(name, 'external') : name)];
  note(NAME, {
    severity: 'warning',
    message: `${NAME} is "aws", which RKE2 drops: it only names the node after the instance, and sets no --cloud-provider.`,
    remedy: `Set ${NAME}: external and node-name-from-cloud-provider-metadata: true.`,
  });
  return [];
}

/** The config.yaml of k3s or RKE2, which pass `external` only while their built-in CCM is on. */
export const k3s: Carrier = (config, reading) => {
  const settings = asRecord(config.value);
  if (!Object.keys(settings).some((key) => OWN_KEY.test(key))) return;
  const disabled = settings[DISABLE] === true || settings[DISABLE] === 'true';
  // A node that joins a server takes that switch from the server.
  const builtIn = !disabled && settings.server === undefined;
  reading.launches.push(
    {
      component: 'kubelet',
      ...parseFlags([...providerWords(config, reading), ...wordsAt(config, 'kubelet-arg')]),
      presets: builtIn ? EXTERNAL : {},
      taints: listAt(config, 'node-taint').map(parseTaint),
      home: disabled ? config.locate([DISABLE]) : undefined,
    },
    { component: 'kube-apiserver', ...parseFlags(wordsAt(config, 'kube-apiserver-arg')) },
    { component: 'kube-controller-manager', ...parseFlags(wordsAt(config, 'kube-controller-manager-arg')) },
  );
};
