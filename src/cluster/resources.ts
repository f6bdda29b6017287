export interface ResourceType {
  readonly apiVersion: string;
  readonly kind: string;
  readonly plural: string;
}

/** The name of our Service, Lease and webhook configurations. */
export const OUR_NAME = 'ccm-guard';

export const typeOf = (apiVersion: string, kind: string): ResourceType => ({
  apiVersion,
  kind,
  plural: `${kind.toLowerCase()}s`,
});

export const NODES = typeOf('v1', 'Node');
export const SERVICES = typeOf('v1', 'Service');
export const NAMESPACES = typeOf('v1', 'Namespace');
export const SECRETS = typeOf('v1', 'Secret');
export const EVENTS = typeOf('v1', 'Event');
export const DEPLOYMENTS = typeOf('apps/v1', 'Deployment');
export const DAEMON_SETS = typeOf('apps/v1', 'DaemonSet');
export const LEASES = typeOf('coordination.k8s.io/v1', 'Lease');
export const VALIDATING_WEBHOOKS = typeOf('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration');
export const MUTATING_WEBHOOKS = typeOf('admissionregistration.k8s.io/v1', 'MutatingWebhookConfiguration');

/** The URL path of a collection, or of one object in it. */
export function pathOf(
  { apiVersion, plural }: ResourceType,
  { namespace, name }: { readonly namespace?: string | undefined; readonly name?: string | undefined } = {},
): string {
  const root = apiVersion.includes('/') ? '/apis' : '/api';
  const scope = namespace ? `/namespaces/${encodeURIComponent(namespace)}` : '';
  return `${root}/${apiVersion}${scope}/${plural}${name ? `/${encodeURIComponent(name)}` : ''}`;
}
