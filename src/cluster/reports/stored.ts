import { createHash } from 'node:crypto';
import { annotationsOf, asArray, asRecord, asString, type KubeObject } from '../../model/object.js';
import { OUTCOMES } from './format.js';
import { OMITTED } from './parts.js';

/** What is remembered of a report in the cluster. */
export interface StoredReport {
  readonly digest: string;
  /** By fingerprint, in seconds since the epoch. */
  readonly firstSeen: ReadonlyMap<string, number>;
}

const resultsIn = (report: KubeObject): KubeObject[] => asArray(report.results).map(asRecord);

/** Equal for a report as we build it and as the API server returns it, with its keys in another order. */
export function digestOf(report: KubeObject): string {
  const results = resultsIn(report).map(({ policy, result, severity, message, properties }) => {
    const { fingerprint, field, waiver } = asRecord(properties);
    return [policy, result, severity, message, fingerprint, field, waiver];
  });
  const counts = OUTCOMES.map((outcome) => asRecord(report.summary)[outcome]);
  return createHash('sha256')
    .update(JSON.stringify([annotationsOf(report)[OMITTED], counts, results]))
    .digest('base64');
}

export function remember(report: KubeObject): StoredReport {
  const firstSeen = resultsIn(report).map(({ properties, timestamp }): [string, number] => [
    asString(asRecord(properties).fingerprint) ?? '',
    Number(asRecord(timestamp).seconds) || 0,
  ]);
  return { digest: digestOf(report), firstSeen: new Map(firstSeen) };
}
