/** Writes a self-signed key pair for development into this folder. Arguments are further host names or addresses. */
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK } from '../src/cluster/certificates/key-pair.js';
import { selfSigned } from '../src/cluster/x509.js';

const [certFile, keyFile] = ['tls.crt', 'tls.key'].map((name) => join(import.meta.dirname, name));

if (existsSync(certFile) || existsSync(keyFile)) {
  console.log('Kept certs/tls.crt and certs/tls.key. Delete both to make a new pair.');
} else {
  const { cert, key } = await selfSigned([...LOOPBACK, ...process.argv.slice(2)]);
  writeFileSync(keyFile, key, { mode: 0o600 });
  writeFileSync(certFile, cert);
  console.log('Wrote a key pair. Serve it with: npm start -- --tls-cert certs/tls.crt --tls-key certs/tls.key');
}
