import type { Rule } from '../../model/finding.js';
import { annotationPath } from '../../model/object.js';
import { printable } from '../../model/text.js';
import { shortKey, type LoadBalancer } from '../load-balancer.js';
import type { Provider } from '../provider.js';

const AT_STAKE = {
  exposure: 'It does not decide whether the load balancer is private.',
  tls: 'The TLS setting is dropped.',
  'source-ranges': 'It keeps no client out.',
};

export const unknownAnnotation = (provider: Provider): Rule<LoadBalancer> => ({
  id: `${provider.id}/unknown-annotation`,
  summary: 'A key that no controller reads. An error if it is a near miss of an exposure, TLS or source-range key.',
  source: "the keys in the provider's catalogs; every controller skips the rest",
  check(lb, report) {
    for (const { key, info } of lb.keys) {
      if (info.readers.size > 0 || !info.providers.includes(provider.id)) continue;
      const { nearMiss } = info;
      const standsIn = nearMiss?.close && lb.service.annotations[nearMiss.key] === undefined;
      const security = standsIn ? nearMiss.entry.security : undefined;
      report({
        severity: security ? 'error' : 'warning',
        path: annotationPath(key),
        cause: '',
        message: `${printable(shortKey(key))} is not a known annotation, so ${lb.controller.name} ignores it.${security ? ` ${AT_STAKE[security]}` : ''}`,
        remedy: nearMiss
          ? `Did you mean ${nearMiss.key}?`
          : 'Remove it or, if it is newer than this release of ccm-guard, describe it under overlays in the config.',
        effect: 'ignored',
      });
    }
  },
});
