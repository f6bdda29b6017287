import type { Rule } from '../../../model/finding.js';
import { isRecord } from '../../../model/object.js';
import { hasPlaceholder } from '../../../model/placeholder.js';
import type { AzureConfig } from '../config.js';
import type { Scalar, Shape } from '../schema.js';

type Type = readonly [wanted: string, accepts: (value: unknown) => boolean];

const isInteger = (value: unknown, bits: number): boolean =>
  typeof value === 'number' && Number.isInteger(value) && value >= -(2 ** (bits - 1)) && value < 2 ** (bits - 1);

const SCALARS: Readonly<Record<Scalar, Type>> = {
  text: ['a string', (value) => typeof value !== 'object'],
  string: ['a string in quotes', (value) => typeof value === 'string'],
  bool: ['true or false with no quotes', (value) => typeof value === 'boolean'],
  int: ['a whole number with no quotes', (value) => isInteger(value, 64)],
  int32: ['a whole number of 32 bits with no quotes', (value) => isInteger(value, 32)],
  float: ['a number with no quotes', Number.isFinite],
};

function typeOf(shape: Shape): Type {
  if (typeof shape === 'string') return SCALARS[shape];
  return 'items' in shape ? ['a list', Array.isArray] : ['an object', isRecord];
}

export const wrongType: Rule<AzureConfig> = {
  id: 'cloud-config/azure-wrong-type',
  summary: 'A value in azure.json has the wrong type, such as "true" in quotes for a boolean.',
  source: 'kubernetes-sigs/cloud-provider-azure pkg/provider/config/env.go ParseConfig',
  check(config, report) {
    for (const member of config.members) {
      const { shape, value } = member;
      if (!shape || value === null || hasPlaceholder(value)) continue;
      // The autoscaler's JSON parser converts nothing.
      const [wanted, accepts] = typeOf(shape === 'text' && config.autoscaler ? 'string' : shape);
      if (accepts(value)) continue;
      const reader = typeOf(shape)[1](value) ? config.autoscaler?.name : undefined;
      const { label, at } = config.settingOf(member);
      report({
        ...at,
        severity: 'error',
        effect: 'refused',
        message: `${label} has the wrong type, so ${reader ?? config.ccm} exits at start.`,
        remedy: `Write ${wanted}.`,
      });
    }
  },
};
