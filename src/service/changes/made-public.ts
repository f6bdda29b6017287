import type { Rule } from '../../model/finding.js';
import { capitalise } from '../../model/text.js';
import type { Change } from '../provider.js';

/** `annotation` decides the exposure. `consequence` completes "The controller …". */
export const madePublic = (
  provider: string,
  source: string,
  annotation: string,
  consequence: string,
): Rule<Change> => ({
  id: `${provider}/made-public`,
  summary: 'An update turns a private load balancer into a public one.',
  source,
  check({ before, after }, report) {
    if (before.exposure !== 'private' || after?.exposure !== 'public') return;
    report({
      severity: 'error',
      path: before.path(annotation),
      cause: '',
      message: `${before.label(annotation)} no longer asks for a private load balancer. ${capitalise(before.controller.name)} ${consequence}, which exposes the Service to the internet.`,
      remedy: `Keep ${before.key(annotation)} as it was. If the Service is meant to be public, waive this rule for the update.`,
      effect: 'exposed',
    });
  },
});
