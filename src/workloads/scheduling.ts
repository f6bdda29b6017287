import type { Field } from '../carriers/field.js';
import { asArray, asRecord } from '../model/object.js';
import { hasPlaceholder } from '../model/placeholder.js';

/** Whether a pod may run under a NoSchedule taint (k8s.io/api core/v1/toleration.go ToleratesTaint). */
export function tolerates(pod: Field, key: string, value: string): boolean {
  const { tolerations } = asRecord(pod.value);
  return (
    hasPlaceholder(tolerations) ||
    asArray(tolerations)
      .map(asRecord)
      .some(
        (toleration) =>
          (!toleration.effect || toleration.effect === 'NoSchedule') &&
          (!toleration.key || toleration.key === key) &&
          (toleration.operator === 'Exists' || (toleration.value ?? '') === value),
      )
  );
}
