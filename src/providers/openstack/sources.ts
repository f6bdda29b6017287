export const ccmSource = (functions: string): string =>
  `kubernetes/cloud-provider-openstack pkg/openstack/loadbalancer.go ${functions}`;

export const listenerApiSource = (method: string): string =>
  `openstack/octavia octavia/api/v2/controllers/listener.py ${method}`;
