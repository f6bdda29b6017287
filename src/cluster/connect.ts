import { KubeConfig } from '@kubernetes/client-node';
import { readBytes, reasonOf } from '../config/text-file.js';
import { UsageError } from '../config/usage-error.js';
import { printable, quote } from '../model/text.js';
import { Client } from './client.js';

function clientOf(source: string, load: (kubeconfig: KubeConfig) => void): Client {
  const kubeconfig = new KubeConfig();
  try {
    load(kubeconfig);
  } catch (error) {
    // After its first line, a YAML error quotes the file, which holds credentials.
    const reason = error instanceof TypeError ? 'not a kubeconfig' : (reasonOf(error).split('\n')[0] ?? '');
    throw new UsageError(printable(`${source}: ${reason}`));
  }
  const server = kubeconfig.getCurrentCluster()?.server;
  if (server === undefined) throw new UsageError(`${source}: current-context names no cluster`);
  if (!URL.canParse(server)) throw new UsageError(`${source}: the server ${quote(server)} is not a URL`);
  // client-node opens these only for a call, and a server would retry that for ever.
  const user = kubeconfig.getCurrentUser();
  for (const file of [kubeconfig.getCurrentCluster()?.caFile, user?.certFile, user?.keyFile]) if (file) readBytes(file);
  return new Client(kubeconfig);
}

/** A client for the current context of a kubeconfig file. */
export const connectWith = (file: string): Client => clientOf(file, (kubeconfig) => kubeconfig.loadFromFile(file));

/** A client with the pod's own ServiceAccount. */
export const connectInPod = (): Client => clientOf('the ServiceAccount', (kubeconfig) => kubeconfig.loadFromCluster());

/** A client as kubectl would make it from several files. client-node's own search would end at localhost:8080. */
export function connectLikeKubectl(files: readonly string[], context: string | undefined): Client {
  return clientOf(files.join(', '), (merged) => {
    for (const file of files) {
      const next = new KubeConfig();
      next.loadFromFile(file);
      // Of entries with one name, the first wins.
      merged.clusters.push(...next.clusters);
      merged.users.push(...next.users);
      merged.contexts.push(...next.contexts);
      merged.currentContext ||= next.currentContext;
    }
    if (context === undefined) return;
    if (!merged.getContextObject(context)) throw new Error(`no context is named ${quote(context)}`);
    merged.setCurrentContext(context);
  });
}
