import type { Claim } from '../../model/claims.js';
import type { Path } from '../../model/finding.js';
import { asRecord } from '../../model/object.js';
import { claimedPorts } from '../../service/port-clash.js';
import { addressesOf, requestOf, SHARING_KEY, textOf } from './request.js';
import type { MetalLb } from './settings.js';

export interface AddressClaim extends Claim {
  readonly path: Path;
  readonly address: string;
  readonly ports: readonly string[];
  readonly terms: { readonly sharingKey: string; readonly backend: string };
}

/** internal/allocator/k8salloc/k8salloc.go BackendKey */
function backendKey({ service }: MetalLb): string {
  if (service.externalTrafficPolicy !== 'Local') return '';
  return Object.entries(asRecord(service.spec.selector)).map(String).sort().join(' ');
}

export const claimsOf = (lb: MetalLb): AddressClaim[] =>
  lb.derive(addressesOf).map(({ ip }) => ({
    key: `metallb ${ip.toString()}`,
    address: ip.toString(),
    path: lb.derive(requestOf)?.path ?? ['spec', 'ports'],
    ports: claimedPorts(lb.service.ports),
    terms: { sharingKey: textOf(lb, SHARING_KEY) ?? '', backend: backendKey(lb) },
  }));
