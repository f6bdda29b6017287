import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';

export const tokenUrl: Rule<GcfgConfig> = {
  id: 'cloud-config/gce-token-url',
  summary: 'token-url = nil selects default credentials in the CCM, but the autoscaler takes it as a URL.',
  source: 'kubernetes/autoscaler cluster-autoscaler/cloudprovider/gce/gce_manager.go CreateGceManager',
  check(config, report) {
    const url = config.block('global')?.get('token-url');
    if (url?.value !== 'nil' || !config.autoscaler) return;
    report({
      ...url.at,
      severity: 'error',
      effect: 'refused',
      message: `token-url = nil is fine for ${config.ccm.name}, but ${config.autoscaler.name} takes it as a URL and never gets a token.`,
      remedy: 'Give the autoscaler a file of its own without token-url.',
    });
  },
};
