import { refusesWords } from './allowance.js';
import { child, textsOf } from './field.js';
import type { Carrier, ConfigReader } from './launch.js';
import { checkReservedKeys, type Reservation } from './reserved-keys.js';
import { launchOfUserData } from './user-data.js';

/** aws/karpenter-provider-aws pkg/apis/v1/kubeletconfiguration_validation.go ValidateKubeletConfig */
const READER: ConfigReader = { name: 'Karpenter', refusesUnknown: 'newer releases', expressions: ['maxPods'] };

const RESERVED: Reservation = {
  tool: 'Karpenter',
  keys: ['registerWithTaints'],
  outcome: 'releases up to 1.14 drop it, and newer ones launch no nodes',
  severity: 'warning',
};

export const karpenter: Carrier = (object, reading) => {
  if (refusesWords(child(object, 'spec'), reading)) return;
  const field = child(object, 'spec', 'kubelet');
  checkReservedKeys(field, RESERVED, reading);
  const launch = launchOfUserData(textsOf(child(object, 'spec', 'userData')), reading);
  // Karpenter's own NodeConfig is merged over the user's.
  reading.launches.push({ ...launch, configs: [...(launch.configs ?? []), { field, reader: READER }] });
};
