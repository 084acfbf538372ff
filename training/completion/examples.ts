import { createEngine } from 'anaphor';
import type { State, TurnEvent } from 'anaphor/core';
import { analyse, kindOf } from 'anaphor/english';
import { prepositionCues, type Situation } from '../../packages/engine/src/rewriting/completion-cues.js';
import { type Choices, COMPLETE, PREPOSITIONS, UNKNOWN } from '../../packages/engine/src/rewriting/completion-model.js';
import { type Proposal, propose, situationOf } from '../../packages/engine/src/rewriting/proposals.js';
import { type Change, changesOf, excepts, fills, replacesPronoun, stems } from './alignment.js';

/** A turn, with a rewrite that stands alone if it is one to learn from. */
export interface Turn {
  readonly speaker: string;
  readonly text: string;
  readonly rewrite?: string;
}

/** A choice between completions, and the options that agree with the rewrite. */
export interface Example extends Choices {
  readonly right: readonly number[];
  readonly weight: number;
}

/** A gap and its filler, and the index of the preposition that joined them. */
export interface PrepositionExample {
  readonly features: readonly number[];
  readonly right: number;
}

/** All that there is to learn from. */
export interface Examples {
  readonly choices: Example[];
  readonly prepositions: PrepositionExample[];
}

const engine = createEngine();

function situationAt(before: State, { speaker, text, sentences, edits }: TurnEvent): Situation | null {
  const decided = analyse(text).sentences.map((sentence, i) => ({ sentence, mentions: sentences[i]!.mentions }));
  return situationOf(
    before,
    speaker,
    decided,
    edits.filter(({ reason }) => reason === 'reference'),
  );
}

function prepositionOf({ added }: Change): number {
  return PREPOSITIONS.findIndex((preposition) => preposition === added[0]);
}

/** The change that brings in a proposal's words, and how many more of them are right than wrong. */
function match(
  { gap, supplier }: Proposal,
  changes: readonly Change[],
  said: ReadonlySet<string>,
): { change?: Change; gain: number } {
  const { label } = supplier.entity.profile;
  const words = stems(gap.kind === 'one' ? kindOf(label, false, false) : label).filter((word) => !said.has(word));
  let best: { change?: Change; gain: number } = { gain: 0 };
  for (const change of changes) {
    const added = stems(change.added.join(' '));
    const right = words.filter((word) => added.includes(word)).length;
    const gain = right > 0 ? 2 * right - words.length + 0.5 : 0;
    const attaches = excepts(change) ? gap.kind === 'besides' : /^(?:noun|predicate|clause)$/.test(gap.kind);
    if (gain > best.gain && (attaches || fills(change, gap, prepositionOf(change) > 0))) best = { change, gain };
  }
  return best;
}

function learn(situation: Situation, text: string, rewrite: string, weight: number, examples: Examples): void {
  const choice = propose(situation);
  if (!choice) return;
  const said = new Set(stems([text, ...situation.edits.map(({ replacement }) => replacement)].join(' ')));
  const changes = changesOf(text, rewrite).filter(
    (change) => !replacesPronoun(change) && stems(change.added.join(' ')).some((word) => !said.has(word)),
  );
  const matches = choice.proposals.map((proposal, i) => ({
    proposal,
    option: UNKNOWN + 1 + i,
    ...match(proposal, changes, said),
  }));
  const gain = Math.max(0, ...matches.map((each) => each.gain));
  const named = matches.filter((each) => each.change && each.gain >= gain - 1);
  const placed = named.filter(({ change, proposal }) => fills(change!, proposal.gap, prepositionOf(change!) > 0));
  const right = (placed.length > 0 ? placed : named).map(({ option }) => option);
  const { parts, options } = choice;
  examples.choices.push({
    parts,
    options,
    weight,
    right: right.length > 0 ? right : [changes.length > 0 ? UNKNOWN : COMPLETE],
  });
  for (const { change, proposal } of placed) {
    const { gap, supplier } = proposal;
    const isWorded =
      gap.kind === 'there' || (/^(?:noun|predicate|clause)$/.test(gap.kind) && change!.after === gap.end);
    if (!isWorded) continue;
    const features = prepositionCues(situation.focus, gap, supplier);
    examples.prepositions.push({ features, right: Math.max(0, prepositionOf(change!)) });
  }
}

/** Runs the engine through dialogues, so that the model learns from the very states, right or wrong, that it will meet. */
export function collect(dialogues: readonly (readonly Turn[])[], weight: number, examples: Examples): void {
  for (const turns of dialogues) {
    let state = engine.initial;
    for (const { speaker, text, rewrite } of turns) {
      const { event, state: next } = engine.decide(state, { speaker, text });
      const situation = rewrite === undefined ? null : situationAt(state, event);
      if (situation) learn(situation, text, rewrite!, weight, examples);
      state = next;
    }
  }
}
