import type { Rule } from '../../model/finding.js';
import { flag, text, type SettingsOf } from '../../model/settings.js';
import type { LoadBalancer } from '../../service/load-balancer.js';
import { parseSpan, type Pool } from './pools.js';

export interface Settings {
  readonly loadBalancerClass: string | undefined;
  readonly ignoreExcludeLB: boolean;
  readonly pools: readonly Pool[] | undefined;
}

export const settings: SettingsOf<Settings> = {
  loadBalancerClass: text(undefined, 'Its --lb-class flag. With it, only Services of that class are taken.'),
  ignoreExcludeLB: flag(false, "The speaker's --ignore-exclude-lb flag: excluded nodes announce addresses too."),
  pools: {
    summary:
      'Every IPAddressPool: its name, addresses, autoAssign, avoidBuggyIPs, and the namespaces that it is limited to.',
    fallback: undefined,
    schema: (kit) =>
      kit.array(
        kit.strictObject({
          name: kit.string(),
          addresses: kit
            .array(kit.string().refine(parseSpan, 'expected a CIDR range, or two addresses joined by a hyphen'))
            .min(1),
          autoAssign: kit.boolean().optional(),
          avoidBuggyIPs: kit.boolean().optional(),
          namespaces: kit.array(kit.string()).optional(),
        }),
      ),
  },
};

export type MetalLb = LoadBalancer<Settings>;
export type MetalLbRule = Rule<MetalLb>;

export const SERVICE_GO = 'metallb/metallb controller/service.go';
export const ALLOCATOR_GO = 'metallb/metallb internal/allocator/allocator.go';
