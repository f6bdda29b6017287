import { isDeepStrictEqual } from 'node:util';
import type { ControllerEntry } from '../../model/facts.js';
import { sizeOf, type NodeIndex } from '../../model/nodes.js';
import { asArray, asRecord, valueAt, type KubeObject } from '../../model/object.js';
import { CCMS, type Ccm } from '../../workloads/ccms.js';
import { recogniseControllers, type Recognised } from '../../workloads/recognise.js';

/** kubernetes/cloud-provider options/options.go NewCloudControllerManagerOptions. It does not say which cloud. */
const CCM_LEASE = 'cloud-controller-manager';

/** The LBC's pkg/config/runtime_config.go; ingress-gce's pkg/flags/flags.go and cmd/glbc/main.go. */
const LEASE_HOLDERS: Readonly<Record<string, string>> = {
  'aws-load-balancer-controller-leader': 'aws-lbc',
  'ingress-gce-lock': 'ingress-gce',
  'l4-lb-controller-gce-lock': 'ingress-gce',
};

export const LEASE_NAMES = [CCM_LEASE, ...Object.keys(LEASE_HOLDERS)];

/** The Load Balancer Controller's webhooks/core/service_mutator.go. */
const SERVICE_MUTATOR = 'mservice.elbv2.k8s.aws';
const AUTO_MODE_GROUP = 'eks.amazonaws.com';

export interface Probed {
  readonly kubernetesVersion: string | undefined;
  readonly groups: readonly string[];
  /** Those of `LEASE_NAMES` that are held. */
  readonly leases: readonly string[];
}

export interface Signals extends Probed {
  readonly workloads: readonly Recognised[];
  /** Undefined if we may not list webhook configurations. */
  readonly serviceMutator: boolean | undefined;
  readonly nodes: NodeIndex;
}

/** Undefined for a workload that runs no controller. */
export function controllersIn(workload: KubeObject): Recognised[] | undefined {
  const found = valueAt(workload, ['spec', 'replicas']) === 0 ? [] : recogniseControllers(workload);
  return found.length > 0 ? found : undefined;
}

export const hasServiceMutator = (configuration: KubeObject): boolean =>
  asArray(configuration.webhooks).some((webhook) => asRecord(webhook).name === SERVICE_MUTATOR);

/** The cloud of most Nodes. Each CCM starts a provider id with its own `--cloud-provider` name. */
function cloudOf(nodes: NodeIndex): Ccm | undefined {
  return nodes.query({
    id: 'discovery',
    run(sets) {
      const all = [...sets];
      const size = ({ provider }: Ccm): number =>
        sizeOf(all.filter((set) => set.providerID.startsWith(`${provider}:`)));
      return CCMS.filter(size).sort((a, b) => size(b) - size(a))[0];
    },
  });
}

/** A managed control plane hides its CCM, so the Nodes stand for it, and it is taken to match the API server. */
function hiddenCcm({ nodes, workloads, leases, kubernetesVersion }: Signals): ControllerEntry[] {
  const ccm = cloudOf(nodes);
  const runs = (id: string): boolean => workloads.some(({ entry }) => entry.id === id);
  // A kubelet can set its own provider id, so beside MetalLB it takes the Lease to show a CCM.
  if (!ccm || runs(ccm.id) || (runs('metallb') && !leases.includes(CCM_LEASE))) return [];
  const [major, minor] = kubernetesVersion?.split('.') ?? [];
  if (!ccm.kubernetesMinor || !major || !minor) return [{ id: ccm.id }];
  return [{ id: ccm.id, version: ccm.kubernetesMinor === 'minor' ? `${major}.${minor}` : `${minor}.0` }];
}

/** Where two installs of one controller differ, as during a migration, neither is taken as fact. */
function agreed(id: string, installs: readonly ControllerEntry[]): ControllerEntry {
  const shared = Object.entries(installs[0] ?? {}).filter(([name, value]) =>
    installs.every((install) => isDeepStrictEqual(install[name], value)),
  );
  return { id, ...Object.fromEntries(shared) };
}

/** The controllers that take Services, sorted by id. A workload's own flags outrank every other signal. */
export function inferControllers(signals: Signals): ControllerEntry[] {
  const { workloads, leases, groups, serviceMutator } = signals;
  const implied = [
    ...leases.flatMap((name) => LEASE_HOLDERS[name] ?? []),
    ...(serviceMutator ? ['aws-lbc'] : []),
    ...(groups.includes(AUTO_MODE_GROUP) ? ['eks-auto'] : []),
  ];
  const installs = [
    ...workloads.filter(({ servesServices }) => servesServices).map(({ entry }) => entry),
    ...implied.filter((id) => !workloads.some(({ entry }) => entry.id === id)).map((id) => ({ id })),
    ...hiddenCcm(signals),
  ];
  return [...new Set(installs.map(({ id }) => id))].sort().map((id) => ({
    ...agreed(
      id,
      installs.filter((install) => install.id === id),
    ),
    ...(id === 'aws-lbc' && serviceMutator !== undefined && { serviceMutator }),
  }));
}
