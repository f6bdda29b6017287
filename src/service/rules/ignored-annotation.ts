import type { Rule } from '../../model/finding.js';
import { annotationPath } from '../../model/object.js';
import { shortKey, type LoadBalancer } from '../load-balancer.js';
import type { Provider } from '../provider.js';
import { losesPrivacy, NOT_PRIVATE, unreadAnnotations } from '../unread.js';

export const ignoredAnnotation = (provider: Provider): Rule<LoadBalancer> => ({
  id: `${provider.id}/ignored-annotation`,
  summary:
    'An annotation that the owning controller does not read for this Service. An error if the load balancer is then public, or loses TLS or source ranges.',
  source: "each annotation's source, in the owner's catalog",
  check(lb, report) {
    for (const [annotation, ignored] of lb.derive(unreadAnnotations)) {
      if (!ignored || ignored.severity === 'silent') continue;
      const exposed = losesPrivacy(annotation, lb);
      report({
        severity: ignored.severity ?? (exposed ? 'error' : 'warning'),
        path: annotationPath(annotation.key),
        cause: annotation.text,
        message: `${shortKey(annotation.key)} is ignored: ${ignored.because}.${exposed ? NOT_PRIVATE : ''}`,
        remedy: ignored.remedy ?? (exposed ? lb.controller.privateRemedy(lb) : 'Remove it.'),
        effect: exposed ? 'exposed' : 'ignored',
        fix: ignored.fix,
      });
    }
  },
});
