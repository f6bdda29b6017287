import type { Context } from '../model/checker.js';

export const UNINITIALIZED = 'node.cloudprovider.kubernetes.io/uninitialized';

const CCMS = new Map([
  ['aws-ccm', 'aws'],
  ['gcp-ccm', 'gcp'],
  ['azure-ccm', 'azure'],
  ['openstack-ccm', 'openstack'],
  ['hcloud-ccm', 'hetzner'],
  ['do-ccm', 'digitalocean'],
]);

export interface Cloud {
  readonly provider: string | undefined;
  /** Whether a cloud controller manager runs: `likely` on a cloud whose controllers are not declared. */
  readonly ccm: 'declared' | 'likely' | 'absent' | 'unknown';
}

export function cloudOf({ config, facts }: Context): Cloud {
  const running = (config.controllers ?? facts.discovered)?.find(({ id }) => CCMS.has(id));
  if (running) return { provider: CCMS.get(running.id), ccm: config.controllers ? 'declared' : 'likely' };
  const provider = [...CCMS.values()].find((name) => name === config.provider);
  // A MetalLB cluster may run a CCM that we do not model, so it could not have declared it.
  return { provider, ccm: provider ? (config.controllers ? 'absent' : 'likely') : 'unknown' };
}

export const hasCcm = ({ ccm }: Cloud): boolean => ccm === 'declared' || ccm === 'likely';
