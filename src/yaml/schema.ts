import {
  CORE_SCHEMA,
  NOT_RESOLVED,
  boolYaml11Tag,
  defineScalarTag,
  mapTag,
  seqTag,
  strTag,
  type Schema,
} from 'js-yaml';
import { isRecord } from '../model/object.js';

const SMALL_DECIMAL = /^[1-9]\d{0,8}$/;
const INTEGER = /^[-+]?(?:0[xX][\da-fA-F]+|0[oO]?[0-7]+|0[bB][01]+|0|[1-9]\d*)$/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;
const NOT_FINITE = /^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
const SIGNS_AND_DIGITS = '+-0123456789'.split('');

function integer(source: string): number | typeof NOT_RESOLVED {
  if (SMALL_DECIMAL.test(source)) return Number(source);
  const plain = source.replaceAll('_', '').replace(/^0b([-+])/, (_, sign: string) => `${sign}0b`);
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
 * `0644` and `1_000` are numbers, and `1:30` and dates are strings. A `!local` tag is passed over.
 */
const SCHEMA = CORE_SCHEMA.withTags(
  boolYaml11Tag,
  numberTag('int', integer, SIGNS_AND_DIGITS),
  numberTag('float', float, [...SIGNS_AND_DIGITS, '.']),
  [strTag, seqTag, mapTag].map((tag) => ({ ...tag, tagName: '!', matchByTagPrefix: true })),
);

export const MOST_EXPANDED_VALUES = 1_000_000;

/** go-yaml/yaml v2 decode.go merge: unlike in the YAML standard, `<<` overwrites the keys that stand before it. */
function mergingMap(budget: number): typeof mapTag {
  return {
    ...mapTag,
    addPair(map, key, value) {
      if (key !== '<<') return mapTag.addPair(map, key, value);
      for (const source of [value].flat().reverse()) {
        if (!isRecord(source)) return 'a merge key needs a map or a list of maps';
        const entries = Object.entries(source);
        if ((budget -= entries.length + 1) < 0) return 'merge keys copy too many values';
        for (const [name, item] of entries) mapTag.addPair(map, name, item);
      }
      return '';
    },
  };
}

export const schemaFor = (text: string, mostMerged: number): Schema =>
  text.includes('<<') ? SCHEMA.withTags(mergingMap(mostMerged)) : SCHEMA;
