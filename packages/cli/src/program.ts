import { createRequire } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';
import { safe, withoutPasswords } from './terminal.js';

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

function wholeNumber(least: number, most = Infinity): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

function workers(): Option {
  return new Option('--workers <n>', 'share the conversations among this many threads').argParser(wholeNumber(1, 64));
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
  .configureOutput({ outputError: (message, write) => write(safe(withoutPasswords(message))) })
  .version(createRequire(import.meta.url)('anaphor/package.json').version);

reading(deciding(showing(program.command('resolve'))))
  .description('resolve turns as they arrive')
  .argument('[file...]', 'conversations (default: standard input)')
  .option('--explain', 'add the reasons for each referent')
  .option('--log <file>', 'record the events in a new log file')
  .option('--store <url>', 'keep and continue conversations in file:chat.db or postgres://…')
  .addOption(workers().conflicts('store'))
  .action(lazily(() => import('./commands/resolve.js')));

showing(program.command('replay'))
  .description('fold a log, and print its turns as resolve did')
  .argument('<log>', 'a log file, or - for standard input')
  .option('--until <n>', 'stop after this many turns', wholeNumber(0))
  .option('--conversation <id>', 'replay only this conversation')
  .addOption(workers())
  .action(lazily(() => import('./commands/replay.js')));

deciding(program.command('reanalyse').alias('reanalyze'))
  .description("resolve a log's turns again, and show what changed")
  .argument('<log>', 'a log file, or - for standard input')
  .requiredOption('--log <file>', 'the new log file')
  .option('--json', 'print one line of JSON for each changed turn')
  .action(lazily(() => import('./commands/reanalyse.js')));

function storeCommand(name: string, action: 'list' | 'exportLog' | 'importLog' | 'remove'): Command {
  return program
    .command(name)
    .requiredOption('--store <url>', 'file:chat.db or postgres://…')
    .action(lazily(async () => ({ run: (await import('./commands/stored.js'))[action] })));
}

storeCommand('list', 'list').description("list a store's conversations").option('--json', 'print JSON Lines');

storeCommand('export', 'exportLog')
  .description("print a store's conversations as a log")
  .argument('[conversation...]', 'ids (default: all)')
  .option('--log <file>', 'write to a new file instead');

storeCommand('import', 'importLog')
  .description('copy a log into a store')
  .argument('<log>', 'a log file, or - for standard input');

storeCommand('delete', 'remove')
  .description('delete conversations from a store for good')
  .argument('<conversation...>', 'ids');

reading(program.command('parse'))
  .description('print the analysis of each turn as CoNLL-U')
  .argument('[file...]', 'conversations (default: standard input)')
  .action(lazily(() => import('./commands/parse.js')));

deciding(program.command('chat'))
  .description('type turns and watch the referents, with /undo and /why')
  .action(lazily(() => import('./commands/chat.js')));

reading(deciding(program.command('inspect')))
  .description('write one self-contained page that shows conversations or a log')
  .argument('[file]', 'conversations, or a log (default: standard input)')
  .option('-o, --output <page>', 'the HTML file to write (default: standard output)')
  .option('--only <id>', 'show this conversation alone')
  .action(lazily(() => import('./commands/inspect.js')));

program
  .command('eval')
  .description('compare the resolvers on CorefUD files')
  .argument('<file...>', 'CoNLL-U with Entity= annotation, plain or .gz, or - for standard input')
  .option('--resolver <names>', 'the resolvers to compare, with commas between (default: all)')
  .addOption(
    new Option('--mode <name>', 'annotated trees and mentions, or raw text (default: both)').choices(['gold', 'raw']),
  )
  .option('--trees <file>', "each sentence's Penn-style tree, for Hobbs's search in gold mode")
  .option('--json', 'print the counts, one line of JSON for each row')
  .action(lazily(() => import('./commands/eval.js')));
