import { isPrivate, parseAddress, parseUnmapped, type Address } from '../../../grammar/address.js';
import type { Problem } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import { INTERNAL, isInternal } from '../frontend.js';
import { ADDRESS_KEYS, labelOf, pathOf, pinsOf, publicAddressFault, type Pin } from '../pins.js';
import { UPSTREAM, type AzureLb, type AzureRule } from '../settings.js';

type Verdict = Pick<Problem, 'severity' | 'effect' | 'message' | 'remedy'>;

const FAILS = 'so the Azure CCM finds no such public IP and fails at every sync';

function onPublic({ text }: Pin, lb: AzureLb): Verdict | undefined {
  const refused = (message: string, remedy: string): Verdict => ({
    severity: 'error',
    effect: 'refused',
    message,
    remedy,
  });
  switch (publicAddressFault(text)) {
    case 'malformed':
      return refused(`is not an IP address, ${FAILS}`, 'Write one address.');
    case 'not-public':
      return refused(
        `is not a public address, and the load balancer is public, ${FAILS}`,
        `Write the address of a public IP resource, or set ${lb.key(INTERNAL)} to "true".`,
      );
    case 'spelling':
      return refused(
        `is compared as text with the form that Azure reports, ${FAILS}`,
        `Write ${parseUnmapped(text)?.ip.toString() ?? ''}.`,
      );
    case undefined:
      return undefined;
  }
}

function onInternal({ family }: Pin, address: Address | undefined, lb: AzureLb): Verdict | undefined {
  if (address?.family !== family) {
    const message = `is not an ${family} address, so Azure refuses the frontend`;
    return { severity: 'error', effect: 'refused-by-cloud', message, remedy: 'Write a free address of the subnet.' };
  }
  if (isPrivate(address) || family === 'IPv6') return undefined;
  return {
    severity: 'warning',
    message:
      'is a public address, and the load balancer is internal. Azure refuses it unless the subnet has that range',
    remedy: `Write a free address of the subnet, or remove ${lb.key(INTERNAL)}.`,
  };
}

function verdictOn(pin: Pin, lb: AzureLb): Verdict | undefined {
  const address = parseAddress(pin.text);
  const family = address?.family;
  if (pin.by === 'name' && family) {
    const remedy = `Write the name of the resource, or put the address in ${lb.key(ADDRESS_KEYS[family])}.`;
    return {
      severity: 'warning',
      message: 'is an address, but the Azure CCM looks for a public IP of that name',
      remedy,
    };
  }
  // The catalog judges the form of an annotation.
  if (pin.by !== 'address' || (pin.annotation !== undefined && family !== pin.family)) return undefined;
  return isInternal(lb) ? onInternal(pin, address, lb) : onPublic(pin, lb);
}

export const unsuitableAddress: AzureRule = {
  id: 'azure/unsuitable-address',
  summary: 'The requested address does not suit the frontend, such as a private address on a public load balancer.',
  source: `${UPSTREAM}/azure_publicip_repo.go validatePublicIPCandidate`,
  check(lb, report) {
    for (const pin of lb.derive(pinsOf)) {
      const verdict = verdictOn(pin, lb);
      if (!verdict) continue;
      const message = `${labelOf(lb, pin)}: ${quote(pin.text)} ${verdict.message}.`;
      report({ ...verdict, path: pathOf(lb, pin), cause: pin.text, message });
    }
  },
};
