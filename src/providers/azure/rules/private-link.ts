import {
  familiesOf,
  hasPrivateLink,
  INTERNAL,
  isFloatingIpOff,
  isInternal,
  NO_FLOATING_IP,
  PLS_CREATE,
} from '../frontend.js';
import { UPSTREAM, type AzureRule } from '../settings.js';

const ADDRESSES = 'azure-pls-ip-configuration-ip-address';
const COUNT = `${ADDRESSES}-count`;

export const privateLink: AzureRule = {
  id: 'azure/private-link',
  summary: 'A private link service on a frontend that cannot have one, or with more static addresses than its count.',
  source: `${UPSTREAM}/azure_privatelinkservice.go reconcilePrivateLinkService, reconcilePLSIpConfigs`,
  check(lb, report) {
    if (!hasPrivateLink(lb)) return;
    const refuse = (name: string, cause: string, fault: string, remedy: string): void => {
      const message = `${name} ${fault}, so the Azure CCM fails at every sync.`;
      report({ severity: 'error', path: lb.path(name), cause, message, remedy, effect: 'refused' });
    };
    if (!lb.derive(familiesOf).includes('IPv4')) {
      refuse(
        PLS_CREATE,
        'family',
        'needs an IPv4 frontend, and spec.ipFamilies has only IPv6',
        'Add IPv4, or remove it.',
      );
    } else if (!isInternal(lb) && !isFloatingIpOff(lb)) {
      const remedy = `Set ${lb.key(INTERNAL)} or ${lb.key(NO_FLOATING_IP)} to "true".`;
      refuse(PLS_CREATE, 'public', 'needs an internal load balancer, or floating IP turned off', remedy);
    }
    const wanted = new Set(lb.list(ADDRESSES)).size;
    const count = lb.number(COUNT) ?? 1;
    if (wanted > count && !lb.isInvalid(COUNT)) {
      const remedy = `Raise ${lb.key(COUNT)}, up to 8, or list fewer addresses.`;
      refuse(ADDRESSES, 'count', `has ${wanted} addresses, and ${COUNT} is ${count}`, remedy);
    }
  },
};
