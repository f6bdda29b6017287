import type { ErrorObject } from 'ajv';
import schema from '../../policies/kubelet-configuration.schema.json' with { type: 'json' };
import type { KubeletConfig } from '../carriers/launch.js';
import type { Path } from '../model/finding.js';
import { createAjv } from '../model/json-schema.js';
import { lazy } from '../model/memo.js';
import { asRecord, asString, valueAt } from '../model/object.js';
import { atLeast } from '../model/version.js';

/** For one configuration and one rule. Nobody reads further, and each costs a search and a position. */
export const MOST_PROBLEMS = 100;

export interface Violation {
  readonly path: Path;
  readonly error: ErrorObject;
}

const validator = lazy(() =>
  createAjv({
    allErrors: true,
    verbose: true,
    allowUnionTypes: true,
    keywords: ['since'],
    meta: false,
    validateSchema: false,
    messages: false,
    code: { optimize: false },
  }).compile(schema),
);

function pathOf(root: unknown, pointer: string): Path {
  const path: (string | number)[] = [];
  for (const segment of pointer.split('/').slice(1)) {
    path.push(
      Array.isArray(valueAt(root, path)) ? Number(segment) : segment.replaceAll('~1', '/').replaceAll('~0', '~'),
    );
  }
  return path;
}

const judged = new WeakMap<KubeletConfig, Violation[]>();

export function violationsOf(config: KubeletConfig): Violation[] {
  const { value } = config.field;
  if (value === undefined) return [];
  let violations = judged.get(config);
  if (!violations) {
    const validate = validator();
    violations = validate(value)
      ? []
      : (validate.errors ?? []).map((error) => ({ error, path: pathOf(value, error.instancePath) }));
    judged.set(config, violations);
  }
  return violations;
}

/** The first release that reads a top-level key, if that is after `release`. */
export function laterRelease(key: string | number | undefined, release: string | undefined): string | undefined {
  const since = asString(asRecord(valueAt(schema.properties, [key ?? ''])).since);
  return since === undefined || atLeast(release, since) ? undefined : since;
}
