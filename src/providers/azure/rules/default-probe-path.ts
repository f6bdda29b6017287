import { series } from '../../../model/text.js';
import { PROBE_PREFIX, probesOf } from '../probes.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

const MOST_PORTS_NAMED = 5;

export const defaultProbePath: AzureRule = {
  id: 'azure/default-probe-path',
  summary:
    'An appProtocol of http or https turns the probe into a request for /, which many servers do not answer with 200.',
  source: `${UPSTREAM}/azure_loadbalancer_healthprobe.go buildHealthProbeRulesForPort`,
  check(lb, report) {
    const ports = lb
      .derive(probesOf)
      .filter(({ protocol, keys }) => protocol !== 'tcp' && !keys.protocol && !keys['request-path'])
      .map(({ port }) => port)
      .filter((port) => port !== undefined);
    const [first] = ports;
    if (!first) return;
    const numbers = ports.slice(0, MOST_PORTS_NAMED).map(({ port }) => port);
    report({
      severity: 'warning',
      path: ['spec', 'ports', first.index, 'appProtocol'],
      cause: '',
      message: `appProtocol makes the Azure CCM probe port ${series(numbers, 'and')} with a request for /. Unless that returns 200, every node is marked down.`,
      remedy: `Set ${lb.key(`${PROBE_PREFIX}request-path`)} to a path that does, such as /healthz.`,
    });
  },
};
