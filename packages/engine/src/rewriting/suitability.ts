import type { AnalysedMention, AnalysedSentence, Entity, Profile } from 'anaphor/core';
import { type Gap, nounUse, singular } from 'anaphor/english';
import type { Supplier } from './suppliers.js';

function isPlace({ profile: { category, proper, animacy, label }, lastNominal }: Entity): boolean {
  if (animacy === 'animate') return false;
  if (category === 'place' || (proper && (category === 'organisation' || category === 'unknown'))) return true;
  return /^(?:in|at|on)$/.test(lastNominal?.preposition ?? '') && (proper || label.startsWith('the '));
}

/** What is still being looked for, as in "Find me a bakery", has no address yet. */
function isWanted({ profile, lastMention: { form, governor } }: Entity): boolean {
  return (
    !profile.proper && form === 'indefinite' && /^(?:find|want|need|suggest|recommend|looking|like)$/.test(governor)
  );
}

/** Whether a description such as "this song" could stand for an entity. */
function couldBe({ head, animacy, number, category }: AnalysedMention, profile: Profile): boolean {
  if (profile.nouns.includes(singular(head))) return number !== 'plural' || profile.number !== 'singular';
  if (!profile.proper || (number === 'plural' && profile.number === 'singular')) return false;
  const { nounClass } = nounUse(head);
  const isNameable = nounClass === 'work' || nounClass === 'occasion' || (nounClass === 'free' && category !== 'time');
  return (
    (isNameable || head === 'place') &&
    (animacy === 'unknown' || profile.animacy === 'unknown' || animacy === profile.animacy)
  );
}

/** Whether an entity could fill a gap at all. What this rules out, no weights can bring back. */
export function suits(
  { kind, mention, token, end }: Gap,
  sentence: AnalysedSentence,
  { entity, own: raised, others }: Supplier,
): boolean {
  const { profile } = entity;
  if (kind === 'one') {
    const isTitle = sentence.tokens[token + 1]?.lower === 'by' && profile.animacy !== 'animate';
    return (isTitle || !profile.proper) && profile.members.length === 0;
  }
  if (kind === 'besides') return (others & 1) === 1;
  if (kind === 'there') return isPlace(entity);
  // Where no word calls for it, an addition must be a name or the speaker's own topic.
  if (kind === 'clause' && !profile.proper)
    return raised !== 0 && sentence.tokens.find((each) => each.end === end)?.upos !== 'NOUN';
  const own = sentence.mentions[mention];
  if (!own) return true;
  const sharesNoun = profile.nouns[0] === singular(own.head);
  if (kind === 'kind') return sharesNoun && !profile.proper;
  const isIdea = own.category === 'communication' || own.category === 'abstract';
  if (kind === 'noun' && isIdea && profile.category === 'place' && nounUse(own.head).nounClass === 'free') return false;
  if (kind === 'noun' && nounUse(own.head).nounClass === 'detail' && isWanted(entity)) return false;
  if (kind === 'noun')
    return !sharesNoun && (profile.proper || own.form === 'definite' || nounUse(own.head).nounClass !== 'free');
  return (sharesNoun || sentence.tokens[token]!.end === end) && couldBe(own, profile);
}
