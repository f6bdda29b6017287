import { invalid, type Parser } from '../../grammar/spec.js';

/** Quoted text, an escape, a class, the start of a group, or one character. An open class runs to the end. */
const TOKEN = /\\Q.*?(?:\\E|$)|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*(?:\]|(\\?$))|\(\?(?:P?<\w+>|[imsU-]*[:)])|./gsy;
const UNFINISHED_OR_BACKREFERENCE = /^\\[1-9]?$/;

/** Finds what regexp.Compile surely refuses: an open group or class, a lookaround, a repetition of nothing. */
function mayCompile(pattern: string): boolean {
  let depth = 0;
  let repeatable = false;
  let repeated = false;
  for (const [token, openClass] of pattern.matchAll(TOKEN)) {
    const opens = token.startsWith('(') && !token.endsWith(')');
    const repeats = token === '*' || token === '+' || token === '?';
    depth += opens ? 1 : token === ')' ? -1 : 0;
    if (depth < 0 || openClass !== undefined || UNFINISHED_OR_BACKREFERENCE.test(token)) return false;
    if (repeats && !repeatable && !(repeated && token === '?')) return false;
    repeated = repeats && repeatable;
    repeatable = !repeats && !opens && token !== '|';
  }
  return depth === 0;
}

/** glob.Globexp turns brackets and braces into a regular expression, and panics if one stays open. */
const isClosed = (glob: string): boolean =>
  glob.lastIndexOf('[') <= glob.lastIndexOf(']') && glob.lastIndexOf('{') <= glob.lastIndexOf('}');

const expected = 'a glob, or ~ and a Go regular expression';

/** pkg/openstack/loadbalancer_subnet_match.go subnetNameMatcher */
export const subnetPattern: Parser = {
  expected,
  parse(text) {
    const pattern = text.replace(/^!/, '');
    return (pattern.startsWith('~') ? mayCompile(pattern.slice(1)) : isClosed(pattern))
      ? text
      : invalid(text, expected);
  },
};
