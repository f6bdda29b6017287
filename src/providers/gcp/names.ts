/** Annotations as the catalogs name them. */
export const TYPE = 'load-balancer-type';
export const OLD_TYPE = 'cloud.google.com/load-balancer-type';
export const RBS = 'cloud.google.com/l4-rbs';
export const TIER = 'cloud.google.com/network-tier';
export const GLOBAL_ACCESS = 'internal-load-balancer-allow-global-access';
export const SHARE = 'alpha.cloud.google.com/load-balancer-backend-share';
export const OLD_SHARE = 'cloud.google.com/load-balancer-backend-share';
export const WEIGHTED = 'weighted-load-balancing';
export const SUBNET = 'load-balancer-subnet';
export const INTERNAL_SUBNET = 'internal-load-balancer-subnet';
export const ADDRESSES = 'load-balancer-ip-addresses';
export const STRONG_AFFINITY = 'l4-strong-session-affinity';
export const IP_COLLECTION = 'ip-collection-v6';
export const FORWARDING_RULES = 'custom-forwarding-rule';

export const PREFIX = 'networking.gke.io/';
export const TYPE_KEY = 'networking.gke.io/load-balancer-type';

export const INTERNAL_CLASS = 'networking.gke.io/l4-regional-internal';
export const EXTERNAL_CLASS = 'networking.gke.io/l4-regional-external';
export const LEGACY_INTERNAL_CLASS = 'networking.gke.io/l4-regional-internal-legacy';
export const LEGACY_EXTERNAL_CLASS = 'networking.gke.io/l4-regional-external-legacy';
export const STANDALONE_CLASS = 'networking.gke.io/standalone-passthrough-lb-neg';

export const CCM_INTERNAL_FINALIZER = 'gke.networking.io/l4-ilb-v1';
export const INTERNAL_FINALIZER = 'gke.networking.io/l4-ilb-v2';
export const TARGET_POOL_FINALIZER = 'gke.networking.io/l4-netlb-v1';
export const INSTANCE_GROUP_FINALIZER = 'gke.networking.io/l4-netlb-v2';
export const NEG_FINALIZER = 'gke.networking.io/l4-netlb-v3';

export const IP_PATH = ['spec', 'loadBalancerIP'] as const;
