import { createRequire } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';

const FORMATS = ['jsonl', 'json', 'openai', 'anthropic', 'sharegpt', 'csv', 'tsv', 'text', 'transcript', 'prose'];

/** An action that loads its command only when it runs, so that no command pays for another's imports. */
function lazily(
  load: () => Promise<{ run(...parameters: never[]): Promise<void> }>,
): (...all: unknown[]) => Promise<void> {
  return async (...parameters) => (await load()).run(...(parameters as never[]));
}

function fraction(value: string): number {
  if (value.trim() !== '' && Number(value) >= 0 && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError('It must be a number from 0 to 1.');
}

/** Adds the options of `InputOptions`. */
function reading(command: Command): Command {
  return command
    .addOption(new Option('--format <name>', 'the input format (default: by extension, or jsonl)').choices(FORMATS))
    .option('--encoding <name>', 'the encoding of the input, such as utf-16 or windows-1252 (default: utf-8)')
    .option('--conversation <id>', 'the id for conversations that the input does not name');
}

/** Adds the options of `EngineOptions`. */
function deciding(command: Command): Command {
  return command
    .option('--resolver <name>', 'auto, salience, centering, lrc, hobbs or rsa (default: auto)')
    .option('--threshold <p>', 'the least probability at which a rewrite names a referent', fraction)
    .option('--name-speakers', 'rewrite "I" and "you" as names too');
}

/** Adds the options of `ViewOptions`. */
function showing(command: Command): Command {
  return command
    .option('--json', 'print one line of JSON for each turn')
    .option('--state', 'add the discourse models after each sentence');
}

/** The whole command line. */
export const program: Command = new Command('anaphor')
  .description('Says what each "it", "she" and "the second one" in a conversation means.')
  .version(createRequire(import.meta.url)('anaphor/package.json').version);

reading(deciding(showing(program.command('resolve'))))
  .description('resolve turns as they arrive')
  .argument('[file...]', 'conversations (default: standard input)')
  .option('--explain', 'add the reasons for each referent')
  .action(lazily(() => import('./commands/resolve.js')));

reading(program.command('parse'))
  .description('print the analysis of each turn as CoNLL-U')
  .argument('[file...]', 'conversations (default: standard input)')
  .action(lazily(() => import('./commands/parse.js')));
