import { freeze } from 'immer';
import type { ResolvedSentence, TurnEvent } from './events.js';
import type { FieldKey, SpokenSentence, Step } from './field.js';
import { indexOfField, type RecentTurn, State } from './state.js';
import { admit } from './working-set.js';

const RECENT_SENTENCES = 8;
const RECENT_TURNS = 6;
const SENTENCES_AT_EACH_END = 4;

function prepend<Item>(item: Item, items: readonly Item[], limit: number): readonly Item[] {
  const joined = [item];
  for (let i = 0; i < items.length && i < limit - 1; i++) joined.push(items[i]!);
  return Object.freeze(joined);
}

export function applyFields({ fields, values, parameters }: State, step: Step): readonly unknown[] {
  const next: unknown[] = [];
  const field = <Value>(key: FieldKey<Value>): Value => next[indexOfField(fields, key.name)] as Value;
  let changed = false;
  for (let i = 0; i < fields.length; i++) {
    const value = fields[i]!.apply(values[i], step, { parameters: parameters[fields[i]!.name]!, field });
    changed ||= value !== values[i];
    next.push(value === values[i] ? value : freeze(value, true));
  }
  return changed ? Object.freeze(next) : values;
}

/**
 * Takes in one frozen sentence. `evolve` is this for each sentence of a turn and then {@link finishTurn};
 * deciding calls the two itself, as it needs the state between sentences.
 */
export function applySentence(state: State, resolved: ResolvedSentence, speaker: string | null): State {
  const { start, end, mood, block, mentions } = resolved;
  // What the application points at belongs to the turn before, so the next turn still has its own first sentence.
  const turn = speaker === null ? state.turnCount - 1 : state.turnCount;
  const sentence: SpokenSentence = Object.freeze({ start, end, mood, block, mentions, turn, speaker });
  const { entities, archive, entityCount } = admit(state, sentence);
  return new State({
    turnCount: state.turnCount,
    sentenceCount: state.sentenceCount + 1,
    entityCount,
    entities,
    archive,
    recentSentences: prepend(sentence, state.recentSentences, RECENT_SENTENCES),
    recentTurns: state.recentTurns,
    list: state.list,
    parameters: state.parameters,
    fields: state.fields,
    values: applyFields(state, { type: 'sentence', sentence }),
  });
}

function summarise({ turn, speaker, text, edits, sentences: all }: TurnEvent): RecentTurn {
  const sentences =
    all.length > 2 * SENTENCES_AT_EACH_END
      ? Object.freeze([...all.slice(0, SENTENCES_AT_EACH_END), ...all.slice(-SENTENCES_AT_EACH_END)])
      : all;
  return Object.freeze({ turn, speaker, text, edits, sentences });
}

/** Closes a frozen turn whose sentences {@link applySentence} has taken in. */
export function finishTurn(state: State, event: TurnEvent): State {
  return new State({
    turnCount: state.turnCount + 1,
    sentenceCount: state.sentenceCount,
    entityCount: state.entityCount,
    entities: state.entities,
    archive: state.archive,
    recentSentences: state.recentSentences,
    recentTurns: prepend(summarise(event), state.recentTurns, RECENT_TURNS),
    list: event.list.length > 0 ? Object.freeze({ turn: event.turn, items: event.list }) : state.list,
    parameters: state.parameters,
    fields: state.fields,
    values: applyFields(state, { type: 'turn', event }),
  });
}
