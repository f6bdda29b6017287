import { choice, flag, text, optionalFlag, type SettingsOf } from '../../model/settings.js';
import type { LoadBalancer } from '../../service/load-balancer.js';

export interface Settings {
  readonly lbProvider: 'amphora' | 'amphorav2' | 'octavia' | 'ovn' | 'f5';
  readonly internalLb: boolean;
  readonly manageSecurityGroups: boolean;
  readonly createMonitor: boolean | undefined;
  readonly containerStore: 'barbican' | 'external';
  readonly defaultTlsContainerRef: string;
  readonly nodeSelector: string;
  readonly maxSharedLb: number;
  readonly classes: readonly string[] | undefined;
  readonly octaviaVersion: string | undefined;
}

export type Octavia = LoadBalancer<Settings>;

export const settings: SettingsOf<Settings> = {
  lbProvider: choice(['amphora', 'amphorav2', 'octavia', 'ovn', 'f5'], 'lb-provider of cloud.conf.'),
  internalLb: flag(false, 'internal-lb of cloud.conf, which makes every load balancer internal.'),
  manageSecurityGroups: flag(false, 'manage-security-groups of cloud.conf, which OVN needs for source ranges.'),
  createMonitor: optionalFlag('create-monitor of cloud.conf. Unknown if left out.'),
  containerStore: choice(['barbican', 'external'], 'container-store of cloud.conf.'),
  defaultTlsContainerRef: text('', 'default-tls-container-ref of cloud.conf.'),
  nodeSelector: text('', 'node-selector of cloud.conf.'),
  maxSharedLb: { summary: 'max-shared-lb of cloud.conf.', fallback: 2, schema: (kit) => kit.int().min(1) },
  classes: {
    summary: 'The names of the LoadBalancerClass sections of cloud.conf. Unknown if left out.',
    fallback: undefined,
    schema: (kit) => kit.array(kit.string()),
  },
  octaviaVersion: text(undefined, 'The version of the Octavia API, such as "2.27". The newest if left out.'),
};
