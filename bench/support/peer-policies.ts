/** The 25 checks of baseline.rego for Gatekeeper and for Kyverno, and a Service that breaks each. */
import { readFileSync } from 'node:fs';
import { AWS } from '../../test/e2e/support/node-groups.js';
import { service } from '../../test/support/objects.js';
import { REGO } from './servers.js';

/** The Rego itself, with two constraints, since one has a single action. */
export function gatekeeperPolicies() {
  const rego = `${readFileSync(REGO, 'utf8').replace(/^svc := .*$/m, 'svc := input.review.object')}
violation contains {"msg": msg} if {
	input.parameters.action == "deny"
	some msg in deny
}

violation contains {"msg": msg} if {
	input.parameters.action == "warn"
	some msg in warn
}
`;
  const openAPIV3Schema = { type: 'object', properties: { action: { type: 'string' } } };
  const template = {
    apiVersion: 'templates.gatekeeper.sh/v1',
    kind: 'ConstraintTemplate',
    metadata: { name: 'baseline' },
    spec: {
      crd: { spec: { names: { kind: 'Baseline' }, validation: { openAPIV3Schema } } },
      targets: [{ target: 'admission.k8s.gatekeeper.sh', code: [{ engine: 'Rego', source: { version: 'v1', rego } }] }],
    },
  };
  const constraint = (action) => ({
    apiVersion: 'constraints.gatekeeper.sh/v1beta1',
    kind: 'Baseline',
    metadata: { name: action },
    spec: {
      enforcementAction: action,
      match: { kinds: [{ apiGroups: [''], kinds: ['Service'] }] },
      parameters: { action },
    },
  });
  return [template, constraint('deny'), constraint('warn')];
}

const ENUMS = {
  type: ['nlb', 'nlb-ip', 'external'],
  'nlb-target-type': ['ip', 'instance'],
  scheme: ['internal', 'internet-facing'],
  'ip-address-type': ['ipv4', 'dualstack'],
  'backend-protocol': ['http', 'https', 'ssl', 'tcp'],
  'healthcheck-protocol': ['TCP', 'HTTP', 'HTTPS'],
  'proxy-protocol': ['*'],
  'cross-zone-load-balancing-enabled': ['true', 'false'],
};
const RANGES = {
  'healthcheck-interval': [5, 300],
  'healthcheck-timeout': [2, 120],
  'healthcheck-healthy-threshold': [2, 10],
  'healthcheck-unhealthy-threshold': [2, 10],
  'connection-idle-timeout': [1, 4000],
};
const PATTERNS = {
  name: '^[A-Za-z0-9]([A-Za-z0-9-]{0,30}[A-Za-z0-9])?$',
  'healthcheck-port': '^(traffic-port|[0-9]{1,5})$',
  'healthcheck-path': '^/',
};
const LIST_PATTERNS = {
  'ssl-cert': '^arn:aws[a-z-]*:(acm|iam):[a-z0-9-]*:[0-9]{12}:.+$',
  'eip-allocations': '^eipalloc-[0-9a-f]{8,17}$',
  'additional-resource-tags': '^[^=]+=.*$',
};
const SINGLE_KEYS = Object.keys({ ...ENUMS, ...RANGES, ...PATTERNS, ...LIST_PATTERNS });

const has = (key) => `('${AWS}${key}' in variables.all)`;
const value = (key) => `variables.all['${AWS}${key}']`;
const items = (key) => `${value(key)}.split(',')`;
const given = (key, test, fault) => ({ expression: `!${has(key)} || ${test}`, message: `${key}: ${fault}` });
const each = (table, fault, test) => Object.entries(table).map(([key, data]) => given(key, test(key, data), fault));

const DENIALS = [
  ...each(ENUMS, 'not an accepted value', (key, allowed) => `${value(key)} in ${JSON.stringify(allowed)}`),
  ...each(
    RANGES,
    'out of range',
    (key, [least, most]) =>
      `${value(key)}.matches('^[0-9]+$') && int(${value(key)}) >= ${least} && int(${value(key)}) <= ${most}`,
  ),
  ...each(PATTERNS, 'malformed', (key, pattern) => `${value(key)}.matches('${pattern}')`),
  ...each(LIST_PATTERNS, 'malformed', (key, pattern) => `${items(key)}.all(it, it.trim().matches('${pattern}'))`),
  given(
    'eip-allocations',
    `!${has('subnets')} || size(${items('eip-allocations')}) == size(${items('subnets')})`,
    'needs one entry for each subnet',
  ),
  given(
    'eip-allocations',
    `!${has('scheme')} || ${value('scheme')} != 'internal'`,
    'not for an internal load balancer',
  ),
  given('ssl-ports', has('ssl-cert'), 'needs ssl-cert'),
  given(
    'ssl-ports',
    `${items('ssl-ports')}.all(it, it.trim() == '*' || object.spec.ports.exists(port, it.trim() in [string(port.port), string(port.?name.orValue('*'))]))`,
    'not a port of this Service',
  ),
  { expression: '!has(object.spec.loadBalancerIP)', message: 'spec.loadBalancerIP: not supported on AWS' },
];
const KNOWN = JSON.stringify([...SINGLE_KEYS, 'subnets', 'ssl-ports'].map((key) => AWS + key));
const WARNING = {
  expression: `variables.all.all(key, !key.startsWith('${AWS}') || key in ${KNOWN})`,
  message: 'unknown annotation',
};

/** The same tests in CEL. A policy stops at its first failure, and these messages do not quote the value. */
export const kyvernoPolicies = () =>
  Object.entries({ Deny: DENIALS, Warn: [WARNING] }).map(([action, validations]) => ({
    apiVersion: 'policies.kyverno.io/v1beta1',
    kind: 'ValidatingPolicy',
    metadata: { name: action.toLowerCase() },
    spec: {
      validationActions: [action],
      matchConstraints: {
        resourceRules: [
          { apiGroups: [''], apiVersions: ['v1'], resources: ['services'], operations: ['CREATE', 'UPDATE'] },
        ],
      },
      matchConditions: [{ name: 'load-balancer', expression: "object.spec.type == 'LoadBalancer'" }],
      variables: [{ name: 'all', expression: 'object.metadata.?annotations.orValue({})' }],
      validations,
    },
  }));

const EIP = 'eipalloc-0123456789abcdef0';
const CERTIFICATE = 'arn:aws:acm:us-east-1:111122223333:certificate/1';
const breaking = (annotations, spec) => service({ namespace: 'team-0', annotations, spec }, 'aws-lbc');

/** One for each of the 24 checks that deny. */
export const DENIED = [
  ...SINGLE_KEYS.map((key) => breaking({ [key]: key in RANGES ? String(RANGES[key][1] + 1) : '?' })),
  breaking({ 'eip-allocations': EIP, subnets: 'a,b' }),
  breaking({ 'eip-allocations': EIP, scheme: 'internal' }),
  breaking({ 'ssl-ports': '80' }),
  breaking({ 'ssl-ports': '81', 'ssl-cert': CERTIFICATE }),
  breaking({}, { loadBalancerIP: '192.0.2.1' }),
];
export const WARNED = breaking({ schema: 'internal' });
