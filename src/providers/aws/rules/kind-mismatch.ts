import type { Rule } from '../../../model/finding.js';
import { annotationPath } from '../../../model/object.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { CCM_SOURCE } from '../keys.js';
import { refused } from '../outcomes.js';
import { liveService, publishedKind, TYPE_KEY } from '../stored.js';

export const kindMismatch: Rule<LoadBalancer> = {
  id: 'aws/kind-mismatch',
  summary: 'The status shows another kind of load balancer than the type annotation asks the CCM for.',
  source: `${CCM_SOURCE}/aws_validations.go validateServiceAnnotations`,
  check(lb, report) {
    // An edit that brings this about has no live load balancer of the new kind; aws/kind-change reports that.
    const live = liveService(lb);
    const kind = live && publishedKind(live);
    if (kind === undefined || kind === lb.kind) return;
    const problem = refused(lb, {
      path: annotationPath(TYPE_KEY),
      cause: kind,
      message: `aws-load-balancer-type asks for ${lb.kindName}, but the Service has ${lb.controller.lbKinds[kind] ?? kind}, which leaks if the Service is deleted now.`,
      remedy: kind === 'nlb' ? `Set ${TYPE_KEY} back to "nlb".` : `Remove ${TYPE_KEY}.`,
    });
    if (lb.atLeast('1.36.0')) report(problem);
  },
};
