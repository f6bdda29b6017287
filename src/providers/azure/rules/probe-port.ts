import { didYouMean, printable, quote } from '../../../model/text.js';
import { probesOf, skipsFaultyProbes, targetOf } from '../probes.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

export const probePort: AzureRule = {
  id: 'azure/probe-port',
  summary: "A probe's port is neither the name of a Service port nor a port number.",
  source: `${UPSTREAM}/azure_loadbalancer_healthprobe.go buildHealthProbeRulesForPort`,
  check(lb, report) {
    for (const probe of lb.derive(probesOf)) {
      const name = probe.keys.port;
      if (name === undefined) continue;
      const target = targetOf(lb, probe);
      if (target !== undefined && target !== 0) continue;
      const text = lb.text(name) ?? '';
      const [severity, effect, consequence] =
        target === 0
          ? (['error', 'refused-by-cloud', 'passes it on, and Azure refuses it'] as const)
          : skipsFaultyProbes(lb)
            ? (['warning', 'ignored', 'only logs that with HA ports, and leaves the probe out'] as const)
            : (['error', 'refused', 'fails on it at every sync'] as const);
      const names = lb.service.ports.flatMap((port) => port.name || []);
      report({
        severity,
        effect,
        path: lb.path(name),
        cause: text,
        message: `${name}: ${quote(text)} is neither the name of a Service port nor a number from 1 to 65535. The Azure CCM ${consequence}.`,
        remedy: `Write a port's name or number, with no spaces.${printable(didYouMean(text, names))}`,
      });
    }
  },
};
