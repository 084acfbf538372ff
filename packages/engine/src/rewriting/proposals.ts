import type { Edit, State } from 'anaphor/core';
import { findGaps, type Gap, singular, wordSet } from 'anaphor/english';
import { isBot } from '../bot-speaker.js';
import {
  type DecidedSentence,
  gapCues,
  gistsOf,
  pairCues,
  type Situation,
  supplierCues,
  turnCues,
} from './completion-cues.js';
import { type Choices, COMPLETE, UNKNOWN } from './completion-model.js';
import { addFeatures } from './feature-table.js';
import { suits } from './suitability.js';
import { findSuppliers, type Supplier } from './suppliers.js';

const MOST_SENTENCES = 5;
const MOST_TOKENS = 32;
const POINTERS = wordSet('this that these those one ones others there');

/** One way to complete a turn: this entity, in that gap. */
export interface Proposal {
  readonly gap: Gap;
  readonly supplier: Supplier;
}

interface Offer {
  supplier: Supplier;
  cues: number[];
}

/** One thing that a turn may lack, and the gaps where it could go. The proposals are the options after {@link UNKNOWN}. */
export interface Slot extends Choices {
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
  if (before.entities.length === 0 || isBot(speaker) || speaker === 'system') return null;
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

/** Whether a gap is worth weighing. A turn that has had a referent named lacks more only where a word points back. */
function isOpen({ kind, overt, start, end, preposition }: Gap, { edits, before, speaker, focus }: Situation): boolean {
  if (kind === 'besides') return edits.length === 0 && before.recentTurns[0]?.speaker !== speaker;
  // Beside a name, only a word that is known to need something is worth the risk.
  if (!overt && kind !== 'same' && preposition === '' && focus.mentions.some(({ form }) => form === 'name'))
    return false;
  return edits.length === 0 || (overt && !edits.some((edit) => edit.start < end && edit.end > start));
}

function slotOf(situation: Situation, gaps: readonly Gap[], turn: readonly number[], offers: readonly Offer[]): Slot {
  const { before, focus } = situation;
  const { overt, kind } = gaps[0]!;
  const sort = overt ? kind : '';
  const parts = [turn, addFeatures([], 0, [`${sort} complete`]), addFeatures([], 0, [`${sort} unknown`])];
  const firstGap = parts.length;
  for (const gap of gaps) parts.push(gapCues(focus, gap, before));
  const options = [COMPLETE, UNKNOWN].map((option) => (overt ? [0, 1 + option, firstGap] : [0, 1 + option]));
  const proposals: Proposal[] = [];
  for (const { supplier, cues } of offers) {
    const own = parts.push(cues) - 1;
    gaps.forEach((gap, g) => {
      if (!suits(gap, focus.sentence, supplier)) return;
      options.push([0, firstGap + g, own, parts.push(pairCues(focus, gap, supplier)) - 1]);
      proposals.push({ gap, supplier });
    });
  }
  return { parts, options, gaps, proposals };
}

/** A first look at a turn: its gaps, and the choice by its own words alone between {@link COMPLETE} and {@link UNKNOWN}. */
export interface Glance extends Choices {
  readonly gaps: readonly Gap[];
}

const GLANCE_PARTS = [addFeatures([], 0, ['seems complete']), addFeatures([], 0, ['seems lacking'])];
const GLANCE_OPTIONS = [
  [0, 1],
  [0, 2],
];

/** The first look, which spares most turns the search for suppliers. It is null for a turn without gaps. */
export function glanceAt(situation: Situation): Glance | null {
  const { sentence } = situation.focus;
  if (situation.edits.length > 0 && !sentence.tokens.some(({ lower }) => POINTERS.has(lower))) return null;
  const gaps = findGaps(sentence).filter((gap) => isOpen(gap, situation));
  return gaps.length === 0 ? null : { gaps, parts: [turnCues(situation), ...GLANCE_PARTS], options: GLANCE_OPTIONS };
}

/** Sets out every way to complete a turn. A word that points back has a slot to itself, and the other gaps share one. */
export function propose(situation: Situation, { gaps, parts }: Glance): Slot[] {
  const { before, speaker, focus } = situation;
  const suppliers = findSuppliers(before, speaker, {
    nouns: gaps
      .filter(({ kind }) => kind === 'same' || kind === 'kind')
      .map(({ mention }) => singular(focus.mentions[mention]!.head)),
    place: gaps.some(({ kind }) => kind === 'there'),
  });
  const gists = gistsOf(situation);
  const offers: Offer[] = [];
  suppliers.forEach((supplier, rank) => {
    if (gaps.some((gap) => suits(gap, focus.sentence, supplier)) && !isPresent(situation, supplier))
      offers.push({ supplier, cues: supplierCues(situation, gists, supplier, rank) });
  });
  const turn = parts[0]!;
  const slots = gaps.filter(({ overt }) => overt).map((gap) => slotOf(situation, [gap], turn, offers));
  const silent = gaps.filter(
    (gap) => !gap.overt && (gap.kind !== 'kind' || offers.some(({ supplier }) => suits(gap, focus.sentence, supplier))),
  );
  if (silent.length > 0) slots.push(slotOf(situation, silent, turn, offers));
  return slots;
}
