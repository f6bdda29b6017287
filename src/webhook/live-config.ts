import type { Logger } from 'pino';
import { loadEngine } from '../config/load.js';
import type { Engine } from '../engine/engine.js';
import { messageOf } from '../model/text.js';
import { watchFiles } from './file-watch.js';
import type { Metrics } from './metrics.js';

export interface LiveConfig {
  readonly first: Engine;
  /** Gives `use` the engine of each later config that is valid, until `signal` ends. */
  follow(use: (engine: Engine) => void, signal: AbortSignal): Promise<void>;
}

export async function liveConfig(config: string | undefined, metrics: Metrics, log: Logger): Promise<LiveConfig> {
  const failed = new Set<string>();
  // A broken rule throws for every stored object, on each audit, so only its first failure is logged.
  const onFailure = (rule: string, error: unknown): void => {
    metrics.ruleFailures.inc({ rule });
    if (!failed.has(rule)) log.error({ rule, err: error }, 'rule failed');
    failed.add(rule);
  };
  const load = (): Promise<Engine> => loadEngine({ config }, { onFailure });
  const onChange = config === undefined ? undefined : await watchFiles(config);
  return {
    first: await load(),
    async follow(use, signal) {
      await onChange?.(async () => {
        try {
          use(await load());
          metrics.configValid.set(1);
          log.info({ config }, 'config reloaded');
        } catch (error) {
          metrics.configValid.set(0);
          log.error({ cause: messageOf(error) }, 'the config is refused; the last good one stays');
        }
      }, signal);
    },
  };
}
