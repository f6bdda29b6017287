import type { Problem, Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import type { LoadBalancer } from '../../../service/load-balancer.js';
import { inEffect } from '../ignores/common.js';
import { LBC_SOURCE, pairsOf } from '../keys.js';
import { refused, refusedByAws } from '../outcomes.js';
import { isCcm, isLbc } from '../settings.js';

const NAME = 'additional-resource-tags';
const MOST_TAGS = 50;
const TAG_TEXT = /^[\p{L}\p{Z}\p{N}_.:/=+@-]*$/u;

/** Completes "The tag …". */
function faultOf(key: string, value: string): string | undefined {
  if (!TAG_TEXT.test(key + value)) return 'has a character other than letters, digits, spaces and _.:/=+-@';
  if (key.length > 128 || value.length > 256) return 'has a key over 128 characters or a value over 256';
  return key.startsWith('aws:') ? 'starts with the reserved "aws:"' : undefined;
}

export const resourceTag: Rule<LoadBalancer> = {
  id: 'aws/resource-tag',
  summary: 'A tag that AWS or the controller refuses, or whose value the CCM cuts short.',
  source: `ELBv2 API Tag; ${LBC_SOURCE}/service/model_build_load_balancer.go buildAdditionalResourceTags`,
  check(lb, report) {
    if (!inEffect(lb, NAME)) return;
    const tags = pairsOf(lb, NAME);
    const about = (cause: string, fault: string, remedy: string): Omit<Problem, 'severity'> => ({
      path: lb.path(NAME),
      cause,
      message: `${lb.label(NAME)}: ${fault}.`,
      remedy,
    });
    if (tags.size > MOST_TAGS) {
      report(
        refusedByAws(lb, about('count', `there are ${tags.size} tags, and the limit is ${MOST_TAGS}`, 'Remove some.')),
      );
      return;
    }
    for (const [key, value] of tags) {
      const fault = faultOf(key, value);
      if (fault) {
        const remedy = value.endsWith(',') ? 'Remove the trailing comma.' : 'Change or remove the tag.';
        report(refusedByAws(lb, about(key, `the tag ${quote(`${key}=${value}`)} ${fault}`, remedy)));
      } else if (isLbc(lb) && lb.settings.externalManagedTags.includes(key)) {
        report(refused(lb, about(key, `the tag ${quote(key)} is in --external-managed-tags`, 'Remove the tag.')));
      } else if (isCcm(lb) && lb.text(NAME)?.includes(`${key}=${value}=`)) {
        const cut = `the AWS CCM ends the tag ${quote(key)} at its second "=", which leaves ${quote(value)}`;
        report({ ...about(key, cut, 'Use a value with no "=".'), severity: 'warning', effect: 'ignored' });
      }
    }
  },
};
