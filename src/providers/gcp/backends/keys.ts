import type { Severity } from '../../../model/finding.js';
import type { backendGrammars } from './grammars.js';

export const NEG_KEY = 'cloud.google.com/neg';

export interface BackendKey {
  readonly grammar: keyof typeof backendGrammars;
  readonly severity: Severity;
  /** What ingress-gce does with a bad value. */
  readonly consequence: string;
  /** The key that is read in its place, when present. */
  readonly yieldsTo?: string;
}

const failsIngress = (grammar: BackendKey['grammar'], yieldsTo?: string): BackendKey => ({
  grammar,
  severity: 'error',
  consequence: 'fails to sync every Ingress that uses this Service',
  yieldsTo,
});

const failsScaling = (grammar: BackendKey['grammar']): BackendKey => ({
  grammar,
  severity: 'warning',
  consequence: 'fails to sync every Ingress that uses this Service, if it has --enable-traffic-scaling',
});

/** The keys that ingress-gce reads for Ingresses and network endpoint groups, on a Service of any type. */
export const BACKEND_KEYS: ReadonlyMap<string, BackendKey> = new Map([
  [NEG_KEY, { grammar: 'neg', severity: 'error', consequence: "syncs none of the Service's network endpoint groups" }],
  ['cloud.google.com/backend-config', failsIngress('backend-config')],
  ['beta.cloud.google.com/backend-config', failsIngress('backend-config', 'cloud.google.com/backend-config')],
  ['service.alpha.kubernetes.io/app-protocols', failsIngress('app-protocols')],
  ['cloud.google.com/app-protocols', failsIngress('app-protocols', 'service.alpha.kubernetes.io/app-protocols')],
  [
    'networking.gke.io/transparent-health-checker',
    { grammar: 'health-checker', severity: 'warning', consequence: 'silently leaves it off' },
  ],
  ['networking.gke.io/max-rate-per-endpoint', failsScaling('rate')],
  ['networking.gke.io/capacity-scaler', failsScaling('share')],
]);

export const isBackendKey = (key: string): boolean => BACKEND_KEYS.has(key);
