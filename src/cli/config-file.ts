import { existsSync } from 'node:fs';
import { loadEngine, type ConfigSource } from '../config/load.js';
import type { Engine } from '../engine/engine.js';

export const CONFIG_FILES = ['.ccm-guard', 'ccm-guard'].flatMap((name) =>
  ['yaml', 'yml', 'json'].map((type) => `${name}.${type}`),
);

/** Without `--config`, commands take the config file of the working directory. */
export const engineFor = (options: ConfigSource): Promise<Engine> =>
  loadEngine({ ...options, config: options.config ?? CONFIG_FILES.find(existsSync) });
