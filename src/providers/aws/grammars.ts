import { parseCidr } from '../../grammar/address.js';
import { invalid, type CustomParsers, type Invalid, type Parser } from '../../grammar/spec.js';
import { forwardAction } from './forward-action.js';
import type { Pairs } from './keys.js';

const PAIRS = 'a comma-separated list of key=value pairs';

/**
 * cloud-provider-aws getKeyValuePropertiesFromAnnotation never fails. It keeps spaces around `=`, gives a bare key
 * an empty value, and drops whatever follows a second `=`.
 */
export function parseCcmMap(text: string): Pairs {
  const pairs = new Map<string, string>();
  for (const item of text.split(',')) {
    const [key, value = ''] = item.trim().split('=', 2);
    if (key) pairs.set(key, value);
  }
  return pairs;
}

const CCM_ATTRIBUTES = ['preserve_client_ip.enabled', 'proxy_protocol_v2.enabled'];
const CCM_ATTRIBUTE = `${CCM_ATTRIBUTES.join(' or ')}, set to exactly true or false`;

function parseCcmAttributes(text: string): Pairs | Invalid {
  const pairs = parseCcmMap(text);
  for (const [key, value] of pairs) {
    const known = CCM_ATTRIBUTES.includes(key) && (value === 'true' || value === 'false');
    if (!known) return invalid(`${key}=${value}`, CCM_ATTRIBUTE);
  }
  return pairs;
}

/** aws-load-balancer-controller splitKeyValuePairs: a backslash escapes, and a trailing comma joins the last value. */
function splitEscaped(text: string): string[] {
  const items: string[] = [];
  const last = text.trimEnd().length - 1;
  let item = '';
  let start = 0;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === '\\' && index + 1 < text.length) {
      item += text.slice(start, index);
      start = ++index;
    } else if (text[index] === ',' && index < last) {
      items.push(item + text.slice(start, index));
      item = '';
      start = index + 1;
    }
  }
  return text === '' ? items : [...items, item + text.slice(start)];
}

function toPairs(items: readonly string[], tidy: (part: string) => string): Pairs | Invalid {
  const pairs = new Map<string, string>();
  for (const item of items) {
    const equals = item.indexOf('=');
    const key = equals < 0 ? '' : tidy(item.slice(0, equals));
    if (key === '') return invalid(item, 'a key=value pair');
    pairs.set(key, tidy(item.slice(equals + 1)));
  }
  return pairs;
}

const trim = (text: string): string => text.trim();

export const parseLbcMap = (text: string): Pairs | Invalid => toPairs(splitEscaped(text), trim);

const sourceNatPrefix: Parser = {
  expected: 'an IPv6 /80 prefix, or "auto_assigned"',
  parse(text) {
    const valid = text === 'auto_assigned' || (text.endsWith('/80') && parseCidr(text)?.family === 'IPv6');
    return valid ? text : invalid(text, this.expected);
  },
};

export const grammars: CustomParsers = {
  'ccm-map': { expected: PAIRS, parse: parseCcmMap },
  'ccm-target-group-attributes': { expected: CCM_ATTRIBUTE, parse: parseCcmAttributes },
  'lbc-map': { expected: PAIRS, parse: parseLbcMap },
  'lbc-plain-map': { expected: PAIRS, parse: (text) => toPairs(text.split(',').map(trim).filter(Boolean), String) },
  'source-nat-prefix': sourceNatPrefix,
  'forward-action': forwardAction,
};
