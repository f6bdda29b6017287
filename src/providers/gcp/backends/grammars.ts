import { parseInteger } from '../../../grammar/go.js';
import { invalid, type Parser } from '../../../grammar/spec.js';
import { isRecord } from '../../../model/object.js';
import { textThat } from '../grammars.js';

/** encoding/json: null fits every type, unknown fields are skipped, and field names match in any letter case. */
type Shape = (value: unknown) => boolean;

const nullOr =
  (shape: Shape): Shape =>
  (value) =>
    value === null || shape(value);
const TEXT = nullOr((value) => typeof value === 'string');
const BOOL = nullOr((value) => typeof value === 'boolean');
const TEXTS = nullOr((value) => Array.isArray(value) && value.every(TEXT));
const mapOf = (fits: (key: string, value: unknown) => boolean): Shape =>
  nullOr((value) => isRecord(value) && Object.entries(value).every(([key, item]) => fits(key, item)));
const struct = (fields: Readonly<Record<string, Shape>>): Shape =>
  mapOf((key, value) => !Object.hasOwn(fields, key.toLowerCase()) || Boolean(fields[key.toLowerCase()]?.(value)));

export const field = (value: unknown, name: string): unknown =>
  isRecord(value) ? Object.entries(value).findLast(([key]) => key.toLowerCase() === name)?.[1] : undefined;

const json = (example: string, shape: Shape): Parser => {
  const expected = `JSON of the form ${example}`;
  return {
    expected,
    parse(text) {
      try {
        const value: unknown = JSON.parse(text);
        return shape(value) ? (value ?? {}) : invalid(text, expected);
      } catch {
        return invalid(text, expected);
      }
    },
  };
};

const NEG_ATTRIBUTES = struct({ name: TEXT });
const BACKEND_CONFIGS = struct({ default: TEXT, ports: mapOf((_, name) => TEXT(name)) });
const namesAConfig: Shape = (value) =>
  Boolean(field(value, 'default')) || Object.keys(field(value, 'ports') ?? {}).length > 0;

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const upTo = (max: number) => (text: string) => DECIMAL.test(text) && Number(text) >= 0 && Number(text) <= max;

export const backendGrammars = {
  neg: json(
    '{"ingress": true} or {"exposed_ports": {"80": {}}}',
    struct({
      ingress: BOOL,
      exposed_ports: mapOf((port, attributes) => parseInteger(port, 32) !== undefined && NEG_ATTRIBUTES(attributes)),
      zones: TEXTS,
    }),
  ),
  'backend-config': json(
    '{"default": "NAME"} or {"ports": {"80": "NAME"}}',
    (value) => BACKEND_CONFIGS(value) && namesAConfig(value),
  ),
  'app-protocols': json(
    '{"PORT-NAME": "HTTPS"}, with HTTP, HTTPS or HTTP2',
    mapOf((_, protocol) => protocol === 'HTTP' || protocol === 'HTTPS' || protocol === 'HTTP2'),
  ),
  'health-checker': json('{"enabled": true}', struct({ enabled: BOOL })),
  rate: textThat('a number of at least 0', upTo(Number.MAX_VALUE)),
  share: textThat('a number from 0 to 1', upTo(1)),
};
