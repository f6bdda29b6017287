import jsonPatch from 'fast-json-patch';
import type { Engine, Request } from '../engine/engine.js';
import type { ClusterFacts } from '../model/facts.js';
import { isError, type Finding } from '../model/finding.js';
import { isBeingDeleted, metadataOf, resourceOf, type KubeObject, type Resource } from '../model/object.js';
import { denial, describe, describeWaived, fitWarnings, type AdmissionResponse } from './response.js';
import type { AdmissionRequest } from './review.js';

export interface Decision {
  readonly response: AdmissionResponse;
  readonly resource?: Resource;
  readonly findings: readonly Finding[];
}

/** Undefined for a write that is always admitted: a delete, a subresource, a Node, or an object being deleted. */
function requestOf(review: AdmissionRequest, facts: ClusterFacts): Request | undefined {
  const { object, oldObject, operation, namespace } = review;
  if (!object || (operation !== 'CREATE' && operation !== 'UPDATE') || review.subResource) return undefined;
  if (object.kind === 'Node' || isBeingDeleted(object)) return undefined;
  const placed = (it: KubeObject): KubeObject =>
    namespace && !metadataOf(it).namespace ? { ...it, metadata: { ...metadataOf(it), namespace } } : it;
  return { object: placed(object), old: oldObject ? placed(oldObject) : undefined, facts };
}

const admitted = (uid: string): Decision => ({ response: { uid, allowed: true }, findings: [] });

export function validate(engine: Engine, facts: ClusterFacts, review: AdmissionRequest): Decision {
  const request = requestOf(review, facts);
  if (!request) return admitted(review.uid);
  const { findings, waived } = engine.evaluate(request);
  if (findings.length + waived.length === 0) return admitted(review.uid);
  const resource = resourceOf(request.object);
  const mode = engine.modeIn(resource.namespace);
  if (mode === 'audit') return { ...admitted(review.uid), resource, findings };
  const errors = findings.filter(isError);
  const denied = mode === 'enforce' && errors.length > 0;
  const shown = [...(denied ? [] : errors), ...findings.filter((finding) => !isError(finding))];
  const warnings = fitWarnings(resource, [...shown.map(describe), ...waived.map(describeWaived)]);
  const status = denied ? denial(resource, errors) : undefined;
  return { response: { uid: review.uid, allowed: !denied, status, warnings }, resource, findings };
}

export function mutate(engine: Engine, facts: ClusterFacts, review: AdmissionRequest): Decision {
  const request = requestOf(review, facts);
  if (!request) return admitted(review.uid);
  const { object, notes } = engine.mutate(request);
  if (object === request.object && notes.length === 0) return admitted(review.uid);
  const resource = resourceOf(object);
  const operations = jsonPatch.compare(request.object, object);
  const patch = operations.length > 0 && {
    patchType: 'JSONPatch' as const,
    patch: Buffer.from(JSON.stringify(operations)).toString('base64'),
  };
  const warnings = fitWarnings(
    resource,
    notes.map((note) => `${note} [ccm-guard]`),
  );
  return { response: { uid: review.uid, allowed: true, warnings, ...patch }, resource, findings: [] };
}
