import { createEngine, type Engine } from 'anaphor';
import { type LogEvent, parseUtterance, type Timeline } from 'anaphor/core';
import { Conversations, checkName, openStore, type Resumed, readLog, storedTurn } from 'anaphor/store';
import type { InputTurn } from './input.js';
import type { BatchResult, Printed } from './job.js';
import { logLines } from './log-writer.js';
import { type ResolvingOptions, resolveTurn } from './resolving.js';
import { located } from './source.js';
import { showTurn } from './view.js';

/** A conversation whose `say` gives the text to print. */
interface Printing extends Resumed {
  say(turn: InputTurn): string;
}

function resume(engine: Engine, options: ResolvingOptions, from: Timeline): Printing {
  const conversation = {
    timeline: from,
    events: [] as LogEvent[],
    say(turn: InputTurn): string {
      const { outcome, output } = resolveTurn(engine, conversation.timeline.state, turn, options);
      conversation.timeline = conversation.timeline.extend(outcome.event, outcome.state);
      conversation.events.push(outcome.event);
      return output;
    },
  };
  return conversation;
}

function faultOf({ conversation, key, text, sentences, file, line }: InputTurn): string | undefined {
  try {
    checkName(conversation, 'id');
    if (key !== undefined) checkName(key, 'key');
    if (sentences) parseUtterance({ text, sentences });
    return undefined;
  } catch (error) {
    return (located(error, file, line) as Error).message;
  }
}

async function say(chats: Conversations<Printing>, turn: InputTurn, options: ResolvingOptions): Promise<Printed> {
  const { conversation } = turn;
  try {
    const { result, events } = await chats.update(conversation, (chat) => chat.say(turn), turn);
    const output = result ?? showTurn({ conversation, event: storedTurn(events, turn) }, options);
    return { conversation, output, log: '', isTurn: true };
  } catch (error) {
    throw located(error, turn.file, turn.line);
  }
}

/** Resolves turns on top of a store's conversations. A result is given only once its turn is durable. */
export async function* resolveStored(
  url: string,
  batches: AsyncIterable<InputTurn[]>,
  options: ResolvingOptions,
): AsyncGenerator<BatchResult> {
  const engine = createEngine(options);
  const { fields, start, initial } = engine;
  const store = await openStore(url);
  const chats = new Conversations(store, { fields, start, initial, resume: (from) => resume(engine, options, from) });
  const logged = new Map<string, number>();

  /** A log must be whole to replay, so it takes all that the store has: earlier runs' and other writers' too. */
  async function withLog(printed: Printed): Promise<Printed> {
    const { conversation } = printed;
    let log = '';
    for await (const events of readLog(store, conversation, logged.get(conversation))) {
      log += logLines(conversation, events);
      logged.set(conversation, (logged.get(conversation) ?? 0) + events.length);
    }
    return { ...printed, log };
  }

  try {
    for await (const turns of batches) {
      // A batch goes to the store all at once, so a bad turn must be found before those after it are sent.
      const bad = turns.find(faultOf);
      let failure: string | undefined;
      const sent = bad ? turns.slice(0, turns.indexOf(bad)) : turns;
      const printed: Printed[] = [];
      for (const answer of await Promise.allSettled(sent.map((turn) => say(chats, turn, options)))) {
        if (answer.status === 'rejected') failure ??= answer.reason.message;
        else printed.push(options.log === undefined ? answer.value : await withLog(answer.value));
      }
      yield { printed, failure: failure ?? (bad && faultOf(bad)) };
    }
  } finally {
    await chats.close();
  }
}
