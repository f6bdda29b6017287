import { compileGrammar } from '../../grammar/compile.js';
import { parseBool, parseInteger } from '../../grammar/go.js';
import { Invalid, type Grammar, type Parser } from '../../grammar/spec.js';
import { didYouMean, quote } from '../../model/text.js';
import type { Annotation } from '../../service/load-balancer.js';

/** The attributes of a Network Load Balancer, from the ELBv2 API. */
type Scope = ReadonlyMap<string, Grammar>;

const bool: Grammar = { type: 'bool', spelling: 'any-case' };
const text: Grammar = { type: 'string' };
const integer = (min: number, max?: number): Grammar => ({ type: 'integer', min, max });
const oneOf = (...values: string[]): Grammar => ({ type: 'enum', values });
const either = (...options: Grammar[]): Grammar => ({ type: 'any-of', options });

const loadBalancer: Scope = new Map([
  ['deletion_protection.enabled', bool],
  ['load_balancing.cross_zone.enabled', bool],
  ['access_logs.s3.enabled', bool],
  ['access_logs.s3.bucket', text],
  ['access_logs.s3.prefix', text],
  ['ipv6.deny_all_igw_traffic', bool],
  ['zonal_shift.config.enabled', bool],
  ['secondary_ips.auto_assigned.per_subnet', integer(0, 7)],
  [
    'dns_record.client_routing_policy',
    oneOf('availability_zone_affinity', 'partial_availability_zone_affinity', 'any_availability_zone'),
  ],
]);

const targetGroup: Scope = new Map([
  ['deregistration_delay.timeout_seconds', integer(0, 3600)],
  ['deregistration_delay.connection_termination.enabled', bool],
  ['stickiness.enabled', bool],
  ['stickiness.type', oneOf('source_ip')],
  ['preserve_client_ip.enabled', bool],
  ['proxy_protocol_v2.enabled', { ...bool, emptyIsUnset: true }],
  ['proxy_protocol_v2.client_to_server.header_placement', text],
  ['load_balancing.cross_zone.enabled', either(bool, oneOf('use_load_balancer_configuration'))],
  ['target_health_state.unhealthy.connection_termination.enabled', bool],
  ['target_health_state.unhealthy.draining_interval_seconds', integer(0, 360_000)],
  ['target_group_health.dns_failover.minimum_healthy_targets.count', either(integer(1), oneOf('off'))],
  ['target_group_health.dns_failover.minimum_healthy_targets.percentage', either(integer(1, 100), oneOf('off'))],
  ['target_group_health.unhealthy_state_routing.minimum_healthy_targets.count', integer(1)],
  [
    'target_group_health.unhealthy_state_routing.minimum_healthy_targets.percentage',
    either(integer(1, 100), oneOf('off')),
  ],
]);

const capacity: Scope = new Map([['CapacityUnits', { type: 'integer', bits: 32, min: 0 }]]);

const SCOPES: Readonly<Record<string, Scope>> = {
  attributes: loadBalancer,
  'target-group-attributes': targetGroup,
  'target-group-attributes.<port>': targetGroup,
  'listener-attributes.<protocol>-<port>': new Map([['tcp.idle_timeout.seconds', integer(60, 6000)]]),
  'minimum-load-balancer-capacity': capacity,
};

const CHECKED_BY_CONTROLLER = ['dns_record.client_routing_policy', 'preserve_client_ip.enabled', 'CapacityUnits'];
const APPLICATION_ONLY =
  /^(?:idle_timeout\.|routing\.|client_keep_alive\.|waf\.|slow_start\.|load_balancing\.algorithm\.)/;

export interface AttributeFault {
  readonly message: string;
  readonly remedy: string;
  /** Undefined for a key that we merely do not know: AWS adds attributes, and has some that it does not publish. */
  readonly refusedBy?: 'controller' | 'aws';
}

export const scopeOf = (annotation: Annotation): Scope | undefined => SCOPES[annotation.match.template];

function unknownKey(scope: Scope, key: string): AttributeFault {
  if (scope === capacity) {
    return {
      message: `${quote(key)} is not CapacityUnits.`,
      remedy: 'Write CapacityUnits=<number>.',
      refusedBy: 'controller',
    };
  }
  if (APPLICATION_ONLY.test(key)) {
    return {
      message: `${quote(key)} is an attribute of Application Load Balancers only.`,
      remedy: key.startsWith('idle') ? 'Use tcp.idle_timeout.seconds in the listener attributes.' : 'Remove it.',
      refusedBy: 'aws',
    };
  }
  const home = Object.keys(SCOPES).find((name) => SCOPES[name]?.has(key));
  return {
    message: `${quote(key)} is not a known attribute here. It is passed on, and AWS refuses a key that it does not know.`,
    remedy: home ? `Move it to aws-load-balancer-${home}.` : `Check its name.${didYouMean(key, scope.keys())}`,
  };
}

const parsers = new Map<Grammar, Parser>();

function parserOf(grammar: Grammar): Parser {
  const parser = parsers.get(grammar) ?? compileGrammar(grammar);
  parsers.set(grammar, parser);
  return parser;
}

/** What is wrong with one pair of an annotation that lists attributes. */
export function attributeFault(
  annotation: Annotation | undefined,
  key: string,
  value: string,
): AttributeFault | undefined {
  const scope = annotation && scopeOf(annotation);
  if (!scope) return undefined;
  const grammar = scope.get(key);
  if (!grammar) return unknownKey(scope, key);
  const checked = CHECKED_BY_CONTROLLER.includes(key);
  // An empty value for one port leaves the common one in force.
  if (value === '' && !checked && annotation.match.params.port !== undefined && scope === targetGroup) return undefined;
  const parser = parserOf(grammar);
  if (!(parser.parse(value) instanceof Invalid)) return undefined;
  const passesController =
    parseBool(value) !== undefined || (scope === capacity && parseInteger(value, 32) !== undefined);
  return {
    message: `${key} is ${quote(value)}, which is not ${parser.expected}.`,
    remedy: value.endsWith(',')
      ? 'Remove the trailing comma, which joins the last value.'
      : `Write ${parser.expected}.`,
    refusedBy: checked && !passesController ? 'controller' : 'aws',
  };
}
