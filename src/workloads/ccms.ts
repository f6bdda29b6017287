/** What sets one cloud controller manager apart from the others. */
export interface Ccm {
  readonly id: string;
  /** As it reads inside a sentence. */
  readonly name: string;
  /** The end of its image's path. Registries get mirrored, and mirrors may turn each `/` into `-`. */
  readonly image: RegExp;
  /** Its value of `--cloud-provider`. */
  readonly provider: string;
  /** The binary supplies that value itself. */
  readonly presetsProvider?: boolean;
  /** The first release that runs its own provider whatever name it is given. */
  readonly ignoresProviderFrom?: string;
  /** Which part of its version is the Kubernetes minor, if any is. */
  readonly kubernetesMinor?: 'major' | 'minor';
  /** It always offers routes, so the route controller runs unless it is switched off. */
  readonly hasRoutes?: boolean;
  /** It cannot start without a cloud-config. */
  readonly needsConfig?: boolean;
  /** The names of its load balancers hold `--cluster-name`. */
  readonly usesClusterName?: boolean;
}

export const CCMS: readonly Ccm[] = [
  {
    id: 'aws-ccm',
    name: 'the AWS CCM',
    image: /aws[/-]cloud-controller-manager$/,
    provider: 'aws',
    kubernetesMinor: 'minor',
    hasRoutes: true,
  },
  {
    id: 'gcp-ccm',
    name: 'the GCP CCM',
    image: /gcp[/-]cloud-controller-manager$/,
    provider: 'gce',
    kubernetesMinor: 'major',
    hasRoutes: true,
  },
  {
    id: 'azure-ccm',
    name: 'the Azure CCM',
    image: /azure-cloud-controller-manager$/,
    provider: 'azure',
    presetsProvider: true,
    ignoresProviderFrom: '0.0.0',
    kubernetesMinor: 'minor',
    hasRoutes: true,
    needsConfig: true,
    usesClusterName: true,
  },
  {
    id: 'openstack-ccm',
    name: 'the OpenStack CCM',
    image: /openstack-cloud-controller-manager$/,
    provider: 'openstack',
    kubernetesMinor: 'minor',
    needsConfig: true,
    usesClusterName: true,
  },
  {
    id: 'do-ccm',
    name: 'the DigitalOcean CCM',
    image: /digitalocean-cloud-controller-manager$/,
    provider: 'digitalocean',
    presetsProvider: true,
  },
  {
    id: 'hcloud-ccm',
    name: 'the Hetzner CCM',
    image: /hcloud-cloud-controller-manager$/,
    provider: 'hcloud',
    ignoresProviderFrom: '1.21.0',
  },
];
