import { setTimeout as sleep } from 'node:timers/promises';
import { openConnection } from './load.js';

/** Runs `step` up to `rate` times a second, one at a time, until `signal` ends. Gives the number of steps. */
export async function repeat(rate, signal, step) {
  let steps = 0;
  for (; !signal.aborted; steps++) await Promise.all([step(steps), sleep(1000 / rate)]);
  return steps;
}

/**
 * Sends the requests in turn at a fixed rate over 16 connections, and gives each one's latency in ms. That counts from
 * when the request was due, so a stall is charged to every request that it holds up.
 */
export async function latenciesAt(rate, seconds, port, requests) {
  const connections = await Promise.all(Array.from({ length: 16 }, () => openConnection(port)));
  const started = performance.now();
  const latencies = [];
  let next = 0;
  async function drive(connection) {
    for (let index; (index = next++) < rate * seconds;) {
      const due = started + (1000 * index) / rate;
      if (due > performance.now()) await sleep(due - performance.now());
      const from = Math.min(due, performance.now());
      await connection.send(requests[index % requests.length]);
      latencies.push(performance.now() - from);
    }
    connection.close();
  }
  await Promise.all(connections.map(drive));
  return latencies;
}
