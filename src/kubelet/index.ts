import { createAllowance } from '../carriers/allowance.js';
import { rootField } from '../carriers/field.js';
import { CARRIER_KINDS, isMachineFile, readObject } from '../carriers/index.js';
import { ELSEWHERE } from '../carriers/kubeadm.js';
import { releaseOf, type Launch, type Reading } from '../carriers/launch.js';
import type { Checker, Context } from '../model/checker.js';
import { isError, type Finding } from '../model/finding.js';
import { cloudOf, hasCcm, type Cloud } from '../nodes/cloud.js';
import { cloudAllocator } from './rules/cloud-allocator.js';
import { cloudProvider } from './rules/cloud-provider.js';
import { configKey } from './rules/config-key.js';
import { configKind } from './rules/config-kind.js';
import { configType } from './rules/config-type.js';
import { credentialProvider } from './rules/credential-provider.js';
import { duplicateTaint } from './rules/duplicate-taint.js';
import { featureGate } from './rules/feature-gate.js';
import { flagSyntax } from './rules/flag-syntax.js';
import { invalidTaint } from './rules/invalid-taint.js';
import { nodeIp } from './rules/node-ip.js';
import { notExternal } from './rules/not-external.js';
import { providerId } from './rules/provider-id.js';
import { removedFlag } from './rules/removed-flag.js';
import { toolSetting } from './rules/tool-setting.js';
import { unreadable } from './rules/unreadable.js';

const startupRules = [
  flagSyntax,
  cloudProvider,
  notExternal,
  removedFlag,
  featureGate,
  cloudAllocator,
  nodeIp,
  providerId,
  duplicateTaint,
  invalidTaint,
  credentialProvider,
  configKind,
  configType,
  configKey,
];
const readingRules = [unreadable, toolSetting];

function judge(launch: Launch, cloud: Cloud, context: Context): Finding[] {
  const release = launch.version ?? releaseOf(context.kubernetesVersion);
  const assumed = launch.remote === true && launch.version === undefined;
  // That flag carries credentials, and may share a line with the others.
  const sensitive = launch.flags.some(({ name }) => name === 'manifest-url-header');
  const findings = context
    .run(startupRules, { ...launch, release, assumed, cloud })
    .map((finding) => (sensitive ? { ...finding, sensitive } : finding));
  if (!launch.scripted) return findings;
  return findings.map((finding) =>
    isError(finding)
      ? {
          ...finding,
          severity: 'warning',
          message: `${finding.message} A command in preKubeadmCommands may change this first.`,
        }
      : finding,
  );
}

/** One file can serve both init and join, and is then judged with each. */
function distinct(findings: readonly Finding[]): Finding[] {
  const kept = new Map<string, Finding>();
  for (const finding of findings) {
    const key = JSON.stringify([finding.rule, finding.path, finding.span, finding.cause]);
    if (finding.path !== ELSEWHERE && (isError(finding) || !kept.has(key))) kept.set(key, finding);
  }
  return [...kept.values()];
}

/** The cloud settings of the kubelet, kube-apiserver and kube-controller-manager, wherever they are kept. */
export const kubelet: Checker = {
  rules: [...startupRules, ...readingRules],
  kinds: CARRIER_KINDS,
  readsAsText: isMachineFile,
  check(object, context) {
    const cloud = cloudOf(context);
    const reading: Reading = {
      version: context.kubernetesVersion,
      onCloud: hasCcm(cloud),
      siblings: context.siblings,
      allowance: createAllowance(),
      launches: [],
      unreadable: [],
      toolProblems: [],
    };
    readObject(rootField(object), reading);
    const findings = context.run(readingRules, reading);
    if (findings.length + reading.launches.length === 0) return undefined;
    return distinct(findings.concat(reading.launches.flatMap((launch) => judge(launch, cloud, context))));
  },
};
