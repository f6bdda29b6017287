import type { Path, Report, Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { LBC_SOURCE, PREFIX } from '../keys.js';
import { carriesUdp, listenersOf } from '../listeners.js';
import { refused } from '../outcomes.js';
import { isCcm } from '../settings.js';

const SOURCE_NAT = 'enable-prefix-for-ipv6-source-nat';
const FAMILIES: Path = ['spec', 'ipFamilies'];

function checkDualstack(lb: LoadBalancer, report: Report): void {
  const needs = (path: Path, subject: string): void =>
    report(
      refused(lb, {
        path,
        cause: '',
        message: `${subject} needs a dualstack NLB, and ${lb.label('ip-address-type')} is not "dualstack".`,
        remedy: `Set ${lb.key('ip-address-type')}: "dualstack".`,
      }),
    );
  if (lb.service.hasIPv6) needs(FAMILIES, 'IPv6 in spec.ipFamilies');
  if (lb.has('ipv6-addresses')) needs(lb.path('ipv6-addresses'), lb.label('ipv6-addresses'));
  if (lb.string(SOURCE_NAT) === 'on') needs(lb.path(SOURCE_NAT), `${lb.label(SOURCE_NAT)} "on"`);
}

function checkSourceNat(lb: LoadBalancer, dualstack: boolean, report: Report): void {
  if (lb.string(SOURCE_NAT) === 'on') return;
  const prefixes = 'source-nat-ipv6-prefixes';
  if (lb.has(prefixes)) {
    const message = `${lb.label(prefixes)} needs ${lb.label(SOURCE_NAT)} to be "on".`;
    const remedy = `Set ${lb.key(SOURCE_NAT)}: "on"${dualstack ? '' : ` and ${lb.key('ip-address-type')}: "dualstack"`}.`;
    report(refused(lb, { path: lb.path(prefixes), cause: '', message, remedy }));
  } else if (dualstack && listenersOf(lb).some(carriesUdp)) {
    report({
      severity: 'warning',
      path: lb.path('ip-address-type'),
      cause: 'UDP',
      message: `${lb.label('ip-address-type')} is "dualstack" and a listener carries UDP, for which AWS documents that source NAT prefixes are required.`,
      remedy: `Set ${lb.key(SOURCE_NAT)}: "on".`,
    });
  }
}

export const ipFamily: Rule<LoadBalancer> = {
  id: 'aws/ip-family',
  summary: 'IPv6 is asked for on a load balancer that has only IPv4, or without the source NAT setting that it needs.',
  source: `${LBC_SOURCE}/service/model_build_target_group.go buildTargetGroupIPAddressType; ${LBC_SOURCE}/networking/utils.go ValidateSourceNatPrefixes`,
  check(lb, report) {
    if (!isCcm(lb)) {
      const dualstack = lb.text('ip-address-type') === 'dualstack';
      if (!dualstack && !lb.isInvalid('ip-address-type')) checkDualstack(lb, report);
      checkSourceNat(lb, dualstack, report);
    } else if (lb.service.hasIPv6) {
      report({
        severity: 'warning',
        effect: 'ignored',
        path: FAMILIES,
        cause: '',
        message: 'spec.ipFamilies has IPv6, but the AWS CCM never reads it, and builds an IPv4 load balancer.',
        remedy: `For IPv6, hand a new Service to the AWS Load Balancer Controller, with ${PREFIX}ip-address-type: "dualstack".`,
      });
    }
  },
};
