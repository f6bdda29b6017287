import { child, textOf } from '../../carriers/field.js';
import { isFilledInLater } from '../../carriers/launch.js';
import { lastFlag } from '../../grammar/flags.js';
import type { Rule } from '../../model/finding.js';
import type { Located } from '../../model/located.js';
import { describeBadId, schemeOf, unmetFormat, type IdFormat } from '../../nodes/provider-id.js';
import type { Startup } from '../startup.js';

function idOf({ flags, configs = [] }: Startup): [label: string, id: Located | undefined] {
  const flag = lastFlag(flags, 'provider-id');
  if (flag) return ['--provider-id', { text: flag.value ?? '', at: flag.at }];
  const field = configs
    .map((config) => child(config.field, 'providerID'))
    .findLast(({ value }) => typeof value === 'string');
  return ['providerID', field && textOf(field)];
}

/** Whether the controller that refuses the id is sure to be the one that reads it. */
function isCertain({ cloud, remote }: Startup, scheme: string | undefined, format: IdFormat): boolean {
  if (format.tolerated || cloud.ccm === 'absent') return false;
  if (scheme !== undefined && format.schemes.includes(scheme)) return true;
  return !remote && (cloud.ccm === 'declared' || scheme === undefined);
}

export const providerId: Rule<Startup> = {
  id: 'kubelet/provider-id',
  summary:
    'The provider id is not in a form that the CCM reads. The kubelet copies it to the Node unchecked, for good.',
  source: 'kubernetes/cloud-provider controllers/node/node_controller.go getInstanceMetadata',
  check(startup, report) {
    const [label, id] = idOf(startup);
    if (!id || isFilledInLater(id.text)) return;
    const scheme = schemeOf(id.text);
    const format = unmetFormat(id.text, startup.remote && scheme !== undefined ? undefined : startup.cloud.provider);
    if (!format) return;
    report({
      ...id.at,
      severity: isCertain(startup, scheme, format) ? 'error' : 'warning',
      cause: id.text,
      message: describeBadId(label, id.text, format),
      remedy: `Correct ${label}, or remove it so that the CCM sets it. A Node's spec.providerID cannot be changed later.`,
    });
  },
};
