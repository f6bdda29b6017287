import type { Claim } from '../../model/claims.js';
import type { Path } from '../../model/finding.js';
import { claimedPorts } from '../../service/port-clash.js';
import { DNS_LABEL, hasPrivateLink, isGateway, PLS_CREATE, PLS_GROUP, PLS_NAME, rulePorts } from './frontend.js';
import { groupOf, isManaged, pinsOf, type Pin } from './pins.js';
import type { AzureLb } from './settings.js';

/** serviceOwnsFrontendIP: Services that pin the same address or public IP share a frontend. */
export function frontendKey(lb: AzureLb, { by, text }: Pin): string {
  const group = by === 'name' ? groupOf(lb) : '';
  return `azure-ccm ${lb.kind} ${by} ${group}/${text}`.toLowerCase();
}

export const sharablePins = (lb: AzureLb): readonly Pin[] => lb.derive(pinsOf).filter((pin) => !isManaged(pin));

export const privateLinkGroup = (lb: AzureLb): string => lb.string(PLS_GROUP)?.toLowerCase() ?? '';

/** serviceHasAdditionalConfigs: a key that only the owner of a private link service may have, with any value. */
export const privateLinkSetting = (lb: AzureLb): string | undefined =>
  lb.annotations.find(({ name }) => name.startsWith('azure-pls-') && name !== PLS_CREATE && name !== PLS_GROUP)?.name;

export interface NameClaim {
  readonly key: string;
  readonly annotation: string;
  readonly path: Path;
  /** `frontend` is empty when the Service pins none. */
  readonly terms: { readonly frontend: string; readonly by: string };
}

/** A DNS label is unique in its region, and the name of a private link service in its resource group. */
export function nameClaims(lb: AzureLb): NameClaim[] {
  const claim = (annotation: string, scope = ''): NameClaim[] => {
    const name = lb.string(annotation);
    if (!name) return [];
    const [pin] = sharablePins(lb);
    const terms = { frontend: pin ? frontendKey(lb, pin) : '', by: pin?.by ?? '' };
    return [
      { key: `azure-ccm ${annotation} ${scope}/${name}`.toLowerCase(), annotation, path: lb.path(annotation), terms },
    ];
  };
  if (isGateway(lb)) return [];
  return hasPrivateLink(lb) ? [...claim(DNS_LABEL), ...claim(PLS_NAME, privateLinkGroup(lb))] : claim(DNS_LABEL);
}

export function claimsOf(lb: AzureLb): Claim[] {
  const frontends = sharablePins(lb).map((pin) => ({
    key: frontendKey(lb, pin),
    ports: claimedPorts(lb.derive(rulePorts)),
    terms: {
      dnsLabel: lb.string(DNS_LABEL) ?? '',
      text: pin.text,
      family: pin.family,
      group: groupOf(lb),
      live: lb.service.ingress.length > 0 ? 'yes' : '',
      ...(hasPrivateLink(lb) && {
        privateLinkGroup: privateLinkGroup(lb),
        privateLinkSetting: privateLinkSetting(lb) ?? '',
      }),
    },
  }));
  return [...frontends, ...nameClaims(lb)];
}
