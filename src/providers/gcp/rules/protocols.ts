import type { Rule } from '../../../model/finding.js';
import { series } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { servedPorts } from '../frontend.js';
import { isIngressGce } from '../settings.js';

export const protocols: Rule<LoadBalancer> = {
  id: 'gcp/protocols',
  summary: 'SCTP, or TCP and UDP together. The CCM fails; ingress-gce needs a flag, or serves only the first protocol.',
  source:
    'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer.go processMixedProtocolCheck; kubernetes/ingress-gce pkg/utils/utils.go GetProtocol; Compute Engine API v1, BackendService.protocol',
  check(lb, report) {
    const { ports } = lb.service;
    const first = ports[0]?.protocol;
    const odd = ports.find(({ protocol }) => protocol === 'SCTP') ?? ports.find(({ protocol }) => protocol !== first);
    if (!odd || lb.kind === 'standalone') return;
    const used = [...new Set(ports.map(({ protocol }) => protocol))];
    const sctp = odd.protocol === 'SCTP';
    const subject = `spec.ports ${used.length > 1 ? 'mixes the protocols' : 'has the protocol'} ${series(used, 'and')}.`;
    const problem = {
      path: ['spec', 'ports', odd.index, 'protocol'],
      cause: sctp ? 'SCTP' : 'mixed',
      remedy: sctp
        ? 'Use TCP or UDP.'
        : 'Use one Service for each protocol. They can share a reserved address through spec.loadBalancerIP.',
    };
    if (!isIngressGce(lb)) {
      const message = `${subject} The GCP CCM takes only all TCP or all UDP, and fails at every sync.`;
      report({ ...problem, severity: 'error', message, effect: 'refused' });
      return;
    }
    const { mixedProtocol } = lb.settings;
    if (first === 'SCTP' && (used.length === 1 || mixedProtocol === false)) {
      const message = `${subject} ingress-gce passes SCTP on, and a Google Cloud backend service has no such protocol.`;
      report({ ...problem, severity: 'error', message, effect: 'refused-by-cloud' });
      return;
    }
    const served = new Set(servedPorts(lb));
    const lost = sctp ? odd : ports.find((port) => !served.has(port));
    if (!lost) return;
    const condition = sctp ? '' : ` ${mixedProtocol === false ? 'without' : 'unless it has'} its mixed-protocol flags`;
    report({
      ...problem,
      severity: 'warning',
      message: `${subject} ingress-gce silently forwards nothing to port ${lost.port}/${lost.protocol}${condition}.`,
      remedy: sctp
        ? problem.remedy
        : `${problem.remedy} If the flags are on, set mixedProtocol: true on ingress-gce in the config.`,
      effect: 'ignored',
    });
  },
};
