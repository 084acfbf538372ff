import {
  AnaphorError,
  MAX_TURN_LENGTH,
  parseUtterance,
  type SentenceInput,
  type State,
  type Utterance,
} from 'anaphor/core';
import { analyse } from 'anaphor/english';
import { knownNames } from './linking/known-names.js';

/** A turn as a caller gives it. A bare string is spoken by "user". */
export type TurnInput =
  | string
  | {
      /** A role such as "user" or "assistant", or a person's name. The default is "user". */
      readonly speaker?: string | undefined;
      readonly text: string;
      /** The analysis, for callers with their own parser. */
      readonly sentences?: readonly SentenceInput[] | undefined;
    };

export interface AnalysedTurn {
  readonly speaker: string;
  readonly utterance: Utterance;
}

/** Checks a turn, and analyses it unless the caller has. */
export function readTurn(input: TurnInput, before: State): AnalysedTurn {
  const { speaker = 'user', text, sentences } = typeof input === 'string' ? { text: input } : (input ?? {});
  if (typeof text !== 'string') throw new AnaphorError('invalid-input', 'A turn needs a "text" that is a string.');
  if (typeof speaker !== 'string') throw new AnaphorError('invalid-input', 'A turn\'s "speaker" must be a string.');
  if (text.length > MAX_TURN_LENGTH) {
    const [length, limit] = [text.length, MAX_TURN_LENGTH].map((count) => count.toLocaleString('en'));
    throw new AnaphorError('turn-too-long', `The turn has ${length} characters, and the limit is ${limit}. Split it.`);
  }
  return { speaker, utterance: sentences ? parseUtterance({ text, sentences }) : analyse(text, knownNames(before)) };
}
