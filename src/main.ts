#!/usr/bin/env node
import { run } from './cli/program.js';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

process.exitCode = await run(process.argv.slice(2), process);
