#!/usr/bin/env node
/**
 * Starts the bundle from the bytecode that the build saved, which halves the time of a small `check`. V8 passes over
 * bytecode from another release of Node, and compiles the source.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'program.js');
const bytecode = join(__dirname, 'program.bytecode');

const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: readFileSync(bytecode) });

if (process.env.CCM_GUARD_SAVE_BYTECODE) process.on('exit', () => writeFileSync(bytecode, script.createCachedData()));

(script.runInThisContext() as (load: NodeJS.Require, file: string) => void)(require, filename);
