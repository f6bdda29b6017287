import { parseInteger } from '../grammar/go.js';
import { quote } from '../model/text.js';

export interface IdFormat {
  readonly provider: string;
  readonly schemes: readonly string[];
  readonly form: string;
  /** What the cloud's controllers do with an id that they cannot read. Completes "so …". */
  readonly outcome: string;
  /** Such a Node is left alone, which may be what was meant. */
  readonly tolerated?: boolean;
  accepts(id: string): boolean;
}

const NEVER_INITIALISED = 'the CCM cannot match the Node to an instance and never initialises it';

const numberAfter = (prefix: string, id: string): boolean =>
  id.startsWith(prefix) && parseInteger(id.slice(prefix.length)) !== undefined;

/** The id is parsed as a URL, so what follows `aws://` up to the next slash is a host name, not the instance. */
function isAwsId(id: string): boolean {
  const segments = (id.startsWith('aws://') ? id.split('/').slice(3) : id.split('/')).filter(Boolean);
  return (id.startsWith('eks-hybrid://') ? /^mi-/ : /^(?:i|fargate)-/).test(segments.at(-1) ?? '');
}

function isAzureId(id: string): boolean {
  const group = id.indexOf('/resourceGroups/');
  return id.startsWith('azure:///subscriptions/') && group > 0 && id.includes('/providers/Microsoft.Compute/', group);
}

const FORMATS: readonly IdFormat[] = [
  {
    // kubernetes/cloud-provider-aws pkg/providers/v1/instances.go MapToAWSInstanceID
    // kubernetes-sigs/aws-load-balancer-controller pkg/k8s/node_utils.go ExtractNodeInstanceID
    provider: 'aws',
    schemes: ['aws', 'eks-hybrid'],
    form: 'aws:///<zone>/<instance id>',
    outcome: `${NEVER_INITIALISED} or registers it as a target`,
    accepts: isAwsId,
  },
  {
    // kubernetes/cloud-provider-gcp providers/gce/gce_util.go splitProviderID
    provider: 'gcp',
    schemes: ['gce'],
    form: 'gce://<project>/<zone>/<name>',
    outcome: NEVER_INITIALISED,
    accepts: (id) => /^gce:\/\/[^/]+\/[^/]+\/[^/]+$/.test(id),
  },
  {
    // kubernetes-sigs/cloud-provider-azure pkg/provider/azure_wrap.go IsNodeUnmanagedByProviderID
    provider: 'azure',
    schemes: ['azure'],
    form: 'azure:///subscriptions/<id>/resourceGroups/<group>/providers/Microsoft.Compute/virtualMachines/<name>',
    outcome: 'the CCM treats the Node as unmanaged (letter case counts)',
    tolerated: true,
    accepts: isAzureId,
  },
  {
    // kubernetes/cloud-provider-openstack pkg/openstack/instances.go instanceIDFromProviderID
    provider: 'openstack',
    schemes: ['openstack'],
    form: 'openstack:///<instance id>',
    outcome: NEVER_INITIALISED,
    accepts: (id) => /^(?:openstack:\/\/)?[^/]*\/[^/]+$/.test(id),
  },
  {
    // hetznercloud/hcloud-cloud-controller-manager internal/providerid/providerid.go ToServerID
    provider: 'hetzner',
    schemes: ['hcloud', 'hrobot'],
    form: 'hcloud://<server id> or hrobot://<server number>',
    outcome: `${NEVER_INITIALISED} or adds it to a load balancer`,
    accepts: (id) => ['hcloud://', 'hrobot://', 'hcloud://bm-'].some((prefix) => numberAfter(prefix, id)),
  },
  {
    // digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/droplets.go dropletIDFromProviderID
    provider: 'digitalocean',
    schemes: ['digitalocean'],
    form: 'digitalocean://<droplet id>',
    outcome: `${NEVER_INITIALISED}, and load balancers fail to sync`,
    accepts: (id) => numberAfter('digitalocean://', id),
  },
];

export const schemeOf = (id: string): string | undefined => /^([\w-]+):\//.exec(id)?.[1];

/** The format that an id fails to meet: that of `provider`, or else the one that its own scheme names. */
export function unmetFormat(id: string, provider: string | undefined): IdFormat | undefined {
  const scheme = schemeOf(id) ?? '';
  const format = FORMATS.find((known) => (provider ? known.provider === provider : known.schemes.includes(scheme)));
  return id === '' || format?.accepts(id) ? undefined : format;
}

export const describeBadId = (label: string, id: string, { form, outcome }: IdFormat): string =>
  `${label} is ${quote(id)}, which is not of the form ${form}, so ${outcome}.`;
