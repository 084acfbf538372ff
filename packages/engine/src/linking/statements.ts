import { type Gender, isAnaphor, type SentenceDraft } from 'anaphor/core';

import { LOOK_BACK } from './candidates.js';
import { clash, isFigurative, LIKELY, NONE, revise, update, withFacts, withMention } from './profiles.js';
import { relink } from './relink.js';

const COPULA = /^(?:is|'s|was|am|'m|m|s|are|'re|were|be|been|became|becomes?|remains?)$/;
const DENIAL = /\b(?:not|no|never|like)\b|n['’]t\b/i;
const STATED_PRONOUNS = /\b(he|she|they) ?\/ ?(?:him|his|her|hers|them|their|theirs|they)\b/gi;
const GENDER_OF = new Map<string, Gender>([
  ['he', 'masculine'],
  ['she', 'feminine'],
  ['they', 'epicene'],
]);

/** The index of the subject that a predicate is asserted of, as in "Clara is a novelist", or -1. */
function subjectOf({ sentence }: SentenceDraft, index: number, text: string): number {
  const predicate = sentence.mentions[index]!;
  if (predicate.role !== 'predicate' || sentence.mood === 'question' || !COPULA.test(predicate.governor)) return -1;
  if (predicate.form === 'quantified') return -1;
  for (let i = index - 1; i >= 0 && i >= index - LOOK_BACK; i--) {
    const subject = sentence.mentions[i]!;
    if (subject.role !== 'subject' || (predicate.token !== null && subject.clause !== predicate.token)) continue;
    return subject.expletive || DENIAL.test(text.slice(Math.max(subject.end, predicate.start - 16), predicate.start))
      ? -1
      : i;
  }
  return -1;
}

/** The index of the mention whose bearer a name is given as: "my name is X", "I'm X", "the capital is X". Or -1. */
export function bearerOf(draft: SentenceDraft, index: number, text: string): number {
  const { mentions } = draft.sentence;
  const name = mentions[index]!;
  const previous = index > 0 ? mentions[index - 1] : undefined;
  if (
    previous?.head === 'me' &&
    previous.governor === 'call' &&
    previous.end + 1 === name.start &&
    name.category === 'person'
  )
    return index - 1;
  const at = subjectOf(draft, index, text);
  if (at < 0) return -1;
  const subject = mentions[at]!;
  if (subject.head === 'name')
    return mentions[at + 1]?.role === 'possessor' && mentions[at + 1]!.parent === at ? at + 1 : -1;
  if (subject.person !== 3)
    return subject.number !== 'plural' && name.category === 'person' && !subject.quoted ? at : -1;
  if (isFigurative(name, subject.animacy, subject.head) && subject.category !== 'place') return -1;
  return subject.form === 'definite' &&
    subject.number === 'singular' &&
    subject.category !== 'abstract' &&
    subject.category !== 'communication'
    ? at
    : -1;
}

/** "Clara is a novelist" makes Clara the one that "the novelist" means. The predicate keeps an entity of its own. */
export function readPredicate(draft: SentenceDraft, index: number, text: string): void {
  const at = subjectOf(draft, index, text);
  if (at < 0) return;
  const subject = draft.mentions[at];
  const predicate = draft.mentions[index]!;
  const own = predicate.entity;
  if (!subject?.entity || subject.probability < LIKELY || own === null || own === subject.entity) return;
  const [profile, said] = [draft.profile(subject.entity)!, draft.profile(own)!];
  const [noun] = said.nouns;
  if (noun === undefined || said.proper || predicate.form === 'group' || isAnaphor(predicate)) return;
  if (profile.speaker !== null || isFigurative(profile, said.animacy, noun)) return;
  if (!profile.proper && (clash(profile.animacy, said.animacy) || clash(profile.number, said.number))) return;
  const informed = withFacts(profile, said);
  draft.describe(
    subject.entity,
    profile.proper ? revise(informed, { owner: said.owner }) : revise(profile, { nouns: informed.nouns }),
  );
  if (!draft.state.known(own)) draft.describe(own, revise(said, { nouns: NONE }));
}

/** "Her name is Anna" names whoever "her" has turned out to be. */
export function nameBearer(draft: SentenceDraft, index: number, text: string): void {
  const at = bearerOf(draft, index, text);
  if (at < 0) return;
  const bearer = draft.mentions[at];
  const own = draft.mentions[index]!.entity!;
  if (!bearer?.entity || !isAnaphor(bearer) || draft.profile(bearer.entity)!.proper || draft.state.known(own)) return;
  update(draft, bearer.entity, (old) => withMention(old, draft.profile(own)!));
  relink(draft, index, bearer.entity, bearer.probability);
}

/** Follows "Rowan (they/them)" and "my pronouns are she/her", for whoever has been linked so far. */
export function readStatedPronouns(draft: SentenceDraft, text: string): void {
  const { start, end, mentions, mood } = draft.sentence;
  const words = text.slice(start, end);
  if (mood === 'question' || !words.includes('/')) return;
  let before = 0;
  for (const match of words.matchAll(STATED_PRONOUNS)) {
    while (before < mentions.length && mentions[before]!.start < start + match.index) before++;
    for (let i = before - 1; i >= 0 && i >= before - LOOK_BACK; i--) {
      const { animacy, form, number } = mentions[i]!;
      if (number === 'plural' || !(animacy === 'animate' || (form === 'name' && mentions[i]!.preposition === '')))
        continue;
      const id = draft.mentions[i]!.entity;
      const gender = GENDER_OF.get(match[1]!.toLowerCase())!;
      if (id !== null)
        update(draft, id, (old) =>
          revise(old, { number: 'singular', gender, animacy: 'animate', category: 'person', guessed: false }),
        );
      break;
    }
  }
}
