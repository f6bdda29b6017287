import type { Rule } from '../../model/finding.js';
import { annotationPath } from '../../model/object.js';
import { shortKey, type LoadBalancer } from '../load-balancer.js';
import type { Provider } from '../provider.js';
import { unreadAnnotations } from '../unread.js';

export const deprecatedAnnotation = (provider: Provider): Rule<LoadBalancer> => ({
  id: `${provider.id}/deprecated-annotation`,
  summary: 'A key that still works, but that the owner has deprecated.',
  source: "each annotation's source, in the owner's catalog",
  check(lb, report) {
    for (const annotation of lb.annotations) {
      const { deprecated } = annotation.match.entry;
      if (!deprecated || lb.derive(unreadAnnotations).has(annotation)) continue;
      if (deprecated.since !== undefined && !lb.atLeast(deprecated.since)) continue;
      const path = annotationPath(annotation.key);
      const { renameTo } = deprecated;
      report({
        severity: 'warning',
        path,
        cause: '',
        message: `${shortKey(annotation.key)} is deprecated by ${lb.controller.name}, which still accepts it.`,
        remedy: deprecated.remedy,
        fix: renameTo === undefined || lb.find(renameTo) ? undefined : [{ path, rename: lb.key(renameTo) }],
      });
    }
  },
});
