import type { Rule } from '../../../model/finding.js';
import { series } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import type { Port } from '../../../service/service.js';
import { hasFamily, servedPorts } from '../frontend.js';
import { isIngressGce, L3_FLAG, type IngressGceSettings } from '../settings.js';

interface Loss {
  readonly port: Port;
  readonly condition: string;
  /** The setting that would serve the port. */
  readonly setting?: keyof IngressGceSettings;
}

/** The first TCP or UDP port that ingress-gce leaves out for want of a flag. */
function unmixed(lb: LoadBalancer<IngressGceSettings>): Loss | undefined {
  const served = new Set(servedPorts(lb, hasFamily(lb.service, 'IPv6') === 'no' ? 'IPv4' : 'IPv6'));
  const port = lb.service.ports.find((each) => !served.has(each));
  if (!port) return undefined;
  const [setting, where, flags] = lb.settings.mixedProtocol
    ? (['l3ForwardingRules', ' over IPv6', L3_FLAG] as const)
    : (['mixedProtocol', '', 'its mixed-protocol flags'] as const);
  return {
    port,
    setting,
    condition: `${where} ${lb.settings[setting] === false ? 'without' : 'unless it has'} ${flags}`,
  };
}

export const protocols: Rule<LoadBalancer> = {
  id: 'gcp/protocols',
  summary: 'SCTP, or TCP and UDP together. The CCM fails; ingress-gce needs a flag, or serves only the first protocol.',
  source:
    'kubernetes/cloud-provider-gcp providers/gce/gce_loadbalancer.go processMixedProtocolCheck; kubernetes/ingress-gce pkg/utils/utils.go GetProtocol; pkg/l4/resources/forwarding_rules_ipv6.go buildExpectedIPv6ForwardingRule; Compute Engine API v1, BackendService.protocol',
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
    const loss: Loss | undefined = sctp ? { port: odd, condition: '' } : unmixed(lb);
    if (!loss) return;
    report({
      ...problem,
      severity: 'warning',
      message: `${subject} ingress-gce silently forwards nothing to port ${loss.port.port}/${loss.port.protocol}${loss.condition}.`,
      remedy: loss.setting
        ? `${problem.remedy} If that is on, set ${loss.setting}: true on ingress-gce in the config.`
        : problem.remedy,
      effect: 'ignored',
    });
  },
};
