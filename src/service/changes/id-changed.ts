import type { Rule } from '../../model/finding.js';
import { capitalise, quote } from '../../model/text.js';
import type { Change } from '../provider.js';

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

/** For a controller that finds its load balancer by an id in `annotation`. `consequence` completes "The controller …". */
export const idChanged = (provider: string, source: string, annotation: string, consequence: string): Rule<Change> => ({
  id: `${provider}/id-changed`,
  summary: 'An update points the Service at another load balancer, so the old one leaks.',
  source,
  check({ before, after }, report) {
    if (after?.controller !== before.controller) return;
    const [was, id] = [before.string(annotation), after.string(annotation)];
    if (was === undefined || id === undefined || id === was) return;
    const repairs = !UUID.test(was) && UUID.test(id);
    if (repairs) return;
    report({
      severity: 'error',
      path: after.path(annotation),
      cause: id,
      message: `${after.label(annotation)} changes from ${quote(was)} to ${quote(id)}. ${capitalise(after.controller.name)} ${consequence}. The old one leaks: it keeps running, and is never deleted.`,
      remedy: `Keep ${quote(was)}. To use another load balancer, create a new Service with its id and delete this one.`,
      effect: 'leaked',
    });
  },
});
