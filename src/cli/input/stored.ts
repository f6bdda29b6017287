import { UsageError } from '../../config/usage-error.js';
import { NodeIndex } from '../../model/nodes.js';
import { resourceOf, type KubeObject } from '../../model/object.js';
import { describeFault } from '../formats/faults.js';
import type { Terminal } from '../terminal.js';
import { Intake } from './intake.js';
import { Manifests } from './manifests.js';

/** The objects at a path that stands for the cluster. A verdict from only part of them could be wrong, so a fault stops the run. */
async function objectsAt(path: string, terminal: Terminal): Promise<KubeObject[]> {
  const intake = new Intake();
  const manifests = new Manifests(intake);
  const objects = Array.from(manifests.in(await manifests.sources([path], terminal)), ({ object }) => object);
  if (intake.faults.length > 0) throw new UsageError(intake.faults.map(describeFault).join('\n'));
  return objects;
}

export async function readNodes(path: string, terminal: Terminal): Promise<NodeIndex> {
  const nodes = new NodeIndex();
  for (const object of await objectsAt(path, terminal)) if (object.kind === 'Node') nodes.set(object);
  if (nodes.size === 0)
    throw new UsageError(`${path}: holds no Node; --nodes takes the output of kubectl get nodes -o json`);
  return nodes;
}

/** Finds the stored object that a manifest updates. */
export type Previous = (object: KubeObject) => KubeObject | undefined;

export async function readPrevious(path: string, terminal: Terminal): Promise<Previous> {
  const byName = new Map<string, Map<string, KubeObject>>();
  for (const object of await objectsAt(path, terminal)) {
    const { kind, name, namespace = '' } = resourceOf(object);
    const key = `${kind}/${name}`;
    if (name) byName.set(key, (byName.get(key) ?? new Map<string, KubeObject>()).set(namespace, object));
  }
  return (object) => {
    const { kind, name, namespace } = resourceOf(object);
    const candidates = byName.get(`${kind}/${name}`);
    if (!candidates) return undefined;
    if (namespace !== undefined)
      return candidates.get(namespace) ?? (namespace === 'default' ? candidates.get('') : undefined);
    // Without a namespace of its own, a manifest goes wherever kubectl or Helm is told.
    return candidates.size === 1 ? [...candidates.values()][0] : (candidates.get('') ?? candidates.get('default'));
  };
}
