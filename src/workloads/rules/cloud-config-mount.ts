import type { Rule } from '../../model/finding.js';
import { posix } from 'node:path';
import { asArray, asRecord, asString } from '../../model/object.js';
import { hasPlaceholder } from '../../model/placeholder.js';
import { quote } from '../../model/text.js';
import type { CcmWorkload } from '../workload.js';

/** Whole segments count, and the mount may be the file itself. */
const asFolder = (path: string): string => posix.join('/', path, '/');

export const configMount: Rule<CcmWorkload> = {
  id: 'workload/cloud-config-mount',
  summary: 'The file that --cloud-config names must lie under a volume mount.',
  source: 'kubernetes/cloud-provider plugins.go InitCloudProvider',
  check({ ccm, command, container }, report) {
    const flag = command.get('cloud-config');
    // The Hetzner CCM never opens the file.
    if (!flag?.value.startsWith('/') || ccm.id === 'hcloud-ccm') return;
    const mounts = asArray(asRecord(container.value).volumeMounts).flatMap(
      (mount) => asString(asRecord(mount).mountPath) ?? [],
    );
    const file = asFolder(flag.value);
    if (mounts.some((mount) => hasPlaceholder(mount) || file.startsWith(asFolder(mount)))) return;
    report({
      ...flag.at,
      cause: flag.value,
      severity: 'error',
      effect: 'refused',
      message: `--cloud-config ${quote(flag.value)} is under none of the container's volumeMounts, so ${ccm.name} cannot open it and exits at start.`,
      remedy: 'Mount the Secret, ConfigMap or host path that holds the file there, or correct the path.',
    });
  },
};
