import type { Context } from '../../model/checker.js';
import type { Finding } from '../../model/finding.js';
import { SyntaxFault } from '../../yaml/parse.js';
import type { Source } from '../setting.js';
import { AzureConfig } from './config.js';
import { parseAzure } from './parse.js';
import { conflict } from './rules/conflict.js';
import { multipleLoadBalancers } from './rules/multiple-load-balancers.js';
import { serviceGateway } from './rules/service-gateway.js';
import { strictJson } from './rules/strict-json.js';
import { syntax } from './rules/syntax.js';
import { trailingText } from './rules/trailing-text.js';
import { unknownKey } from './rules/unknown-key.js';
import { unsupportedValue } from './rules/unsupported-value.js';
import { wrongType } from './rules/wrong-type.js';

const rules = [
  trailingText,
  wrongType,
  unknownKey,
  unsupportedValue,
  conflict,
  serviceGateway,
  multipleLoadBalancers,
  strictJson,
];

export const azureRules = [syntax, ...rules];

export function judgeAzure(source: Source, context: Context): Finding[] {
  const parsed = parseAzure(source.text);
  if (parsed instanceof SyntaxFault) return context.run([syntax], { source, fault: parsed });
  return parsed ? context.run(rules, new AzureConfig(source, parsed, context)) : [];
}
