import { containersOf, podSpecOf, type Container } from '../carriers/containers.js';
import { rootField, type Field } from '../carriers/field.js';
import type { Context } from '../model/checker.js';
import { asArray, asRecord, metadataOf, type KubeObject } from '../model/object.js';
import type { Ccm } from './ccms.js';
import { Command } from './command.js';
import { ccmIn, versionOf } from './recognise.js';

/** One container that runs a cloud controller manager. */
export interface CcmWorkload {
  readonly ccm: Ccm;
  readonly version: string | undefined;
  readonly container: Field;
  readonly command: Command;
  /** The command of the stored object, on an update. */
  readonly previous: Command | undefined;
  readonly pod: Field;
  /** It serves another cluster than the one that it runs in. */
  readonly hosted: boolean;
  /** The scheduler must place it on a node of its own cluster, which a static pod does not need. */
  readonly bootstraps: boolean;
  readonly kubernetesVersion: string | undefined;
}

function ccmContainers(pod: Field | undefined): { ccm: Ccm; container: Container }[] {
  return (pod ? containersOf(pod) : []).flatMap((container) => {
    const ccm = ccmIn(container);
    return ccm ? { ccm, container } : [];
  });
}

/** A pod that a controller made is judged through that controller. */
const isCopy = (object: KubeObject): boolean =>
  object.kind === 'Pod' && asArray(metadataOf(object).ownerReferences).some((owner) => asRecord(owner).kind !== 'Node');

export function ccmWorkloads(
  workload: Field,
  { old, kubernetesVersion }: Pick<Context, 'old' | 'kubernetesVersion'>,
): CcmWorkload[] {
  const object = asRecord(workload.value);
  const pod = podSpecOf(workload);
  if (!pod || isCopy(object)) return [];
  const { namespace = 'kube-system' } = metadataOf(object);
  const previous = new Map(
    ccmContainers(podSpecOf(rootField(old)))
      .toReversed()
      .map(({ ccm, container }) => [ccm, new Command(container)]),
  );
  return ccmContainers(pod).map(({ ccm, container }) => {
    const hosted = namespace !== 'kube-system' && container.words.some(({ text }) => text.includes('--kubeconfig'));
    return {
      ccm,
      version: versionOf(container),
      container: container.field,
      command: new Command(container),
      previous: previous.get(ccm),
      pod,
      hosted,
      bootstraps: !hosted && object.kind !== 'Pod' && !asRecord(pod.value).nodeName,
      kubernetesVersion,
    };
  });
}
