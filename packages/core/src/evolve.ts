import { castDraft, freeze, produce } from 'immer';
import { correct, introduce, merge } from './control.js';
import { AnaphorError } from './errors.js';
import type { DiscourseEvent, TurnEvent } from './events.js';
import { mergeParameters } from './parameters.js';
import type { State } from './state.js';
import { applySentence, finishTurn } from './steps.js';

/** Is shown the state after each sentence of a turn. That sentence is its `recentSentences[0]`. */
export type SentenceObserver = (state: State) => void;

function takeTurn(before: State, event: TurnEvent, observe?: SentenceObserver): State {
  if (event.turn !== before.turnCount) {
    const message = `Turn ${event.turn} stands where turn ${before.turnCount} should. An event is missing or repeated.`;
    throw new AnaphorError('invalid-event', message);
  }
  let state = before;
  for (let i = 0; i < event.sentences.length; i++) {
    state = applySentence(state, event.sentences[i]!, event.speaker);
    observe?.(state);
  }
  return finishTurn(state, event);
}

/** The state after an event. It only keeps books, and needs no parser or weights. It freezes the event. */
export function evolve(state: State, event: DiscourseEvent, observe?: SentenceObserver): State {
  freeze(event, true);
  switch (event.type) {
    case 'turn':
      return takeTurn(state, event, observe);
    case 'introduce':
      return introduce(state, event);
    case 'correct':
      return correct(state, event);
    case 'merge':
      return merge(state, event);
    case 'configure':
      return produce(state, (draft) => {
        draft.parameters = castDraft(mergeParameters(state.fields, state.parameters, event.parameters));
      });
    default: {
      const { type } = event as { type: unknown };
      throw new AnaphorError('invalid-event', `evolve cannot take a "${type}" event. Fold whole logs with replay.`);
    }
  }
}
