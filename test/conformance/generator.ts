/**
 * Seeded Services and updates from a controller's catalog, as the API server would store them.
 *
 * profiles/<provider>.ts has a default export of profiles by name (the controller's id, with a suffix for other settings):
 *   controller  the id, if the name is not
 *   config      the config file that matches how the real controller is run
 *   bases       Services in short form (test/support/objects.ts) to start from; they choose the owner and kind
 *   values      by catalog name: values to use in place of the catalog's, such as ids that the fake cloud holds
 *   params      by placeholder: what to put in patterned keys, besides <port>
 *   skip        catalog names to leave out
 *   specs       more spec fragments to mix in
 *   nodes       node groups in short form
 *   live        (short, random) => the `address` and `finalizers` of a stored Service; without it there are no updates
 *   adjust      (short, random) => short, for combinations that chance would not find
 *   edit        (short, random) => short, for the edits of an update that chance would not make
 *   sharing     (random) => two Services in short form that ask for one address; the first is stored, as `others`
 */
import { readdirSync } from 'node:fs';
import { builtinCatalogs } from '../../src/config/catalogs.js';
import { SOURCE_RANGES_KEY } from '../../src/service/source-ranges.js';
import { nodes, service } from '../support/objects.js';
import { seeded } from '../support/random.js';
import { slip, valueOf } from './values.js';

const PORTS = [
  [80],
  [443],
  [80, 443],
  [80, 443],
  [80, 443, 8443],
  ['53/UDP'],
  [53, '53/UDP'],
  [443, '53/UDP'],
  ['9000/SCTP'],
];
const RANGES = ['10.0.0.0/8', '203.0.113.0/24', '192.0.2.5/24', '0.0.0.0/0', '2001:db8::/32'];
const SPECS = [
  { externalTrafficPolicy: 'Local' },
  { externalTrafficPolicy: 'Local' },
  { sessionAffinity: 'ClientIP', sessionAffinityConfig: { clientIP: { timeoutSeconds: 10800 } } },
  { allocateLoadBalancerNodePorts: false },
  { ipFamilies: ['IPv4', 'IPv6'], ipFamilyPolicy: 'RequireDualStack' },
  { ipFamilies: ['IPv6'] },
  { loadBalancerIP: '203.0.113.9' },
  { loadBalancerIP: '10.0.1.7' },
];
const OTHER_UID = '11111111-0000-4000-8000-000000000000';

export async function loadProfiles() {
  const folder = new URL('profiles/', import.meta.url);
  const modules = await Promise.all(readdirSync(folder).map((name) => import(new URL(name, folder).href)));
  const entries = modules.flatMap((module) => Object.entries(module.default));
  return Object.fromEntries(entries.map(([name, profile]) => [name, { controller: name, ...profile }]));
}

/** Fills in what the API server defaults and allocates. */
function stored(object, uid) {
  const spec = {
    sessionAffinity: 'None',
    externalTrafficPolicy: 'Cluster',
    ipFamilies: ['IPv4'],
    ipFamilyPolicy: 'SingleStack',
    ...object.spec,
  };
  if (spec.ipFamilyPolicy === 'RequireDualStack') spec.ipFamilies = [...new Set([...spec.ipFamilies, 'IPv4', 'IPv6'])];
  const balanced = spec.type === 'LoadBalancer';
  if (balanced) spec.allocateLoadBalancerNodePorts ??= true;
  const allocates = spec.allocateLoadBalancerNodePorts ?? spec.type === 'NodePort';
  spec.ports = spec.ports.map((port) => ({
    targetPort: port.port,
    ...(allocates && { nodePort: 30000 + (port.port % 2500) }),
    ...port,
  }));
  spec.clusterIPs = spec.ipFamilies.map((family) => (family === 'IPv4' ? '10.96.0.10' : 'fd00:96::10'));
  spec.clusterIP = spec.clusterIPs[0];
  if (balanced && spec.externalTrafficPolicy === 'Local') spec.healthCheckNodePort = 32500;
  return { ...object, metadata: { ...object.metadata, uid }, spec };
}

/** An `edit` that sometimes adds or drops the secondary IP family. */
export function changeFamilies(short, random) {
  if (!random.chance(0.15)) return short;
  const [primary] = short.spec.ipFamilies;
  const ipFamilyPolicy = random.pick(['SingleStack', 'PreferDualStack', 'RequireDualStack']);
  const ipFamilies = ipFamilyPolicy === 'SingleStack' ? [primary] : [...new Set([primary, 'IPv4', 'IPv6'])];
  return { ...short, spec: { ...short.spec, ipFamilies, ipFamilyPolicy } };
}

/** `slips` is the share of values that are mistyped. */
export function* generate(profile, { seed, count, slips = 0.2 }) {
  const random = seeded(seed);
  const { annotations: entries } = builtinCatalogs().find(({ controller }) => controller === profile.controller);
  const names = Object.keys(entries).filter((name) => name !== SOURCE_RANGES_KEY && !profile.skip?.includes(name));
  const sensitive = names.filter((name) => entries[name].security);

  function annotation(ports) {
    const name = random.pick(sensitive.length > 0 && random.chance(0.25) ? sensitive : names);
    const reading = { ...entries[name], ...random.pick([{}, ...(entries[name].variants ?? [])]) };
    const made = valueOf(random.pick([reading.cloud, reading.documented, reading].filter(Boolean)).value, random);
    const examples = profile.values?.[name] ?? [...(reading.examples ?? []), made].filter((text) => text !== undefined);
    const text = random.pick(examples) ?? 'sample';
    const port = random.pick(ports.map((item) => item.port ?? parseInt(item)));
    const key = name.replace(/<(\w+)>/g, (_, part) => (part === 'port' ? port : random.pick(profile.params[part])));
    return [key, random.chance(slips) ? slip(text, random) : text];
  }

  function varied(short, most) {
    const ports = short.ports ?? random.pick(PORTS);
    const annotations = { ...short.annotations, ...Object.fromEntries(random.times(0, most, () => annotation(ports))) };
    const spec = { ...short.spec, ...(random.chance(0.3) && random.pick([...SPECS, ...(profile.specs ?? [])])) };
    const ranges = () => [...new Set(random.times(1, 3, () => random.pick(RANGES)))];
    if ((spec.type ?? 'LoadBalancer') === 'LoadBalancer') {
      if (random.chance(0.15)) spec.loadBalancerSourceRanges = ranges();
      if (random.chance(0.08)) annotations[SOURCE_RANGES_KEY] = ranges().join(random.pick([',', ', ']));
    }
    const result = { ...short, ports, annotations, spec };
    return profile.adjust?.(result, random) ?? result;
  }

  function edited(short) {
    const annotations = Object.fromEntries(Object.entries(short.annotations).filter(() => random.chance(0.8)));
    const next = varied({ ...short, annotations }, 2);
    // The API server refuses a change of the primary family.
    return {
      ...next,
      spec: {
        ...next.spec,
        ipFamilies: short.spec.ipFamilies ?? ['IPv4'],
        ipFamilyPolicy: short.spec.ipFamilyPolicy ?? 'SingleStack',
      },
    };
  }

  const cluster = profile.nodes && nodes(profile.nodes);
  for (let id = 0; id < count; id++) {
    const build = (short) =>
      stored(
        service({ ...short, name: `web-${id}` }, profile.controller),
        `00000000-0000-4000-8000-${String(id).padStart(12, '0')}`,
      );
    const base = random.pick(profile.bases);
    if (profile.live && random.chance(0.2)) {
      const first = varied(base, 2);
      const previous = { ...first, ...profile.live(first, random) };
      const next = edited(previous);
      yield { id, service: build(profile.edit?.(next, random) ?? next), previous: build(previous), nodes: cluster };
    } else if (profile.sharing && random.chance(0.1)) {
      const [first, second] = profile.sharing(random).map((short) => varied(short, 1));
      const other = stored(service({ ...first, name: 'other' }, profile.controller), OTHER_UID);
      yield { id, service: build(second), others: [other], nodes: cluster };
    } else {
      yield { id, service: build(varied(base, 4)), nodes: cluster };
    }
  }
}
