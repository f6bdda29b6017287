export const LOAD_BALANCER_ID = 'kubernetes.digitalocean.com/load-balancer-id';
export const FIREWALL_MANAGED = 'kubernetes.digitalocean.com/firewall-managed';
export const DISOWN = 'service.kubernetes.io/do-loadbalancer-disown';
export const TYPE = 'service.beta.kubernetes.io/do-loadbalancer-type';
export const NETWORK = 'service.beta.kubernetes.io/do-loadbalancer-network';
export const NAME = 'service.beta.kubernetes.io/do-loadbalancer-name';
