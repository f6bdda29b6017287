import type { Path } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import { restricts, SOURCE_RANGES_PATH } from '../../../service/source-ranges.js';
import { familiesOf, INTERNAL, isGateway } from '../frontend.js';
import { FIELD_PATH } from '../pins.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

export const serviceGateway: AzureRule = {
  id: 'azure/service-gateway',
  summary: 'The Service asks for something that the service gateway refuses, or for source ranges, which it drops.',
  source: `${UPSTREAM}/servicegateway/difftracker/resource_helpers.go AdmitInboundService`,
  check(lb, report) {
    if (!isGateway(lb)) return;
    const { service } = lb;
    const refuse = (path: Path, what: string, remedy: string): void => {
      const message = `${what}, which the Azure CCM refuses when serviceGatewayEnabled is set, so the Service stays pending.`;
      report({ severity: 'error', path, cause: what, message, remedy, effect: 'refused' });
    };
    if (lb.text(INTERNAL)?.toLowerCase() === 'true')
      refuse(lb.path(INTERNAL), `${INTERNAL} asks for an internal load balancer`, 'Use a ClusterIP Service.');
    if (service.loadBalancerIP) refuse(FIELD_PATH, 'spec.loadBalancerIP pins an address', 'Remove it.');
    if (service.sessionAffinity === 'ClientIP')
      refuse(['spec', 'sessionAffinity'], 'spec.sessionAffinity is ClientIP', 'Remove it.');
    if (lb.derive(familiesOf).length > 1)
      refuse(
        ['spec', 'ipFamilyPolicy'],
        'spec.ipFamilyPolicy gives two ipFamilies',
        'Use one Service for each family.',
      );
    const targets = new Set<string>();
    for (const { index, port, protocol, targetPort } of service.ports) {
      const path = ['spec', 'ports', index];
      const target = `${protocol}/${targetPort}`;
      if (protocol === 'SCTP') refuse([...path, 'protocol'], `Port ${port} is SCTP`, 'Use TCP or UDP.');
      if (typeof targetPort === 'string')
        refuse(
          [...path, 'targetPort'],
          `Port ${port} has the named targetPort ${quote(targetPort)}`,
          'Write its number.',
        );
      else if (targets.has(target))
        refuse([...path, 'targetPort'], `Port ${port} shares its targetPort with another port`, 'Give each its own.');
      targets.add(target);
    }
    if (!restricts(service.loadBalancerSourceRanges)) return;
    report({
      severity: 'error',
      path: SOURCE_RANGES_PATH,
      cause: '',
      message:
        'spec.loadBalancerSourceRanges is ignored: the service gateway sends traffic straight to pods, so every client is admitted.',
      remedy: 'Use a NetworkPolicy instead.',
      effect: 'ignored',
    });
  },
};
