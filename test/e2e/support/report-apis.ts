/**
 * REPORT_CRDS may name a folder with the upstream CRDs, in subfolders openreports.io and wgpolicyk8s.io. They are then
 * used in place of our own, which have no schema.
 */
import { join } from 'node:path';
import { create } from './cluster.js';

export const OPEN = { group: 'openreports.io', version: 'v1alpha1', kind: 'Report' };
export const POLICY = { group: 'wgpolicyk8s.io', version: 'v1alpha2', kind: 'PolicyReport' };

/** Longer than the audit's rests between sweeps and between writes, together. */
export const QUIET_MS = 3000;

export const crd = (group, version, kind, scope) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: `${kind.toLowerCase()}s.${group}`, annotations: { 'api-approved.kubernetes.io': 'unapproved' } },
  spec: {
    group,
    scope,
    names: { kind, plural: `${kind.toLowerCase()}s` },
    versions: [
      {
        name: version,
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
      },
    ],
  },
});

export async function installReportApi(cluster, { group, version, kind }) {
  if (!process.env.REPORT_CRDS) {
    return create(cluster, crd(group, version, kind, 'Namespaced'), crd(group, version, `Cluster${kind}`, 'Cluster'));
  }
  const { code, stderr } = await cluster.kubectl(['create', '-f', join(process.env.REPORT_CRDS, group)]);
  if (code !== 0) throw new Error(stderr);
}

export const reportPath = (namespace = 'shop', { group, version, kind } = OPEN) =>
  `/apis/${group}/${version}/${namespace ? `namespaces/${namespace}/` : 'cluster'}${kind.toLowerCase()}s/ccm-guard`;
