import { asArray, metadataOf, resourceOf, valueAt, type KubeObject } from '../../model/object.js';
import { tolerate, type Client } from '../client.js';
import { MUTATING_WEBHOOKS, OUR_NAME, pathOf, VALIDATING_WEBHOOKS } from '../resources.js';
import { toBase64 } from './secret.js';

const pathTo = (kind: string): string =>
  pathOf(kind === MUTATING_WEBHOOKS.kind ? MUTATING_WEBHOOKS : VALIDATING_WEBHOOKS, { name: OUR_NAME });

/** Those of our webhook configurations that exist. We never create one. */
export async function readConfigurations(client: Client): Promise<KubeObject[]> {
  const reads = [VALIDATING_WEBHOOKS, MUTATING_WEBHOOKS].map(({ kind }) =>
    client.get(pathTo(kind)).catch(tolerate(404)),
  );
  return (await Promise.all(reads)).filter((configuration) => configuration !== undefined);
}

/**
 * Sets `caBundle` and nothing else, since AKS and GitOps tools own the rest. It says whether it had to, and fails with
 * 409 if the configuration has changed since it was read. An entry for another namespace is another install's.
 */
export async function patchBundle(
  client: Client,
  configuration: KubeObject,
  namespace: string,
  bundle: string,
): Promise<boolean> {
  const value = toBase64(bundle);
  const edits = asArray(configuration.webhooks).flatMap((webhook, index) => {
    const ours = (valueAt(webhook, ['clientConfig', 'service', 'namespace']) ?? namespace) === namespace;
    const outdated = ours && valueAt(webhook, ['clientConfig', 'caBundle']) !== value;
    return outdated ? [{ op: 'add', path: `/webhooks/${index}/clientConfig/caBundle`, value }] : [];
  });
  if (edits.length === 0) return false;
  const unchanged = {
    op: 'replace',
    path: '/metadata/resourceVersion',
    value: metadataOf(configuration).resourceVersion,
  };
  await client.patch(pathTo(resourceOf(configuration).kind), [unchanged, ...edits], 'json');
  return true;
}
