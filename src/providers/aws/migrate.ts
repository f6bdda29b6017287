import { asArray, asRecord, OUR_PREFIX, type KubeObject } from '../../model/object.js';
import { printable } from '../../model/text.js';
import { shortKey, type LoadBalancer } from '../../service/load-balancer.js';
import type { Migration } from '../../service/provider.js';
import { requestedRanges, SOURCE_RANGES_KEY } from '../../service/source-ranges.js';
import { PREFIX } from './keys.js';
import { listenersOf } from './listeners.js';
import { translateAnnotations } from './migrate-annotations.js';
import { groupsOf } from './security-groups.js';
import { lbcClassIn } from './settings.js';

const DNS_NAMES = 'external-dns.alpha.kubernetes.io/hostname';

/** What the API server allocated to the old Service, and what an NLB would ignore or the CCM refuses. */
const NOT_COPIED = [
  'clusterIP',
  'clusterIPs',
  'healthCheckNodePort',
  'allocateLoadBalancerNodePorts',
  'loadBalancerIP',
  'loadBalancerSourceRanges',
];

const without = (object: KubeObject, dropped: (key: string) => boolean): KubeObject =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !dropped(key)));

const belongsToOld = (key: string): boolean =>
  key.startsWith(PREFIX) ||
  key.startsWith(OUR_PREFIX) ||
  [SOURCE_RANGES_KEY, DNS_NAMES, 'kubectl.kubernetes.io/last-applied-configuration'].includes(key);

function translateSpec(lb: LoadBalancer, lost: string[]): KubeObject {
  const { service } = lb;
  const served = new Set(listenersOf(lb).map(({ servicePort }) => servicePort.index));
  for (const { port } of service.ports.filter(({ index }) => !served.has(index))) {
    lost.push(`Port ${port} is left out. It has no node port, and so no listener today.`);
  }
  if (service.loadBalancerIP !== undefined) lost.push('spec.loadBalancerIP is left out: no AWS controller reads it.');
  if (service.hasIPv6) lost.push("IPv6 is left out of spec.ipFamilies: the CCM's load balancer has only IPv4.");
  const { ranges } = requestedRanges(service);
  const ownGroups = groupsOf(lb) === 'own';
  if (ranges.length > 0 && ownGroups) {
    lost.push('The source ranges are left out: with your own security groups, neither controller enforces them.');
  }
  return {
    ...without(service.spec, (field) => NOT_COPIED.includes(field)),
    loadBalancerClass: lbcClassIn(lb.context),
    ports: asArray(service.spec.ports)
      .filter((_, index) => served.has(index))
      .map((port) => without(asRecord(port), (field) => field === 'nodePort')),
    ...(ranges.length > 0 && !ownGroups && { loadBalancerSourceRanges: ranges }),
    ...(service.hasIPv6 && { ipFamilies: ['IPv4'], ipFamilyPolicy: 'SingleStack' }),
  };
}

function steps(lb: LoadBalancer, name: string): string[] {
  const { service } = lb;
  const [old, fresh, namespace] = [service.name, name, service.namespace].map(printable) as [string, string, string];
  const dns =
    service.annotations[DNS_NAMES] === undefined
      ? `Point DNS and other clients at the host name of ${fresh}.`
      : `Move the annotation ${DNS_NAMES} from ${old} to ${fresh}, and point other clients at its host name.`;
  return [
    `Apply ${fresh}. Leave ${old} as it is: an edit of its aws-load-balancer-type would leak its load balancer.`,
    `Wait until \`kubectl -n ${namespace} get service ${fresh}\` shows a host name and its targets are healthy, then test it.`,
    dns,
    'Wait for the DNS TTL to pass, and for connections to the old load balancer to end.',
    `Run \`kubectl -n ${namespace} delete service ${old}\`, and the CCM deletes its load balancer. If pods call ${old} by name, change only its spec.type to ClusterIP instead.`,
  ];
}

/** The Load Balancer Controller cannot adopt a load balancer of the CCM, so a second Service runs beside the first. */
export const ccmToLbc: Migration = {
  from: 'aws-ccm',
  to: 'aws-lbc',
  translate(lb, name) {
    const { metadata, annotations: old } = lb.service;
    const { annotations, lost } = translateAnnotations(lb);
    for (const { key } of lb.keys.filter(({ key, info }) => key.startsWith(PREFIX) && info.readers.size === 0)) {
      lost.push(`${printable(shortKey(key))} is left out: no controller reads it.`);
    }
    const translated = [...annotations].map(([suffix, value]): [string, string] => [PREFIX + suffix, value]);
    return {
      service: {
        apiVersion: 'v1',
        kind: 'Service',
        metadata: {
          name,
          ...without(metadata, (field) => field !== 'namespace' && field !== 'labels'),
          annotations: { ...without(old, belongsToOld), ...Object.fromEntries(translated) },
        },
        spec: translateSpec(lb, lost),
      },
      lost,
      steps: steps(lb, name),
    };
  },
};
