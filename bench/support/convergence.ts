/** How far a cluster is from what ccm-guard should have made of it. */
import { loadAll } from 'js-yaml';
import { AWS, inGroups, listNodes, NEXT, selected, selectorOf } from '../../test/e2e/support/node-groups.js';
import { execute } from '../../test/e2e/support/processes.js';
import { BINARY } from '../../test/support/cli.js';

const onlyIn = (these, those) => these.filter((it) => !those.includes(it));
const differences = (these, those) => [...onlyIn(these, those), ...onlyIn(those, these)];

/** The Services that select other Nodes than their groups', and the derived labels that no Service selects. */
export async function labelFaults(cluster) {
  const all = await listNodes(cluster);
  const { items } = await cluster.admin('GET', '/api/v1/services');
  const groupsOf = ({ metadata }) => metadata.annotations?.[`${AWS}node-groups`];
  const grouped = items.filter(groupsOf);
  if (grouped.length === 0) return ['no Service lists node groups'];
  const astray = grouped.filter(
    (it) => NEXT in it.metadata.annotations || differences(selected(it, all), inGroups(all, groupsOf(it))).length > 0,
  );
  const placed = all.flatMap(({ metadata }) =>
    Object.keys(metadata.labels).filter((key) => key.startsWith('ccm-guard.dev/')),
  );
  const used = grouped.map((it) => selectorOf(it)?.split('=')[0]);
  return [...astray.map(({ metadata }) => metadata.name), ...new Set(onlyIn(placed, used))];
}

/** The findings that only one of the stored reports and a fresh `scan` has. */
export async function reportFaults(cluster, configFile) {
  const args = ['scan', '--kubeconfig', cluster.kubeconfig, '--config', configFile, '-o', 'policyreport'];
  const { stdout } = await execute(process.execPath, [BINARY, ...args]);
  const linesOf = (reports) =>
    reports
      .flatMap(({ results }) => results)
      .map(({ policy, result, resources: [{ namespace, name }], message }) =>
        [namespace, name, policy, result, message].join(' '),
      );
  const wanted = linesOf(loadAll(stdout).filter(Boolean));
  if (wanted.length === 0) return ['scan found nothing'];
  const stored = [];
  for (const plural of ['reports', 'clusterreports'])
    stored.push(...(await cluster.admin('GET', `/apis/openreports.io/v1alpha1/${plural}`)).items);
  return differences(linesOf(stored), wanted);
}
