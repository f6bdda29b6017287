import type { Rule } from '../../model/finding.js';
import { asRecord } from '../../model/object.js';
import { VERSION } from '../../model/version.js';
import type { CcmWorkload } from '../workload.js';

/** The Kubernetes minor that the image was built for. A distribution's own numbering gives none. */
function minorOf({ ccm, version, container }: CcmWorkload): number | undefined {
  const [, major, minor] = VERSION.exec(version ?? '')?.map(Number) ?? [];
  // A digest outranks the tag beside it.
  if (major === undefined || String(asRecord(container.value).image).includes('@')) return undefined;
  if (ccm.kubernetesMinor === 'major') return major >= 20 ? major : undefined;
  return ccm.kubernetesMinor === 'minor' && major === 1 ? minor : undefined;
}

export const versionSkew: Rule<CcmWorkload> = {
  id: 'workload/version-skew',
  summary: 'A CCM must not be newer than the API server, nor over one minor older. AWS supports only the same minor.',
  source: 'kubernetes/website content/en/releases/version-skew-policy.md',
  check(workload, report) {
    const { ccm, container, kubernetesVersion, hosted } = workload;
    const built = minorOf(workload);
    const server = Number(VERSION.exec(kubernetesVersion ?? '')?.[2]);
    if (built === undefined || Number.isNaN(server) || hosted) return;
    const newest = ccm.id === 'aws-ccm' ? built : built + 1;
    if (server >= built && server <= newest) return;
    const supported =
      server < built ? `needs Kubernetes 1.${built} or later` : `is unsupported from Kubernetes 1.${newest + 1}`;
    report({
      ...container.locate(['image']),
      cause: String(built),
      severity: 'warning',
      message: `The image is version ${workload.version ?? ''} of ${ccm.name}, which ${supported}. The API server is 1.${server}, so this skew is outside what upstream supports.`,
      remedy: `Use a ${ccm.kubernetesMinor === 'major' ? `v${server}` : `v1.${server}`}.x image.`,
    });
  },
};
