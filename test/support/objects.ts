import { builtinCatalogs } from '../../src/config/catalogs.js';

/** The keys of a provider's first catalog may be written without its prefix. */
function expand(annotations, controller) {
  const prefix = builtinCatalogs().find((catalog) => catalog.controller === controller)?.prefix ?? '';
  return Object.fromEntries(
    Object.entries(annotations).map(([key, value]) => [key.includes('/') ? key : prefix + key, value]),
  );
}

/** `80`, `53/UDP`, or a whole port. */
function port(short) {
  if (typeof short === 'object') return short;
  const [number, protocol = 'TCP'] = String(short).split('/');
  return { name: `${protocol.toLowerCase()}-${number}`, port: Number(number), protocol };
}

/** A LoadBalancer Service from its short form. `address` gives it a status, which makes its load balancer live. */
export function service(short = {}, controller = '') {
  const { name = 'web', namespace = 'shop', annotations, ports = [80], spec, metadata, finalizers, address } = short;
  const ingress = address && [/^[\d.]+$|:/.test(address) ? { ip: address } : { hostname: address }];
  return {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: {
      name,
      namespace,
      ...(annotations && { annotations: expand(annotations, controller) }),
      ...(finalizers && { finalizers }),
      ...metadata,
    },
    spec: {
      type: 'LoadBalancer',
      ...(short.class && { loadBalancerClass: short.class }),
      ports: ports.map(port),
      ...spec,
    },
    ...(ingress && { status: { loadBalancer: { ingress } } }),
  };
}

/** Nodes from groups of `{count, zone, labels, taints, ready, providerID, addresses}`. `#` in a provider id is the node's number. */
export function nodes(groups) {
  return groups
    .flatMap((group) => Array.from({ length: group.count ?? 1 }, () => group))
    .map(({ zone, labels, taints, addresses, ready = 'True', providerID = `aws:///${zone ?? ''}/i-#` }, index) => ({
      apiVersion: 'v1',
      kind: 'Node',
      metadata: {
        name: `node-${index + 1}`,
        labels: {
          'kubernetes.io/hostname': `node-${index + 1}`,
          ...(zone && { 'topology.kubernetes.io/zone': zone }),
          ...labels,
        },
      },
      spec: { providerID: providerID.replace('#', String(index + 1).padStart(8, '1')), ...(taints && { taints }) },
      status: { conditions: [{ type: 'Ready', status: ready }], ...(addresses && { addresses }) },
    }));
}

export function review(object, oldObject = null) {
  const operation = oldObject ? 'UPDATE' : 'CREATE';
  const request = { uid: 'a-uid', operation, namespace: object.metadata?.namespace, object, oldObject };
  return { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', request };
}

/** A Deployment in kube-system that runs `image`. */
export function workload(image, args = [], replicas = 1) {
  const labels = { app: 'controller' };
  const template = { metadata: { labels }, spec: { containers: [{ name: 'controller', image, args }] } };
  const metadata = { name: 'controller', namespace: 'kube-system' };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata,
    spec: { replicas, selector: { matchLabels: labels }, template },
  };
}
