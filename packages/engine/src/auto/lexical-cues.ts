import type { Exclusion, Profile } from 'anaphor/core';
import { lookUpWord } from 'anaphor/english';
import { affinity, slotOf, stemOf } from './affinity.js';
import type { AnaphorView } from './anaphor-view.js';
import type { Candidate } from './candidates.js';
import { type Evidence, grade } from './evidence.js';

function genderFit({ mention }: AnaphorView, { gender, guessed }: Profile): string {
  if (gender === 'unknown' || gender === 'neuter' || gender === 'epicene') return gender;
  if (mention.gender !== 'masculine' && mention.gender !== 'feminine') return 'personal';
  if (gender !== mention.gender) return 'probably the other';
  return guessed ? 'probably the same' : 'the same';
}

function noteName(evidence: Evidence, view: AnaphorView, label: string): void {
  const words = label.toLowerCase().split(' ');
  const first = lookUpWord(words[0]!);
  const last = words.length > 1 ? lookUpWord(words.at(-1)!) : first;
  evidence.note('words in the name', Math.min(words.length, 4));
  evidence.flag('ends in a surname', last.surname);
  evidence.note('fame as a first name', Math.round(first.firstName));
  evidence.note(
    "kind of the name's last word",
    last.common && !last.proper ? last.category : `name of ${last.nameCategory}`,
  );
  if (view.kind === 'he or she' && first.firstName > 0) {
    evidence.note(
      'first name fits',
      grade(view.mention.gender === 'feminine' ? first.femaleShare : 1 - first.femaleShare, 4),
    );
  }
  noteUsage(evidence, view, last);
}

function noteUsage(evidence: Evidence, { kind }: AnaphorView, facts: ReturnType<typeof lookUpWord>): void {
  if (facts.evidence === 0) return;
  const share =
    kind === 'he or she' ? facts.personShare : kind === 'they' || kind === 'those' ? facts.theyShare : facts.itShare;
  evidence.note('takes this pronoun', grade(share, 5));
}

function clashCue({ mention }: AnaphorView, { proper, animacy }: Profile, clash: Exclusion): string {
  if (clash === 'binding') return mention.form === 'reflexive' ? 'for a reflexive, seems to fail' : 'seems to fail';
  if (proper) return 'a name that disagrees in';
  return animacy === 'animate' ? 'a being that disagrees in' : 'a thing that disagrees in';
}

/** Whether such things usually stand where the anaphor does. */
export function noteAffinity(
  evidence: Evidence,
  { slot, kind }: AnaphorView,
  { profile }: Candidate,
  table: Uint16Array,
): void {
  if (kind === 'he or she') return;
  const ofKind = affinity(table, slot, profile.category.toUpperCase());
  if (ofKind > 0) evidence.note('its kind suits the verb, from 1 to 7', ofKind);
  const noun = profile.nouns.at(-1);
  const ofNoun = noun === undefined ? 0 : affinity(table, slot, noun);
  if (ofNoun > 0) evidence.note('its noun suits the verb, from 1 to 7', ofNoun);
}

/** What the candidate is, and how well that suits the anaphor and the words around it. */
export function noteFit(evidence: Evidence, view: AnaphorView, { id, profile, mention, clash }: Candidate): void {
  const { category, nouns, proper } = profile;
  const noun = nouns.at(-1);
  evidence.note('gender', genderFit(view, profile));
  evidence.note('number', profile.number);
  evidence.note(profile.guessed ? 'likely animacy' : 'animacy', profile.animacy);
  evidence.note('kind', category);
  evidence.pair('anaphor and kind', view.kind, `${category} ${proper} ${profile.number}`);
  if (clash) evidence.note(clashCue(view, profile, clash), clash);
  evidence.flag('is a group', profile.members.length > 0);
  evidence.flag('has an owner', profile.owner !== null);
  if (profile.speaker !== null)
    evidence.note('is a speaker', profile.speaker === view.scope.speaker ? 'this one' : 'another');
  if (proper) noteName(evidence, view, profile.label);

  evidence.pair('place and kind', view.slot, category);
  if (noun !== undefined) {
    if (!proper) noteUsage(evidence, view, lookUpWord(noun));
    // A noun that carries a gender gets no weight of its own, so "he" and "she" stay alike.
    const word = profile.animacy === 'animate' && view.kind === 'he or she' ? 'person' : noun;
    evidence.pair('place and its noun', view.slot, word);
    evidence.pair('anaphor and noun', view.kind, word);
    evidence.flag('is the noun that governs the anaphor', stemOf(noun) === view.stem);
    evidence.flag(
      'its noun is used here for something else',
      view.scope.mentions.some(
        ({ head, entity }) => entity !== id && head.length - noun.length < 3 && head.startsWith(noun),
      ),
    );
  }
  const stem = stemOf(mention.governor);
  evidence.flag('had the same governor', stem === view.stem && stem !== '');
  evidence.pair('its governor and the place', slotOf(mention), view.slot);
}
