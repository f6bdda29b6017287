import type { LoadBalancer } from '../../service/load-balancer.js';

export const PREFIX = 'service.beta.kubernetes.io/aws-load-balancer-';

export const CCM_SOURCE = 'kubernetes/cloud-provider-aws pkg/providers/v1';
export const LBC_SOURCE = 'kubernetes-sigs/aws-load-balancer-controller pkg';

export type Pairs = ReadonlyMap<string, string>;

const NO_PAIRS: Pairs = new Map();

/** The parsed value of a `key=value` annotation; empty if it is absent, unread or invalid. */
export const pairsOf = (lb: LoadBalancer, name: string): Pairs => (lb.value(name) as Pairs | undefined) ?? NO_PAIRS;
