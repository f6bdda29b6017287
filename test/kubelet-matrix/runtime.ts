import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { createServer } from 'node:http2';

const UNIMPLEMENTED = '12';

const protobufString = (field, text) => Buffer.from([(field << 3) | 2, text.length, ...Buffer.from(text)]);
const VERSION = Buffer.concat(
  ['0.1.0', 'stand-in', '1.0.0', 'v1'].map((text, index) => protobufString(index + 1, text)),
);

/** A container runtime with no containers: enough of the CRI's gRPC for a kubelet to finish starting. */
export async function startRuntime(socket) {
  const server = createServer().on('stream', (stream, headers) => {
    const method = headers[':path'].split('/').at(-1);
    const body = method === 'Version' ? VERSION : Buffer.alloc(0);
    stream.on('error', () => {}).resume();
    stream.respond({ ':status': 200, 'content-type': 'application/grpc' }, { waitForTrailers: true });
    stream.on('wantTrailers', () =>
      stream.sendTrailers({ 'grpc-status': method === 'RuntimeConfig' ? UNIMPLEMENTED : '0' }),
    );
    stream.end(Buffer.from([0, 0, 0, 0, body.length, ...body]));
  });
  await once(server.listen(socket), 'listening');
  chmodSync(socket, 0o777);
  return server;
}
