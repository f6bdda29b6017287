import type { Rule } from '../../../model/finding.js';
import { ownChange } from '../../../service/changes/own-change.js';
import type { Change } from '../../../service/provider.js';
import { proxyVersion } from '../build.js';
import type { Settings } from '../settings.js';
import { ccmSource } from '../sources.js';

export const poolsRebuilt: Rule<Change<Settings>> = {
  id: 'openstack/pools-rebuilt',
  summary: 'An update switches the PROXY protocol, which rebuilds the pools.',
  source: ccmSource('ensureOctaviaPool'),
  check: ownChange((before, after, report) => {
    if (proxyVersion(before) === proxyVersion(after)) return;
    report({
      severity: 'warning',
      path: after.path('proxy-protocol'),
      cause: '',
      message: `${after.label('proxy-protocol')} changes, so the OpenStack CCM deletes the pools and builds them again. There is a short outage.`,
      remedy: 'Do it at a quiet time, together with the matching change to the workload.',
    });
  }),
};
