import type { Rule } from '../../../model/finding.js';
import { ownChange } from '../../../service/changes/own-change.js';
import type { Change } from '../../../service/provider.js';
import { quote } from '../../../model/text.js';
import { proxyVersion } from '../build.js';
import type { Settings } from '../settings.js';
import { ccmSource } from '../sources.js';

export const ignoredFieldChange: Rule<Change<Settings>> = {
  id: 'openstack/ignored-field-change',
  summary: 'An update changes spec.loadBalancerIP or spec.sessionAffinity, which a live load balancer does not follow.',
  source: ccmSource('ensureFloatingIP, ensureOctaviaPool'),
  check: ownChange((before, after, report) => {
    const ignored = (field: 'loadBalancerIP' | 'sessionAffinity', kept: string): void => {
      const value = after.service[field];
      if (value === undefined || value === before.service[field] || before.service.ingress.includes(value)) return;
      report({
        severity: 'warning',
        path: ['spec', field],
        cause: value,
        message: `spec.${field}: the change to ${quote(value)} is silently ignored, as the OpenStack CCM keeps ${kept}.`,
        remedy: 'Undo the change, or delete the Service and create it again with it.',
        effect: 'ignored',
      });
    };
    const getsFloatingIP = before.exposure === 'private' && after.exposure === 'public';
    if (!getsFloatingIP) ignored('loadBalancerIP', 'the address that the load balancer has');
    if (proxyVersion(before) === proxyVersion(after)) ignored('sessionAffinity', 'the persistence of existing pools');
  }),
};
