import { destination, pino, type Logger } from 'pino';

/**
 * Lines about reviews are written in batches, since a write for each is a large part of a review's cost. If the reader
 * stalls, lines past `maxLength` are dropped, so that the log cannot fill the memory.
 */
export function createLogs(): { log: Logger; reviewLog: Logger } {
  const batches = destination({ sync: false, minLength: 8192, periodicFlush: 100, maxLength: 16 * 1024 * 1024 });
  const atOnce = {
    write(line: string): void {
      batches.write(line);
      batches.flush();
    },
  };
  return { log: pino({}, atOnce), reviewLog: pino(batches) };
}
