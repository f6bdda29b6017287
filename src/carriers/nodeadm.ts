import { parseFlags } from '../grammar/flags.js';
import { asRecord, asString } from '../model/object.js';
import { child, textsOf, type Field } from './field.js';
import { EXTERNAL, type Carrier, type Launch } from './launch.js';
import { splitWords } from './words.js';

/** awslabs/amazon-eks-ami nodeadm/internal/kubelet: the flags of an EKS machine image, which come before the user's. */
export const EKS_KUBELET: Launch = {
  component: 'kubelet',
  flags: [],
  presets: {
    ...EXTERNAL,
    'image-credential-provider-config': '/etc/eks/image-credential-provider/config.json',
    'image-credential-provider-bin-dir': '/etc/eks/image-credential-provider',
  },
};

export const isNodeConfig = ({ value }: Field): boolean =>
  asRecord(value).kind === 'NodeConfig' && asString(asRecord(value).apiVersion)?.startsWith('node.eks.aws/') === true;

/** nodeadm merges NodeConfigs in order, and joins their flags into one variable that systemd splits again. */
export function launchOfNodeConfigs(nodeConfigs: readonly Field[]): Launch {
  const kubelets = nodeConfigs.map((nodeConfig) => child(nodeConfig, 'spec', 'kubelet'));
  return {
    ...EKS_KUBELET,
    ...parseFlags(kubelets.flatMap((kubelet) => textsOf(child(kubelet, 'flags'))).flatMap(splitWords)),
    configs: kubelets.map((kubelet) => ({ field: child(kubelet, 'config') })),
  };
}

export const nodeadm: Carrier = (object, reading) => {
  if (isNodeConfig(object)) reading.launches.push(launchOfNodeConfigs([object]));
};
