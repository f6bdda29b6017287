import type { Rule } from '../../../model/finding.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { CLASS_PATH } from '../../../service/ownership.js';
import type { CcmSettings } from '../settings.js';

export const legacyClass: Rule<LoadBalancer<CcmSettings>> = {
  id: 'gcp/legacy-class',
  summary: 'A -legacy class, when it is not known whether the controller that serves it runs.',
  source: 'kubernetes/cloud-provider-gcp pkg/controller/service/controller.go WantsLoadBalancer',
  check({ service, settings }, report) {
    const { loadBalancerClass } = service;
    if (loadBalancerClass === undefined || settings.legacyClasses || service.ingress.length > 0) return;
    report({
      severity: 'warning',
      path: CLASS_PATH,
      cause: loadBalancerClass,
      message: `spec.loadBalancerClass ${loadBalancerClass} is served only by gke-service-lb-controller, which the GCP CCM does not run by default. Without it the Service stays pending.`,
      remedy: 'If it runs, set legacyClasses: true on gcp-ccm in the config. If not, remove spec.loadBalancerClass.',
    });
  },
};
