import { createContext, Script } from 'node:vm';
import { lazy } from './memo.js';

const sandbox = lazy(() => ({ script: new Script('work()'), context: createContext() }));

/** Runs synchronous work, and stops it with a throw after `ms`. Each call starts a thread to keep the time. */
export function within<Result>(ms: number, work: () => Result): Result {
  const { script, context } = sandbox();
  context.work = work;
  try {
    return script.runInContext(context, { timeout: ms }) as Result;
  } finally {
    context.work = undefined;
  }
}
