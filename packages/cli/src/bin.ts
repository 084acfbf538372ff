#!/usr/bin/env node
import { program } from './program.js';
import { warn } from './terminal.js';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // Logs and stores are written before their turns are printed, so stopping here loses nothing that was shown.
  if (error.code === 'EPIPE') process.exit();
  warn(`Cannot write the output: ${error.message}`);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  warn(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
// A command can end before its input does, and a pending read must not keep the process.
if (process.stdin.readableFlowing !== null) process.stdin.destroy();
