import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { CCM_SOURCE, LBC_SOURCE } from '../keys.js';
import { hasCertificate } from '../listeners.js';

export const noCertificate: Rule<LoadBalancer> = {
  id: 'aws/no-certificate',
  summary: 'Ports are listed for TLS with no certificate, so they stay in plain text.',
  source: `${CCM_SOURCE}/aws.go buildListener; ${LBC_SOURCE}/service/model_build_listener.go buildListenerSpec`,
  check(lb, report) {
    if (!lb.list('ssl-ports')?.length || hasCertificate(lb)) return;
    report({
      severity: 'error',
      effect: 'ignored',
      path: lb.path('ssl-ports'),
      cause: '',
      message: `${lb.label('ssl-ports')} asks for TLS, but ${lb.label('ssl-cert')} names no certificate, so ${lb.controller.name} silently leaves the listeners in plain text.`,
      remedy: `Set ${lb.key('ssl-cert')}, or remove ${lb.key('ssl-ports')} if the pods terminate TLS themselves.`,
    });
  },
};
