import { createEngine } from 'anaphor';
import type { State, TurnEvent } from 'anaphor/core';
import type { Gap } from 'anaphor/english';
import { prepositionCues, type Situation } from '../../packages/engine/src/rewriting/completion-cues.js';
import { type Choices, COMPLETE, PREPOSITIONS, UNKNOWN } from '../../packages/engine/src/rewriting/completion-model.js';
import {
  glanceAt,
  type Proposal,
  propose,
  type Slot,
  situationOf,
} from '../../packages/engine/src/rewriting/proposals.js';
import { readTurn } from '../../packages/engine/src/turn-input.js';
import { type Change, changesOf, excepts, fills, replacesPronoun, respells, stems } from './alignment.js';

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
  const decided = readTurn({ speaker, text }, before).utterance.sentences.map((sentence, i) => ({
    sentence,
    mentions: sentences[i]!.mentions,
  }));
  return situationOf(
    before,
    speaker,
    decided,
    edits.filter(({ reason }) => reason === 'reference'),
  );
}

function prepositionOf({ added }: Change): number {
  return (PREPOSITIONS as readonly string[]).indexOf(added[0]!);
}

function isFilled(gap: Gap, change: Change): boolean {
  return fills(change, gap, prepositionOf(change) > 0);
}

/** How many more of a proposal's words are right than wrong, if it is to bring about a change. Zero if it cannot. */
function gainOf({ gap, supplier }: Proposal, change: Change, said: ReadonlySet<string>): number {
  const { label, proper, nouns } = supplier.entity.profile;
  const words = stems(gap.kind === 'one' && !proper ? (nouns[0] ?? label) : label).filter((word) => !said.has(word));
  const added = stems(change.added.join(' '));
  const right = words.filter((word) => added.includes(word)).length;
  // "Besides Ada's tour" sets the tour apart, and only mentions Ada.
  const isExcepted =
    excepts(change) && right * 2 > added.length && change.added[change.added.indexOf(words.at(-1)!) + 1] !== 's';
  const floats = proper && !isExcepted && !gap.overt && gap.kind !== 'same' && gap.kind !== 'kind';
  const fits = gap.kind === 'besides' ? isExcepted : floats || isFilled(gap, change);
  return fits && right > 0 ? 2 * right - words.length + 0.5 : 0;
}

function learnSlot(
  situation: Situation,
  slot: Slot,
  changes: readonly Change[],
  said: ReadonlySet<string>,
  weight: number,
  examples: Examples,
): void {
  const matches = slot.proposals.flatMap((proposal, i) =>
    changes.map((change) => ({ proposal, change, option: UNKNOWN + 1 + i, gain: gainOf(proposal, change, said) })),
  );
  const gain = Math.max(0, ...matches.map((each) => each.gain));
  const named = matches.filter((each) => each.gain > 0 && each.gain >= gain - 1);
  const placed = named.filter(({ change, proposal }) => isFilled(proposal.gap, change));
  const right = [...new Set((placed.length > 0 ? placed : named).map(({ option }) => option))];
  if (right.length === 0)
    right.push(changes.some((change) => slot.gaps[0]!.overt || !excepts(change)) ? UNKNOWN : COMPLETE);
  examples.choices.push({ parts: slot.parts, options: slot.options, weight, right });
  for (const {
    change,
    proposal: { gap, supplier },
  } of placed) {
    if (gap.kind !== 'there' && (gap.overt || gap.kind === 'same' || gap.kind === 'kind' || change.after !== gap.end))
      continue;
    const features = prepositionCues(situation.focus, gap, supplier);
    examples.prepositions.push({ features, right: Math.max(0, prepositionOf(change)) });
  }
}

function learn(situation: Situation, text: string, rewrite: string, weight: number, examples: Examples): void {
  const said = new Set(stems([text, ...situation.edits.map(({ replacement }) => replacement)].join(' ')));
  let changes = changesOf(text, rewrite).filter(
    (change) =>
      !replacesPronoun(change) && !respells(change) && stems(change.added.join(' ')).some((word) => !said.has(word)),
  );
  const glance = glanceAt(situation);
  if (!glance) return;
  examples.choices.push({
    parts: glance.parts,
    options: glance.options,
    weight,
    right: [changes.length > 0 ? UNKNOWN : COMPLETE],
  });
  for (const slot of propose(situation, glance)) {
    const gap = slot.gaps[0]!;
    const own = gap.overt ? changes.filter((change) => isFilled(gap, change)) : changes;
    learnSlot(situation, slot, own, said, weight, examples);
    if (gap.kind !== 'besides') changes = changes.filter((change) => !own.includes(change));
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
