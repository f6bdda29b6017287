import type { Context } from '../model/checker.js';
import { atLeast, VERSION } from '../model/version.js';

/** The programs besides the CCM that `cloudConfigConsumers` may name. */
export const CONSUMERS = ['cluster-autoscaler', 'in-tree', 'ingress-gce', 'cinder-csi', 'barbican-kms'] as const;

export interface Consumer {
  readonly id: string;
  /** Undefined stands for the newest release. */
  readonly version: string | undefined;
  /** As it reads inside a sentence: `cluster-autoscaler 1.34`. */
  readonly name: string;
}

export const withVersion = (name: string, version: string | undefined): string =>
  version ? `${name} ${version}` : name;

export function consumersOf({ config }: Context): Consumer[] {
  return (config.cloudConfigConsumers ?? []).map((entry) => {
    const [id = '', version] = entry.split('@');
    return { id, version, name: withVersion(id === 'in-tree' ? 'the in-tree provider' : id, version) };
  });
}

/** The release of a controller, from the config or else from discovery. */
export const releaseOf = (id: string, { config, facts }: Context): string | undefined =>
  (config.controllers ?? facts.discovered)?.find((controller) => controller.id === id)?.version;

const minorOf = (version: string): string | undefined => VERSION.exec(version)?.[2];

/** Whether a release has a change that first shipped in each of `firsts`: one per minor, oldest first. */
export function hasChange(version: string | undefined, firsts: readonly string[]): boolean {
  const first = (version && firsts.find((release) => minorOf(release) === minorOf(version))) ?? firsts.at(-1);
  return first === undefined || atLeast(version, first);
}
