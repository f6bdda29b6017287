import type { Logger } from 'pino';
import { LOOPBACK, readKeyPair, type KeyPair } from '../cluster/certificates/key-pair.js';
import type { Member } from '../cluster/member.js';
import { messageOf } from '../model/text.js';
import { watchFiles } from './file-watch.js';
import type { ServeOptions } from './options.js';

/** Where the serving certificate comes from. */
export interface CertificateSource {
  readonly first: KeyPair;
  /** `first` only lets probes in: no API server trusts it. */
  readonly provisional: boolean;
  /** Gives `serve` each later key pair, until `signal` ends. */
  follow?(serve: (pair: KeyPair) => void, signal: AbortSignal): Promise<void>;
}

async function mounted(files: KeyPair, log: Logger): Promise<CertificateSource> {
  const onChange = await watchFiles(files.cert, files.key);
  return {
    first: readKeyPair(files),
    provisional: false,
    follow: (serve, signal) =>
      onChange(() => {
        try {
          serve(readKeyPair(files));
        } catch (error) {
          log.error({ cause: messageOf(error) }, 'the key pair is refused; the last good one stays');
        }
      }, signal),
  };
}

export async function certificateSource(
  { keyFiles, host, certificateLifetimeMs }: ServeOptions,
  member: Member | undefined,
  log: Logger,
): Promise<CertificateSource> {
  if (keyFiles) return mounted(keyFiles, log);
  const { selfSigned } = await import('../cluster/x509.js');
  const first = await selfSigned([...new Set([...LOOPBACK, host])].filter(Boolean));
  if (!member) return { first, provisional: false };
  const { CertificateKeeper } = await import('../cluster/certificates/keeper.js');
  const keeper = new CertificateKeeper(member.namespace, certificateLifetimeMs, log);
  return { first, provisional: true, follow: (serve, signal) => keeper.run(member.client, serve, signal) };
}
