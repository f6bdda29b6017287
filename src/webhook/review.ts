import * as z from 'zod';
import { fieldOf, type Path } from '../model/finding.js';
import { isRecord, type KubeObject } from '../model/object.js';
import { figure } from '../model/text.js';

/** Objects are passed through whole: a copy would cost time and drop the fields that we do not model. */
const object = z.custom<KubeObject>(isRecord, 'expected an object').nullish();

const reviewSchema = z.compile(
  z.object({
    apiVersion: z.literal('admission.k8s.io/v1'),
    kind: z.literal('AdmissionReview'),
    request: z
      .object({
        uid: z.string().min(1),
        operation: z.enum(['CREATE', 'UPDATE', 'DELETE', 'CONNECT']),
        namespace: z.string().optional(),
        subResource: z.string().optional(),
        dryRun: z.boolean().nullish(),
        object,
        oldObject: object,
      })
      .refine((request) => request.object ?? (request.operation === 'DELETE' || request.operation === 'CONNECT'), {
        path: ['object'],
        error: 'expected an object on CREATE and UPDATE',
      }),
  }),
);

export type AdmissionRequest = z.infer<typeof reviewSchema>['request'];

export class MalformedReview extends Error {
  readonly statusCode = 400;
}

/** Once parsed, `{},` takes 20 times its size. Two objects of 1.5 MiB, the most that etcd stores, have fewer values. */
const MOST_VALUES = 2_000_000;

class OversizedReview extends Error {
  readonly statusCode = 413;
}

const [QUOTE, BACKSLASH, COMMA, BRACKET, END_BRACKET, BRACE, END_BRACE] = Buffer.from('"\\,[]{}');

/** Each value but the outermost follows a comma, or the opening of a parent that is not empty. */
function valuesIn(json: string): number {
  let count = 0;
  let quoted = false;
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) quoted = !quoted;
    else if (code === BACKSLASH) at++;
    else if (
      !quoted &&
      (code === COMMA ||
        (code === BRACKET && json.charCodeAt(at + 1) !== END_BRACKET) ||
        (code === BRACE && json.charCodeAt(at + 1) !== END_BRACE))
    )
      count++;
  }
  return count;
}

export function parseReview(body: string): AdmissionRequest {
  if (body.length > MOST_VALUES && valuesIn(body) > MOST_VALUES)
    throw new OversizedReview(`the body is past the limit of ${figure(MOST_VALUES)} values`);
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    // JSON.parse quotes the text around the fault, which may be a Secret's.
    throw new MalformedReview('the body is not valid JSON');
  }
  const result = reviewSchema.safeParse(json);
  if (result.success) return result.data.request;
  const faults = result.error.issues.map(({ path, message }) => `${fieldOf(path as Path) || 'body'}: ${message}`);
  throw new MalformedReview(`not an AdmissionReview: ${faults.join('; ')}`);
}
