import {
  asArray,
  asRecord,
  asString,
  asStrings,
  metadataOf,
  ownValue,
  toNumber,
  type KubeObject,
} from '../model/object.js';
import { hasPlaceholder, UNKNOWABLE } from '../model/placeholder.js';

export interface Port {
  readonly index: number;
  readonly name: string;
  readonly port: number;
  readonly protocol: string;
  readonly targetPort: number | string;
  readonly appProtocol: string | undefined;
  /** Undefined until the API server allocates one. */
  readonly nodePort: number | undefined;
  /** It has a node port, or the API server will give it one. */
  readonly hasNodePort: boolean;
}

/** An annotation value as the controller would get it. kubectl turns null into the empty string. */
export const annotationText = (value: unknown): string =>
  typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);

/** A Service, with the API server's defaults. In a manifest, reading a placeholder throws `UNKNOWABLE`. */
export class Service {
  readonly metadata: KubeObject;
  readonly spec: KubeObject;
  readonly annotations: KubeObject;
  #type: string | undefined;
  #ports: readonly Port[] | undefined;
  #ingress: string[] | undefined;

  constructor(
    readonly object: KubeObject,
    readonly manifest: boolean,
  ) {
    this.metadata = metadataOf(object);
    this.spec = asRecord(object.spec);
    this.annotations = asRecord(this.metadata.annotations);
  }

  get name(): string {
    return asString(this.metadata.name) ?? '';
  }

  get namespace(): string {
    return asString(this.metadata.namespace) ?? 'default';
  }

  /** `namespace/name` */
  get id(): string {
    return `${this.namespace}/${this.name}`;
  }

  get labels(): KubeObject {
    return asRecord(this.metadata.labels);
  }

  get finalizers(): string[] {
    return asStrings(this.metadata.finalizers);
  }

  get type(): string {
    return (this.#type ??= this.#text('type') ?? 'ClusterIP');
  }

  get isLoadBalancer(): boolean {
    return this.type === 'LoadBalancer';
  }

  get loadBalancerClass(): string | undefined {
    return this.#text('loadBalancerClass');
  }

  get loadBalancerIP(): string | undefined {
    return this.#text('loadBalancerIP');
  }

  get sessionAffinity(): string {
    return this.#text('sessionAffinity') ?? 'None';
  }

  get externalTrafficPolicy(): string {
    return this.#text('externalTrafficPolicy') ?? 'Cluster';
  }

  get ipFamilyPolicy(): string {
    return this.#text('ipFamilyPolicy') ?? (this.ipFamilies.length > 1 ? 'RequireDualStack' : 'SingleStack');
  }

  /** Empty when a manifest leaves them to the cluster. */
  get ipFamilies(): string[] {
    return this.#texts('ipFamilies');
  }

  /** A manifest that requires both families gets IPv6 from the API server. */
  get hasIPv6(): boolean {
    return this.ipFamilies.includes('IPv6') || this.ipFamilyPolicy === 'RequireDualStack';
  }

  get loadBalancerSourceRanges(): string[] {
    return this.#texts('loadBalancerSourceRanges');
  }

  get externalIPs(): string[] {
    return asStrings(this.spec.externalIPs);
  }

  get ports(): readonly Port[] {
    return (this.#ports ??= asArray(this.spec.ports).map((port, index) => this.#port(asRecord(port), index)));
  }

  /** The addresses and host names in the status. */
  get ingress(): readonly string[] {
    if (this.#ingress) return this.#ingress;
    const texts: unknown[] = [];
    for (const item of asArray(asRecord(asRecord(this.object.status).loadBalancer).ingress))
      texts.push(asRecord(item).ip, asRecord(item).hostname);
    return (this.#ingress = asStrings(texts));
  }

  /** Whether this came out of a cluster, as opposed to being written by hand. */
  get stored(): boolean {
    const { uid, resourceVersion } = this.metadata;
    return Boolean(uid ?? resourceVersion) || this.mayHaveLoadBalancer;
  }

  /** A controller adds its finalizer before it builds anything, and removes it last. */
  get mayHaveLoadBalancer(): boolean {
    return this.finalizers.length > 0 || this.ingress.length > 0;
  }

  /** Of the old Service of an update: it has an address, or is a manifest that stands in for a live one. */
  get presumedLive(): boolean {
    return this.ingress.length > 0 || !this.stored;
  }

  annotation(key: string): string | undefined {
    const value = ownValue(this.annotations, key);
    return value === undefined ? undefined : annotationText(this.#known(value));
  }

  #known<Value>(value: Value): Value {
    if (this.manifest && hasPlaceholder(value)) throw UNKNOWABLE;
    return value;
  }

  #text(field: string): string | undefined {
    const value = asString(this.spec[field]);
    return value === undefined || value === '' ? undefined : this.#known(value);
  }

  #texts(field: string): string[] {
    return asStrings(this.spec[field]).map((item) => this.#known(item));
  }

  #port(port: KubeObject, index: number): Port {
    const number = toNumber(this.#known(port.port));
    const nodePort = toNumber(port.nodePort) || undefined;
    const allocates =
      this.type === 'NodePort' || (this.isLoadBalancer && this.spec.allocateLoadBalancerNodePorts !== false);
    return {
      index,
      name: asString(port.name) ?? '',
      port: number,
      protocol: this.#known(asString(port.protocol)) ?? 'TCP',
      targetPort: asString(port.targetPort) ?? (toNumber(port.targetPort) || number),
      appProtocol: asString(port.appProtocol),
      nodePort,
      hasNodePort: allocates || Boolean(port.nodePort),
    };
  }
}

/** The object with the defaults that the API server fills in before any webhook sees it. */
export function withDefaults(object: KubeObject): KubeObject {
  const { metadata, spec, namespace, type, isLoadBalancer, sessionAffinity, externalTrafficPolicy, ports } =
    new Service(object, false);
  return {
    ...object,
    metadata: { ...metadata, namespace },
    spec: {
      internalTrafficPolicy: 'Cluster',
      ...(isLoadBalancer && { allocateLoadBalancerNodePorts: true }),
      ...(type !== 'ClusterIP' && { externalTrafficPolicy }),
      ...spec,
      type,
      sessionAffinity,
      ports: ports.map(({ index, protocol, targetPort }) => ({
        ...asRecord(asArray(spec.ports)[index]),
        protocol,
        targetPort,
      })),
    },
  };
}
