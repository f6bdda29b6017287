import type { Rule } from '../../../model/finding.js';
import type { GcfgConfig } from '../../gcfg/config.js';
import { series } from '../../../model/text.js';
import { hasChange } from '../../releases.js';

/** The CCM releases that moved to version 2 of the AWS SDK, and so to its service ids. */
const SDK_V2 = ['1.29.9', '1.30.10', '1.31.9', '1.32.4', '1.33.1'];

/** The services that the CCM calls. Version 1 has one name for both kinds of load balancer. */
const SERVICES = [
  { v1: ['ec2'], v2: ['EC2'] },
  { v1: ['elasticloadbalancing'], v2: ['Elastic Load Balancing', 'Elastic Load Balancing v2'] },
  { v1: ['kms'], v2: ['KMS'] },
  { v1: ['ec2metadata'], v2: ['ec2imds'] },
];

/** The autoscaler's own services. It also matches `ec2`. */
const AUTOSCALER_ONLY = ['autoscaling', 'eks'];

export const skippedOverride: Rule<GcfgConfig> = {
  id: 'cloud-config/aws-skipped-override',
  summary:
    'A ServiceOverride applies only under the exact service name that its reader uses: EC2 for the CCM, ec2 for the autoscaler.',
  source: 'kubernetes/cloud-provider-aws pkg/providers/v1/config/config.go ResolveEndpoint',
  check(config, report) {
    const sdk = hasChange(config.ccm.release, SDK_V2) ? 'v2' : 'v1';
    const overrides = config.blocks('ServiceOverride').flatMap((block) => {
      const service = block.filled('Service');
      return service ? { ...service, name: service.value.trim(), region: block.get('Region')?.value.trim() ?? '' } : [];
    });
    const covered = new Set(overrides.map(({ name, region }) => `${name} ${region}`));
    for (const { name, region, label, at } of overrides.filter(
      (override) => !AUTOSCALER_ONLY.includes(override.name),
    )) {
      const skipped = (reader: string, remedy: string): void => {
        report({
          ...at,
          severity: 'warning',
          effect: 'ignored',
          message: `${label} is not a name that ${reader} looks for, so it skips this override and calls the default endpoint.`,
          remedy,
        });
      };
      const service = SERVICES.find(({ v1, v2 }) =>
        [...v1, ...v2].some((id) => id.toLowerCase() === name.toLowerCase()),
      );
      if (!service) {
        skipped(
          config.ccm.name,
          `Remove the override, or name ${series(
            SERVICES.flatMap((known) => known[sdk]),
            'or',
          )}.`,
        );
      } else if (!service[sdk].some((id) => covered.has(`${id} ${region}`))) {
        skipped(
          config.ccm.name,
          `Add an override for ${series(
            service[sdk].map((id) => `Service = ${id}`),
            'and',
          )}, in that letter case.`,
        );
      } else if (name === 'EC2' && config.autoscaler && !covered.has(`ec2 ${region}`)) {
        skipped(config.autoscaler.name, 'Add a second override with Service = ec2.');
      }
    }
  },
};
