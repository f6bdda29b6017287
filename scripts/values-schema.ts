import { readFileSync } from 'node:fs';
import * as z from 'zod';

const object = (shape) => z.strictObject(shape).partial();
const anyObject = z.looseObject({});
const strings = z.record(z.string(), z.string());
const names = z.array(z.string()).min(1);
const port = z.int().min(1024).max(65_535);
const monitoring = object({ enabled: z.boolean(), labels: strings });

/** Neither DELETE nor a subresource: refusing those could hold up a deletion or a controller. */
const webhookRule = z.strictObject({
  apiGroups: names,
  resources: z.array(z.string().regex(/^[a-z0-9-]+$/)).min(1),
  apiVersions: names.optional(),
  operations: z.array(z.enum(['CREATE', 'UPDATE'])).optional(),
  scope: z.enum(['Cluster', 'Namespaced', '*']).optional(),
});

const values = object({
  global: anyObject,
  config: anyObject,
  configFromParent: z.boolean(),
  image: object({
    repository: z.string().min(1),
    tag: z.string(),
    digest: z.string().regex(/^(sha256:[0-9a-f]{64})?$/),
    pullPolicy: z.enum(['Always', 'IfNotPresent', 'Never']),
  }),
  imagePullSecrets: z.array(z.strictObject({ name: z.string() })),
  webhook: object({
    enabled: z.boolean(),
    failurePolicy: z.enum(['Ignore', 'Fail']),
    timeoutSeconds: z.int().min(1).max(30),
    secrets: z.boolean(),
    extraRules: z.array(webhookRule),
    annotations: strings,
  }),
  certificate: object({
    source: z.enum(['self', 'cert-manager', 'secret']),
    lifetime: z.string().regex(/^[1-9][0-9]*[smhd]$/),
    issuerRef: object({ name: z.string(), kind: z.string(), group: z.string() }),
    secretName: z.string(),
    caBundle: z.string().regex(/^$|-----BEGIN CERTIFICATE-----/),
  }),
  reports: object({ enabled: z.boolean(), secrets: z.array(z.string().regex(/^[a-z0-9-]+[/][a-z0-9.-]+$/)) }),
  metrics: object({ serviceMonitor: monitoring, prometheusRule: monitoring }),
  hostNetwork: z.boolean(),
  ports: object({ webhook: port.nullable(), metrics: port }),
  networkPolicy: object({
    enabled: z.boolean(),
    webhookFrom: z.array(anyObject),
    metricsFrom: z.array(anyObject),
    egress: z.array(anyObject).min(1),
  }),
  replicaCount: z.int().min(0).max(100),
  resources: anyObject,
  priorityClassName: z.string(),
  nodeSelector: strings,
  affinity: anyObject,
  tolerations: z.array(anyObject),
  podAnnotations: strings,
  podLabels: strings,
  podSecurityContext: anyObject,
});

/** The editors' schema of the config file, moved under `config`. A pod has no policy files for a path to name. */
function configSchema() {
  const text = readFileSync('policies/config.schema.json', 'utf8');
  const schema = JSON.parse(text.replaceAll('"$ref": "#', '"$ref": "#/properties/config'));
  delete schema.$schema;
  const { policies } = schema.properties;
  policies.items = policies.items.anyOf.find(({ type }) => type === 'object');
  return schema;
}

/** With the config's own schema inside it, Helm refuses a bad config before any pod has to. */
export function valuesSchema() {
  const schema = z.toJSONSchema(values, { target: 'draft-7' });
  schema.properties.config = configSchema();
  return schema;
}
