import type { Edit, State } from 'anaphor/core';
import { findGaps, type Gap } from 'anaphor/english';
import { type DecidedSentence, gapCues, pairCues, type Situation, supplierCues, turnCues } from './completion-cues.js';
import { type Choices, COMPLETE, UNKNOWN } from './completion-model.js';
import { addFeatures } from './feature-table.js';
import { findSuppliers, type Supplier } from './suppliers.js';

const MOST_SENTENCES = 5;
const MOST_TOKENS = 32;

/** One way to complete a turn: this entity, in that gap. */
export interface Proposal {
  readonly gap: Gap;
  readonly supplier: Supplier;
}

/** The ways to complete a turn. The proposals are the options after {@link UNKNOWN}. */
export interface Proposals extends Choices {
  readonly gaps: readonly Gap[];
  readonly proposals: readonly Proposal[];
}

/** A turn as completion sees it, or null for one that is no follow-up: an opening, an assistant's reply, a long text. */
export function situationOf(
  before: State,
  speaker: string,
  sentences: readonly DecidedSentence[],
  edits: readonly Edit[],
): Situation | null {
  if (before.entities.length === 0 || speaker === 'assistant' || speaker === 'system') return null;
  if (sentences.length > MOST_SENTENCES) return null;
  const prose = sentences.filter(({ sentence }) => sentence.block === 'paragraph' && sentence.tokens.length > 0);
  const focus =
    prose.findLast(({ sentence }) => sentence.mood === 'question') ??
    prose.findLast(({ mentions }) => mentions.some(({ person }) => person === 3)) ??
    prose.at(-1);
  return focus && focus.sentence.tokens.length <= MOST_TOKENS ? { before, speaker, sentences, focus, edits } : null;
}

/** Whether the turn has the entity already, or a name that holds it. */
function isPresent({ sentences, edits }: Situation, { entity: { id, profile } }: Supplier): boolean {
  const label = profile.label.startsWith('the ') ? profile.label.slice(4) : profile.label;
  if (edits.some(({ replacement }) => replacement.includes(label))) return true;
  return sentences.some(({ mentions }) => mentions.some(({ entity }) => entity === id));
}

function suits({ kind, mention }: Gap, { focus }: Situation, { entity: { profile } }: Supplier): boolean {
  if (kind === 'one') return !profile.proper && profile.members.length === 0;
  if (kind === 'there') return profile.animacy !== 'animate';
  if (kind !== 'same') return true;
  const { animacy, number } = focus.mentions[mention]!;
  if (number === 'plural' && profile.number === 'singular') return false;
  return animacy === 'unknown' || profile.animacy === 'unknown' || animacy === profile.animacy;
}

/** Sets out every way to complete a turn, with its features, or gives null if there is none. */
export function propose(situation: Situation): Proposals | null {
  const { before, speaker, focus, edits } = situation;
  const gaps = findGaps(focus.sentence).filter(
    ({ kind, start, end }) =>
      !edits.some((edit) => edit.end >= end && edit.start < end && kind !== 'clause' && kind !== 'besides') &&
      start < end,
  );
  if (gaps.length === 0) return null;
  const parts = [turnCues(situation), addFeatures([], 0, [COMPLETE]), addFeatures([], 0, [UNKNOWN])];
  const options = [
    [0, 1],
    [0, 2],
  ];
  const proposals: Proposal[] = [];
  const firstGap = parts.length;
  for (const gap of gaps) parts.push(gapCues(focus, gap, before));
  const suppliers = findSuppliers(before, speaker);
  suppliers.forEach((supplier, rank) => {
    if (isPresent(situation, supplier)) return;
    const own = parts.push(supplierCues(situation, supplier, rank, suppliers[0]!.prominence)) - 1;
    gaps.forEach((gap, g) => {
      if (!suits(gap, situation, supplier)) return;
      const pair = pairCues(focus, gap, supplier);
      options.push(pair.length > 0 ? [0, firstGap + g, own, parts.push(pair) - 1] : [0, firstGap + g, own]);
      proposals.push({ gap, supplier });
    });
  });
  return { parts, options, gaps, proposals };
}
