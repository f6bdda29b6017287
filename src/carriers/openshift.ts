import { refusesWords } from './allowance.js';
import { child } from './field.js';
import { EXTERNAL, type Carrier, type ConfigReader } from './launch.js';
import { checkReservedKeys, type Reservation } from './reserved-keys.js';

const TOOL = 'The Machine Config Operator';

/** openshift/machine-config-operator pkg/controller/kubelet-config/helpers.go DecodeKubeletConfig */
const READER: ConfigReader = { name: TOOL, ignoresCase: true };

/** The same file, validateUserKubeletConfig. */
const RESERVED: Reservation = {
  tool: TOOL,
  keys: ['featureGates', 'cgroupDriver', 'clusterDNS', 'clusterDomain'],
  outcome: 'it applies none of this KubeletConfig',
  allowsEmpty: true,
};

export const openShift: Carrier = (object, reading) => {
  const field = child(object, 'spec', 'kubeletConfig');
  if (refusesWords(field, reading)) return;
  checkReservedKeys(field, RESERVED, reading);
  const presets = reading.onCloud ? EXTERNAL : {};
  reading.launches.push({ component: 'kubelet', flags: [], presets, configs: [{ field, reader: READER }] });
};
