import type { AnalysedSentence, EntityId, ResolvedMention, SentenceDraft } from 'anaphor/core';
import { DETERMINED, lookUpWord, type Naming } from 'anaphor/english';
import { contentWords, namingOf } from './naming.js';
import type { DecidedTurn } from './rewrite-turn.js';

/** The base-10 logarithm of the number of bearers from which a first name identifies nobody. */
const COMMON_FIRST_NAME = 4;

/** Whether a name or description is short for what its entity is called: "Brandvold", "the film". */
function isShortFor(written: string, mention: ResolvedMention, { name, proper }: Naming): boolean {
  const own = contentWords(written);
  const full = contentWords(name);
  if (own.every((word) => full.includes(word))) return full.length > own.length;
  return mention.form === 'definite' && proper && own.length <= 2 && !own.some((word) => full.includes(word));
}

/** Whether a sentence is a command, or a request such as "Could you ...". */
function isOrder({ mood, tokens }: AnalysedSentence): boolean {
  const you = tokens.slice(0, 6).findIndex(({ lower }) => lower === 'you');
  return mood === 'command' || /^(?:can|could|will|would)$/.test(tokens[you - 1]?.lower ?? '');
}

/** Whether part of a name would do for a stranger: "Lovelace" would, and "Ada" or "King" only beside another name. */
function identifies({ mentions, mood }: AnalysedSentence, index: number): boolean {
  if (mood === 'fragment') return false;
  const { common, firstName } = lookUpWord(mentions[index]!.head);
  if (!common && firstName < COMMON_FIRST_NAME) return true;
  return mentions.slice(Math.max(0, index - 8), index + 8).filter(({ form }) => form === 'name').length > 1;
}

/** Whether a mention only points, and neither describes its referent nor says enough by what it holds. */
function isPointer({ sentence: { mentions, tokens } }: SentenceDraft, index: number): boolean {
  const { form, role, preposition, quoted, item, category } = mentions[index]!;
  if ((form !== 'name' && form !== 'definite') || quoted || item !== null || category === 'time') return false;
  if (role === 'predicate' || role === 'apposition' || role === 'vocative') return false;
  // "What was the play?" asks for the very name.
  if (
    form === 'definite' &&
    tokens.length <= 5 &&
    /^wh(?:at|o)$/.test(tokens[0]?.lower ?? '') &&
    tokens[1]?.relation === 'cop'
  )
    return false;
  if (role === 'modifier' && preposition === '') return false;
  return mentions[index + 1]?.parent !== index && mentions[index + 1]?.sameAs !== index;
}

/**
 * The name to put for a short description or partial name of something from an earlier turn, or null to leave it.
 * `named` holds the entities that the turn has named so far.
 */
export function fullerName(
  { before, text }: DecidedTurn,
  draft: SentenceDraft,
  index: number,
  named: ReadonlySet<EntityId>,
): Naming | null {
  const { sentence } = draft;
  const mention = draft.mentions[index]!;
  const { form, name, entity } = mention;
  const { label } = sentence.mentions[index]!;
  if (name === label || !isPointer(draft, index) || !before.known(entity!)) return null;
  const profile = draft.profile(entity!)!;
  if (profile.speaker !== null || (profile.owner !== null && named.has(profile.owner))) return null;
  const naming = namingOf(name, profile);
  if (!naming || !isShortFor(text.slice(mention.start, mention.end), mention, naming)) return null;
  // A command acts on what is at hand: "Tell Elaine" and "End the call" gain nothing from more words.
  if (form === 'name') return isOrder(sentence) || identifies(sentence, index) ? null : naming;
  if (naming.proper) return naming;
  if (isOrder(sentence)) return null;
  const lacksArticle = mention.number === 'singular' && /^\p{Ll}/u.test(naming.name) && !DETERMINED.test(naming.name);
  return lacksArticle ? { ...naming, name: `the ${naming.name}` } : naming;
}
