import { asRecord, asString, type KubeObject } from '../../model/object.js';
import { VERSION } from '../../model/version.js';
import { tolerate, type Client } from '../client.js';
import { listPages } from '../list.js';
import { LEASES } from '../resources.js';
import { apiGroups } from '../served.js';
import { LEASE_NAMES, type Probed } from './infer.js';

/** A Lease outlives its controller. This is many times any controller's lease duration, to allow for clock skew. */
const ABANDONED_MS = 300_000;

const isHeld = (lease: KubeObject): boolean =>
  Date.now() - Date.parse(asString(asRecord(lease.spec).renewTime) ?? '') < ABANDONED_MS;

async function isHeldAnywhere(client: Client, name: string): Promise<boolean> {
  for await (const { items } of listPages(client, LEASES, { fieldSelector: `metadata.name=${name}` })) {
    if (items.some(isHeld)) return true;
  }
  return false;
}

/** Reads the signals that cannot be watched, or that change too often to be. */
export async function probe(client: Client): Promise<Probed> {
  const [{ gitVersion }, groups, held] = await Promise.all([
    client.get('/version'),
    apiGroups(client),
    Promise.all(LEASE_NAMES.map((name) => isHeldAnywhere(client, name).catch(tolerate(403)))),
  ]);
  return {
    kubernetesVersion: VERSION.exec(asString(gitVersion) ?? '')
      ?.slice(1, 4)
      .filter(Boolean)
      .join('.'),
    groups: [...groups.keys()],
    leases: LEASE_NAMES.filter((_name, index) => held[index]),
  };
}
