import { type AnalysedMention, aliasOf, type EntityId, type Profile, type SentenceDraft } from 'anaphor/core';
import { KIN_NAMES, lookUpWord, singular, wordSet } from 'anaphor/english';
import { type Candidate, candidates, type Link } from './candidates.js';
import { findByKind } from './kinds.js';
import { acronymOf } from './names.js';
import { clash } from './profiles.js';

const SYNONYMS = new Map<string, readonly string[]>(
  `film movie, photo picture photograph image pic, mother mom mum, father dad, child kid, bike bicycle, message text,
  song track, company firm, book novel, car vehicle, flat apartment, shop store, dog puppy, cat kitten, man guy,
  woman lady, phone smartphone, app application, grandmother grandma, grandfather grandpa, tv television, city capital`
    .split(',')
    .map((words) => words.trim().split(' '))
    .flatMap((words) => words.map((word): [string, string[]] => [word, words])),
);
const TERSE = 80;
const CONTRASTS = /\b(?:other|another|others|different|next|second|third|more|else)\b/i;
const NOT_MODIFIERS = wordSet('the a an this that these those of whole entire same said poor');

/** The singular noun that a description is built on. */
export function nounOf({ head, number }: AnalysedMention): string {
  return number === 'singular' ? head : singular(head);
}

/** The words that tell a description from others with its noun. */
function modifiersOf(label: string, head: string): string[] {
  if (label.length === head.length || (label.length === head.length + 4 && label.startsWith('the '))) return [];
  return label
    .toLowerCase()
    .split(' ')
    .filter((word) => word !== head && !NOT_MODIFIERS.has(word));
}

function isDescribedBy(profile: Profile, modifiers: readonly string[]): boolean {
  const words = modifiers.length > 0 ? profile.label.toLowerCase().split(' ') : modifiers;
  return modifiers.every((word) => words.includes(word) || profile.nouns.includes(word));
}

/** A description with what the search needs to know of it. */
interface Query {
  readonly mention: AnalysedMention;
  readonly modifiers: readonly string[];
  readonly owner: EntityId | null;
  /** Whether a phrase after the noun narrows it down: "the man in the hat". */
  readonly restricted: boolean;
  /** Whether the sentence is short enough to have dropped its articles. */
  readonly terse: boolean;
}

function definiteFit(
  { mention, modifiers, owner, restricted }: Query,
  { id, profile, sentences, turns }: Candidate,
): number {
  const described = isDescribedBy(profile, modifiers);
  const isNear = sentences <= 3 || turns <= 1;
  if (owner !== null) {
    if (id === owner) return 0;
    if (profile.owner === owner) return described || profile.proper || !profile.label.includes(' ') ? 0.88 : 0;
    if (profile.owner !== null || profile.proper || !described) return 0;
    // One speaker's "a parcel" or "Mum" is the other's "your parcel" or "your mum".
    if (KIN_NAMES.has(mention.head)) return turns <= 4 ? 0.8 : 0;
    return turns === 1 && mention.animacy !== 'animate' ? 0.6 : 0;
  }
  if (!described) return 0;
  if (modifiers.length > 0) return restricted ? 0.55 : 0.85;
  if (restricted) return 0;
  const isBare = profile.label.length <= mention.label.length;
  if (isNear) return isBare || profile.proper ? 0.85 : 0.78;
  return isBare ? 0.7 : 0.6;
}

/** Two uses of "heat pumps", or a question about "a heat pump" and its answer, are about one kind of thing. */
function genericFit(
  { mention, modifiers, restricted, terse }: Query,
  { profile, mention: earlier, turns, sentences }: Candidate,
): number {
  if (mention.form === 'bare' && modifiers.length === 0 && !restricted && mention.number === 'singular') {
    // Terse speech drops the article: "ring mum", "message sent".
    if (KIN_NAMES.has(mention.head)) return 0.8;
    const isCounted = earlier?.form === 'definite' || earlier?.form === 'indefinite';
    if (
      terse &&
      isCounted &&
      sentences > 0 &&
      turns <= 1 &&
      mention.parent === null &&
      !profile.proper &&
      mention.preposition === ''
    )
      return 0.7;
  }
  if (
    restricted ||
    profile.proper ||
    profile.owner !== null ||
    !earlier ||
    (sentences === 0 && mention.form !== 'bare')
  )
    return 0;
  if (aliasOf(profile.label) !== aliasOf(mention.label)) return 0;
  if (mention.form === 'bare' && (earlier.form === 'bare' || modifiers.length > 0)) return 0.68;
  if (mention.form === 'bare') return terse && (turns === 1 || turns === 2) ? 0.5 : 0;
  if (mention.category === 'time' || mention.category === 'quantity') return 0;
  if (earlier.form !== 'indefinite' || turns > 2) return 0;
  return modifiers.length > 0 || mention.role === 'subject' || turns > 0 ? 0.6 : 0;
}

/** A one-word name that the speaker has typed, or the tagger has read, as an ordinary word. */
function findUncapitalised(
  draft: SentenceDraft,
  { label, head, form }: AnalysedMention,
  words: string,
): Link | undefined {
  const isOneWord = label.length === head.length || (label.length === head.length + 4 && label.startsWith('the '));
  if (!isOneWord) return undefined;
  const acronym = acronymOf(label);
  const known = draft.state.recall(head) ?? (acronym ? draft.state.recall(acronym) : undefined);
  if (!known?.profile.proper) return undefined;
  const { common, firstName } = lookUpWord(head);
  // "The world" is not a song called World.
  if (common && form === 'definite' && !/^the /i.test(known.profile.label)) return undefined;
  if (known.profile.category !== 'person') return { id: known.id, probability: common ? 0.75 : 0.9 };
  const looksLikeName = firstName >= 3 || !common || words !== label;
  return form === 'bare' && looksLikeName ? { id: known.id, probability: 0.8 } : undefined;
}

/** "The red one" is the latest thing that was called red. */
function findByModifiers(draft: SentenceDraft, index: number): Link | undefined {
  const { form, label, head, number } = draft.sentence.mentions[index]!;
  const modifiers = modifiersOf(label, head);
  if (form !== 'definite' || modifiers.length === 0) return undefined;
  const [match] = candidates(
    draft,
    index,
    (profile) => !clash(profile.number, number) && isDescribedBy(profile, modifiers),
  );
  return match && match.turns <= 4 ? { id: match.id, probability: 0.8 } : undefined;
}

function withNoun(draft: SentenceDraft, index: number, noun: string): Candidate[] {
  const { form, number } = draft.sentence.mentions[index]!;
  const synonyms = form === 'definite' || KIN_NAMES.has(noun) ? SYNONYMS.get(noun) : undefined;
  return candidates(draft, index, ({ nouns, number: its }) => {
    for (let i = 0; i < nouns.length; i++)
      if (nouns[i] === noun || synonyms?.includes(nouns[i]!)) return !clash(its, number);
    return false;
  });
}

/** The entity that a description means, if it has come up before. `words` is its text, and `owner` its possessor. */
export function findDescribed(
  draft: SentenceDraft,
  index: number,
  words: string,
  owner: EntityId | null,
): Link | undefined {
  const mention = draft.sentence.mentions[index]!;
  const { form, head, label, number } = mention;
  if (form === 'quantified') return undefined;
  const named = owner === null && form !== 'indefinite' ? findUncapitalised(draft, mention, words) : undefined;
  if (named) return named;
  const noun = nounOf(mention);
  if (noun === 'one') return findByModifiers(draft, index);
  const found = withNoun(draft, index, noun);
  const mayBeName = form === 'definite' && owner === null && number === 'singular';
  if (found.length === 0 && !mayBeName) return undefined;
  if (CONTRASTS.test(words) && !/\bthe (?:other|next|second|third)\b/.test(label)) return undefined;

  const modifiers = modifiersOf(label, head);
  const restricted = !words.toLowerCase().endsWith(label.slice(label.lastIndexOf(' ') + 1).toLowerCase());
  const terse = draft.sentence.end - draft.sentence.start <= TERSE;
  const query: Query = { mention, modifiers, owner, restricted, terse };
  let best: Candidate | undefined;
  let probability = 0;
  for (const candidate of found) {
    const fit = form === 'definite' ? definiteFit(query, candidate) : genericFit(query, candidate);
    if (!best && fit > 0) [best, probability] = [candidate, fit];
    else if (best && fit > 0 && candidate.sentences === best.sentences) probability = Math.min(probability, 0.5);
  }
  const byKind = mayBeName && modifiers.length === 0 && !restricted ? findByKind(draft, index, noun, best) : undefined;
  if (byKind || !best) return byKind;
  // "That album" can hardly be a new one.
  const isPointedAt = probability > 0.5 && /^th(?:at|is|ese|ose) /i.test(words);
  return { id: best.id, probability: isPointedAt ? Math.max(probability, 0.85) : probability };
}
