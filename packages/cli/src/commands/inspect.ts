import { once } from 'node:events';
import { createReadStream, type Stats, statSync, writeFileSync } from 'node:fs';
import { AnaphorError, createEngine, type EngineOptions, type LogEvent, type State } from 'anaphor';
import { parseLogLine } from 'anaphor/formats';
import { Inspector, inspectorPage } from 'anaphor/inspector';
import { type InputOptions, readTurns } from '../input.js';
import { readLogLines } from '../log-file.js';
import { located, reasonOf } from '../source.js';
import { print } from '../terminal.js';

interface Options extends InputOptions, EngineOptions {
  readonly output?: string;
  readonly only?: string;
}

type Take = (conversation: string, event: LogEvent) => void;

/** At some kilobytes a turn, a longer page would pass the longest string that JavaScript can hold. */
const MOST_EVENTS = 100_000;

/** A log's first line is an event. Inside a turn's text these quotes would be escaped. */
const LOG_OPENING = /^\s*\{[^\n[]*"type":\s*"(?:start|turn)"[^\n]*"(?:version|sentences)"/;

function statOf(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch {
    // Reading or writing it will fail too, and say why.
    return undefined;
  }
}

/** The first bytes of the input, which stay there to be read. */
async function peek(file: string): Promise<string> {
  if (file !== '-' && !statOf(file)?.isFile()) return '';
  const stream = file === '-' ? process.stdin : createReadStream(file, { end: 4096 });
  await once(stream, 'readable').catch(() => {});
  const opening: Buffer | null = stream.read();
  if (file !== '-') stream.destroy();
  else if (opening) stream.unshift(opening);
  return opening?.toString() ?? '';
}

async function readLog(file: string, { only }: Options, take: Take): Promise<void> {
  for await (const lines of readLogLines(file)) {
    for (const { text, line } of lines) {
      try {
        const { conversation, event } = parseLogLine(text);
        if (conversation === (only ?? conversation)) take(conversation, event);
      } catch (error) {
        throw located(error, file, line);
      }
    }
  }
}

async function resolveAll(file: string, options: Options, take: Take): Promise<void> {
  const engine = createEngine(options);
  const states = new Map<string, State>();
  for await (const turns of readTurns([file], options)) {
    for (const turn of turns) {
      const { conversation } = turn;
      if (conversation !== (options.only ?? conversation)) continue;
      try {
        if (!states.has(conversation)) take(conversation, engine.start);
        const { event, state } = engine.decide(states.get(conversation) ?? engine.initial, turn);
        states.set(conversation, state);
        take(conversation, event);
      } catch (error) {
        throw located(error, file, turn.line);
      }
    }
  }
}

function checkOutput(file: string, output: string | undefined): void {
  if (output === undefined) {
    if (process.stdout.isTTY) throw new AnaphorError('invalid-option', 'Name the page to write, with -o PAGE.html.');
    return;
  }
  const [from, to] = [statOf(file), statOf(output)];
  if (!from || from.ino !== to?.ino || from.dev !== to.dev) return;
  throw new AnaphorError('invalid-option', `${output} is the input. Name another file for the page.`);
}

/** Writes one self-contained page for the conversations of a file or a log. */
export async function run(given: string | undefined, options: Options): Promise<void> {
  const file = given ?? '-';
  const { output, only } = options;
  checkOutput(file, output);
  const inspectors = new Map<string, Inspector>();
  const read = LOG_OPENING.test(await peek(file)) ? readLog : resolveAll;
  let events = 0;
  await read(file, options, (conversation, event) => {
    if (++events > MOST_EVENTS) {
      const limit = MOST_EVENTS.toLocaleString('en');
      throw new AnaphorError('invalid-input', `A page holds at most ${limit} events. Pick a conversation with --only.`);
    }
    if (!inspectors.has(conversation)) inspectors.set(conversation, new Inspector(conversation));
    inspectors.get(conversation)!.add(event);
  });
  if (only !== undefined && inspectors.size === 0) {
    throw located(new AnaphorError('unknown-conversation', `There is no conversation "${only}".`), file);
  }

  const page = await inspectorPage([...inspectors.values()].map(({ inspection }) => inspection));
  if (output === undefined) return print(page);
  try {
    writeFileSync(output, page);
  } catch (error) {
    throw new AnaphorError('invalid-option', `Cannot write ${output}: ${reasonOf(error)}.`);
  }
}
