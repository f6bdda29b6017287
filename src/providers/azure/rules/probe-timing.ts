import { LONGEST_DETECTION, probesOf, skipsFaultyProbes, timingOf } from '../probes.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

export const probeTiming: AzureRule = {
  id: 'azure/probe-timing',
  summary: "A probe's interval times its count is 120 seconds or more, after defaults.",
  source: `${UPSTREAM}/azure_loadbalancer_healthprobe.go getHealthProbeConfigProbeIntervalAndNumOfProbe`,
  check(lb, report) {
    const told = new Set<string>();
    for (const probe of lb.derive(probesOf)) {
      const { interval: intervalKey, 'num-of-probe': countKey } = probe.keys;
      const name = intervalKey ?? countKey;
      const timing = name === undefined ? undefined : timingOf(lb, probe);
      if (name === undefined || !timing || timing.interval * timing.count < LONGEST_DETECTION) continue;
      const { interval, count } = timing;
      const product = `${intervalKey ?? 'The default interval'} (${interval} seconds) times ${countKey ?? 'the default num-of-probe'} (${count})`;
      if (told.has(product)) continue;
      told.add(product);
      const skipped = skipsFaultyProbes(lb);
      report({
        severity: skipped ? 'warning' : 'error',
        effect: skipped ? 'ignored' : 'refused',
        path: lb.path(name),
        cause: countKey ?? '',
        size: interval * count,
        message: `${product} is not below ${LONGEST_DETECTION}. The Azure CCM ${skipped ? 'only logs that with HA ports, and leaves the probe out' : 'fails on it at every sync'}.`,
        remedy: 'Lower the interval or the number of probes.',
      });
    }
  },
};
