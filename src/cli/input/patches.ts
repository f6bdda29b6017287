import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isService } from '../../engine/engine.js';
import { decode } from '../../model/bytes.js';
import { memoize } from '../../model/memo.js';
import { asArray, asRecord, asString, type KubeObject } from '../../model/object.js';
import { parseYaml } from '../../yaml/parse.js';
import { STDIN, type Source } from './sources.js';

const KUSTOMIZATIONS = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

function patchesNamedIn(folder: string): string[] {
  const file = KUSTOMIZATIONS.map((name) => join(folder, name)).find(existsSync);
  try {
    const { patches, patchesStrategicMerge } = asRecord(asArray(file && parseYaml(decode(readFileSync(file))))[0]);
    return [...asArray(patches), ...asArray(patchesStrategicMerge)].flatMap((patch) => {
      const path = asString(patch) ?? asString(asRecord(patch).path);
      return path === undefined ? [] : [resolve(folder, path)];
    });
  } catch {
    return []; // It is reported when its own turn comes.
  }
}

/** Tells whether a kustomization, in a file's folder or above, names the file as a patch. */
export function createPatchTest(): (source: Source) => boolean {
  const patchesAbove = memoize((folder): ReadonlySet<string> => {
    const absolute = resolve(folder);
    const parent = dirname(absolute);
    return new Set([...patchesNamedIn(absolute), ...(parent === absolute ? [] : patchesAbove(parent))]);
  });
  return ({ file, folder }) => {
    const patches = file === STDIN ? undefined : patchesAbove(folder);
    return patches !== undefined && patches.size > 0 && patches.has(resolve(file));
  };
}

/** A Service that is plainly only part of one. Judging it as a whole would give false errors. */
export function isFragment(object: KubeObject, source: Source): boolean {
  if ('$patch' in object) return true;
  if (!isService(object)) return false;
  const { ports, selector, type, clusterIP } = asRecord(object.spec);
  if (ports !== undefined || selector !== undefined || type === 'ExternalName' || clusterIP === 'None') return false;
  return !source.named || type === undefined;
}
