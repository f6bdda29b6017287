import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';
import { checkChoice } from '../../setting.js';

const PROVIDERS = ['amphora', 'amphorav2', 'octavia', 'ovn', 'f5'];

export const loadBalancer: Rule<GcfgConfig> = {
  id: 'cloud-config/openstack-load-balancer',
  summary: 'lb-version, lb-provider and container-store take fixed values, and ovn needs lb-method SOURCE_IP_PORT.',
  source: 'kubernetes/cloud-provider-openstack pkg/openstack/openstack.go ReadConfig',
  check(config, report) {
    const section = config.block('LoadBalancer');
    if (!section || section.isOn('enabled') === false) return;
    const { name } = config.ccm;
    const provider = section.get('lb-provider');
    const unsupported = { severity: 'warning', otherwise: `${name} logs it as unsupported and carries on` } as const;
    checkChoice(
      section.get('lb-version'),
      { values: ['v2'], severity: 'error', otherwise: `${name} exits at start` },
      report,
    );
    checkChoice(provider, { values: PROVIDERS, ...unsupported }, report);
    checkChoice(section.get('container-store'), { values: ['barbican', 'external'], ...unsupported }, report);
    const method = section.get('lb-method');
    if (provider?.value !== 'ovn' || method?.value === 'SOURCE_IP_PORT') return;
    report({
      ...(method ?? provider).at,
      severity: 'warning',
      effect: 'refused-by-cloud',
      message: `${method?.label ?? 'The default lb-method, ROUND_ROBIN,'} is not one that lb-provider ovn supports, so each Service that does not override it fails.`,
      remedy: 'Set lb-method = SOURCE_IP_PORT.',
    });
  },
};
