/** Writes the chart's values schema and the plain manifests. With --check, it only says whether they are stale. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dump } from 'js-yaml';
import { NAMESPACE } from '../test/e2e/support/control-plane.js';
import { renderChart } from '../test/e2e/support/guard.js';
import { valuesSchema } from './values-schema.js';

function keep(file, content) {
  if (!process.argv.includes('--check')) return writeFileSync(file, content);
  if (existsSync(file) && readFileSync(file, 'utf8') === content) return;
  console.error(`Stale; run npm run manifests: ${file}`);
  process.exitCode = 1;
}

/** Helm 3 and 4 order the admission kinds differently. Here they come last, by kind. */
const rank = ({ apiVersion, kind }) => (apiVersion.startsWith('admissionregistration.') ? kind : '');

/** Parsed and written again, so that the bytes do not depend on the release of Helm. */
async function plain(values) {
  const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: NAMESPACE } };
  const objects = (await renderChart(values)).sort((a, b) => rank(a).localeCompare(rank(b), 'en'));
  const documents = [namespace, ...objects].map((object) => dump(object, { lineWidth: 120 }));
  return ['# Generated from manifests/chart by npm run manifests.\n', ...documents].join('---\n');
}

keep('manifests/chart/values.schema.json', `${JSON.stringify(valuesSchema(), undefined, 2)}\n`);
keep('manifests/plain/default/ccm-guard.yaml', await plain({}));
keep('manifests/plain/aws/ccm-guard.yaml', await plain({ config: { provider: 'aws' } }));
