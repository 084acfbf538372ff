import { AnaphorError, createEngine, type EngineOptions, type EntityInput, TurnResult } from 'anaphor';
import { type MessageTurn, messageToTurn } from 'anaphor/formats';
import { HistoryCache } from './history-cache.js';

/** The engine's options, and the cache's. */
export interface MessageResolverOptions extends EngineOptions {
  /** The application's catalogue, known from the start of every conversation. */
  readonly entities?: readonly EntityInput[] | undefined;
  /** About how much memory the cache may hold. The default is 64 MB, and 0 turns it off. */
  readonly cacheBytes?: number | undefined;
}

/** Takes a whole history, and gives its last turn resolved. */
export type MessageResolver = (messages: readonly unknown[]) => TurnResult;

function inMessage(error: unknown, index: number): unknown {
  if (!(error instanceof AnaphorError)) return error;
  return new AnaphorError(error.code, `messages[${index}]: ${error.message}`, { cause: error });
}

function turnsOf(messages: readonly unknown[]): { turns: MessageTurn[]; indexes: number[] } {
  if (!Array.isArray(messages)) throw new AnaphorError('invalid-input', 'The messages must be an array.');
  const turns: MessageTurn[] = [];
  const indexes: number[] = [];
  let index = 0;
  try {
    for (; index < messages.length; index++) {
      const turn = messageToTurn(messages[index]);
      if (!turn) continue;
      turns.push(turn);
      indexes.push(index);
    }
  } catch (error) {
    throw inMessage(error, index);
  }
  if (turns.length > 0) return { turns, indexes };
  throw new AnaphorError('invalid-input', 'No message holds text from a user or the assistant.');
}

/** Makes a function like {@link resolveMessages} with options and a cache of its own. Make it once, and keep it. */
export function createMessageResolver(options: MessageResolverOptions = {}): MessageResolver {
  const { entities, cacheBytes = 64_000_000 } = options;
  if (!Number.isSafeInteger(cacheBytes) || cacheBytes < 0) {
    throw new AnaphorError('invalid-option', `cacheBytes must be a whole number, 0 or more, not ${cacheBytes}.`);
  }
  const engine = createEngine(options);
  const opening = engine.open();
  if (entities) opening.introduce(entities);
  const cache = new HistoryCache(cacheBytes);

  return (messages) => {
    const { turns, indexes } = turnsOf(messages);
    const match = cache.find(turns);
    const cached = match.place.result;
    if (cached && match.length === turns.length) {
      // Another caller may have changed its copy. The event and the state are frozen.
      return new TurnResult({ event: cached.event, state: cached.state, explanations: [] }, () => cached.explain());
    }
    let { state } = cached ?? opening;
    let next = match.length;
    try {
      for (; next < turns.length - 1; next++) state = engine.decide(state, turns[next]!).state;
      const result = engine.resolve(state, turns[next]!);
      cache.keep(turns, match, result);
      return result;
    } catch (error) {
      throw inMessage(error, indexes[next]!);
    }
  };
}

let shared: MessageResolver | undefined;

/**
 * Takes a history in the shape of OpenAI, Anthropic, the AI SDK or LangChain, and gives its last turn resolved.
 * Instructions, tool traffic and messages without text are not turns. A history that repeats or extends a recent
 * one costs only its new turns, and the result is always what a fresh start would give.
 */
export function resolveMessages(messages: readonly unknown[]): TurnResult {
  shared ??= createMessageResolver();
  return shared(messages);
}
