import type { Located } from '../model/located.js';
import { embeddedDocuments } from './embedded-yaml.js';
import type { KubeletConfig, Reading } from './launch.js';
import { isPatchFile, readPatch } from './patches.js';
import { isUnit, readEnvironmentFile, readUnit, type KubeletService } from './systemd.js';

const ENVIRONMENT_FILE = /(?:^|\/)(?:kubelet|environment|[^/]+\.env)$/;
const KUBELET_CONFIGURATION = /\bkind"?[ \t]*:[ \t]*["']?KubeletConfiguration\b/;

export const isEnvironmentFile = (path: string): boolean => ENVIRONMENT_FILE.test(path);

/** What a machine's files say about its kubelet. */
export interface Machine {
  /** In the order that systemd applies them: units by name, then environment files. */
  readonly services: KubeletService[];
  readonly configs: KubeletConfig[];
}

export function readMachineFiles(files: readonly { path: string; content: Located }[], reading: Reading): Machine {
  const units: KubeletService[] = [];
  const environments: KubeletService[] = [];
  let configs: KubeletConfig[] = [];
  for (const { path, content } of files.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    if (isPatchFile(path)) configs = configs.concat(readPatch(content, reading));
    else if (isUnit(content.text)) units.push(readUnit(content, path, reading));
    else if (KUBELET_CONFIGURATION.test(content.text)) {
      // The kubelet reads only the first document.
      const [field] = embeddedDocuments(content, reading);
      if (field) configs.push({ field, whole: true });
    } else environments.push(readEnvironmentFile(content, path));
  }
  return { services: [...units, ...environments], configs };
}
