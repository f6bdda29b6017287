import type { Ajv, ErrorObject, ValidateFunction } from 'ajv';
import { listed } from '../model/config.js';
import { within } from '../model/deadline.js';
import { fieldOf, type Path, type Rule } from '../model/finding.js';
import { createAjv } from '../model/json-schema.js';
import { asRecord, asString, metadataOf, valueAt, type KubeObject } from '../model/object.js';
import { hasPlaceholder } from '../model/placeholder.js';
import { BadPolicy, POLICY_PREFIX, type Policy } from '../model/policy.js';
import { linearPattern } from '../model/re2.js';
import { clip, messageOf, printable } from '../model/text.js';
import { Service, withDefaults } from '../service/service.js';
import type { Outcome } from './owners.js';

export interface PolicySubject {
  readonly object: KubeObject;
  readonly outcomes: readonly Outcome[];
  readonly manifest: boolean;
}

type Violation = [Path, string];
type Check = (object: KubeObject) => Violation[];

const MOST_VIOLATIONS = 10;

/** Every other keyword takes time linear in the object. `$ref` can branch or recurse, and `uniqueItems` compares pairs. */
const UNBOUNDED_KEYWORD = /"(?:\$ref|uniqueItems)":/;
const LONGEST_CHECK_MS = 1000;

/** Patterns run on RE2, as in Kubernetes, so that none can take more than linear time. */
function createLinearAjv(): Ajv {
  const regExp = Object.assign((pattern: string) => linearPattern(pattern), { code: 're2js' });
  return createAjv({ allErrors: true, ownProperties: true, strictTypes: false, strictTuples: false, code: { regExp } });
}

function selects({ kinds, namespaces, exceptNamespaces, labels = {} }: Policy['match'], object: KubeObject): boolean {
  if (!kinds.includes(asString(object.kind) ?? '')) return false;
  const metadata = metadataOf(object);
  const namespace = asString(metadata.namespace) ?? 'default';
  return (
    (!namespaces || listed(namespaces, namespace)) &&
    !listed(exceptNamespaces, namespace) &&
    Object.entries(labels).every(([key, value]) => asRecord(metadata.labels)[key] === value)
  );
}

/** `maybe`: it depends on what is installed. The webhook sees no Service that has nothing to do with a load balancer. */
function selectsService({ owners, exposure }: Policy['match'], { object, outcomes }: PolicySubject): boolean | 'maybe' {
  const balancers = outcomes.map(({ fate }) => (fate.state === 'owned' ? fate.lb : undefined));
  if (!new Service(object, false).isLoadBalancer && !balancers.some(Boolean)) return false;
  if (!owners && !exposure) return true;
  const answers = balancers.map((lb) => {
    if (!lb || (owners && !owners.includes(lb.controller.id))) return false;
    return !exposure || lb.exposure === exposure || (lb.exposure === 'unknown' && 'maybe');
  });
  return new Set(answers).size === 1 ? (answers[0] ?? false) : 'maybe';
}

function pathOf({ instancePath, params }: ErrorObject, object: KubeObject): Path {
  const path: (string | number)[] = [];
  for (const token of instancePath.split('/').slice(1)) {
    path.push(Array.isArray(valueAt(object, path)) ? Number(token) : token.replaceAll('~1', '/').replaceAll('~0', '~'));
  }
  const key = asString(params.missingProperty ?? params.additionalProperty);
  return key === undefined ? path : [...path, key];
}

/** One violation for each field. A failed `anyOf` or `if` speaks for its branches, or they for it. */
function violations(errors: readonly ErrorObject[], object: KubeObject): Violation[] {
  const byField = new Map<string, Violation>();
  for (const error of errors) {
    if (error.keyword === 'if' || /\/(?:anyOf|oneOf)\/\d|\/contains\//.test(error.schemaPath)) continue;
    const path = pathOf(error, object);
    const field = fieldOf(path);
    const detail = error.keyword === 'required' ? 'is missing' : (error.message ?? 'is not allowed');
    if (!byField.has(field)) byField.set(field, [path, `${field || 'the object'} ${detail}`]);
    if (byField.size === MOST_VIOLATIONS) break;
  }
  return [...byField.values()];
}

function compileSchema(policy: Policy, ajv: Ajv): ValidateFunction {
  if (policy.schema.$async) throw new BadPolicy(policy, '$async is not supported');
  try {
    return ajv.compile(policy.schema);
  } catch (error) {
    throw new BadPolicy(policy, messageOf(error));
  }
}

/** An object that takes a schema past its time or its stack violates it, since size would otherwise be a way round. */
function checkOf(policy: Policy, ajv: Ajv): Check {
  const validate = compileSchema(policy, ajv);
  const check: Check = (object) => {
    validate(object);
    return violations(validate.errors ?? [], object);
  };
  if (!UNBOUNDED_KEYWORD.test(JSON.stringify(policy.schema))) return check;
  return (object) => {
    try {
      return within(LONGEST_CHECK_MS, () => check(object));
    } catch (error) {
      const limit = error instanceof RangeError ? 'nests too deeply' : 'takes more than the limit of 1 second';
      return [[[], `the policy's schema ${limit} on this object`]];
    }
  };
}

function ruleOf(policy: Policy, violationsIn: Check): Rule<PolicySubject> {
  const { name, match, message, remedy = 'Change it, or ask the owner of this policy.', severity = 'error' } = policy;
  return {
    id: POLICY_PREFIX + name,
    summary: message,
    source: 'policies, in the config',
    check(subject, report) {
      if (!selects(match, subject.object)) return;
      const service = subject.object.kind === 'Service';
      const selected = !service || selectsService(match, subject);
      if (!selected) return;
      const object = service ? withDefaults(subject.object) : subject.object;
      for (const [path, detail] of violationsIn(object)) {
        const value = valueAt(object, path);
        if (subject.manifest && hasPlaceholder(value)) continue;
        const doubt = selected === 'maybe' ? ' Whether the policy applies depends on what is installed.' : '';
        report({
          severity: doubt ? 'warning' : severity,
          path,
          cause: typeof value === 'object' ? '' : JSON.stringify([value]),
          message: `${message} (${printable(clip(detail, 400))})${doubt}`,
          remedy,
          sensitive: !service,
        });
      }
    },
  };
}

/** Throws `BadPolicy`. ajv is loaded only if there is a policy. */
export function compilePolicies(policies: readonly Policy[] = []): Rule<PolicySubject>[] {
  const ajv = policies.length > 0 ? createLinearAjv() : undefined;
  return ajv ? policies.map((policy) => ruleOf(policy, checkOf(policy, ajv))) : [];
}
