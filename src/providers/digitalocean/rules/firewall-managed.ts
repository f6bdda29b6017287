import { parseBool } from '../../../grammar/go.js';
import { meantSwitch } from '../../../grammar/intent.js';
import type { Rule } from '../../../model/finding.js';
import { annotationPath } from '../../../model/object.js';
import { quote } from '../../../model/text.js';
import type { Service } from '../../../service/service.js';
import { FIREWALL_MANAGED } from '../keys.js';

export const firewallManaged: Rule<Service> = {
  id: 'digitalocean/firewall-managed',
  summary: 'A firewall-managed value that is not a boolean opens the node ports. An error if it was meant to be false.',
  source:
    'digitalocean/digitalocean-cloud-controller-manager cloud-controller-manager/do/firewall_controller.go isManaged',
  check(service, report) {
    const text = service.annotation(FIREWALL_MANAGED);
    if (service.type !== 'NodePort' || text === undefined || parseBool(text) !== undefined) return;
    const exposed = meantSwitch(text) === false;
    report({
      severity: exposed ? 'error' : 'warning',
      path: annotationPath(FIREWALL_MANAGED),
      cause: text,
      message: `${FIREWALL_MANAGED}: ${quote(text)} is not a boolean. The DigitalOcean CCM treats it as true, and its firewall opens the node ports to the internet.`,
      remedy: exposed ? 'Write "false".' : 'Write "true" or "false".',
      effect: exposed ? 'exposed' : 'ignored',
    });
  },
};
