import type { Rule } from '../../../../model/finding.js';
import { figure } from '../../../../model/text.js';
import type { LoadBalancer } from '../../../../service/load-balancer.js';
import { inEffect } from '../../ignores/common.js';
import { groupsOf } from '../../security-groups.js';
import { isLbc } from '../../settings.js';
import { isStated, QUOTAS_SOURCE, type quotas } from '../quotas.js';

interface Attachment {
  readonly name: string;
  readonly quota: keyof typeof quotas;
  readonly noun: string;
  count(lb: LoadBalancer): number;
}

const distinct = (lb: LoadBalancer, name: string): number => (inEffect(lb, name) ? new Set(lb.list(name)).size : 0);

const securityGroups = (lb: LoadBalancer): number =>
  (groupsOf(lb) === 'own' ? distinct(lb, 'security-groups') || 1 : 1) + distinct(lb, 'extra-security-groups');

const ATTACHMENTS: readonly Attachment[] = [
  {
    name: 'ssl-cert',
    quota: 'nlbCertificates',
    noun: 'certificates besides the default one',
    count: (lb) => (isLbc(lb) ? distinct(lb, 'ssl-cert') - 1 : 0),
  },
  { name: 'security-groups', quota: 'securityGroups', noun: 'security groups', count: securityGroups },
  {
    name: 'extra-security-groups',
    quota: 'securityGroups',
    noun: 'security groups',
    count: (lb) => (lb.has('security-groups') ? 0 : securityGroups(lb)),
  },
];

export const attachmentQuota: Rule<LoadBalancer> = {
  id: 'aws/attachment-quota',
  summary:
    'More certificates or security groups than a load balancer may have. An error only if the config states the quota.',
  source: QUOTAS_SOURCE,
  check(lb, report) {
    for (const attachment of ATTACHMENTS) {
      const { name, quota, noun } = attachment;
      const used = lb.has(name) ? attachment.count(lb) : 0;
      if (used <= lb.quota(quota)) continue;
      report({
        severity: isStated(lb, quota) ? 'error' : 'warning',
        path: lb.path(name),
        cause: '',
        size: used,
        message: `${lb.label(name)} gives the load balancer ${figure(used)} ${noun}; the quota is ${figure(lb.quota(quota))}, and AWS refuses more.`,
        remedy: `List fewer, or have AWS raise the quota and state it as quotas.${quota} in the config.`,
        effect: 'refused-by-cloud',
      });
    }
  },
};
