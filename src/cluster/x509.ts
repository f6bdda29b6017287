import 'reflect-metadata';
import { KeyObject, randomUUID, webcrypto } from 'node:crypto';
import { isIP } from 'node:net';
import * as x509 from '@peculiar/x509';
import type { KeyPair } from './certificates/key-pair.js';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const CLOCK_SKEW_MS = 3_600_000;
const YEAR_MS = 365 * 86_400_000;

const generateKeys = () => webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);

const validFor = (lifetimeMs: number) => ({
  notBefore: new Date(Date.now() - CLOCK_SKEW_MS),
  notAfter: new Date(Date.now() + lifetimeMs),
  signingAlgorithm: ALGORITHM,
});

const serving = (hosts: readonly string[]) => [
  new x509.SubjectAlternativeNameExtension(hosts.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value }))),
  new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
];

const pemOf = (certificate: x509.X509Certificate): string => `${certificate.toString('pem')}\n`;

const pairOf = (certificate: x509.X509Certificate, key: webcrypto.CryptoKey): KeyPair => ({
  cert: pemOf(certificate),
  key: KeyObject.from(key).export({ type: 'pkcs8', format: 'pem' }).toString(),
});

/** A certificate that is its own CA, for development. */
export async function selfSigned(hosts: readonly string[]): Promise<KeyPair> {
  const keys = await generateKeys();
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    name: 'CN=ccm-guard',
    ...validFor(YEAR_MS),
    keys,
    extensions: [new x509.BasicConstraintsExtension(true, undefined, true), ...serving(hosts)],
  });
  return pairOf(certificate, keys.privateKey);
}

/** A serving certificate from a CA of its own. The CA's key is thrown away, so it can never sign another. */
export async function issue(hosts: readonly string[], lifetimeMs: number): Promise<KeyPair & { ca: string }> {
  const [caKeys, keys] = await Promise.all([generateKeys(), generateKeys()]);
  const validity = validFor(lifetimeMs);
  const ca = await x509.X509CertificateGenerator.createSelfSigned({
    name: `CN=ccm-guard CA ${randomUUID()}`,
    ...validity,
    keys: caKeys,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(caKeys.publicKey),
    ],
  });
  const certificate = await x509.X509CertificateGenerator.create({
    subject: 'CN=ccm-guard',
    issuer: ca.subject,
    ...validity,
    publicKey: keys.publicKey,
    signingKey: caKeys.privateKey,
    extensions: [
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      await x509.AuthorityKeyIdentifierExtension.create(caKeys.publicKey),
      ...serving(hosts),
    ],
  });
  return { ...pairOf(certificate, keys.privateKey), ca: pemOf(ca) };
}
