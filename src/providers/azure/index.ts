import { SERVICE_CONTROLLER } from '../../service/ownership.js';
import type { Provider } from '../../service/provider.js';
import { maskedRange } from './access.js';
import { azureCcm } from './ccm.js';
import { loadBalancerIp } from './load-balancer-ip.js';
import { INVENTED_CLASSES, owner } from './owner.js';

export const azure: Provider = {
  id: 'azure',
  name: 'Azure',
  controllers: [azureCcm],
  setups: [['azure-ccm']],
  classPrefixes: INVENTED_CLASSES,
  ownerSource: SERVICE_CONTROLLER,
  grammars: { 'masked-range': maskedRange },
  mutations: [loadBalancerIp],
  owner,
};
