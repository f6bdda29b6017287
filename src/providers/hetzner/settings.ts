import { flag, text, optionalFlag, type SettingsOf } from '../../model/settings.js';
import type { LoadBalancer } from '../../service/load-balancer.js';

export interface Settings {
  readonly location: string | undefined;
  readonly networkZone: string | undefined;
  readonly type: string | undefined;
  readonly disablePublicNetwork: boolean | undefined;
  readonly usePrivateIp: boolean;
  readonly healthCheckDefaults: boolean;
  readonly network: boolean | undefined;
}

export type Hcloud = LoadBalancer<Settings>;

export const settings: SettingsOf<Settings> = {
  location: text(undefined, 'HCLOUD_LOAD_BALANCERS_LOCATION, or "" for none. Unknown if left out.'),
  networkZone: text(undefined, 'HCLOUD_LOAD_BALANCERS_NETWORK_ZONE, or "" for none. Unknown if left out.'),
  type: text(undefined, 'HCLOUD_LOAD_BALANCERS_TYPE.'),
  disablePublicNetwork: optionalFlag('HCLOUD_LOAD_BALANCERS_DISABLE_PUBLIC_NETWORK, if it is set.'),
  usePrivateIp: flag(false, 'HCLOUD_LOAD_BALANCERS_USE_PRIVATE_IP.'),
  healthCheckDefaults: flag(false, 'Whether any HCLOUD_LOAD_BALANCERS_HEALTH_CHECK_* variable is set.'),
  network: optionalFlag('Whether HCLOUD_NETWORK is set. Unknown if left out.'),
};
