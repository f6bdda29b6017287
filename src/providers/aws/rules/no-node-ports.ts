import { noNodePorts } from '../../../service/rules/no-node-ports.js';
import { CCM_SOURCE, LBC_SOURCE } from '../keys.js';
import { listenersOf } from '../listeners.js';
import { targetTypeOf } from '../target-groups.js';

const source = `${CCM_SOURCE}/aws.go EnsureLoadBalancer; ${LBC_SOURCE}/service/model_build_target_group.go buildTargetType`;

const leavesNoListener = noNodePorts('aws', {
  source,
  severity: 'error',
  effect: 'ignored',
  consequence: 'skips it, and is left with no listener at all',
  needsOne: (_, lb) => listenersOf(lb).length === 0,
});

const skipsPort = noNodePorts('aws', {
  source,
  severity: 'warning',
  effect: 'ignored',
  consequence: 'silently builds no listener for it',
  needsOne: (_, lb) => listenersOf(lb).length > 0,
});

export const ccmNodePorts = [leavesNoListener, skipsPort];

export const lbcNodePorts = noNodePorts('aws', {
  source,
  severity: 'error',
  effect: 'refused',
  consequence: 'fails at every sync, as instance targets need one (aws-load-balancer-nlb-target-type "ip" does not)',
  needsOne: (port, lb) =>
    lb.service.isLoadBalancer &&
    targetTypeOf(lb) === 'instance' &&
    listenersOf(lb).some(({ servicePort }) => servicePort === port),
});
