import type { SettingsOf } from '../../model/settings.js';
import type { LoadBalancer } from '../../service/load-balancer.js';

export interface Settings {
  readonly defaultType: 'REGIONAL' | 'REGIONAL_NETWORK' | undefined;
}

export type Ocean = LoadBalancer<Settings>;

export const settings: SettingsOf<Settings> = {
  defaultType: {
    summary: 'DEFAULT_LB_TYPE. If left out, REGIONAL_NETWORK from v0.1.61 and REGIONAL before.',
    fallback: undefined,
    schema: (kit) => kit.enum(['REGIONAL', 'REGIONAL_NETWORK']),
  },
};
