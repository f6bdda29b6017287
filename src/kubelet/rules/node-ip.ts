import { isFilledInLater } from '../../carriers/launch.js';
import { parseAddress, type Address } from '../../grammar/address.js';
import { lastFlag } from '../../grammar/flags.js';
import type { Problem, Rule } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { atLeast } from '../../model/version.js';
import { flagValue, gateValue, type Startup } from '../startup.js';

/** kubernetes/utils net ParseIPSloppy allows leading zeros, and an IPv4-mapped address counts as IPv4. */
function parseNodeIp(text: string): Address | undefined {
  const address = parseAddress(text.trim().replace(/(?<=^|\.)0+(?=\d)/g, ''));
  const mapped = address?.ip.range() === 'ipv4Mapped';
  return mapped ? parseAddress(address.ip.toByteArray().slice(12).join('.')) : address;
}

type Verdict = [severity: Problem['severity'], fault: string, remedy: string];

const ONE_EACH = 'Give one address, or one IPv4 and one IPv6 address with a comma between them.';

function judgeDualStack(startup: Startup): Verdict | undefined {
  const provider = flagValue(startup, 'cloud-provider');
  if (!provider || isFilledInLater(provider) || atLeast(startup.release, '1.30')) return undefined;
  const gate = gateValue(startup, 'CloudDualStackNodeIPs');
  const possible = provider === 'external' && atLeast(startup.release, '1.27');
  if (possible && (gate ?? atLeast(startup.release, '1.29'))) return undefined;
  // The gate may be in a file that we do not see.
  const certain = !startup.assumed && (!possible || gate === false);
  return [
    certain ? 'error' : 'warning',
    'With a cloud provider, a pair needs external and the gate CloudDualStackNodeIPs (new in 1.27, on from 1.29), or the kubelet does not start.',
    'Give one address, or turn the gate on.',
  ];
}

function judge(startup: Startup, value: string): Verdict | undefined {
  const parts = value.split(',');
  const addresses = parts.flatMap((part) => parseNodeIp(part) ?? []);
  const [first, second, third] = addresses;
  if (second && (third || first?.family === second.family)) {
    return ['error', 'It has two addresses of one family, so the kubelet does not start.', ONE_EACH];
  }
  if (second && addresses.some(({ ip }) => ip.toByteArray().every((byte) => byte === 0))) {
    return ['error', 'A pair cannot hold 0.0.0.0 or ::, so the kubelet does not start.', ONE_EACH];
  }
  const dualStack = second && judgeDualStack(startup);
  if (dualStack || addresses.length === parts.length || isFilledInLater(value)) return dualStack;
  return ['warning', `${first ? 'Part of it' : 'That'} is not an IP address, so the kubelet ignores it.`, ONE_EACH];
}

export const nodeIp: Rule<Startup> = {
  id: 'kubelet/node-ip',
  summary: '--node-ip is not one address, or one of each family.',
  source: 'kubernetes/component-helpers node/util/ips.go ParseNodeIPArgument',
  check(startup, report) {
    const flag = startup.component === 'kubelet' ? lastFlag(startup.flags, 'node-ip') : undefined;
    const verdict = flag?.value ? judge(startup, flag.value) : undefined;
    if (!flag?.value || !verdict) return;
    const [severity, fault, remedy] = verdict;
    report({ ...flag.at, severity, cause: flag.value, message: `--node-ip is ${quote(flag.value)}. ${fault}`, remedy });
  },
};
