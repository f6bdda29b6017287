import { networkOf, parseCidr } from '../../../grammar/address.js';
import { quote } from '../../../model/text.js';
import { SOURCE_RANGES_PATH } from '../../../service/source-ranges.js';
import { accessOf, parseMasked, writesSecurityRules } from '../access.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

export const droppedRange: AzureRule = {
  id: 'azure/dropped-range',
  summary: 'A source range with host bits, or an empty one. The controller drops it and adds a rule that denies all.',
  source: `${UPSTREAM}/loadbalancer/accesscontrol.go DenyAllExceptSourceRanges`,
  check(lb, report) {
    if (!writesSecurityRules(lb)) return;
    const { fromField, fromKeys, ranges } = lb.derive(accessOf);
    const items = lb.service.loadBalancerSourceRanges;
    for (const [index, item] of fromField.length < items.length ? items.entries() : []) {
      if (parseMasked(item.trim())) continue;
      const range = parseCidr(item.trim());
      report({
        severity: 'error',
        path: [...SOURCE_RANGES_PATH, index],
        cause: item,
        message: `spec.loadBalancerSourceRanges: ${quote(item)} is not a CIDR range with no host bits or leading zeros. The Azure CCM drops it with no event, and denies its clients.`,
        remedy: `Write ${range ? networkOf(range) : 'a range such as 203.0.113.0/24'}.`,
        effect: 'ignored',
      });
    }
    for (const name of fromKeys.keys()) {
      if (
        !lb
          .text(name)
          ?.split(',')
          .some((item) => item.trim() === '')
      )
        continue;
      const closed = ranges.length === 0;
      report({
        severity: closed ? 'error' : 'warning',
        path: lb.path(name),
        cause: '',
        message: `${lb.label(name)} has an empty item, which the Azure CCM counts as a bad range. It adds a rule that denies ${closed ? 'every client' : 'everyone else, the virtual network too'}.`,
        remedy: closed
          ? 'List the ranges to admit, or remove the annotation.'
          : 'Remove the empty item or stray comma.',
      });
    }
  },
};
