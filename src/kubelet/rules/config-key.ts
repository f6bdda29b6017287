import type { ConfigReader, KubeletConfig } from '../../carriers/launch.js';
import { isFilledInLater } from '../../carriers/launch.js';
import { fieldOf, type Problem, type Rule } from '../../model/finding.js';
import { asRecord } from '../../model/object.js';
import { clip, didYouMean, nearest, printable } from '../../model/text.js';
import { laterRelease, MOST_PROBLEMS, violationsOf, type Violation } from '../schema.js';
import type { Startup } from '../startup.js';

const asFlag = (flag: string): string => `Remove it, and pass --${flag} to the kubelet; that setting is a flag only.`;

/** Keys that users invent for settings that have none, in lower case and without dashes. */
const FLAG_ONLY = new Map([
  ['cloudprovider', asFlag('cloud-provider=external')],
  ['cloudconfig', 'Remove it. Only the cloud controller manager reads a cloud-config file.'],
  ['nodeip', asFlag('node-ip')],
  ['nodelabels', asFlag('node-labels')],
  ['hostnameoverride', asFlag('hostname-override')],
  ['imagecredentialproviderconfig', asFlag('image-credential-provider-config')],
  ['imagecredentialproviderconfigfile', asFlag('image-credential-provider-config')],
  ['imagecredentialproviderbindir', asFlag('image-credential-provider-bin-dir')],
]);

function outcomeOf(reader: ConfigReader | undefined): string {
  if (!reader) return 'the kubelet ignores it';
  if (reader.refusesUnknown === 'always') return `${reader.name} does not start the kubelet`;
  return `${reader.name} drops it${reader.refusesUnknown ? ' or, in newer releases, launches no nodes' : ''}`;
}

function unknownKey({ error, path }: Violation, { field, reader }: KubeletConfig): Problem | undefined {
  const key = String(asRecord(error.params).additionalProperty);
  const known = Object.keys(asRecord(asRecord(error.parentSchema).properties));
  if (isFilledInLater(key) || (reader?.ignoresCase && nearest(key, known, 0) !== undefined)) return undefined;
  const folded = path.length === 0 ? key.toLowerCase().replace(/[-_]/g, '') : '';
  const advice = FLAG_ONLY.get(folded);
  // Any other key may be newer than our schema.
  const invented = advice !== undefined || nearest(key, known, 1) !== undefined;
  const name = printable(clip(fieldOf([...path, key]), 120));
  const harm = folded === 'cloudprovider' && !reader ? ' It does not make the kubelet external.' : '';
  return {
    ...field.locate([...path, key]),
    severity: invented && reader?.refusesUnknown === 'always' ? 'error' : 'warning',
    cause: key,
    message: invented
      ? `${name} is not a KubeletConfiguration key, so ${outcomeOf(reader)}.${harm}`
      : `${name} is not a KubeletConfiguration key that we know. Unless it is new, ${outcomeOf(reader)}.`,
    remedy: advice ?? `Remove or correct it.${didYouMean(key, known)}`,
  };
}

export const configKey: Rule<Startup> = {
  id: 'kubelet/config-key',
  summary: 'A KubeletConfiguration key does not exist, such as cloudProvider, or is newer than the kubelet.',
  source: 'kubernetes/kubernetes pkg/kubelet/kubeletconfig/util/codec/codec.go DecodeKubeletConfiguration',
  check({ configs = [], release }, report) {
    for (const config of configs) {
      const unknown = violationsOf(config).filter(({ error }) => error.keyword === 'additionalProperties');
      for (const violation of unknown.slice(0, MOST_PROBLEMS)) {
        const problem = unknownKey(violation, config);
        if (problem) report(problem);
      }
      for (const key of Object.keys(asRecord(config.field.value))) {
        const since = laterRelease(key, release);
        if (since === undefined) continue;
        report({
          ...config.field.locate([key]),
          severity: 'warning',
          effect: 'ignored',
          cause: key,
          message: `${key} is new in Kubernetes ${since}, so the kubelet of ${release ?? ''} ignores it.`,
          remedy: `Remove ${key} until the upgrade to ${since}.`,
        });
      }
    }
  },
};
