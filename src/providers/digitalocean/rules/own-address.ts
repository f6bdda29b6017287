import { isPrivate, parseAddress } from '../../../grammar/address.js';
import type { Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import { isLive } from '../../../service/status.js';
import { asksInternal } from '../access.js';
import type { Ocean } from '../settings.js';
import { ccmSource } from '../sources.js';

export const ownAddress: Rule<Ocean> = {
  id: 'digitalocean/own-address',
  summary: 'The ip annotation takes a public address that the account brought, for an external load balancer.',
  source: ccmSource('EnsureLoadBalancer, getLoadBalancerIP'),
  check(lb, report) {
    const text = lb.string('ip');
    const address = text === undefined || isLive(lb.service) ? undefined : parseAddress(text);
    if (text === undefined || !address || !(isPrivate(address) || asksInternal(lb))) return;
    report({
      severity: 'warning',
      path: lb.path('ip'),
      cause: text,
      message: `${lb.label('ip')} takes a public address that the account brought to DigitalOcean (BYOIP), but ${asksInternal(lb) ? 'the load balancer is internal' : `${quote(text)} is private`}. DigitalOcean may refuse it.`,
      remedy: 'Remove it.',
    });
  },
};
