import { valueAt } from '../model/object.js';
import { child, itemsOf, textsOf } from './field.js';
import { releaseOf, type Carrier } from './launch.js';
import { checkReservedKeys, type Reservation } from './reserved-keys.js';
import { launchOfUserData } from './user-data.js';

/** eksctl-io/eksctl pkg/apis/eksctl.io/v1alpha5/validation.go validateNodeGroupKubeletExtraConfig */
const RESERVED: Reservation = {
  tool: 'eksctl',
  keys: ['kind', 'apiVersion', 'address', 'clusterDomain', 'authentication', 'authorization', 'serverTLSBootstrap'],
  outcome: 'it refuses the node group',
};

export const eksctl: Carrier = (object, reading) => {
  const version = releaseOf(valueAt(object.value, ['metadata', 'version']));
  for (const group of ['nodeGroups', 'managedNodeGroups'].flatMap((key) => itemsOf(child(object, key)))) {
    const field = child(group, 'kubeletExtraConfig');
    checkReservedKeys(field, RESERVED, reading);
    const commands = ['preBootstrapCommands', 'overrideBootstrapCommand'].flatMap((key) => textsOf(child(group, key)));
    const launch = launchOfUserData(commands, reading);
    reading.launches.push({ ...launch, version, configs: [{ field }, ...(launch.configs ?? [])] });
  }
};
