import * as z from 'zod';
import { entry, version } from '../catalog/schema.js';
import { CONSUMERS } from '../cloud-config/releases.js';
import { mutations } from '../engine/mutations.js';
import { isLabelKey } from '../grammar/labels.js';
import { DEFAULT_GRACE_SECONDS, MODES } from '../model/config.js';
import { SELECTOR_OPERATORS } from '../model/label-selector.js';
import type { Setting } from '../model/settings.js';
import { series } from '../model/text.js';
import { providers } from '../providers/index.js';
import type { Controller } from '../service/provider.js';

const kit = {
  array: z.array,
  boolean: z.boolean,
  enum: z.enum,
  int: z.int,
  record: z.record,
  strictObject: z.strictObject,
  string: z.string,
};

const controllers = providers.flatMap((provider) => provider.controllers);
const controllerId = z.enum(controllers.map(({ id }) => id));
const mode = z.enum(MODES);
const consumer = z
  .string()
  .regex(
    new RegExp(`^(?:${CONSUMERS.join('|')})(?:@v?\\d+\\.\\d+(?:\\.\\d+)?)?$`),
    `expected ${series(CONSUMERS, 'or')}, with an optional @version`,
  );
const names = z.array(z.string());
const installedVersion = version.optional().describe('The installed release. The newest that we know, if left out.');

function controllerEntry({ id, settings }: Controller) {
  const stated = Object.entries<Setting<unknown>>(settings).map(
    ([name, setting]) =>
      [
        name,
        z.lazy(() => setting.schema(kit).meta({ description: setting.summary, default: setting.fallback })).optional(),
      ] as const,
  );
  return z.strictObject({ id: z.literal(id), version: installedVersion, ...Object.fromEntries(stated) });
}

type Entry = ReturnType<typeof controllerEntry>;

export const controllerSchema = z.discriminatedUnion('id', controllers.map(controllerEntry) as [Entry, ...Entry[]]);

const quotas = () =>
  providers
    .flatMap((provider) => Object.entries(provider.quotas ?? {}))
    .map(
      ([name, { limit, summary }]) =>
        [name, z.int().positive().optional().meta({ description: summary, default: limit })] as const,
    );

const ruleSetting = z.preprocess(
  (value) => (value === 'on' ? true : value === 'off' ? false : value),
  z.literal(['error', 'warning', true, false], 'expected error, warning, on or off'),
);

const key = z.string().refine(isLabelKey, 'expected a label or annotation key, such as example.com/pool');
const strings = z.record(key, z.string('expected a string; put a number or a boolean in quotes'));

function isOverlayKey(name: string): boolean {
  const placeholders = name.match(/<[a-z]+>/gi) ?? [];
  return /^(?:[\w./-]|<[a-z]+>(?!<))+$/i.test(name) && new Set(placeholders).size === placeholders.length;
}

const overlay = () =>
  z.strictObject({
    controller: controllerId,
    annotations: z.record(
      z.string().refine(isOverlayKey, 'expected an annotation key, with <port> where it holds a port number'),
      entry(),
    ),
  });

const requirement = () =>
  z
    .strictObject({ key, operator: z.enum(SELECTOR_OPERATORS), values: names.optional() })
    .refine(
      ({ operator, values = [] }) => operator.endsWith('In') === values.length > 0,
      'In and NotIn need values, and the other operators take none',
    );

const labelSelector = () =>
  z.strictObject({ matchLabels: strings, matchExpressions: z.array(requirement()) }).partial();

export const policySchema = () =>
  z.strictObject({
    name: z
      .string()
      .regex(/^[a-z\d][a-z\d-]*$/, 'expected lower-case letters, digits and hyphens')
      .describe('The rule id is policy/<name>.'),
    match: z.strictObject({
      kinds: names.min(1).describe('The kinds of object. Of Services, only those with a load balancer match.'),
      namespaces: names.optional().describe('A name may end in *.'),
      exceptNamespaces: names.optional().describe('A name may end in *.'),
      labels: z.record(z.string(), z.string()).optional().describe('Labels that the object must have.'),
      owners: z.array(controllerId).optional().describe('Only Services that one of these controllers takes.'),
      exposure: z.enum(['public', 'private']).optional().describe('Only Services whose load balancer is so.'),
    }),
    schema: z
      .record(z.string(), z.unknown())
      .describe('A JSON Schema (draft-07, with RE2 patterns) that the whole object must satisfy.'),
    message: z.string().describe('What the policy asks for, as a sentence.'),
    remedy: z.string().optional().describe('How to comply.'),
    severity: z
      .enum(['error', 'warning'])
      .optional()
      .meta({ description: 'The severity of a violation.', default: 'error' }),
  });

/** Most configs state few keys, so the larger parts are built when they are first needed. */
export const configSchema = z
  .strictObject({
    provider: z
      .enum(providers.map(({ id }) => id))
      .describe('The cloud. If left out, it follows from the controllers, else from each object.'),
    kubernetesVersion: version.describe('If left out, it comes from the cluster, else it is the newest that we know.'),
    controllers: z
      .array(z.preprocess((item) => (typeof item === 'string' ? { id: item } : item), controllerSchema))
      .describe(
        'The complete list of what is installed: ids, or objects with an id, a version and settings. If left out, they are discovered or unknown.',
      ),
    cloudConfigConsumers: z
      .array(consumer)
      .describe('Other readers of the cloud-config file, such as cluster-autoscaler@1.34.'),
    mode: mode.meta({
      description: 'At admission, enforce denies errors, warn shows them as warnings, and audit only logs them.',
      default: 'enforce',
    }),
    namespaceModes: z
      .record(z.string(), mode)
      .describe('The mode for single namespaces. A name may end in *; a whole name wins, then the longest prefix.'),
    exemptNamespaces: names.describe('Namespaces that are neither judged nor mutated. A name may end in *.'),
    rules: z
      .record(z.string(), ruleSetting)
      .describe('By rule id: error or warning to override its severity, on to enable an opt-in rule, or off.'),
    waivable: names.describe(
      'The rules that an object may waive; an id may end in *. If left out, all but opt-in rules and policies. An empty list forbids waivers.',
    ),
    ratchet: z.boolean().meta({
      description: 'On an update, an error that the stored object already had is only a warning.',
      default: true,
    }),
    publicNamespaces: names.describe(
      'Namespaces where the opt-in rule service/private-only allows public load balancers. A name may end in *.',
    ),
    quotas: z
      .lazy(() => z.strictObject(Object.fromEntries(quotas())))
      .describe('Limits that the cloud has raised for you.'),
    nodeGroups: z
      .strictObject({
        enabled: z.boolean().optional().meta({
          description: 'Our webhook is installed, and translates the node-groups annotation.',
          default: false,
        }),
        labelKeys: z
          .array(key)
          .optional()
          .describe('Node labels that hold a group name, besides those of kops, EKS, eksctl and Karpenter.'),
        graceSeconds: z.int().positive().optional().meta({
          description: 'How long a derived label stays on Nodes after the last Service stops using it.',
          default: DEFAULT_GRACE_SECONDS,
        }),
      })
      .describe('Targeting of node groups on AWS.'),
    mutations: z
      .array(z.enum(mutations.filter((mutation) => !mutation.enabled).map(({ id }) => id)))
      .describe('Opt-in mutations.'),
    defaultAnnotations: z
      .array(
        z.strictObject({
          namespaceSelector: z
            .lazy(labelSelector)
            .optional()
            .describe('A label selector. All namespaces, if left out.'),
          annotations: strings.describe('Full keys and their values.'),
        }),
      )
      .describe(
        'What the default-annotations mutation adds to new LoadBalancer Services. For each key, the first entry that matches wins.',
      ),
    policies: z
      .array(z.lazy(policySchema))
      .describe('Your own rules. An item may instead be the path of a file that holds one, relative to the config.'),
    overlays: z
      .array(z.lazy(overlay))
      .describe('Catalog entries to add or replace, for an annotation that is newer than this release.'),
  })
  .partial();
