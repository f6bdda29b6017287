import { once } from 'node:events';
import { connect } from 'node:tls';

export function encodeRequest(path, body) {
  const json = Buffer.from(JSON.stringify(body));
  const head = `POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: ${json.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), json]);
}

/** One HTTP/1.1 connection to loopback, far cheaper than node:https, so that the client does not crowd out the server. */
export async function openConnection(port) {
  const socket = connect({ host: '127.0.0.1', port, rejectUnauthorized: false }).setNoDelay().setEncoding('latin1');
  await once(socket, 'secureConnect');
  let received = '';
  let pending;
  socket.on('error', (error) => pending?.reject(error));
  socket.on('close', () => pending?.reject(new Error('the server closed the connection')));
  socket.on('data', (text) => {
    received += text;
    const bodyStart = received.indexOf('\r\n\r\n') + 4;
    const length = /content-length: (\d+)/i.exec(received)?.[1];
    if (bodyStart < 4 || (length ? received.length < bodyStart + Number(length) : !received.endsWith('0\r\n\r\n')))
      return;
    if (received.startsWith('HTTP/1.1 200')) pending.resolve(received.slice(bodyStart));
    else pending.reject(new Error(received));
    received = '';
  });
  return {
    send: (request) => new Promise((resolve, reject) => ((pending = { resolve, reject }), socket.write(request))),
    close: () => socket.destroy(),
  };
}

/** Sends `total` of the requests in turn, as fast as the connections allow. Gives the share that was denied. */
export async function flood(port, requests, total, connections = 16) {
  let sent = 0;
  let denied = 0;
  const drive = async () => {
    const connection = await openConnection(port);
    while (sent < total)
      if ((await connection.send(requests[sent++ % requests.length])).includes('"allowed":false')) denied++;
    connection.close();
  };
  await Promise.all(Array.from({ length: connections }, drive));
  return denied / total;
}
