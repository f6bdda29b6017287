import { asRecord, asString, type KubeObject } from '../../model/object.js';
import type { Client } from '../client.js';
import { pathOf, SECRETS } from '../resources.js';
import type { Certificates } from './rotation.js';

export const SECRET_NAME = 'ccm-guard-tls';

export const toBase64 = (text: string): string => Buffer.from(text).toString('base64');

export function certificatesIn(secret: KubeObject): Certificates {
  const text = (key: string): string => Buffer.from(asString(asRecord(secret.data)[key]) ?? '', 'base64').toString();
  const pair = (name: string) => ({ cert: text(`${name}.crt`), key: text(`${name}.key`) });
  return { bundle: text('ca.crt'), serving: pair('tls'), next: text('next.crt') ? pair('next') : undefined };
}

/** Fails with 409 if another replica has written the Secret since `read` was read. */
export function writeSecret(
  client: Client,
  namespace: string,
  read: KubeObject | undefined,
  { bundle, serving, next }: Certificates,
): Promise<KubeObject> {
  const data = {
    'ca.crt': toBase64(bundle),
    'tls.crt': toBase64(serving.cert),
    'tls.key': toBase64(serving.key),
    ...(next && { 'next.crt': toBase64(next.cert), 'next.key': toBase64(next.key) }),
  };
  return read
    ? client.replace(pathOf(SECRETS, { namespace, name: SECRET_NAME }), { ...read, data })
    : client.create(pathOf(SECRETS, { namespace }), { metadata: { name: SECRET_NAME }, data });
}
