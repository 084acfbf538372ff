import { type Edit, isAnaphor, type SentenceDraft, type Span, type State } from 'anaphor/core';
import type { TurnLinker } from '../linking/turn-linker.js';
import type { Settings } from '../settings.js';

/** A turn whose mentions are all decided and named. */
export interface DecidedTurn {
  /** The state before the turn. */
  readonly before: State;
  readonly speaker: string;
  readonly text: string;
  readonly drafts: readonly SentenceDraft[];
  readonly linker: TurnLinker;
}

/** The edits that make a turn stand alone, and the mentions that were too unsure to name. */
export function rewriteTurn({ drafts }: DecidedTurn, { threshold }: Settings): { edits: Edit[]; ambiguous: Span[] } {
  const edits: Edit[] = [];
  const ambiguous: Span[] = [];
  for (const { start, end, name, probability } of drafts.flatMap(({ mentions }) => mentions.filter(isAnaphor))) {
    if (name === null) continue;
    if (probability < threshold) ambiguous.push({ start, end });
    else edits.push({ start, end, replacement: name, reason: 'reference' });
  }
  return { edits, ambiguous };
}
