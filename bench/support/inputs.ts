import { loadEngine } from '../../src/config/load.js';
import { generate, loadProfiles } from '../../test/conformance/generator.js';
import { review, service } from '../../test/support/objects.js';

const { rules } = await loadEngine({});

/** Every opt-in rule and mutation. Nine namespaces in ten may be public, so that most reviews are allowed. */
export const EVERYTHING_ON = {
  rules: Object.fromEntries([...rules.values()].filter(({ optIn }) => optIn).map(({ id }) => [id, true])),
  publicNamespaces: Array.from({ length: 45 }, (_, n) => `team-${n}`),
  nodeGroups: { enabled: true },
  mutations: ['load-balancer-ip', 'default-annotations'],
  defaultAnnotations: [{ annotations: { 'example.com/billing': 'platform' } }],
};

const FAULTS = [
  { scheme: 'private' },
  { 'healthcheck-interval': '1' },
  { 'ssl-ports': '8443' },
  { 'ssl-cert': 'my-cert' },
];

/** A production Service for the Load Balancer Controller. Every tenth has one fault, which baseline.rego finds too. */
export function typicalService(index) {
  const annotations = {
    type: 'external',
    'nlb-target-type': index % 2 ? 'ip' : 'instance',
    scheme: index % 3 ? 'internet-facing' : 'internal',
    name: `web-${index}`,
    'ssl-cert': `arn:aws:acm:us-east-1:111122223333:certificate/00000000-0000-4000-8000-${String(index).padStart(12, '0')}`,
    'ssl-ports': '443',
    'healthcheck-protocol': 'HTTP',
    'healthcheck-path': '/healthz',
    'healthcheck-interval': '10',
    'additional-resource-tags': `team=t${index % 50},env=prod`,
    ...(index % 10 === 9 && FAULTS[Math.floor(index / 10) % FAULTS.length]),
  };
  const labels = { 'app.kubernetes.io/name': `web-${index}` };
  const ports = [
    { name: 'http', port: 80, targetPort: 8080 },
    { name: 'https', port: 443, targetPort: 8080 },
  ];
  return service(
    {
      name: `web-${index}`,
      namespace: `team-${index % 50}`,
      annotations,
      ports,
      metadata: { labels },
      spec: { selector: labels },
    },
    'aws-lbc',
  );
}

const fieldsOf = (value) =>
  typeof value === 'object' && value
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [`f:${key}`, fieldsOf(item)]))
    : {};

/** What `kubectl apply` and the API server add, which is most of a real review's 4 to 5 KB. */
function applied(object) {
  const { apiVersion, kind, metadata, spec } = object;
  const annotations = {
    ...metadata.annotations,
    'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ apiVersion, kind, metadata, spec }),
  };
  const fieldsV1 = fieldsOf({ metadata: { annotations, labels: metadata.labels }, spec });
  const managedFields = [
    {
      manager: 'kubectl-client-side-apply',
      operation: 'Update',
      apiVersion,
      time: '2026-01-01T00:00:00Z',
      fieldsType: 'FieldsV1',
      fieldsV1,
    },
  ];
  return {
    ...object,
    metadata: {
      uid: '3195f946-e33b-4558-80a5-0d0c67542f68',
      creationTimestamp: '2026-01-01T00:00:00Z',
      ...metadata,
      annotations,
      managedFields,
    },
  };
}

export function fullReview(object, old) {
  const body = review(applied(object), old && applied(old));
  const [kind, resource] = [
    { group: '', version: 'v1', kind: 'Service' },
    { group: '', version: 'v1', resource: 'services' },
  ];
  const userInfo = { username: 'admin', uid: '1', groups: ['system:masters', 'system:authenticated'] };
  const options = {
    kind: 'CreateOptions',
    apiVersion: 'meta.k8s.io/v1',
    fieldManager: 'kubectl-client-side-apply',
    fieldValidation: 'Strict',
  };
  Object.assign(body.request, {
    kind,
    resource,
    requestKind: kind,
    requestResource: resource,
    name: object.metadata.name,
    userInfo,
    dryRun: false,
    options,
  });
  return body;
}

/** By controller: its config, and generated creates and updates as `{path, body}`. One in four goes to /mutate. */
export async function variedReviews(seed, count) {
  const profiles = Object.entries(await loadProfiles()).filter(([name, { controller }]) => name === controller);
  return profiles.map(([controller, profile]) => ({
    controller,
    config: profile.config,
    reviews: [...generate(profile, { seed, count, slips: 0.03 })].map(({ id, service: object, previous }) => {
      for (const each of [object, previous]) if (each) each.metadata.namespace = `team-${id % 50}`;
      return { path: id % 4 === 3 ? '/mutate' : '/validate', body: fullReview(object, previous) };
    }),
  }));
}
