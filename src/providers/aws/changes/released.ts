import type { Rule } from '../../../model/finding.js';
import { capitalise, quote } from '../../../model/text.js';
import type { Change } from '../../../service/provider.js';
import { blocksDeletion } from '../deletion-protection.js';
import { LBC_SOURCE, PREFIX } from '../keys.js';
import { ccmKindOf, publishedKind, publisher, TYPE_KEY } from '../stored.js';

function consequence({ before, after, service }: Change): string {
  const deletion = blocksDeletion(service)
    ? 'tries to delete the live NLB, which only its deletion protection stops'
    : 'deletes the live NLB';
  const next = after
    ? `${after.controller.name} builds a ${after.exposure} load balancer with a new DNS name`
    : 'no other controller steps in';
  return `${capitalise(before.controller.name)} ${deletion}, and ${next}.`;
}

export const released: Rule<Change> = {
  id: 'aws/released',
  summary: 'An update takes a Service with no class away from the Load Balancer Controller, which deletes its NLB.',
  source: `${LBC_SOURCE}/service/model_builder.go run`,
  check(change, report) {
    const { before, after, service } = change;
    if (!service.isLoadBalancer || before.service.loadBalancerClass !== undefined) return;
    if (after?.controller === before.controller) return;
    // The status still shows the CCM's load balancer, so this hands it back.
    if (after && publisher(before.service) === 'aws-ccm' && after.kind === publishedKind(before.service)) return;
    const name = ccmKindOf(service) === undefined ? 'nlb-target-type' : 'type';
    const text = service.annotation(before.key(name));
    report({
      severity: 'error',
      effect: before.exposure === 'private' && after?.exposure === 'public' ? 'exposed' : 'deleted',
      path: before.path(name),
      cause: '',
      message: `${before.label(name)} is ${text === undefined ? 'missing' : `now ${quote(text)}`}, which ends the ownership of this Service, as it has no loadBalancerClass. ${consequence(change)}`,
      remedy: `Keep ${TYPE_KEY}: "external", with ${PREFIX}nlb-target-type set to "ip" or "instance".`,
    });
  },
};
