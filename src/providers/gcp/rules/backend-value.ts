import { Invalid } from '../../../grammar/spec.js';
import type { Rule } from '../../../model/finding.js';
import { annotationPath } from '../../../model/object.js';
import { ifKnowable } from '../../../model/placeholder.js';
import { quote } from '../../../model/text.js';
import type { Service } from '../../../service/service.js';
import { backendGrammars } from '../backends/grammars.js';
import { BACKEND_KEYS } from '../backends/keys.js';

export const backendValue: Rule<Service> = {
  id: 'gcp/backend-value',
  summary: 'A bad value in a key for Ingresses or network endpoint groups, on a Service of any type.',
  source:
    'kubernetes/ingress-gce pkg/negannotation/negannotation.go NEGAnnotation; pkg/annotations/service.go GetBackendConfigs, ApplicationProtocols',
  check(service, report) {
    for (const [key, { grammar, severity, consequence, yieldsTo }] of BACKEND_KEYS) {
      if (service.annotations[key] === undefined) continue;
      const text = ifKnowable(() => service.annotation(key));
      const parser = backendGrammars[grammar];
      if (text === undefined || !(parser.parse(text) instanceof Invalid)) continue;
      const masked = yieldsTo !== undefined && service.annotations[yieldsTo] !== undefined;
      report({
        severity: masked ? 'warning' : severity,
        path: annotationPath(key),
        cause: text,
        message: `${key}: ${quote(text)} is not ${parser.expected}. ingress-gce ${masked ? `reads ${yieldsTo} in its place` : consequence}.`,
        remedy: masked ? 'Remove it.' : `Write ${parser.expected}.`,
      });
    }
  },
};
