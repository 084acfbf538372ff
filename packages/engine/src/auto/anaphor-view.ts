import {
  type AnalysedMention,
  type AnalysedSentence,
  type EntityId,
  isAnaphor,
  type Mention,
  type RecentTurn,
  type ResolvedMention,
  type Scope,
  type Token,
} from 'anaphor/core';
import { slotOf, stemOf } from './affinity.js';

/** Anaphors that can stand for the same things. "He" and "she" are one kind, so no cue can favour a gender. */
export type AnaphorKind = 'he or she' | 'it' | 'they' | 'that' | 'those' | 'that one';

export function kindOf({ form, head, number, gender }: Mention): AnaphorKind {
  if (form === 'demonstrative') return head.startsWith('one') ? 'that one' : number === 'plural' ? 'those' : 'that';
  if (gender === 'masculine' || gender === 'feminine') return 'he or she';
  return number === 'plural' ? 'they' : 'it';
}

/** Whether two anaphors are forms of one word, as "he" and "his" are. */
export function areAlike(a: Mention, b: Mention): boolean {
  return a.gender === b.gender && kindOf(a) === kindOf(b);
}

/** What the cues need to know of an anaphor, worked out once for all its candidates. */
export interface AnaphorView {
  readonly scope: Scope;
  readonly index: number;
  readonly mention: AnalysedMention;
  readonly kind: AnaphorKind;
  readonly tokens: readonly Token[];
  /** The indices of its token and of that token's ancestors, upward. Empty without a tree. */
  readonly path: readonly number[];
  /** The entity that is the subject, said or understood, of each clause around it, from the innermost. */
  readonly subjects: readonly (EntityId | null)[];
  /** The governor's stem and the anaphor's place under it, such as "play object". */
  readonly slot: string;
  readonly stem: string;
  /** The latest earlier anaphor of the same word. */
  readonly precedent: ResolvedMention | undefined;
  readonly precedentSentencesBack: number;
  /** This speaker's last few turns, the latest first, and the latest turn of another. */
  readonly ownTurns: readonly RecentTurn[];
  readonly otherTurn: RecentTurn | undefined;
  /** The end of this speaker's last turn, in lower case. */
  readonly ownWords: string;
  /** Whether this is talk rather than prose: there is another speaker, or a run of short requests. */
  readonly conversational: boolean;
}

const SHORT_TURN = 160;

export function asks({ mood }: AnalysedSentence): boolean {
  return mood === 'question' || mood === 'command';
}

function latestAlike(
  mentions: readonly ResolvedMention[],
  before: number,
  anaphor: Mention,
): ResolvedMention | undefined {
  for (let i = before - 1; i >= 0; i--)
    if (isAnaphor(mentions[i]!) && areAlike(mentions[i]!, anaphor)) return mentions[i];
  return undefined;
}

function subjectsAround({ sentence, mentions }: Scope, index: number, path: readonly number[]): (EntityId | null)[] {
  const { tokens } = sentence;
  const subjects: (EntityId | null)[] = [];
  for (let step = 1; step < path.length; step++) {
    const predicate = path[step]!;
    let subject = sentence.mentions.findIndex(
      ({ role, token }) => role === 'subject' && token !== null && tokens[token]!.head === predicate,
    );
    // In "the man who sold his car", the noun above the clause stands for its subject.
    if (subject < 0 && tokens[predicate]!.relation.startsWith('acl'))
      subject = sentence.mentions.findIndex(({ token }) => token === tokens[predicate]!.head);
    if (subject >= 0 && subject !== index) subjects.push(mentions[subject]!.entity);
  }
  return subjects;
}

export function viewAnaphor(scope: Scope, index: number): AnaphorView {
  const { state, sentence, speaker } = scope;
  const mention = sentence.mentions[index]!;
  const { tokens } = sentence;
  const path: number[] = [];
  for (let at = mention.token ?? -1; at >= 0; at = tokens[at]!.head) path.push(at);

  let precedent = latestAlike(scope.mentions, index, mention);
  let back = 0;
  for (; !precedent && back < state.recentSentences.length; back++) {
    const { mentions } = state.recentSentences[back]!;
    precedent = latestAlike(mentions, mentions.length, mention);
  }
  const stem = stemOf(mention.governor);
  const ownTurns: RecentTurn[] = [];
  let otherTurn: RecentTurn | undefined;
  for (let i = 0; i < state.recentTurns.length; i++) {
    const turn = state.recentTurns[i]!;
    if (turn.speaker === speaker) ownTurns.push(turn);
    else otherTurn ??= turn;
  }
  return {
    scope,
    index,
    mention,
    kind: kindOf(mention),
    tokens,
    path,
    subjects: subjectsAround(scope, index, path),
    slot: slotOf(mention),
    stem,
    precedent,
    precedentSentencesBack: back,
    ownTurns,
    otherTurn,
    ownWords: ownTurns[0]?.text.slice(-SHORT_TURN).toLowerCase() ?? '',
    conversational:
      otherTurn !== undefined ||
      (ownTurns.length > 0 &&
        (asks(sentence) || ownTurns.every(({ text }) => text.length < SHORT_TURN)) &&
        !mention.quoted),
  };
}
