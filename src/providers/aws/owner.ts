import { annotationPath } from '../../model/object.js';
import { capitalise, nearest, quote } from '../../model/text.js';
import { atLeast } from '../../model/version.js';
import { CLASS_PATH, NO_OWNER } from '../../service/ownership.js';
import type { Controller, Installed, Orphaned, Ownership, Setup } from '../../service/provider.js';
import type { Service } from '../../service/service.js';
import { auto } from './auto.js';
import { ccm } from './ccm.js';
import { PREFIX } from './keys.js';
import { lbc } from './lbc.js';
import { AUTO_CLASS, LBC_CLASS, type LbcSettings } from './settings.js';
import { ccmKindOf, TYPE_KEY } from './stored.js';

export const CLASS_PREFIXES = ['service.k8s.aws/', 'eks.amazonaws.com/'];

const TARGET_TYPE_KEY = `${PREFIX}nlb-target-type`;
const SLIP = 3;

const nlbOf = (by: Installed, because: string): Ownership => ({ state: 'owned', by, lbKind: 'nlb', because });

/** How to hand the Service to a controller that is installed. */
function alternative(setup: Setup): string {
  const installedClass = setup.find(lbc)?.settings.loadBalancerClass ?? (setup.find(auto) && AUTO_CLASS);
  return installedClass === undefined
    ? `use the AWS CCM: no spec.loadBalancerClass, and ${TYPE_KEY}: "nlb"`
    : `set spec.loadBalancerClass to ${installedClass}`;
}

const missing = (wanted: Controller, path: Orphaned['path'], request: string, setup: Setup): Orphaned => ({
  state: 'orphaned',
  wanted,
  path,
  cause: wanted.id,
  message: `${request} is for ${wanted.name}, which is not installed. No other controller takes the Service, so it stays pending.`,
  remedy: `Install ${wanted.name}, or ${alternative(setup)}.`,
});

function byClass(name: string, setup: Setup): Ownership {
  const installed = setup.find(lbc);
  const lbcClass = installed?.settings.loadBalancerClass ?? LBC_CLASS;
  const wanted = name === lbcClass ? lbc : name === AUTO_CLASS ? auto : undefined;
  const by = wanted && setup.find<unknown>(wanted);
  if (by) return nlbOf(by, `its loadBalancerClass is ${name}`);
  if (wanted) return missing(wanted, CLASS_PATH, `spec.loadBalancerClass ${name}`, setup);
  const meant = nearest(name, [lbcClass, AUTO_CLASS], SLIP);
  const ownPrefix = CLASS_PREFIXES.some((prefix) => name.startsWith(prefix));
  // Another class under its prefix may belong to a second copy of the controller, unless the config lists them all.
  if (meant === undefined && !(ownPrefix && installed?.declared)) return NO_OWNER;
  return {
    state: 'orphaned',
    path: CLASS_PATH,
    cause: name,
    message: `spec.loadBalancerClass ${quote(name)} is not the class of an AWS controller, and the AWS CCM skips every Service that has a class, so it stays pending.`,
    remedy: `Write ${meant ?? lbcClass}.`,
  };
}

/** service_mutator.go MutateCreate, which the chart keeps away from the controller's own Service. */
const injectsClass = ({ settings, version }: Installed<LbcSettings>, service: Service): boolean =>
  settings.serviceMutator &&
  atLeast(version, '2.5.0') &&
  service.labels['app.kubernetes.io/name'] !== 'aws-load-balancer-controller';

function byInjectedClass(service: Service, setup: Setup): Ownership | undefined {
  const installed = setup.find(lbc);
  const by = installed && injectsClass(installed, service) ? installed : setup.find(auto);
  return by && nlbOf(by, 'it gives its own loadBalancerClass to every new Service that has none');
}

/** checkAWSLoadBalancerTypeAnnotation, which pays no heed to spec.type. */
function byAnnotations(service: Service, setup: Setup): Ownership {
  const type = service.annotation(TYPE_KEY) ?? '';
  const targetType = service.annotation(TARGET_TYPE_KEY);
  const complete = type === 'nlb-ip' || targetType === 'ip' || targetType === 'instance';
  const by = setup.find(lbc);
  if (by && complete && (service.isLoadBalancer || !by.settings.loadBalancerTypeOnly)) {
    return nlbOf(by, `its aws-load-balancer-type is ${type}`);
  }
  if (!service.isLoadBalancer) return NO_OWNER;
  if (!by) return missing(lbc, annotationPath(TYPE_KEY), `aws-load-balancer-type ${quote(type)}`, setup);
  return {
    state: 'orphaned',
    path: annotationPath(targetType === undefined ? TYPE_KEY : TARGET_TYPE_KEY),
    cause: targetType ?? '',
    message: `aws-load-balancer-type is "external", but aws-load-balancer-nlb-target-type is ${targetType === undefined ? 'missing' : quote(targetType)}. ${capitalise(lbc.name)} takes a Service with no class only with a target type, and the AWS CCM steps aside, so nobody serves it.`,
    remedy: `Set ${TARGET_TYPE_KEY} to "ip" or "instance".`,
  };
}

export function owner(service: Service, setup: Setup): Ownership {
  const { loadBalancerClass, isLoadBalancer } = service;
  if (loadBalancerClass !== undefined) return isLoadBalancer ? byClass(loadBalancerClass, setup) : NO_OWNER;
  const injected = setup.creating && isLoadBalancer ? byInjectedClass(service, setup) : undefined;
  if (injected) return injected;
  const lbKind = ccmKindOf(service);
  if (lbKind === undefined) return byAnnotations(service, setup);
  if (!isLoadBalancer) return NO_OWNER;
  const by = setup.find(ccm);
  if (!by) return missing(ccm, ['spec', 'type'], 'A LoadBalancer Service with no spec.loadBalancerClass', setup);
  const type = lbKind === 'nlb' ? 'its aws-load-balancer-type is nlb' : 'it asks for no other controller';
  return { state: 'owned', by, lbKind, because: `it has no loadBalancerClass and ${type}` };
}
