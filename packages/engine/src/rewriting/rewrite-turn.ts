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

const NOTHING: Rewrite = { edits: [], ambiguous: [] };

function byPlace(a: Span, b: Span): number {
  return a.start - b.start || a.end - b.end;
}

/** Of edits that overlap, as a wrong parse can make them, the first stands. */
function inOrder(edits: Edit[]): Edit[] {
  if (edits.length < 2) return edits;
  let reached = 0;
  return edits.sort(byPlace).filter(({ start, end }) => {
    if (start < reached) return false;
    reached = end;
    return true;
  });
}

function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

function complete(turn: DecidedTurn, { edits, ambiguous }: Rewrite, threshold: number): Rewrite {
  const { before, speaker, drafts, text } = turn;
  // While a pronoun is open, what else the turn lacks cannot be told.
  const isBlocked = ambiguous.some(({ start, end }) => !text.slice(start, end).includes(' '));
  const situation = isBlocked ? null : situationOf(before, speaker, drafts, edits);
  if (!situation) return NOTHING;
  const followUp = completeFollowUp(turn, situation.focus.sentence);
  if (followUp?.edits.length) return followUp;
  const implicit = completeImplicit(turn, situation, threshold);
  return followUp && implicit.edits.length === 0 && implicit.ambiguous.length === 0 ? followUp : implicit;
}

/** The edits that make a turn stand alone, and the words that were too unsure to change. */
export function rewriteTurn(turn: DecidedTurn, options: RewriteOptions): Rewrite {
  const references = nameReferences(turn, options);
  const { edits: restored, ambiguous: open } = complete(turn, references, options.threshold);
  if (restored.length + open.length === 0) return { edits: inOrder(references.edits), ambiguous: references.ambiguous };
  const edits = [...references.edits, ...restored];
  // "The last one" may be on no list, and yet be completed as "the last message".
  const unsettled = references.ambiguous.filter(
    (span) => ![...restored, ...open].some((other) => overlap(span, other)),
  );
  return { edits: inOrder(edits), ambiguous: [...unsettled, ...open].sort(byPlace) };
}
