import { createAllowance, type Allowance } from '../carriers/allowance.js';
import { CLUSTER_API_KINDS } from '../carriers/bootstrap-files.js';
import { Unreadable } from '../carriers/decode.js';
import type { Checker, Context } from '../model/checker.js';
import { isError, type Finding } from '../model/finding.js';
import { derive } from '../model/located.js';
import { TEXT_FILE } from '../model/object.js';
import { azureRules, judgeAzure } from './azure/judge.js';
import { gcfgRules, judgeGcfg } from './gcfg/judge.js';
import { DIALECTS, formatOf, isCloudConfigName } from './recognise.js';
import { candidatesIn, type Candidate } from './sources.js';
import { unreadable } from './unreadable.js';

function judge(
  { name, content, confidential = false }: Candidate,
  allowance: Allowance,
  context: Context,
): Finding[] | undefined {
  if (content instanceof Unreadable) return context.run([unreadable], content);
  if (!content) return undefined;
  // go-yaml reads UTF-16 (readerc.go yaml_parser_determine_encoding), and gcfg does not.
  const asYaml = derive(content, content.utf16 ?? content.text);
  const format = formatOf(name, asYaml.text, context);
  if (!format) return undefined;
  const refusal = allowance(content);
  if (refusal) return context.run([unreadable], refusal);
  return format === 'azure'
    ? judgeAzure({ ...asYaml, confidential }, context)
    : judgeGcfg({ ...content, confidential }, format === 'gcfg' ? undefined : format, context);
}

export const cloudConfig: Checker = {
  rules: [unreadable, ...gcfgRules, ...DIALECTS.flatMap(({ rules }) => rules), ...azureRules],
  kinds: [TEXT_FILE, 'ConfigMap', 'Secret', ...CLUSTER_API_KINDS],
  readsAsText: isCloudConfigName,
  check(object, context) {
    const allowance = createAllowance();
    const results: (Finding[] | undefined)[] = [];
    for (const candidate of candidatesIn(object)) {
      const findings = judge(candidate, allowance, context);
      results.push(findings);
      // The files share the limits, so one refusal speaks for the rest.
      if (findings?.some((finding) => finding.rule === unreadable.id && isError(finding))) break;
    }
    return results.some(Boolean) ? results.flatMap((findings) => findings ?? []) : undefined;
  },
};
