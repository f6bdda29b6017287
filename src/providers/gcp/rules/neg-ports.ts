import type { Rule } from '../../../model/finding.js';
import { annotationPath, asRecord } from '../../../model/object.js';
import type { Service } from '../../../service/service.js';
import { backendGrammars, field } from '../backends/grammars.js';
import { NEG_KEY } from '../backends/keys.js';

const MOST_REPORTED = 10;

export const negPorts: Rule<Service> = {
  id: 'gcp/neg-ports',
  summary:
    'A standalone network endpoint group for a port that the Service lacks, or with a name beside ingress: true.',
  source: 'kubernetes/ingress-gce pkg/neg/controller.go mergeStandaloneNEGsPortInfo',
  check(service, report) {
    const text = service.annotation(NEG_KEY);
    if (text === undefined) return;
    const neg = backendGrammars.neg.parse(text);
    const exposed = Object.entries(asRecord(field(neg, 'exposed_ports')));
    if (exposed.length === 0) return;
    const refuse = (cause: string, fault: string, remedy: string): void =>
      report({
        severity: 'error',
        path: annotationPath(NEG_KEY),
        cause,
        message: `${NEG_KEY}: ${fault}, so ingress-gce syncs none of the Service's network endpoint groups.`,
        remedy,
      });
    const ports = new Set(service.ports.map(({ port }) => port));
    const missing = exposed.map(([port]) => Number(port)).filter((port) => !ports.has(port));
    for (const port of missing.slice(0, MOST_REPORTED)) {
      refuse(
        String(port),
        `exposed_ports has ${port}, which is not in spec.ports`,
        "Use the Service's port, not its targetPort, or remove the entry.",
      );
    }
    if (field(neg, 'ingress') === true && exposed.some(([, attributes]) => field(attributes, 'name')))
      refuse('name', 'a custom name cannot be used with "ingress": true', 'Remove the name, or "ingress": true.');
  },
};
