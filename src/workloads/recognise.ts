import { containersOf, podSpecOf, type Container } from '../carriers/containers.js';
import { rootField } from '../carriers/field.js';
import { parseBool } from '../grammar/go.js';
import type { ControllerEntry } from '../model/facts.js';
import { asRecord, asString, type KubeObject } from '../model/object.js';
import { ifKnowable } from '../model/placeholder.js';
import { VERSION } from '../model/version.js';
import { CCMS, type Ccm } from './ccms.js';
import { Command } from './command.js';

/** The image reference less its tag and digest. */
function repositoryOf({ field, image }: Container): string {
  const reference = asString(asRecord(field.value).image) ?? '';
  return reference.slice(0, reference.lastIndexOf('/') + 1) + image.name;
}

export function versionOf({ image }: Container): string | undefined {
  return VERSION.test(image.tag) ? /[\d.]+/.exec(image.tag)?.[0] : undefined;
}

/** A mirror may drop the path that tells the AWS image from the GCP one. Their flag still does. */
export function ccmIn(container: Container): Ccm | undefined {
  if (!container.image.name.endsWith('cloud-controller-manager')) return undefined;
  const known = CCMS.find(({ image }) => image.test(repositoryOf(container)));
  if (known || container.image.name !== 'cloud-controller-manager') return known;
  const provider = ifKnowable(() => new Command(container).get('cloud-provider')?.value);
  return CCMS.find((ccm) => ccm.provider === provider);
}

function idOf(container: Container): string | undefined {
  const repository = repositoryOf(container);
  if (repository.endsWith('aws-load-balancer-controller')) return 'aws-lbc';
  if (/metallb[/-]controller$/.test(repository)) return 'metallb';
  if (
    repository.includes('ingress-gce-glbc') ||
    container.words.some(({ text }) => /(?:^|\s)\/glbc(?:\s|$)/.test(text))
  )
    return 'ingress-gce';
  return ccmIn(container)?.id;
}

type Reading = (command: Command) => unknown;

const text =
  (flag: string): Reading =>
  (command) =>
    command.get(flag)?.value;
/** One setting may stand for twin flags. It is unknown while they differ. */
const switched =
  (...flags: string[]): Reading =>
  (command) => {
    const states = flags.map((flag) => command.isOn(flag, false));
    return new Set(states).size === 1 ? states[0] : undefined;
  };
const variable =
  (name: string, parse: (value: string) => unknown = String): Reading =>
  (command) => {
    const value = command.variable(name);
    return value ? parse(value) : undefined;
  };
const gate =
  (name: string): Reading =>
  (command) =>
    parseBool(
      command
        .list('feature-gates')
        .findLast((item) => item.startsWith(`${name}=`))
        ?.slice(name.length + 1) ?? '',
    );

/** The GCP CCM's second service controller, which `*` does not start. */
const runsGkeServices = (command: Command): boolean =>
  command.list('controllers').some((name) => name === 'gke-service' || name === 'gke-service-lb-controller');

/** The settings of the config file that show in a controller's flags or environment. */
const SETTINGS: Readonly<Record<string, Readonly<Record<string, Reading>>>> = {
  'aws-lbc': {
    loadBalancerClass: text('load-balancer-class'),
    defaultScheme: text('default-load-balancer-scheme'),
    defaultTargetType: text('default-target-type'),
    externalManagedTags: (command) => command.get('external-managed-tags') && command.list('external-managed-tags'),
    nlbSecurityGroup: gate('NLBSecurityGroup'),
    tcpUdpListener: gate('EnableTCPUDPListener'),
    loadBalancerTypeOnly: gate('ServiceTypeLoadBalancerOnly'),
  },
  'gcp-ccm': {
    rbsByDefault: switched('enable-rbs-default-l4-netlb'),
    legacyClasses: runsGkeServices,
  },
  'ingress-gce': {
    mixedProtocol: switched('enable-l4ilb-mixed-protocol', 'enable-l4netlb-mixed-protocol'),
    l3ForwardingRules: switched('enable-l3-default-forwarding-rule-for-netlb-mixed-protocol'),
    weightedLoadBalancing: switched('enable-weighted-l4-ilb', 'enable-weighted-l4-netlb'),
    strongSessionAffinity: switched('enable-l4lb-strong-sa'),
    byoIpv6: switched('enable-byo-ipv6'),
    l4lbLogging: switched('manage-l4lb-logging'),
    standaloneNegs: switched('run-l4-standalone-neg-controller'),
    discretePortForwarding: switched('enable-discrete-port-forwarding'),
  },
  'hcloud-ccm': {
    location: variable('HCLOUD_LOAD_BALANCERS_LOCATION'),
    networkZone: variable('HCLOUD_LOAD_BALANCERS_NETWORK_ZONE'),
    type: variable('HCLOUD_LOAD_BALANCERS_TYPE'),
    disablePublicNetwork: variable('HCLOUD_LOAD_BALANCERS_DISABLE_PUBLIC_NETWORK', parseBool),
    usePrivateIp: variable('HCLOUD_LOAD_BALANCERS_USE_PRIVATE_IP', parseBool),
    network: variable('HCLOUD_NETWORK', Boolean),
  },
  metallb: { loadBalancerClass: text('lb-class') },
};

function servesServices(id: string, command: Command): boolean {
  if (id === 'aws-lbc') return gate('EnableServiceController')(command) !== false;
  if (id === 'ingress-gce')
    return command.isOn('run-l4-controller', false) || command.isOn('run-l4-netlb-controller', false);
  return command.runs('service', 'service-lb-controller') || runsGkeServices(command);
}

export interface Recognised {
  /** Its id, its release and the settings that its flags show. */
  readonly entry: ControllerEntry;
  /** False when its flags switch load balancers for Services off. */
  readonly servesServices: boolean;
}

/** The controllers that a Deployment, DaemonSet, Pod or other workload runs. */
export function recogniseControllers(workload: KubeObject): Recognised[] {
  const podSpec = podSpecOf(rootField(workload));
  return (podSpec ? containersOf(podSpec) : []).flatMap((container) => {
    const id = idOf(container);
    if (id === undefined) return [];
    const command = new Command(container);
    const settings = Object.entries(SETTINGS[id] ?? {}).map(
      ([name, read]) => [name, ifKnowable(() => read(command))] as const,
    );
    const stated = [['version', versionOf(container)] as const, ...settings].filter(([, value]) => value !== undefined);
    return {
      entry: { id, ...Object.fromEntries(stated) },
      servesServices: ifKnowable(() => servesServices(id, command)) ?? true,
    };
  });
}
