import { hasTooManyArguments, podSpecOf } from '../carriers/containers.js';
import { rootField } from '../carriers/field.js';
import type { Checker } from '../model/checker.js';
import { clusterName } from './rules/cluster-name.js';
import { configMount } from './rules/cloud-config-mount.js';
import { providerName } from './rules/cloud-provider.js';
import { missingConfig } from './rules/missing-cloud-config.js';
import { networkDeadlock } from './rules/network-deadlock.js';
import { nodeIpam } from './rules/node-ipam.js';
import { routes } from './rules/routes.js';
import { MOST_CCMS, tooLarge } from './rules/too-large.js';
import { uninitializedTaint } from './rules/uninitialized-taint.js';
import { untaggedCloud } from './rules/untagged-cloud.js';
import { versionSkew } from './rules/version-skew.js';
import { ccmWorkloads } from './workload.js';

const rules = [
  providerName,
  routes,
  missingConfig,
  configMount,
  nodeIpam,
  untaggedCloud,
  uninitializedTaint,
  networkDeadlock,
  versionSkew,
  clusterName,
];

export const workloads: Checker = {
  rules: [...rules, tooLarge],
  kinds: ['Deployment', 'DaemonSet', 'StatefulSet', 'Pod'],
  check(object, context) {
    const workload = rootField(object);
    const pod = podSpecOf(workload);
    const found = ccmWorkloads(workload, context);
    if (pod && (found.length > MOST_CCMS || hasTooManyArguments(pod))) return context.run([tooLarge], pod);
    return found.length > 0 ? found.flatMap((workload) => context.run(rules, workload)) : undefined;
  },
};
