import { parseFlags } from '../grammar/flags.js';
import { asRecord, asStrings, isRecord, metadataOf, resourceOf, valueAt } from '../model/object.js';
import { refusesWords } from './allowance.js';
import { bootstrapFiles, bootstrapSpecOf } from './bootstrap-files.js';
import { Unreadable } from './decode.js';
import { child } from './field.js';
import { controlPlane, kubeletWords, registration } from './kubeadm.js';
import { releaseOf, type Carrier } from './launch.js';
import { readMachineFiles } from './machine-files.js';
import { isPatchFile } from './patches.js';
import { commandLineOf } from './systemd.js';

const KUBELET_FILE =
  /^\/etc\/(?:default|sysconfig)\/kubelet$|\/kubelet\.service(?:\.d\/[^/]+\.conf)?$|\/kubelet\.conf\.d\/[^/]+\.conf$|\/kubelet(?:\/|[-_.])config\.(?:ya?ml|json)$/;
const EDITS_KUBEADM_FILE = /kubeadm(?:-join-config)?\.ya?ml|--cloud-provider/;
const SECTIONS = ['initConfiguration', 'joinConfiguration'];

export const clusterApi: Carrier = (object, reading) => {
  const spec = bootstrapSpecOf(object);
  if (!spec) return;
  const manifest = asRecord(object.value);
  const { apiVersion, kind } = resourceOf(manifest);
  const dialect = { apiVersion, version: releaseOf(valueAt(manifest, ['spec', 'version'])) };
  const files = bootstrapFiles(spec, (path) => KUBELET_FILE.test(path) || isPatchFile(path));
  const readable = files.flatMap(({ path, content }) => {
    if (!(content instanceof Unreadable)) return content ? { path, content } : [];
    reading.unreadable.push(content);
    return [];
  });
  const settings = asRecord(spec.value);
  const sections = [...SECTIONS, 'clusterConfiguration'].map((name) => settings[name]);
  if (refusesWords({ ...spec, value: [sections, readable.map(({ content }) => content.text)] }, reading)) return;
  const { services, configs } = readMachineFiles(readable, reading);
  const commands = asStrings(settings.preKubeadmCommands);
  const shared = { remote: true, scripted: commands.some((command) => EDITS_KUBEADM_FILE.test(command)) };
  const flagsUnseen =
    files.some(({ content }) => !content || content instanceof Unreadable) ||
    commands.some((command) => command.includes('cloud-provider'));
  const isControlPlane =
    kind.startsWith('KubeadmControlPlane') || 'cluster.x-k8s.io/control-plane' in asRecord(metadataOf(manifest).labels);
  const present = SECTIONS.filter((name) => isRecord(settings[name]));
  for (const name of present.length > 0 ? present : ['joinConfiguration']) {
    const section = child(spec, name);
    reading.launches.push({
      component: 'kubelet',
      version: dialect.version,
      ...parseFlags(commandLineOf(services, kubeletWords(section, dialect, reading))),
      ...registration(section, name === 'joinConfiguration' && !isControlPlane),
      ...(flagsUnseen && { home: undefined }),
      ...shared,
      configs,
    });
  }
  for (const launch of controlPlane(child(spec, 'clusterConfiguration'), dialect, reading)) {
    reading.launches.push({ ...launch, remote: true });
  }
};
