import type { Claim } from '../../../model/claims.js';
import type { Rule } from '../../../model/finding.js';
import { printable, quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { surestRival } from '../../../service/rules/duplicate-name.js';

const MOST_CLAIMS = 16;

const CLAIMED = {
  name: 'Names are unique in an account and region, so AWS refuses the second load balancer or the two Services fight over one',
  'eip-allocations': 'An Elastic IP serves one load balancer, so AWS refuses the second',
  'private-ipv4-addresses': 'An address serves one load balancer, so AWS refuses the second',
  'ipv6-addresses': 'An address serves one load balancer, so AWS refuses the second',
};

type Claimed = keyof typeof CLAIMED;
const NAMES = Object.keys(CLAIMED) as Claimed[];

/** The names and addresses that only one load balancer can have, whichever controller builds it. */
export function claims(lb: LoadBalancer): (Claim & { name: Claimed; item: string })[] {
  const found = [];
  for (const name of NAMES) {
    const value = lb.value(name) as string | readonly string[] | undefined;
    for (const item of typeof value === 'string' ? [value] : (value?.slice(0, MOST_CLAIMS) ?? []))
      if (item) found.push({ key: `aws ${name} ${item}`, name, item });
  }
  return found;
}

export const alreadyClaimed: Rule<LoadBalancer> = {
  id: 'aws/already-claimed',
  summary:
    'Two Services ask for one load balancer name, Elastic IP or private address. A warning if they may be meant for different clusters.',
  source: 'ELBv2 API CreateLoadBalancer',
  check(lb, report) {
    if (!lb.context.facts.claims) return;
    for (const { key, name, item } of claims(lb)) {
      const rival = surestRival(lb, key);
      if (!rival) continue;
      report({
        severity: rival.certain ? 'error' : 'warning',
        effect: 'refused-by-cloud',
        path: lb.path(name),
        cause: item,
        message: `${lb.label(name)}: Service ${printable(rival.service)} has ${quote(item)} too. ${CLAIMED[name]}.`,
        remedy: 'Give each Service its own, or delete the other Service first.',
      });
    }
  },
};
