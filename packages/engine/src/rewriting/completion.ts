import type { Edit, EntityId, OpenSpan, Referent } from 'anaphor/core';
import { fillGap, type PackedWeights } from 'anaphor/english';
import weights from '#models/completion';
import { prepositionCues, type Situation } from './completion-cues.js';
import { COMPLETE, type CompletionMeta, CompletionModel, PREPOSITIONS, UNKNOWN } from './completion-model.js';
import { contentWords, namingOf } from './naming.js';
import { glanceAt, type Proposal, propose, type Slot } from './proposals.js';
import type { DecidedTurn, Rewrite } from './rewrite-turn.js';

/** The name and digest of the completion model's weights. */
export const completionIdentity: string = weights.identity;

/** A turn that is this likely to lack something is ambiguous, unless it can be completed. */
const SURELY_LACKING = 0.75;
/** A preposition carries meaning, so a poor guess at it is worse than no completion. */
const LEAST_AFTER_NOUN = 0.3;
const LEAST_AFTER_VERB = 0.45;
const SPATIAL = ['in', 'at'] as const;
const LEAST_BARE_OBJECT = 0.65;

/** A turn is searched unless it seems to lack something with less than this share of the threshold. */
const GLANCE_MARGIN = 0.7;
const NEGLIGIBLE = 0.01;
const MOST_CANDIDATES = 4;
const LEAST_CANDIDATE = 0.05;

interface Reading {
  chance: number;
  readonly proposals: Proposal[];
}

let shipped: CompletionModel | undefined;

function prepositionFor(model: CompletionModel, { focus }: Situation, { gap, supplier }: Proposal): string | null {
  if (/^(?:same|one|kind|besides)$/.test(gap.kind)) return '';
  if (gap.preposition !== '') return gap.preposition;
  const chances = model.weighPrepositions(prepositionCues(focus, gap, supplier));
  const hasObject = focus.sentence.tokens.some(({ relation }) => relation === 'obj');
  if (gap.kind !== 'predicate' || hasObject || chances[0]! < LEAST_BARE_OBJECT) chances[0] = 0;
  const { animacy, category } = supplier.entity.profile;
  if (animacy === 'animate' || category === 'person')
    for (const word of SPATIAL) chances[PREPOSITIONS.indexOf(word)] = 0;
  const best = Math.max(...chances);
  const preposition = PREPOSITIONS[chances.indexOf(best)]!;
  if (gap.kind === 'noun') return best >= LEAST_AFTER_NOUN ? preposition : null;
  const isRepeated = preposition === 'about' && focus.sentence.tokens.some(({ lower }) => lower === preposition);
  return best >= LEAST_AFTER_VERB && !isRepeated ? preposition : null;
}

function nameOf({ linker, drafts }: DecidedTurn, id: EntityId): string {
  return linker.nameOf(drafts[0]!, id);
}

function editsFor(
  model: CompletionModel,
  turn: DecidedTurn,
  situation: Situation,
  proposal: Proposal,
  made: readonly Edit[],
): Edit[] {
  const { id, profile } = proposal.supplier.entity;
  const { sentence } = situation.focus;
  const naming = namingOf(nameOf(turn, id), profile);
  const said = new Set(
    contentWords([turn.text, ...[...situation.edits, ...made].map(({ replacement }) => replacement)].join(' ')),
  );
  if (naming === null || contentWords(naming.name).every((word) => said.has(word))) return [];
  const preposition = prepositionFor(model, situation, proposal);
  return preposition === null ? [] : fillGap(turn.text, sentence, proposal.gap, naming, preposition);
}

/** Entities that would put the same words in the turn count as one. */
function wordsOf({ gap, supplier }: Proposal): string {
  const { label, nouns, proper } = supplier.entity.profile;
  return gap.kind === 'one' && !proper
    ? (nouns[0] ?? label)
    : label.slice(label.startsWith('the ') ? 4 : 0, label.endsWith('s') ? -1 : undefined).toLowerCase();
}

/** A slot's proposals by their words, the likeliest first. Which entity is meant matters more than where it goes. */
function readingsOf({ proposals }: Slot, chances: readonly number[]): Reading[] {
  const readings = new Map<string, Reading>();
  const order: number[] = [];
  for (let option = UNKNOWN + 1; option < chances.length; option++)
    if (chances[option]! >= NEGLIGIBLE) order.push(option);
  order.sort((a, b) => chances[b]! - chances[a]!);
  for (const option of order) {
    const proposal = proposals[option - UNKNOWN - 1]!;
    const words = wordsOf(proposal);
    const reading = readings.get(words) ?? { chance: 0, proposals: [] };
    if (chances[option]! >= reading.chance / 4) reading.proposals.push(proposal);
    reading.chance += chances[option]!;
    readings.set(words, reading);
  }
  return [...readings.values()].sort((a, b) => b.chance - a.chance);
}

function candidatesOf(turn: DecidedTurn, readings: readonly Reading[], lacking: number): Referent[] {
  const candidates = readings.slice(0, MOST_CANDIDATES).map(({ chance, proposals }) => {
    const { id } = proposals[0]!.supplier.entity;
    return { entity: id, name: nameOf(turn, id), probability: Math.round((chance / lacking) * 1e4) / 1e4 };
  });
  return candidates.filter(({ probability }) => probability >= LEAST_CANDIDATE);
}

/** Restores what a follow-up leaves unsaid, wherever one entity is likely enough to be it. */
export function completeImplicit(turn: DecidedTurn, situation: Situation, threshold: number): Rewrite {
  const edits: Edit[] = [];
  const ambiguous: OpenSpan[] = [];
  const glance = glanceAt(situation);
  if (!glance) return { edits, ambiguous };
  shipped ??= CompletionModel.unpack(weights as PackedWeights<CompletionMeta>);
  const least = Math.min(threshold, SURELY_LACKING);
  if (shipped.weigh(glance)[UNKNOWN]! < least * GLANCE_MARGIN) return { edits, ambiguous };
  for (const slot of propose(situation, glance)) {
    const chances = shipped.weigh(slot);
    const lacking = 1 - chances[COMPLETE]!;
    if (lacking < least) continue;
    const readings = readingsOf(slot, chances);
    const [best] = readings;
    const isSure = best !== undefined && Math.min(lacking, best.chance / lacking) >= threshold;
    let filling: Edit[] = [];
    for (const proposal of isSure ? best.proposals : []) {
      const { start, end, kind } = proposal.gap;
      const isTaken = kind !== 'clause' && edits.some((edit) => edit.start < end && edit.end > start);
      if (filling.length === 0 && !isTaken) filling = editsFor(shipped, turn, situation, proposal, edits);
    }
    edits.push(...filling);
    const { start, end, overt, kind } = best?.proposals[0]?.gap ?? slot.gaps[0]!;
    const isOpen = overt ? kind !== 'besides' : situation.edits.length + edits.length + ambiguous.length === 0;
    if (filling.length === 0 && isOpen && lacking >= SURELY_LACKING)
      ambiguous.push({ start, end, candidates: candidatesOf(turn, readings, lacking) });
  }
  // "Besides" closes the sentence, after any other addition at its end.
  return { edits: edits.sort((a, b) => Number(isExcepting(a)) - Number(isExcepting(b))), ambiguous };
}

function isExcepting({ replacement }: Edit): boolean {
  return replacement.startsWith(' besides ');
}
