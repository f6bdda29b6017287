import type { Rule } from '../../../model/finding.js';
import { annotationPath } from '../../../model/object.js';
import type { Change } from '../../../service/provider.js';
import { CCM_SOURCE } from '../keys.js';
import { isCcm } from '../settings.js';
import { publishedKind, TYPE_KEY } from '../stored.js';

export const kindChange: Rule<Change> = {
  id: 'aws/kind-change',
  summary: 'An update switches a Service of the CCM between a Classic load balancer and an NLB.',
  source: `${CCM_SOURCE}/aws_validations.go validateServiceAnnotations`,
  check({ before, after }, report) {
    if (!after || !isCcm(after) || after.kind === before.kind || after.kind === publishedKind(before.service)) return;
    const outcome = after.atLeast('1.36.0')
      ? 'refuses that at every sync, and the live one leaks if the Service is then deleted'
      : 'builds a second one with a new DNS name, and the live one leaks';
    report({
      severity: 'error',
      effect: 'leaked',
      path: annotationPath(TYPE_KEY),
      cause: after.kind,
      message: `aws-load-balancer-type changes the Service from ${before.kindName} to ${after.kindName}. The AWS CCM ${outcome}.`,
      remedy: 'Create a new Service of the new kind, move DNS to it, and then delete this one.',
    });
  },
};
