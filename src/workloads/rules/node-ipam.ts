import type { Rule } from '../../model/finding.js';
import type { CcmWorkload } from '../workload.js';

export const nodeIpam: Rule<CcmWorkload> = {
  id: 'workload/node-ipam',
  summary: "The GCP CCM's node IPAM controller is on by default, and fails without --allocate-node-cidrs.",
  source: 'kubernetes/cloud-provider-gcp pkg/controller/nodeipam/starter.go StartNodeIpamController',
  check({ ccm, command }, report) {
    if (
      ccm.id !== 'gcp-ccm' ||
      command.isOn('allocate-node-cidrs', false) ||
      !command.runs('nodeipam', 'node-ipam-controller')
    )
      return;
    report({
      ...(command.get('allocate-node-cidrs') ?? command).at,
      cause: '',
      severity: 'error',
      effect: 'refused',
      message: `--allocate-node-cidrs is not on while the nodeipam controller is, so ${ccm.name} exits once it is the leader.`,
      remedy: 'Set --allocate-node-cidrs=true, or switch that controller off with --controllers=*,-nodeipam.',
    });
  },
};
