import { CORE_SCHEMA, NOT_RESOLVED, boolYaml11Tag, defineScalarTag, mergeTag } from 'js-yaml';

const INTEGER = /^[-+]?(?:0[xX][\da-fA-F]+|0[oO]?[0-7]+|0[bB][01]+|0|[1-9]\d*)$/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;
const NOT_FINITE = /^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
const SIGNS_AND_DIGITS = '+-0123456789'.split('');

function integer(source: string): number | typeof NOT_RESOLVED {
  const plain = source.replaceAll('_', '');
  if (!INTEGER.test(plain)) return NOT_RESOLVED;
  const magnitude = Number(plain.replace(/^[-+]/, '').replace(/^0(?=\d)/, '0o'));
  if (magnitude >= 2 ** 64) return NOT_RESOLVED;
  return plain.startsWith('-') ? 0 - magnitude : magnitude;
}

function float(source: string): number | typeof NOT_RESOLVED {
  if (NOT_FINITE.test(source)) return Number(source.replace(/\.inf/i, 'Infinity'));
  const plain = source.startsWith('.') ? source.replace(/(?<=\d)_(?=\d)/g, '') : source.replaceAll('_', '');
  return FLOAT.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : NOT_RESOLVED;
}

const numberTag = (name: string, resolve: typeof integer, implicitFirstChars: string[]) =>
  defineScalarTag(`tag:yaml.org,2002:${name}`, { implicit: true, implicitFirstChars, resolve, identify: () => false });

/**
 * Unquoted scalars as kubectl reads them (go-yaml/yaml v2 resolve.go resolve): `yes` and `off` are booleans,
 * `0644` and `1_000` are numbers, and `1:30` and dates are strings.
 */
export const KUBECTL_SCHEMA = CORE_SCHEMA.withTags(
  boolYaml11Tag,
  numberTag('int', integer, SIGNS_AND_DIGITS),
  numberTag('float', float, [...SIGNS_AND_DIGITS, '.']),
  mergeTag,
);
