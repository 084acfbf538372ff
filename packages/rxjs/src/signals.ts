import { type Centering, centering } from 'anaphor/centering';
import { type Ambiguity, type EntityId, evolve, reportTurn, type Span, type State } from 'anaphor/core';
import { salience, salienceTable } from 'anaphor/salience';
import { mergeMap, type OperatorFunction } from 'rxjs';
import type { Update } from './update.js';

/** How one sentence moved the centre of attention. */
export interface TransitionSignal extends Span, Pick<Centering, 'transition' | 'cb' | 'cp' | 'cf'> {
  readonly conversation: string;
  readonly turn: number;
}

/** An entity in focus. */
export interface Focus {
  readonly entity: EntityId;
  readonly name: string;
}

/** A conversation has turned to something else. Either side is null where nothing is in focus. */
export interface FocusChange {
  readonly conversation: string;
  /** The latest turn. */
  readonly turn: number;
  readonly from: Focus | null;
  readonly to: Focus | null;
}

/** Words that a turn leaves open, with their candidates. */
export interface AmbiguitySignal extends Ambiguity {
  readonly conversation: string;
  readonly turn: number;
  readonly speaker: string;
}

/** The Centering transition of each sentence. It follows `resolveTurns` or `foldEvents`. */
export function transitions(): OperatorFunction<Update, TransitionSignal> {
  return mergeMap(({ conversation, event, before }) => {
    if (event.type !== 'turn') return [];
    const signals: TransitionSignal[] = [];
    // An update carries no states from inside its turn. Folding it again spares the streams that do not ask.
    evolve(before, event, (state) => {
      const { start, end } = state.recentSentences[0]!;
      const { transition, cb, cp, cf } = state.field(centering);
      signals.push({ conversation, turn: event.turn, start, end, transition, cb, cp, cf });
    });
    return signals;
  });
}

function focusOf(state: State): Focus | null {
  const { ids, weights } = salienceTable(state.field(salience));
  let [focus, highest]: [Focus | null, number] = [null, 0];
  for (const [i, entity] of ids.entries()) {
    const profile = weights[i]! > highest ? state.known(entity)?.profile : undefined;
    if (profile?.speaker === null) [focus, highest] = [{ entity, name: profile.label }, weights[i]!];
  }
  return focus;
}

/** Each change of the most salient entity, speakers aside. It follows `resolveTurns` or `foldEvents`. */
export function focusChanges(): OperatorFunction<Update, FocusChange> {
  return mergeMap(({ conversation, before, state }) => {
    const [from, to] = [focusOf(before), focusOf(state)];
    return from?.entity === to?.entity ? [] : [{ conversation, turn: state.turnCount - 1, from, to }];
  });
}

/** Each reference that was too unsure to rewrite. It follows `resolveTurns` or `foldEvents`. */
export function ambiguities(): OperatorFunction<Update, AmbiguitySignal> {
  return mergeMap(({ conversation, event }) => {
    if (event.type !== 'turn' || event.ambiguous.length === 0) return [];
    const { speaker } = event;
    return reportTurn(event).ambiguities.map((ambiguity) => ({ conversation, speaker, ...ambiguity }));
  });
}
