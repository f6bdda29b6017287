import { isLabelKey, isLabelValue } from '../../../grammar/labels.js';
import type { Rule } from '../../../model/finding.js';
import { quote } from '../../../model/text.js';
import { selectorItems } from '../members.js';
import type { Octavia } from '../settings.js';
import { ccmSource } from '../sources.js';

export const nodeSelector: Rule<Octavia> = {
  id: 'openstack/node-selector',
  summary: 'The node selector has an item that no node can match, or repeats a key. It is not a Kubernetes selector.',
  source: `kubernetes/cloud-provider-openstack pkg/util/util.go StringToMap; ${ccmSource('matchNodeLabels')}`,
  check(lb, report) {
    const selector = lb.text('node-selector');
    if (!selector) return;
    const items = selectorItems(selector);
    const last = new Map(items.map((item) => [item.key, item]));
    const [label, path] = [lb.label('node-selector'), lb.path('node-selector')];
    const impossible = [...last.values()].find(({ key, value }) => !isLabelKey(key) || !isLabelValue(value));
    const overridden = items.find(({ key, value }) => value !== '' && last.get(key)?.value !== value);
    if (impossible) {
      report({
        severity: 'error',
        path,
        cause: '',
        message: `${label}: no node can have the label ${quote(impossible.text)}, so the pools are silently left empty.`,
        remedy: 'Write key=value or key items, with no spaces around "=". There is no "==", "!=", "!" or "in".',
      });
    } else if (overridden) {
      report({
        severity: 'warning',
        path,
        cause: overridden.text,
        message: `${label}: ${quote(overridden.text)} is ignored, as a repeated key keeps only its last value.`,
        remedy: 'Give all the wanted nodes one label, and select that.',
        effect: 'ignored',
      });
    }
  },
};
