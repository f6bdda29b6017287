import type { Provider } from '../../service/provider.js';
import { backendKeys } from './backends/checker.js';
import { backendGrammars } from './backends/grammars.js';
import { ccm } from './ccm.js';
import { grammars } from './grammars.js';
import { ingressGce } from './ingress-gce.js';
import { PREFIX } from './names.js';
import { owner } from './owner.js';

export const gcp: Provider = {
  id: 'gcp',
  name: 'Google Cloud',
  controllers: [ccm, ingressGce],
  setups: [['gcp-ccm'], [{ id: 'gcp-ccm', subsetting: true, rbsByDefault: true }, 'ingress-gce']],
  classPrefixes: [PREFIX],
  ownerSource:
    'kubernetes/cloud-provider-gcp providers/gce/gce_util.go shouldProcessNetLB; kubernetes/ingress-gce pkg/l4/annotations/service.go WantsL4ILB, WantsL4NetLB',
  grammars: { ...grammars, ...backendGrammars },
  checkers: [backendKeys],
  owner,
};
