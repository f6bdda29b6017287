import type { Family } from '../../grammar/address.js';
import type { Report, Rule, RuleInfo } from '../../model/finding.js';
import type { Change } from '../../service/provider.js';
import { familiesOf, hasPrivateLink, isGateway } from './frontend.js';
import type { AzureLb, Settings } from './settings.js';

/** A rule on updates that leave a Service on the same public or internal load balancer. */
export const onSameLoadBalancer = (
  info: RuleInfo,
  check: (before: AzureLb, after: AzureLb, report: Report) => void,
): Rule<Change<Settings>> => ({
  ...info,
  check({ before, after }, report) {
    if (after?.is(before.controller) && after.kind === before.kind && !isGateway(after)) check(before, after, report);
  },
});

export const keptFamilies = (before: AzureLb, after: AzureLb): Family[] =>
  before.derive(familiesOf).filter((family) => after.derive(familiesOf).includes(family));

/** azure_privatelinkservice.go safeDeletePLS runs whenever a frontend is deleted. */
export const privateLinkLoss = (before: AzureLb): string =>
  hasPrivateLink(before) ? ' Its private link service is deleted too, with every endpoint connection.' : '';

export const WAIVE = 'If that is intended, waive this rule for the update.';
