import type { Edit, OpenSpan, SentenceDraft, Span, State } from 'anaphor/core';
import type { TurnLinker } from '../linking/turn-linker.js';
import type { Settings } from '../settings.js';
import { completeImplicit } from './completion.js';
import { completeFollowUp } from './follow-ups.js';
import { situationOf } from './proposals.js';
import { nameReferences } from './references.js';

/** A turn whose mentions are all decided and named. */
export interface DecidedTurn {
  /** The state before the turn. */
  readonly before: State;
  readonly speaker: string;
  readonly text: string;
  readonly drafts: readonly SentenceDraft[];
  readonly linker: TurnLinker;
}

/** The settings that bear on a rewrite. */
export type RewriteOptions = Pick<Settings, 'threshold' | 'nameSpeakers'>;

/** What to change in a turn, and what had to be left open. */
export interface Rewrite {
  readonly edits: Edit[];
  readonly ambiguous: OpenSpan[];
}

function byPlace(a: Span, b: Span): number {
  return a.start - b.start || a.end - b.end;
}

/** Of edits that overlap, as a wrong parse can make them, the first stands. */
function inOrder(edits: Edit[]): Edit[] {
  let reached = 0;
  return edits.sort(byPlace).filter(({ start, end }) => {
    if (start < reached) return false;
    reached = end;
    return true;
  });
}

/** The edits that make a turn stand alone, and the words that were too unsure to change. */
export function rewriteTurn(turn: DecidedTurn, options: RewriteOptions): Rewrite {
  const { edits, ambiguous } = nameReferences(turn, options);
  // While a pronoun is open, what else the turn lacks cannot be told.
  const situation = ambiguous.length === 0 ? situationOf(turn.before, turn.speaker, turn.drafts, edits) : null;
  if (situation) {
    const followUp = completeFollowUp(turn, situation.focus.sentence);
    const completion = followUp?.edits.length ? followUp : completeImplicit(turn, situation, options.threshold);
    edits.push(...completion.edits);
    ambiguous.push(...(completion.edits.length === 0 && followUp ? followUp : completion).ambiguous);
  }
  return { edits: edits.length > 1 ? inOrder(edits) : edits, ambiguous };
}
