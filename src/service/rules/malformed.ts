import type { Path, Rule } from '../../model/finding.js';
import { fieldOf } from '../../model/finding.js';
import { asArray, asRecord, asString, isRecord, type KubeObject } from '../../model/object.js';
import { hasPlaceholder } from '../../model/placeholder.js';
import { didYouMean, series } from '../../model/text.js';
import type { Service } from '../service.js';

interface Shape {
  readonly expected: string;
  readonly choices?: readonly string[];
  accepts(value: unknown): boolean;
}

const oneOf = (...choices: string[]): Shape => ({
  expected: series(choices, 'or'),
  choices,
  accepts: (value) => value === '' || choices.includes(value as string),
});
const MAP: Shape = { expected: 'a map', accepts: isRecord };
const TEXT: Shape = { expected: 'a string', accepts: (value) => typeof value === 'string' };
const TEXTS: Shape = {
  expected: 'a list of strings',
  accepts: (value) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
};
const PORT: Shape = {
  expected: 'a number from 1 to 65535',
  accepts: (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= 65535,
};
const PROTOCOL = oneOf('TCP', 'UDP', 'SCTP');

const SPEC = Object.entries<Shape>({
  type: oneOf('ClusterIP', 'NodePort', 'LoadBalancer', 'ExternalName'),
  ports: { expected: 'a list of ports', accepts: (value) => Array.isArray(value) && value.every(isRecord) },
  loadBalancerClass: TEXT,
  loadBalancerIP: TEXT,
  loadBalancerSourceRanges: TEXTS,
  ipFamilies: TEXTS,
  externalTrafficPolicy: oneOf('Cluster', 'Local'),
  sessionAffinity: oneOf('None', 'ClientIP'),
});

/** kubernetes/apimachinery pkg/api/validation/objectmeta.go ValidateAnnotationsSize */
const MOST_ANNOTATION_BYTES = 256 * 1024;

const ANNOTATIONS: Shape = {
  expected: 'a map of at most 256 KiB',
  accepts: (value) => isRecord(value) && isSmallEnough(value),
};

function sizeOf(annotations: KubeObject, measure: (text: string) => number): number {
  let size = 0;
  for (const key in annotations) size += measure(key) + measure(asString(annotations[key]) ?? '');
  return size;
}

/** No UTF-16 unit takes over three bytes, which spares most Services the exact count. */
const isSmallEnough = (annotations: KubeObject): boolean =>
  sizeOf(annotations, ({ length }) => 3 * length) <= MOST_ANNOTATION_BYTES ||
  sizeOf(annotations, (text) => Buffer.byteLength(text)) <= MOST_ANNOTATION_BYTES;

const fits = (value: unknown, shape: Shape): boolean =>
  value === undefined || value === null || shape.accepts(value) || hasPlaceholder(value);

export const malformed: Rule<Service> = {
  id: 'service/malformed',
  summary: 'A field that our verdicts depend on has a form that the API server refuses.',
  source: 'kubernetes/kubernetes pkg/apis/core/validation/validation.go ValidateService',
  check({ object, metadata, spec }, report) {
    const refuse = (path: Path, value: unknown, { expected, choices }: Shape): void => {
      report({
        severity: 'error',
        path,
        cause: '',
        message: `${fieldOf(path)} is not ${expected}, so the API server refuses the Service.`,
        remedy: `Write ${expected}.${choices && typeof value === 'string' ? didYouMean(value, choices) : ''}`,
        effect: 'refused',
      });
    };
    if (!fits(object.spec, MAP)) refuse(['spec'], object.spec, MAP);
    if (!fits(metadata.annotations, ANNOTATIONS))
      refuse(['metadata', 'annotations'], metadata.annotations, ANNOTATIONS);
    for (const [field, shape] of SPEC) if (!fits(spec[field], shape)) refuse(['spec', field], spec[field], shape);
    asArray(spec.ports).forEach((item, index) => {
      const { port, protocol } = asRecord(item);
      if (!fits(port, PORT)) refuse(['spec', 'ports', index, 'port'], port, PORT);
      if (!fits(protocol, PROTOCOL)) refuse(['spec', 'ports', index, 'protocol'], protocol, PROTOCOL);
    });
  },
};
