import type { Rule } from '../../model/finding.js';
import type { CcmWorkload } from '../workload.js';

export const missingConfig: Rule<CcmWorkload> = {
  id: 'workload/missing-cloud-config',
  summary: 'The OpenStack and Azure CCMs cannot start without a cloud-config.',
  source: 'kubernetes/cloud-provider-openstack pkg/openstack/openstack.go ReadConfig',
  check({ ccm, command }, report) {
    if (!ccm.needsConfig || command.get('cloud-config')?.value) return;
    const azure = ccm.id === 'azure-ccm';
    if (azure && command.isOn('enable-dynamic-reloading', false) && command.get('cloud-config-secret-name')?.value)
      return;
    report({
      ...command.at,
      cause: '',
      severity: 'error',
      effect: 'refused',
      message: `--cloud-config is missing, so ${ccm.name} exits at start.`,
      remedy: `Mount the file and give its path in --cloud-config${azure ? ', or set both --enable-dynamic-reloading and --cloud-config-secret-name' : ''}.`,
    });
  },
};
