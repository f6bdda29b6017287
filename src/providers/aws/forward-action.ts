import { invalid, type Parser } from '../../grammar/spec.js';
import { isRecord } from '../../model/object.js';

const EXPECTED = 'a JSON action';

/** encoding/json matches field names in any letter case, and takes null for absent. */
function field(object: unknown, name: string): unknown {
  const folded = name.toLowerCase();
  const entries = isRecord(object) ? Object.entries(object) : [];
  return entries.findLast(([key]) => key.toLowerCase() === folded)?.[1] ?? undefined;
}

const isWeight = (value: unknown): boolean =>
  value === undefined || (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= 999);

function faultOfGroup(group: unknown, several: boolean): string | undefined {
  const [arn, name, port, weight] = ['targetGroupARN', 'serviceName', 'servicePort', 'weight'].map((key) =>
    field(group, key),
  );
  if ((arn === undefined) === (name === undefined) || typeof (arn ?? name) !== 'string') {
    return 'whose target groups each have either targetGroupARN or serviceName';
  }
  if (name !== undefined && typeof port !== 'string' && !Number.isInteger(port)) {
    return 'with a servicePort for each serviceName';
  }
  if (!isWeight(weight) || (several && weight === undefined))
    return 'with a weight from 0 to 999 for each target group';
  return undefined;
}

function faultOf(action: unknown): string | undefined {
  if (field(action, 'type') !== 'forward') return 'of type "forward"';
  const config = field(action, 'forwardConfig');
  const groups = field(config, 'targetGroups') ?? [];
  // Its own validation lets a missing forwardConfig through, and enhanced_backend_builder.go Build then panics.
  if (!isRecord(config) || !Array.isArray(groups)) return 'with a forwardConfig that lists targetGroups';
  if (!isWeight(field(config, 'baseServiceWeight'))) return 'with a baseServiceWeight from 0 to 999';
  return groups.map((group) => faultOfGroup(group, groups.length > 1)).find(Boolean);
}

/** aws-load-balancer-controller pkg/service/config_types.go Action.validate */
export const forwardAction: Parser = {
  expected: `${EXPECTED} of type "forward"`,
  parse(text) {
    let action: unknown;
    try {
      action = JSON.parse(text);
    } catch {
      return invalid(text, 'valid JSON');
    }
    const fault = faultOf(action);
    return fault === undefined ? action : invalid(text, `${EXPECTED} ${fault}`);
  },
};
