import type { Rule } from '../../model/finding.js';
import type { Orphaned, Provider } from '../provider.js';

export interface Orphan {
  readonly ownership: Orphaned;
  /** False when the wanted controller was merely not discovered. */
  readonly certain: boolean;
}

export const noOwner = (provider: Provider): Rule<Orphan> => ({
  id: `${provider.id}/no-owner`,
  summary:
    'No installed controller takes the Service, so it stays pending. A warning if the controller was merely not discovered.',
  source: provider.ownerSource,
  check({ ownership: { path, cause, message, remedy, fix }, certain }, report) {
    const doubt = certain ? '' : ' If it is installed but was not discovered, list it under controllers in the config.';
    report({ severity: certain ? 'error' : 'warning', path, cause, message, remedy: remedy + doubt, fix });
  },
});
