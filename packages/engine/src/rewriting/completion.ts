import type { Edit } from 'anaphor/core';
import { fillGap, type PackedWeights } from 'anaphor/english';
import weights from '#models/completion';
import { prepositionCues, type Situation } from './completion-cues.js';
import { COMPLETE, type CompletionMeta, CompletionModel, PREPOSITIONS, UNKNOWN } from './completion-model.js';
import { contentWords, namingOf } from './naming.js';
import { type Proposal, propose } from './proposals.js';
import type { DecidedTurn, Rewrite } from './rewrite-turn.js';

/** The name and digest of the completion model's weights. */
export const completionIdentity: string = weights.identity;

/** A turn that is less likely than this to be complete is ambiguous, unless it can be completed. */
const LEAST_COMPLETE = 0.25;
/** A verb's preposition carries meaning, so a poor guess at it is worse than no completion. */
const LEAST_PREPOSITION = 0.35;

let shipped: CompletionModel | undefined;

function prepositionFor(model: CompletionModel, { focus }: Situation, { gap, supplier }: Proposal): string | null {
  if (gap.kind === 'same' || gap.kind === 'one' || gap.kind === 'besides') return '';
  if (gap.preposition !== '') return gap.preposition;
  const chances = model.weighPrepositions(prepositionCues(focus, gap, supplier));
  if (gap.kind !== 'predicate') chances[0] = 0;
  const best = Math.max(...chances);
  return best >= LEAST_PREPOSITION || gap.kind === 'noun' ? PREPOSITIONS[chances.indexOf(best)]! : null;
}

function editsFor(model: CompletionModel, turn: DecidedTurn, situation: Situation, proposal: Proposal): Edit[] {
  const { id, profile } = proposal.supplier.entity;
  const { sentence } = situation.focus;
  const draft = turn.drafts.find((each) => each.sentence === sentence)!;
  const naming = namingOf(turn.linker.nameOf(draft, id, Math.max(0, proposal.gap.mention)), profile);
  const said = new Set(contentWords(turn.text));
  if (naming === null || contentWords(naming.name).every((word) => said.has(word))) return [];
  const preposition = prepositionFor(model, situation, proposal);
  return preposition === null ? [] : fillGap(turn.text, sentence, proposal.gap, naming, preposition);
}

/** Restores what a follow-up leaves unsaid, if one entity is likely enough to be it. */
export function completeImplicit(turn: DecidedTurn, situation: Situation, threshold: number): Rewrite {
  const choice = propose(situation);
  if (!choice) return { edits: [], ambiguous: [] };
  shipped ??= CompletionModel.unpack(weights as PackedWeights<CompletionMeta>);
  const chances = shipped.weigh(choice);
  if (1 - chances[COMPLETE]! < threshold) return { edits: [], ambiguous: [] };
  const ranked = choice.proposals
    .map((proposal, i) => ({ proposal, chance: chances[UNKNOWN + 1 + i]! }))
    .sort((a, b) => b.chance - a.chance);
  // Where the entity goes matters less than which it is, so its chances add up over the gaps.
  const likeliest = ranked.filter(({ proposal }) => proposal.supplier === ranked[0]!.proposal.supplier);
  if (likeliest.reduce((sum, { chance }) => sum + chance, 0) >= threshold) {
    for (const { proposal, chance } of likeliest) {
      if (chance < likeliest[0]!.chance / 4) break;
      const edits = editsFor(shipped, turn, situation, proposal);
      if (edits.length > 0) return { edits, ambiguous: [] };
    }
  }
  if (chances[COMPLETE]! >= LEAST_COMPLETE || situation.edits.length > 0) return { edits: [], ambiguous: [] };
  const { start, end } = ranked[0]?.proposal.gap ?? choice.gaps[0]!;
  return { edits: [], ambiguous: [{ start, end }] };
}
