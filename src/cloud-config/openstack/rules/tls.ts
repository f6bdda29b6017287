import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';
import { parseSwitch } from '../../gcfg/values.js';
import { checkChoice } from '../../setting.js';

export const tls: Rule<GcfgConfig> = {
  id: 'cloud-config/openstack-tls',
  summary: 'tls-insecure is text in which only true counts, and cert-file and key-file work only as a pair.',
  source: 'kubernetes/cloud-provider-openstack pkg/client/client.go NewOpenStackClient',
  check(config, report) {
    const global = config.block('Global');
    if (!global) return;
    const insecure = global.get('tls-insecure');
    if (parseSwitch(insecure?.value) !== false) {
      checkChoice(
        insecure,
        { values: ['true', 'false'], severity: 'warning', otherwise: `${config.ccm.name} still verifies certificates` },
        report,
      );
    }
    const [present, absent] = global.has('cert-file') ? ['cert-file', 'key-file'] : ['key-file', 'cert-file'];
    const alone = global.has(absent) ? undefined : global.filled(present);
    if (!alone) return;
    report({
      ...alone.at,
      severity: 'warning',
      effect: 'ignored',
      message: `${present} is ignored without ${absent}, so ${config.ccm.name} offers no client certificate.`,
      remedy: `Set ${absent} too, or remove ${present}.`,
    });
  },
};
