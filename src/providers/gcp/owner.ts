import type { Path } from '../../model/finding.js';
import { annotationPath } from '../../model/object.js';
import { capitalise, nearest, quote } from '../../model/text.js';
import { CLASS_PATH, NO_OWNER, ownedIfClassless } from '../../service/ownership.js';
import type { Controller, Ownership, Setup } from '../../service/provider.js';
import type { Service } from '../../service/service.js';
import { ccm } from './ccm.js';
import { hasFamily } from './frontend.js';
import { ingressGce } from './ingress-gce.js';
import {
  CCM_INTERNAL_FINALIZER,
  EXTERNAL_CLASS,
  INSTANCE_GROUP_FINALIZER,
  INTERNAL_CLASS,
  INTERNAL_FINALIZER,
  LEGACY_EXTERNAL_CLASS,
  LEGACY_INTERNAL_CLASS,
  NEG_FINALIZER,
  PREFIX,
  RBS,
  STANDALONE_CLASS,
  TARGET_POOL_FINALIZER,
} from './names.js';
import { annotatedInternal } from './scheme.js';

/** What sends a Service to one controller. */
interface Route {
  readonly to: Controller;
  readonly lbKind: string;
  readonly because: string;
  readonly path: Path;
  /** The way out when that controller is absent. */
  readonly otherwise: string;
}

const CLASSES = new Map<string, Pick<Route, 'to' | 'lbKind'>>([
  [INTERNAL_CLASS, { to: ingressGce, lbKind: 'internal' }],
  [EXTERNAL_CLASS, { to: ingressGce, lbKind: 'backend-service' }],
  [STANDALONE_CLASS, { to: ingressGce, lbKind: 'standalone' }],
  [LEGACY_INTERNAL_CLASS, { to: ccm, lbKind: 'internal' }],
  [LEGACY_EXTERNAL_CLASS, { to: ccm, lbKind: 'target-pool' }],
]);

/** How far a misspelling may stray. A class that is further off may be a newer one, or another controller's. */
const EDITS_UNDER_PREFIX = 14;
const EDITS_ELSEWHERE = 3;

const WITHOUT_CLASS =
  'remove spec.loadBalancerClass (with networking.gke.io/load-balancer-type: Internal, if it is to be private)';

function follow({ to, lbKind, because, path, otherwise }: Route, setup: Setup): Ownership {
  const by = setup.find(to);
  if (by) return { state: 'owned', by, lbKind, because };
  return {
    state: 'orphaned',
    wanted: to,
    path,
    cause: to.id,
    message: `Only ${to.name} would take this Service, because ${because}. It is not installed, so the Service stays pending.`,
    remedy: `Install ${to.name}, or ${otherwise}.`,
  };
}

const unserved = (loadBalancerClass: string, reason: string, remedy: string): Ownership => ({
  state: 'orphaned',
  path: CLASS_PATH,
  cause: loadBalancerClass,
  message: `spec.loadBalancerClass ${quote(loadBalancerClass)} ${reason}, so the Service stays pending.`,
  remedy,
});

/** A class decides alone, and is compared exactly. */
function byClass(loadBalancerClass: string, setup: Setup): Ownership {
  const served = CLASSES.get(loadBalancerClass);
  if (!served) {
    const edits = loadBalancerClass.toLowerCase().startsWith(PREFIX) ? EDITS_UNDER_PREFIX : EDITS_ELSEWHERE;
    const meant = nearest(loadBalancerClass, CLASSES.keys(), edits);
    if (meant === undefined) return NO_OWNER;
    return unserved(loadBalancerClass, 'is not a class of the GCP CCM or of ingress-gce', `Did you mean ${meant}?`);
  }
  const off =
    served.to === ccm
      ? setup.find(ccm)?.settings.legacyClasses === false && 'gke-service-lb-controller'
      : served.lbKind === 'standalone' &&
        setup.find(ingressGce)?.settings.standaloneNegs === false &&
        'the standalone NEG controller of ingress-gce';
  if (off)
    return unserved(
      loadBalancerClass,
      `is served only by ${off}, which is off`,
      `${capitalise(WITHOUT_CLASS)}, or turn on ${off}.`,
    );
  const because = `its loadBalancerClass is ${loadBalancerClass}`;
  return follow({ ...served, because, path: CLASS_PATH, otherwise: WITHOUT_CLASS }, setup);
}

const isBackendServiceFinalizer = (name: string): boolean =>
  name === INSTANCE_GROUP_FINALIZER || name === NEG_FINALIZER;

const byFinalizer = (finalizer: string, to: Controller, lbKind: string): Route => ({
  to,
  lbKind,
  because: `it has the finalizer ${finalizer}`,
  path: ['metadata', 'finalizers'],
  otherwise: 'create the Service again without that finalizer',
});

const byDefault = (lbKind: string, because: string): Route => ({
  to: ingressGce,
  lbKind,
  because,
  path: ['spec', 'type'],
  otherwise: 'turn that setting of the GCP CCM off',
});

/**
 * ensureInternalLoadBalancer in the CCM; shouldProcessService in ingress-gce. Without subsetting the two race, and we
 * take the CCM to win wherever it gets as far as its finalizer. It stops short of that at mixed protocols, and at an
 * external IPv4 forwarding rule of ingress-gce.
 */
function internalRoute(service: Service, setup: Setup): Route | undefined {
  const { finalizers, ports } = service;
  if (finalizers.includes(CCM_INTERNAL_FINALIZER)) return byFinalizer(CCM_INTERNAL_FINALIZER, ccm, 'internal');
  if (finalizers.includes(INTERNAL_FINALIZER)) return byFinalizer(INTERNAL_FINALIZER, ingressGce, 'internal');
  const installed = setup.find(ccm);
  if (installed?.settings.subsetting) return byDefault('internal', 'it is internal and GKE subsetting is on');
  if (!setup.find(ingressGce)) return undefined;
  const unclaimed =
    !installed ||
    (finalizers.some(isBackendServiceFinalizer) && hasFamily(service, 'IPv4') !== 'no') ||
    ports.some(({ protocol }) => protocol !== ports[0]?.protocol);
  return unclaimed ? byDefault('internal', 'it is internal and no CCM claims it first') : undefined;
}

/** shouldProcessNetLB in the CCM; isRBSBasedService in ingress-gce. */
function externalRoute(service: Service, setup: Setup): Route | undefined {
  const { finalizers } = service;
  if (finalizers.includes(TARGET_POOL_FINALIZER)) return byFinalizer(TARGET_POOL_FINALIZER, ccm, 'target-pool');
  const held = finalizers.find(isBackendServiceFinalizer);
  if (held) return byFinalizer(held, ingressGce, 'backend-service');
  if (service.annotation(RBS) === 'enabled') {
    return {
      to: ingressGce,
      lbKind: 'backend-service',
      because: 'it has cloud.google.com/l4-rbs: enabled',
      path: annotationPath(RBS),
      otherwise: 'remove cloud.google.com/l4-rbs to get a target pool from the GCP CCM',
    };
  }
  return setup.find(ccm)?.settings.rbsByDefault
    ? byDefault('backend-service', 'it is external and rbsByDefault is on')
    : undefined;
}

export function owner(service: Service, setup: Setup): Ownership {
  if (!service.isLoadBalancer) return NO_OWNER;
  const { loadBalancerClass } = service;
  if (loadBalancerClass !== undefined) return byClass(loadBalancerClass, setup);
  const internal = annotatedInternal(service);
  const route = internal ? internalRoute(service, setup) : externalRoute(service, setup);
  return route
    ? follow(route, setup)
    : ownedIfClassless(service, setup, ccm, () => (internal ? 'internal' : 'target-pool'));
}
