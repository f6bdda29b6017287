import type { Rule } from '../../model/finding.js';
import { annotationPath } from '../../model/object.js';
import { printable } from '../../model/text.js';
import { shortKey } from '../load-balancer.js';
import type { Service } from '../service.js';

export const annotationType: Rule<Service> = {
  id: 'service/annotation-type',
  summary: 'An annotation value that YAML reads as a boolean, number, list or map.',
  source: 'kubernetes/apimachinery pkg/apis/meta/v1/unstructured/helpers.go NestedNullCoercingStringMap',
  check({ annotations }, report) {
    for (const key in annotations) {
      const value = annotations[key];
      if (typeof value === 'string' || value === null) continue;
      const scalar = typeof value === 'boolean' || typeof value === 'number';
      const path = annotationPath(key);
      report({
        severity: 'error',
        path,
        cause: '',
        message: `${printable(shortKey(key))} is ${scalar ? `the ${typeof value} ${String(value)}` : 'a list or map'}, not a string, so kubectl refuses the manifest.`,
        remedy: scalar ? `Quote the value: "${String(value)}".` : 'Quote the value.',
        effect: 'refused',
        fix: scalar ? [{ path, quote: true }] : undefined,
      });
    }
  },
};
