import { OUR_PREFIX } from '../../model/object.js';
import { OUTCOMES, REPORT_NAME, reportOf, type ReportApi, type Result } from './format.js';

/** Even with the longest texts, a part stays well under etcd's limit of 1.5 MiB. */
const RESULTS_PER_PART = 100;
const MOST_PARTS = 20;

export const PART_NAMES = Array.from({ length: MOST_PARTS }, (_, index) =>
  index === 0 ? REPORT_NAME : `${REPORT_NAME}-${index + 1}`,
);

/** On the first part: how many results did not fit. */
export const OMITTED = `${OUR_PREFIX}omitted-results`;

export type Report = ReturnType<typeof reportOf>;

const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** Errors come first, so they are the last to be left out. The order is total, so equal results give equal parts. */
export const byUrgency = (a: Result, b: Result): number =>
  OUTCOMES.indexOf(a.result) - OUTCOMES.indexOf(b.result) ||
  compare(a.resources[0].name, b.resources[0].name) ||
  compare(a.properties.fingerprint, b.properties.fingerprint);

/** The reports for the sorted results of one scope, in the order of `PART_NAMES`. No results give no report. */
export function partsOf(api: ReportApi, scope: string, results: readonly Result[]): Report[] {
  const omitted = results.length - RESULTS_PER_PART * MOST_PARTS;
  return PART_NAMES.slice(0, Math.ceil(results.length / RESULTS_PER_PART)).map((name, index) => {
    const annotations = index === 0 && omitted > 0 && { annotations: { [OMITTED]: String(omitted) } };
    const start = index * RESULTS_PER_PART;
    const metadata = { name, ...(scope && { namespace: scope }), ...annotations };
    return reportOf(api, metadata, results.slice(start, start + RESULTS_PER_PART));
  });
}
