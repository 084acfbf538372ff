import {
  applySentence,
  type Decision,
  type Explanation,
  finishTurn,
  isAnaphor,
  type KnownEntity,
  type Referent,
  type ResolvedSentence,
  SentenceDraft,
  type SentenceObserver,
  type Span,
  type State,
  type TurnEvent,
} from 'anaphor/core';
import { freeze } from 'immer';
import { mentionDepths } from './classical.js';
import { TurnLinker } from './linking/turn-linker.js';
import { rewriteTurn } from './rewriting/rewrite-turn.js';
import type { Settings } from './settings.js';
import type { AnalysedTurn } from './turn-input.js';

const MOST_ALTERNATIVES = 3;
const LEAST_ALTERNATIVE = 0.02;
const NONE: readonly never[] = Object.freeze([]);

/** Why one anaphor was resolved as it was. */
export interface MentionExplanation extends Span, Explanation {
  readonly text: string;
  readonly resolver: string;
  /** The chosen entity, or null for "nothing". */
  readonly entity: string | null;
  /** Each candidate's name, index for index. */
  readonly names: readonly (string | null)[];
}

/** What else to do while deciding. */
export interface DecideOptions {
  /** Whether to give the reasons for each anaphor. */
  readonly explain?: boolean | undefined;
  readonly observe?: SentenceObserver | undefined;
  /** A mention whose referent is known, and is not to be judged. Null is "nothing". */
  readonly pinned?: (Span & { readonly entity: KnownEntity | null }) | undefined;
}

/** A decided turn. */
export interface Outcome {
  readonly event: TurnEvent;
  /** The state after the event: just what `evolve` gives. */
  readonly state: State;
  /** Empty unless they were asked for. */
  readonly explanations: readonly MentionExplanation[];
}

function record(decision: Decision, draft: SentenceDraft, index: number, linker: TurnLinker): void {
  const alternatives: Referent[] = [];
  for (const { entity, probability } of decision.alternatives) {
    if (probability < LEAST_ALTERNATIVE || alternatives.length === MOST_ALTERNATIVES) break;
    const name = entity === null ? null : linker.nameOf(draft, entity);
    alternatives.push({ entity, name, probability: Math.round(probability * 1e4) / 1e4 });
  }
  const entity = decision.members ? linker.group(draft, decision.members) : decision.entity;
  draft.link(index, entity, decision.probability, alternatives.length > 0 ? alternatives : undefined);
  linker.learnFromAnaphor(draft, index);
}

function frozen<Item>(items: readonly Item[]): readonly Item[] {
  return items.length === 0 ? NONE : freeze(items, true);
}

/** Judges one turn. It sees the state and the turn, and nothing else. */
export function decide(
  settings: Settings,
  before: State,
  { speaker, utterance }: AnalysedTurn,
  options: DecideOptions = {},
): Outcome {
  const { resolver } = settings;
  const { explain = false, observe, pinned } = options;
  const { text } = utterance;
  const linker = new TurnLinker(before, speaker, utterance);
  const drafts: SentenceDraft[] = [];
  const sentences: ResolvedSentence[] = [];
  const explanations: MentionExplanation[] = [];
  let state = before;

  for (const sentence of utterance.sentences) {
    const draft = new SentenceDraft(state, speaker, sentence, mentionDepths(sentence));
    linker.linkNominals(draft);
    sentence.mentions.forEach((mention, index) => {
      if (pinned?.start === mention.start && pinned.end === mention.end) {
        if (pinned.entity) draft.describe(pinned.entity.id, pinned.entity.profile);
        draft.link(index, pinned.entity?.id ?? null, 1);
        return;
      }
      if (!isAnaphor(mention) || draft.mentions[index]!.entity !== null) return;
      const decision = resolver.resolve(draft, index, explain);
      record(decision, draft, index, linker);
      if (!decision.explanation) return;
      const { start, end, entity } = draft.mentions[index]!;
      const names = decision.explanation.candidates.map((each) => each.entity && linker.nameOf(draft, each.entity));
      explanations.push({
        start,
        end,
        text: text.slice(start, end),
        resolver: resolver.name,
        entity,
        ...decision.explanation,
        names,
      });
    });
    linker.completeSentence(draft);
    const resolved = draft.finish((id) => linker.nameOf(draft, id));
    drafts.push(draft);
    sentences.push(resolved);
    state = applySentence(state, resolved, speaker);
    observe?.(state);
  }

  const { edits, ambiguous } = rewriteTurn({ before, speaker, text, drafts, linker }, settings);
  const event: TurnEvent = Object.freeze({
    type: 'turn',
    turn: before.turnCount,
    speaker,
    text,
    sentences: Object.freeze(sentences),
    list: frozen(linker.shownList()),
    edits: frozen(edits),
    ambiguous: frozen(ambiguous),
    model: settings.model,
  });
  return { event, state: finishTurn(state, event), explanations };
}
