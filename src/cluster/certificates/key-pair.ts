import { createPrivateKey, X509Certificate } from 'node:crypto';
import { createSecureContext } from 'node:tls';
import { readBytes } from '../../config/text-file.js';
import { UsageError } from '../../config/usage-error.js';
import { messageOf } from '../../model/text.js';

/** PEM text. */
export interface KeyPair {
  readonly cert: string;
  readonly key: string;
}

export const LOOPBACK = ['localhost', '127.0.0.1'];

/** Undefined if the text does not start with a certificate. */
export function parseCertificate(pem: string): X509Certificate | undefined {
  try {
    return new X509Certificate(pem);
  } catch {
    return undefined;
  }
}

/** Milliseconds since the epoch; 0 for what is not a certificate. */
export const expiryOf = (pem: string): number => Date.parse(parseCertificate(pem)?.validTo ?? '') || 0;

/** Why TLS cannot be served with `pair`, if it cannot. `names` are how the message calls its two parts. */
export function faultOf(pair: KeyPair, names: KeyPair = { cert: 'tls.crt', key: 'tls.key' }): string | undefined {
  const certificate = parseCertificate(pair.cert);
  if (!certificate) return `${names.cert}: not a PEM certificate`;
  try {
    if (!certificate.checkPrivateKey(createPrivateKey(pair.key))) return `${names.key}: not the key of ${names.cert}`;
  } catch {
    return `${names.key}: not an unencrypted PEM private key`;
  }
  try {
    createSecureContext(pair);
    return undefined;
  } catch (error) {
    return `${names.cert}: ${messageOf(error)}`;
  }
}

export function readKeyPair(files: KeyPair): KeyPair {
  const pair = { cert: readBytes(files.cert).toString(), key: readBytes(files.key).toString() };
  const fault = faultOf(pair, files);
  if (fault !== undefined) throw new UsageError(fault);
  return pair;
}
