import { meantExposure } from '../../grammar/intent.js';
import type { Rule } from '../../model/finding.js';
import { annotationPath } from '../../model/object.js';
import { shortKey, type LoadBalancer } from '../load-balancer.js';
import { asksFor, NOT_PRIVATE } from '../unread.js';

export const otherCloudsPrivateRequest: Rule<LoadBalancer> = {
  id: 'service/other-clouds-private-request',
  summary: "The only request for a private load balancer is another cloud's annotation, so it comes up public.",
  source: "the exposure keys in each controller's catalog",
  check(lb, report) {
    for (const { key, info } of lb.keys) {
      if (info.providers.includes(lb.provider.id)) continue;
      const [reader] = info.readers;
      if (reader?.[1].entry.security !== 'exposure') continue;
      if (meantExposure(lb.service.annotation(key) ?? '') !== 'private') continue;
      if (lb.exposure !== 'public' || lb.annotations.some(asksFor)) return;
      const cloud = lb.registry.providerOf(reader[0]).name;
      report({
        severity: 'error',
        path: annotationPath(key),
        cause: '',
        message: `${shortKey(key)} asks for a private load balancer on ${cloud}, but ${lb.controller.name} takes this Service and ignores it.${NOT_PRIVATE}`,
        remedy: lb.controller.privateRemedy(lb),
        effect: 'exposed',
      });
      return;
    }
  },
};
