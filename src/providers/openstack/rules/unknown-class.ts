import type { Rule } from '../../../model/finding.js';
import { didYouMean, quote } from '../../../model/text.js';
import { isInternal } from '../build.js';
import type { Octavia } from '../settings.js';
import { ccmSource } from '../sources.js';

/** For an internal load balancer, the class is looked up only for those of these that the Service lacks. */
const CLASS_FALLBACKS = ['network-id', 'subnet-id', 'member-subnet-id'];

export const unknownClass: Rule<Octavia> = {
  id: 'openstack/unknown-class',
  summary: 'The class annotation names no LoadBalancerClass section of cloud.conf. It needs the classes setting.',
  source: ccmSource('getNetworkID, checkService'),
  check(lb, report) {
    const { classes } = lb.settings;
    const name = lb.string('class');
    if (name === undefined || classes === undefined || classes.includes(name)) return;
    if (isInternal(lb) && CLASS_FALLBACKS.every((key) => lb.has(key))) return;
    report({
      severity: 'error',
      path: lb.path('class'),
      cause: name,
      message: `${lb.label('class')}: ${quote(name)} is no LoadBalancerClass of cloud.conf, so the OpenStack CCM fails at every sync.`,
      remedy: `Name a class of cloud.conf, or remove it.${didYouMean(name, classes)}`,
      effect: 'refused',
    });
  },
};
