import { connect as connectTcp } from 'node:net';
import { connect as connectTls } from 'node:tls';

const secure = (port) => connectTls({ host: '127.0.0.1', port, rejectUnauthorized: false });

/** Each opens a connection and never finishes its request. */
const MANNERS = [
  (port) => connectTcp({ host: '127.0.0.1', port }),
  (port) => secure(port),
  (port, request) =>
    secure(port).on('secureConnect', function () {
      this.write(request.subarray(0, 30));
    }),
  (port, request) =>
    secure(port).on('secureConnect', function () {
      let sent = request.length - 1000;
      this.write(request.subarray(0, sent));
      const drip = setInterval(() => this.write(request.subarray(sent, ++sent)), 1000);
      this.on('close', () => clearInterval(drip));
    }),
];

/** Clients that stall before the handshake, after it, in the head or in the body, until the server drops them. */
export class SlowClients {
  #open = new Map();
  #longest = 0;

  /** Gives how many it opened. */
  open(port, request) {
    const sockets = MANNERS.flatMap((manner) => Array.from({ length: 10 }, () => manner(port, request)));
    for (const socket of sockets) {
      this.#open.set(socket, performance.now());
      socket.on('error', () => {}).resume();
      socket.on('close', () => ((this.#longest = this.longestSeconds), this.#open.delete(socket)));
    }
    return sockets.length;
  }

  /** The longest that the server has borne with one. */
  get longestSeconds() {
    const [oldest = Infinity] = this.#open.values();
    return Math.max(this.#longest, (performance.now() - oldest) / 1000);
  }

  close() {
    for (const socket of this.#open.keys()) socket.destroy();
  }
}
