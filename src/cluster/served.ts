import { asArray, asRecord, asString, type KubeObject } from '../model/object.js';
import { tolerate, type Client } from './client.js';
import type { ResourceType } from './resources.js';

/** Kinds of one API group. The core group is the empty string. */
export interface GroupKinds {
  readonly group: string;
  readonly kinds: readonly string[];
  /** If left out, the most preferred version that has each kind. */
  readonly version?: string;
}

const records = (value: unknown): KubeObject[] => asArray(value).map(asRecord);

/** Each API group's versions, the preferred one first. */
export async function apiGroups(client: Client): Promise<Map<string, string[]>> {
  const groups = records((await client.get('/apis')).groups).map(({ name, versions }): [string, string[]] => [
    asString(name) ?? '',
    records(versions).map(({ version }) => asString(version) ?? ''),
  ]);
  return new Map([['', ['v1']], ...groups]);
}

async function typesIn(client: Client, group: string, version: string): Promise<ResourceType[]> {
  const apiVersion = group ? `${group}/${version}` : version;
  const list = await client.get(`${group ? '/apis' : '/api'}/${apiVersion}`).catch(tolerate(404));
  return records(list?.resources)
    .map(({ kind, name }) => ({ apiVersion, kind: asString(kind) ?? '', plural: asString(name) ?? '' }))
    .filter(({ plural }) => !plural.includes('/'));
}

/** Those of the wanted kinds that the cluster serves, in the order given. */
export async function servedTypes(client: Client, wanted: readonly GroupKinds[]): Promise<ResourceType[]> {
  const groups = await apiGroups(client);
  const served = wanted.map(async ({ group, kinds, version: only }) => {
    const versions = (groups.get(group) ?? []).filter((version) => version === (only ?? version));
    const types = (await Promise.all(versions.map((version) => typesIn(client, group, version)))).flat();
    return kinds.flatMap((kind) => types.find((type) => type.kind === kind) ?? []);
  });
  return (await Promise.all(served)).flat();
}
