import type { Rule } from '../../model/finding.js';
import type { CcmWorkload } from '../workload.js';

export const untaggedCloud: Rule<CcmWorkload> = {
  id: 'workload/untagged-cloud',
  summary: 'The Hetzner CCM has no cluster id, so it needs --allow-untagged-cloud.',
  source: 'hetznercloud/hcloud-cloud-controller-manager main.go cloudInitializer',
  check({ ccm, command }, report) {
    if (ccm.id !== 'hcloud-ccm' || command.isOn('allow-untagged-cloud', false)) return;
    report({
      ...(command.get('allow-untagged-cloud') ?? command).at,
      cause: '',
      severity: 'error',
      effect: 'refused',
      message: `--allow-untagged-cloud is not on, so ${ccm.name} exits at start.`,
      remedy: 'Add --allow-untagged-cloud. It is logged as deprecated, and is still required.',
    });
  },
};
