import type { Provider } from '../../service/provider.js';
import { auto } from './auto.js';
import { ccm } from './ccm.js';
import { defaultClass } from './default-class.js';
import { grammars } from './grammars.js';
import { LBC_SOURCE } from './keys.js';
import { lbc } from './lbc.js';
import { ccmToLbc } from './migrate.js';
import { CLASS_PREFIXES, owner } from './owner.js';
import { nodeGroups } from './targets/node-groups.js';
import { quotas } from './targets/quotas.js';

export const aws: Provider = {
  id: 'aws',
  name: 'AWS',
  controllers: [ccm, lbc, auto],
  setups: [['aws-ccm'], ['aws-ccm', 'aws-lbc']],
  classPrefixes: CLASS_PREFIXES,
  ownerSource: `${LBC_SOURCE}/service/service_utils.go IsServiceSupported`,
  grammars,
  quotas,
  mutations: [defaultClass, nodeGroups],
  migrations: [ccmToLbc],
  owner,
};
