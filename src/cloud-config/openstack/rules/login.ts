import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';
import { sectionIn } from '../../gcfg/dialect.js';
import { placeIn } from '../../setting.js';

const CREDENTIALS = ['password', 'token', 'trustee-password', 'application-credential-secret', 'cert-file', 'cloud'];

export const login: Rule<GcfgConfig> = {
  id: 'cloud-config/openstack-login',
  summary: 'Without use-clouds, [Global] must give auth-url and a credential.',
  source: 'kubernetes/cloud-provider-openstack pkg/client/client.go NewOpenStackClient',
  check(config, report) {
    const global = config.block('Global');
    if (!global) {
      if (config.sections.some((section) => !sectionIn(config.ccm.schema, section))) return;
      report({
        ...placeIn(config.source, [0, 0], 'Global'),
        severity: 'warning',
        message: `The cloud-config has no [Global] section, so unless an installer adds one, ${config.ccm.name} cannot log in.`,
        remedy: 'Add [Global] with auth-url and a credential, or with use-clouds = true.',
      });
      return;
    }
    if (global.isOn('use-clouds')) return;
    // OpenShift's operator turns a file that names a Secret into one that uses clouds.yaml.
    if (config.sections.some(({ entries }) => entries.some(({ name }) => name === 'secret-name'))) return;
    const lacks = (what: string): void => {
      report({
        ...global.at,
        cause: what,
        severity: 'error',
        effect: 'refused',
        message: `[Global] has no ${what}, so ${config.ccm.name} cannot log in and exits at start.`,
        remedy: 'Add it, or set use-clouds = true to take it from clouds.yaml.',
      });
    };
    if (!global.has('auth-url')) lacks('auth-url');
    if (!CREDENTIALS.some((key) => global.has(key))) lacks('password or application-credential-secret');
  },
};
