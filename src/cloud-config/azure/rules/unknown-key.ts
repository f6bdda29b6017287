import type { Rule } from '../../../model/finding.js';
import { didYouMean } from '../../../model/text.js';
import type { AzureConfig, Member } from '../config.js';
import { OTHER_KEYS } from '../schema.js';

const PLAIN_KEY = /^[\w.-]{1,64}$/;

/** A stray piece of an unquoted credential is read as a key with no value, so such a key is not named. */
function describe({ value, siblings = [] }: Member, name: string): { what: string; remedy: string } {
  if (name.startsWith('//')) {
    const swallowed = siblings.find((key) => name.endsWith(`"${key}"`));
    return {
      what: `A // comment${swallowed ? `, with ${swallowed} after it,` : ''} is read as one key that`,
      remedy: 'Remove the comment.',
    };
  }
  if (value === null || !PLAIN_KEY.test(name))
    return { what: 'A key', remedy: 'Remove it. If it is the rest of a value, put that value in quotes.' };
  if (name.endsWith('RateLimit'))
    return { what: name, remedy: 'Remove it: limits for a single client are no longer read.' };
  return { what: name, remedy: didYouMean(name, siblings).trim() || 'Remove it, unless another program reads it.' };
}

export const unknownKey: Rule<AzureConfig> = {
  id: 'cloud-config/azure-unknown-key',
  summary: 'A key in azure.json is known to neither the CCM nor the autoscaler, and is dropped in silence.',
  source: 'kubernetes-sigs/cloud-provider-azure pkg/provider/config/azure.go Config',
  check(config, report) {
    for (const member of config.members.filter(({ shape }) => !shape)) {
      const name = String(member.path.at(-1));
      if (member.path.length === 1 && OTHER_KEYS.some((key) => key.toLowerCase() === name.toLowerCase())) continue;
      const { what, remedy } = describe(member, name);
      report({
        ...config.settingOf(member).at,
        cause: what,
        severity: 'warning',
        effect: 'ignored',
        message: `${what} is unknown to ${config.ccm}, which drops it with no log line.`,
        remedy,
      });
    }
  },
};
