import type { Checker, Context } from '../../../model/checker.js';
import type { Finding } from '../../../model/finding.js';
import { annotationsOf } from '../../../model/object.js';
import { Service } from '../../../service/service.js';
import { backendValue } from '../rules/backend-value.js';
import { negPorts } from '../rules/neg-ports.js';
import { isBackendKey } from './keys.js';

const RULES = [backendValue, negPorts];

/** Discovery cannot see ingress-gce on GKE, so only a declared list rules it out on Google Cloud. */
function reader({ config: { provider, controllers }, facts }: Context): 'present' | 'absent' | 'another cloud' {
  const ids = (controllers ?? facts.discovered ?? []).map(({ id }) => id);
  if (ids.includes('ingress-gce')) return 'present';
  const onGcp = provider === 'gcp' || ids.includes('gcp-ccm') || (provider === undefined && ids.length === 0);
  return onGcp ? (controllers ? 'absent' : 'present') : 'another cloud';
}

const unread = (finding: Finding): Finding => ({
  ...finding,
  severity: 'warning',
  message: `${finding.message} It is not installed here, so nothing reads the annotation.`,
});

/** Judges the keys for Ingresses and network endpoint groups, whoever builds the Service's load balancer, if any. */
export const backendKeys: Checker = {
  rules: RULES,
  kinds: ['Service'],
  check(object, context) {
    if (object.apiVersion !== 'v1' || !Object.keys(annotationsOf(object)).some(isBackendKey)) return undefined;
    const presence = reader(context);
    if (presence === 'another cloud') return undefined;
    const findings = context.run(RULES, new Service(object, context.manifest));
    return presence === 'absent' ? findings.map(unread) : findings;
  },
};
