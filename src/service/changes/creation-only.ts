import type { Rule } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import type { Change } from '../provider.js';

/** `annotations` gives the keys that the controller no longer reads at this point. */
export const creationOnly = (
  provider: string,
  source: string,
  annotations: (change: Change) => readonly string[],
): Rule<Change> => ({
  id: `${provider}/creation-only`,
  summary: 'An update changes a setting that is applied only when the load balancer is created.',
  source,
  check(change, report) {
    const { before, after } = change;
    if (after?.controller !== before.controller) return;
    for (const name of annotations(change)) {
      const value = after.string(name);
      if (!value || value === before.string(name)) continue;
      report({
        severity: 'warning',
        path: after.path(name),
        cause: value,
        message: `${after.label(name)}: the change to ${quote(value)} has no effect, as ${after.controller.name} applies it only at creation and never rebuilds a load balancer.`,
        remedy: 'Undo the change, or create a new Service with it and move clients to its address.',
        effect: 'ignored',
      });
    }
  },
});
