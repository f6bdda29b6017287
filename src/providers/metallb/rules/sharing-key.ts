import { quote } from '../../../model/text.js';
import { SHARING_KEY, spellingOf } from '../request.js';
import { SERVICE_GO, type MetalLbRule } from '../settings.js';

const MEANT_OFF = /^(?:false|no|off)$/i;

export const sharingKey: MetalLbRule = {
  id: 'metallb/sharing-key',
  summary: 'allow-shared-ip is "false", which turns sharing on under that key.',
  source: `${SERVICE_GO} SharingKey`,
  check(lb, report) {
    const name = spellingOf(lb, SHARING_KEY);
    const text = lb.text(name);
    if (text === undefined || !MEANT_OFF.test(text)) return;
    report({
      severity: 'warning',
      path: lb.path(name),
      cause: text,
      message: `${lb.key(name)} is a sharing key, not a switch. ${quote(text)} lets MetalLB give this address to every Service with the same value.`,
      remedy: 'Remove the annotation to keep the address to this Service.',
    });
  },
};
