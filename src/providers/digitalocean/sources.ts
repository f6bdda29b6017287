export const ccmSource = (functions: string): string =>
  `digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/loadbalancers.go ${functions}`;

export const API_SOURCE = 'digitalocean/openapi specification/resources/load_balancers/models/load_balancer_base.yml';
