import { readFile } from 'node:fs/promises';
import { pause } from '../cluster/pacing.js';
import { reasonOf } from '../config/text-file.js';

const POLL_MS = 1000;

/**
 * Notes what `files` hold now, and gives a function that calls `onChange` whenever that differs. It polls, since the
 * kubelet swaps a volume's symlink, which a watch on the file misses. A change counts once it is seen twice running,
 * so a half-written file is not taken: an empty config is a valid one.
 */
export async function watchFiles(...files: string[]) {
  const read = async (): Promise<string> =>
    JSON.stringify(await Promise.all(files.map((file) => readFile(file, 'latin1').catch(reasonOf))));
  let taken = await read();
  return async (onChange: () => Promise<void> | void, signal: AbortSignal): Promise<void> => {
    let before = taken;
    while (!signal.aborted) {
      const now = await read();
      if (now === before && now !== taken) {
        taken = now;
        await onChange();
      }
      before = now;
      await pause(POLL_MS, signal);
    }
  };
}
