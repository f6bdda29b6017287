import { restricts } from '../../service/source-ranges.js';
import type { Annotation } from '../../service/load-balancer.js';
import type { Ignored } from '../../service/provider.js';
import {
  accessOf,
  DENY_ALL,
  isOverriddenByField,
  NO_NSG_RULES,
  RANGE_KEYS,
  SERVICE_TAGS,
  writesSecurityRules,
} from './access.js';
import {
  HA_PORTS,
  hasPrivateLink,
  INTERNAL,
  isGateway,
  isInternal,
  NO_FLOATING_IP,
  PLS_CREATE,
  possibleFamilies,
  rulePorts,
  SUBNET,
  usesHaPorts,
} from './frontend.js';
import { ignoredProbeKey, isProbeOrPortKey } from './ignored-probe-keys.js';
import { candidatePins, IP_TAGS, isCopyOfField, labelOf, pinOf } from './pins.js';
import { CONFIGURATIONS, MODE } from './rules/placement.js';
import { hasSeveralLoadBalancers, isStandard, type AzureLb } from './settings.js';

type Reason = (annotation: Annotation, lb: AzureLb) => Ignored | undefined;

const IDLE_TIMEOUT = 'azure-load-balancer-tcp-idle-timeout';
const SILENT: Ignored = { because: 'it asks for nothing', severity: 'silent' };
const PIN_KEY = /^azure-(?:load-balancer-ipv|pip-name|pip-prefix-id)/;

const keepsClientsOut = ({ name, text }: Annotation): boolean =>
  (name === SERVICE_TAGS || RANGE_KEYS.includes(name)) &&
  restricts(text.split(',').flatMap((item) => item.trim() || []));

/** servicegateway/difftracker/resource_helpers.go ExtractInboundConfigFromService */
const byGateway: Reason = (annotation) => {
  if (annotation.name === IDLE_TIMEOUT) return undefined;
  // azure/service-gateway speaks for this key.
  if (annotation.name === INTERNAL && annotation.text.toLowerCase() === 'true') return SILENT;
  const because = 'the service gateway reads no annotation but the idle timeout';
  if (!keepsClientsOut(annotation)) return { because };
  return {
    because: `${because}, so every client is admitted`,
    severity: 'error',
    remedy: 'Use a NetworkPolicy instead.',
  };
};

const byKind: Reason = ({ name }, lb) => {
  if (name !== SUBNET) {
    return { because: `it is for ${isInternal(lb) ? 'a public' : 'an internal'} frontend, and this is ${lb.kindName}` };
  }
  return {
    because: `${INTERNAL} is not "true", so the load balancer will be public`,
    remedy: `Set ${lb.key(INTERNAL)} to "true", or remove the subnet.`,
    severity: lb.has(INTERNAL) ? 'warning' : 'error',
  };
};

const losingPin: Reason = ({ name }, lb) => {
  if (isCopyOfField(lb, name)) return SILENT;
  const pin = lb.derive(candidatePins).find(({ annotation }) => annotation === name);
  if (!pin) {
    const [only] = possibleFamilies(lb);
    return only === 'IPv6' && name.endsWith('-ipv6')
      ? { because: 'this release reads it only on a dual-stack Service', remedy: 'Drop -ipv6 from the key.' }
      : {
          because: `the Service has only an ${only ?? ''} frontend`,
          remedy: 'Remove it, or add its family with spec.ipFamilyPolicy and spec.ipFamilies.',
        };
  }
  const winner = pinOf(lb, pin.family);
  if (!winner || winner === pin) return undefined;
  return {
    because: `${labelOf(lb, winner)} also chooses the ${pin.family} address, and wins`,
    remedy: 'Keep one of the two.',
  };
};

const securityRuleKey: Reason = (annotation, lb) => {
  if (isOverriddenByField(lb, annotation.name)) return { because: 'spec.loadBalancerSourceRanges beats it' };
  if (!writesSecurityRules(lb)) {
    return {
      because: `${NO_NSG_RULES} stops the Azure CCM from writing the rules that would enforce it`,
      remedy: `Remove ${lb.key(NO_NSG_RULES)}, or remove this key and restrict clients in your own security group.`,
      severity: keepsClientsOut(annotation) ? 'error' : 'warning',
    };
  }
  if (annotation.name !== DENY_ALL) return undefined;
  if (lb.derive(accessOf).fromKeys.size > 0 || lb.service.loadBalancerSourceRanges.length > 0) return undefined;
  return {
    because: 'the Service has no source ranges, so nothing is denied',
    remedy: 'Set spec.loadBalancerSourceRanges, or remove it.',
  };
};

const standardOnly: Reason = (_, lb) => (isStandard(lb) ? undefined : { because: 'it needs the Standard SKU' });

const createdPublicIpOnly: Reason = (_, lb) =>
  possibleFamilies(lb).every((family) => pinOf(lb, family)?.by === 'name')
    ? {
        because: 'the Azure CCM tags only the public IPs that it creates, and azure-pip-name picks one of yours',
        remedy: 'Remove it, and tag the public IP in Azure.',
      }
    : undefined;

const BY_NAME: Readonly<Partial<Record<string, Reason>>> = {
  [IDLE_TIMEOUT]: (_, lb) =>
    usesHaPorts(lb) || lb.derive(rulePorts).length > 0 ? undefined : { because: 'no port has a rule' },
  [HA_PORTS]: standardOnly,
  'azure-load-balancer-disable-tcp-reset': standardOnly,
  [NO_FLOATING_IP]: (_, lb) =>
    usesHaPorts(lb) ? { because: 'the rule for HA ports keeps floating IP on' } : undefined,
  [MODE]: (_, lb) => (isStandard(lb) ? { because: 'it is for the Basic SKU, and this one is Standard' } : undefined),
  [CONFIGURATIONS]: (_, lb) =>
    hasSeveralLoadBalancers(lb) || !lb.installed.declared
      ? undefined
      : {
          because: 'the cluster has one load balancer of each kind',
          remedy: 'Remove it, or list multipleStandardLoadBalancerConfigurations for azure-ccm in the config.',
        },
  'azure-pip-tags': createdPublicIpOnly,
  [IP_TAGS]: createdPublicIpOnly,
};

const reason: Reason = (annotation, lb) => {
  const { name, status, match, value } = annotation;
  if (isGateway(lb)) return byGateway(annotation, lb);
  if (status !== 'read') return status === 'other-kind' ? byKind(annotation, lb) : undefined;
  if (value === undefined) return undefined;
  if (isProbeOrPortKey(annotation)) return ignoredProbeKey(annotation, lb);
  if (match.entry.security === 'source-ranges') return securityRuleKey(annotation, lb);
  if (PIN_KEY.test(name)) return losingPin(annotation, lb);
  if (name.startsWith('azure-pls-') && name !== PLS_CREATE && !hasPrivateLink(lb)) {
    return {
      because: `${PLS_CREATE} is not "true", so no private link service is created or updated`,
      remedy: `Set ${lb.key(PLS_CREATE)} to "true", or remove it.`,
    };
  }
  return BY_NAME[name]?.(annotation, lb);
};

/** Charts often write a blank or "false" for a feature that is off. Nothing is lost when that is ignored. */
export const ignoredKey: Reason = (annotation, lb) => {
  const ignored = reason(annotation, lb);
  return ignored && ['', 'false'].includes(annotation.text.trim().toLowerCase()) ? SILENT : ignored;
};
