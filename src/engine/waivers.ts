import { listed, type Config } from '../model/config.js';
import type { Finding, RuleInfo, WaivedFinding } from '../model/finding.js';
import { annotationOf, annotationPath, OUR_PREFIX, type KubeObject } from '../model/object.js';
import { POLICY_PREFIX } from '../model/policy.js';
import { didYouMean, quote } from '../model/text.js';

export const WAIVER_KEY = `${OUR_PREFIX}waive`;

export const badWaiver: RuleInfo = {
  id: 'ccm-guard/bad-waiver',
  summary: `A line of the ${WAIVER_KEY} annotation that has no effect.`,
  source: 'ccm-guard src/engine/waivers.ts applyWaivers',
};

const MOST_WAIVERS = 50;

/** An operator's own choices (opt-in rules, policies) cannot be waived unless the config says so. */
export const isWaivable = (rule: RuleInfo, config: Config): boolean =>
  config.waivable ? listed(config.waivable, rule.id) : !rule.optIn && !rule.id.startsWith(POLICY_PREFIX);

function faultOf(
  id: string,
  reason: string,
  rules: ReadonlyMap<string, RuleInfo>,
  config: Config,
): [string, string] | undefined {
  const rule = rules.get(id);
  if (!rule) return ['no rule has that id', `Write one "rule: reason" on each line.${didYouMean(id, rules.keys())}`];
  if (!reason) return ['it gives no reason', `Write "${id}: " and then why this is deliberate.`];
  if (!isWaivable(rule, config))
    return ['that rule may not be waived', 'Ask the operator to list it under waivable in the config.'];
  return undefined;
}

/** Sets aside the findings that the object's waiver annotation names. */
export function applyWaivers(
  object: KubeObject,
  findings: Finding[],
  rules: ReadonlyMap<string, RuleInfo>,
  config: Config,
): { findings: Finding[]; waived: WaivedFinding[] } {
  const text = annotationOf(object, WAIVER_KEY);
  if (text === undefined) return { findings, waived: [] };
  const reasons = new Map<string, string>();
  const kept: Finding[] = [];
  for (const line of text
    .split('\n')
    .filter((item) => item.trim())
    .slice(0, MOST_WAIVERS)) {
    const [head = '', ...rest] = line.split(':');
    const [id, reason] = [head.trim(), rest.join(':').trim()];
    const fault = faultOf(id, reason, rules, config);
    if (!fault) reasons.set(id, reason);
    else if (config.rules?.[badWaiver.id] !== false) {
      const message = `The waiver of ${quote(id)} has no effect: ${fault[0]}.`;
      kept.push({
        rule: badWaiver.id,
        severity: 'warning',
        path: annotationPath(WAIVER_KEY),
        cause: id,
        message,
        remedy: fault[1],
      });
    }
  }
  const waived: WaivedFinding[] = [];
  for (const finding of findings) {
    const reason = reasons.get(finding.rule);
    if (reason === undefined) kept.push(finding);
    else waived.push({ ...finding, reason });
  }
  return { findings: kept, waived };
}
