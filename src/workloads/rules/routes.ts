import type { Rule } from '../../model/finding.js';
import { parseSloppyCidr } from '../../grammar/address.js';
import { parseBool } from '../../grammar/go.js';
import { quote } from '../../model/text.js';
import type { CcmWorkload } from '../workload.js';

/** OpenStack offers routes only with router-id in its cloud-config, which the workload does not show. */
function offersRoutes({ ccm, command }: CcmWorkload): boolean {
  if (ccm.id !== 'hcloud-ccm') return ccm.hasRoutes ?? false;
  return (
    Boolean(command.variable('HCLOUD_NETWORK')) &&
    parseBool(command.variable('HCLOUD_NETWORK_ROUTES_ENABLED') ?? '') !== false
  );
}

/** One range, or one of each family. */
function isClusterCidr(value: string): boolean {
  const families = value
    .trim()
    .split(',')
    .map((range) => parseSloppyCidr(range)?.family);
  return !families.includes(undefined) && new Set(families).size === families.length;
}

export const routes: Rule<CcmWorkload> = {
  id: 'workload/routes',
  summary: 'Cloud routes are on by default, and the route controller needs a valid --cluster-cidr.',
  source: 'kubernetes/cloud-provider app/core.go startRouteController',
  check(workload, report) {
    const { ccm, command } = workload;
    if (
      !offersRoutes(workload) ||
      !command.isOn('configure-cloud-routes', true) ||
      !command.runs('route', 'node-route-controller')
    )
      return;
    const cidr = command.get('cluster-cidr');
    if (cidr && isClusterCidr(cidr.value)) return;
    const fault = cidr
      ? `--cluster-cidr ${quote(cidr.value)} is not one CIDR or a dual-stack pair`
      : '--cluster-cidr is missing';
    report({
      ...(cidr ?? command).at,
      cause: cidr?.value ?? '',
      severity: 'error',
      effect: 'refused',
      message: `${fault} while the route controller is on, so ${ccm.name} exits once it is the leader.`,
      remedy:
        "Set --configure-cloud-routes=false if your CNI needs no cloud routes, or else set --cluster-cidr to the pods' range.",
    });
  },
};
