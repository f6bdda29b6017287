import { run } from './program.js';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

void run(process.argv.slice(2), process).then((exitCode) => (process.exitCode = exitCode));
