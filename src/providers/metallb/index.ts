import type { Provider } from '../../service/provider.js';
import { metallbController } from './controller.js';
import { owner } from './owner.js';
import { addressPerFamily } from './request.js';

export const metallb: Provider = {
  id: 'metallb',
  name: 'MetalLB',
  controllers: [metallbController],
  setups: [['metallb']],
  classPrefixes: ['metallb'],
  ownerSource: 'metallb/metallb internal/k8s/controllers/service_controller.go filterByLoadBalancerClass',
  grammars: { 'address-per-family': addressPerFamily },
  owner,
};
