import type { AnalysedMention, AnalysedSentence, Edit, Token } from 'anaphor/core';
import { PRONOUNS } from '../lexicon/pronouns.js';
import { spelledOut } from './contractions.js';
import { lacksVerb, tagAt, tokenRange, wordAt } from './token-range.js';
import { agreementEdits } from './verb-agreement.js';
import { capitalised, casedLike, DETERMINED, type Naming, possessiveOf } from './wording.js';

const PARTITIVE = /^(?:all|any|each|either|neither|none|one|some|most|many|few|several|which|both|two|three|four|\d+)$/;
const TAKES_CLAUSE = /^(?:think|thought|guess|know|hope|believe|suppose|says?|said|heard?|means?|seems|bet)$/;
const POSTMODIFIED = / (?:of|in|on|at|for|from|with|to|by|about) /;
/** Before a name of more words than this, a particle moves up to its verb. */
const LONGEST_BEFORE_PARTICLE = 4;

/** A mention among its sentence's words. */
interface Place {
  readonly text: string;
  readonly sentence: AnalysedSentence;
  readonly tokens: readonly Token[];
  readonly mention: AnalysedMention;
  readonly first: number;
  readonly last: number;
}

/** Replaces a stretch, and keeps the capital of one that opens the sentence. */
function replace({ text, sentence }: Place, start: number, end: number, words: string): Edit {
  const opens = start - sentence.start < 12 && !/\p{L}/u.test(text.slice(sentence.start, start));
  const replacement = opens && text[start] !== text[start]!.toLowerCase() ? capitalised(words) : words;
  return { start, end, replacement, reason: 'reference' };
}

function namePossessor(place: Place, naming: Naming): Edit[] {
  const { text, sentence, tokens, mention, last } = place;
  const owned = mention.parent === null ? undefined : sentence.mentions[mention.parent];
  // "The causes of the fall of Rome" reads better than "the fall of Rome's causes".
  if (owned && !naming.proper && POSTMODIFIED.test(naming.name) && wordAt(tokens, last + 1) !== 'own') {
    if (owned.token !== null && tokens[owned.token]?.end === owned.end) {
      return [
        replace(place, mention.start, mention.end, 'the'),
        { start: owned.end, end: owned.end, replacement: ` of ${naming.name}`, reason: 'reference' },
      ];
    }
  }
  const apostrophe = text.slice(Math.max(0, mention.start - 200), mention.end + 200).includes('’') ? '’' : "'";
  return [replace(place, mention.start, mention.end, possessiveOf(naming, apostrophe))];
}

function nameSubject(place: Place, naming: Naming): Edit[] {
  const { tokens, mention, first, last } = place;
  const edits = [replace(place, mention.start, mention.end, naming.name)];
  if (first < 0) return edits;
  const verb = spelledOut(tokens, last, naming.plural);
  if (verb) {
    const { start, end } = tokens[last + 1]!;
    edits.push({ start, end, replacement: ` ${verb}`, reason: 'agreement' });
  }
  const agreesAlready = mention.person === 3 && (mention.number === 'plural') === naming.plural;
  return agreesAlready ? edits : [...edits, ...agreementEdits(tokens, first, last, naming.plural)];
}

/** "Both of them", "the two of them", "any of them". */
function namePartitive(place: Place, { name, plural, proper }: Naming): Edit[] {
  const { tokens, mention, first } = place;
  const quantifier = wordAt(tokens, first - 2);
  if (!plural) return [];
  if (name.includes(' and ')) {
    if (quantifier === 'both') return [replace(place, tokens[first - 1]!.start, mention.end, name)];
    if (wordAt(tokens, first - 3) === 'the') return [replace(place, tokens[first - 3]!.start, mention.end, name)];
  }
  return [replace(place, mention.start, mention.end, proper || DETERMINED.test(name) ? name : `the ${name}`)];
}

function nameObject(place: Place, naming: Naming): Edit[] {
  const { tokens, mention, first, last } = place;
  const { name } = naming;
  const next = wordAt(tokens, last + 1);
  // "That side" before "of town", which the name may end in too.
  const tail = name.indexOf(` ${next} `);
  if (tail > 0 && place.text.startsWith(name.slice(tail), mention.end))
    return [replace(place, mention.start, mention.end, name.slice(0, tail))];
  if (mention.number === 'plural' && wordAt(tokens, first - 1) === 'of' && PARTITIVE.test(wordAt(tokens, first - 2)))
    return namePartitive(place, naming);
  const floats = !/^(?:DET|NOUN|ADJ|NUM)$/.test(tagAt(tokens, last + 2)) && wordAt(tokens, last + 2) !== 'of';
  if (mention.number === 'plural' && floats && (next === 'all' || next === 'both')) {
    const isWhole = !naming.plural || (next === 'all' && name.includes(' and '));
    return [replace(place, mention.start, tokens[last + 1]!.end, isWhole ? name : `${next} ${name}`)];
  }
  if (tagAt(tokens, first - 1) === 'VERB') {
    if (tokens[last + 1]?.relation === 'compound:prt' && name.split(' ').length > LONGEST_BEFORE_PARTICLE)
      return [replace(place, mention.start, tokens[last + 1]!.end, `${tokens[last + 1]!.text} ${name}`)];
    // "Give it me".
    if (mention.head === 'it' && /^(?:me|us|him|them)$/.test(next))
      return [replace(place, mention.start, mention.end, `${name} to`)];
  }
  return [replace(place, mention.start, mention.end, name)];
}

/** ", isn't it?" repeats the subject, and only a pronoun can. */
function isQuestionTag({ tokens, first, last }: Place): boolean {
  const verb = /^n'?t$/.test(wordAt(tokens, first - 1)) ? first - 2 : first - 1;
  const after = wordAt(tokens, last + 1) === 'not' ? last + 2 : last + 1;
  if (tagAt(tokens, verb) !== 'AUX' || verb < 2 || !/^[?.!]*$/.test(wordAt(tokens, after))) return false;
  return wordAt(tokens, verb - 1) === ',' ? verb > 2 : verb === first - 2 && !/^wh|^how/.test(wordAt(tokens, verb - 1));
}

/** Whether a pronoun is a possessive: before a noun, or alone as "hers" is. */
function isPossessive({ tokens, mention, last }: Place): boolean {
  if (mention.form !== 'pronoun') return false;
  if (mention.head === 'its' && isCarelessIts(tokens, last)) return false;
  if (mention.role === 'possessor') return true;
  const use = PRONOUNS.get(mention.head)?.use;
  return use === 'possessive' || use === 'determiner';
}

/** "It's price" for "its price". */
function isMisspeltIts({ tokens, mention, last }: Place): boolean {
  if (mention.head !== 'it' || last < 1 || wordAt(tokens, last + 1) !== "'s") return false;
  const before = tokens[last - 1]!;
  const governs =
    before.upos === 'ADP' || before.upos === 'AUX' || (before.upos === 'VERB' && !TAKES_CLAUSE.test(before.lower));
  return (
    governs &&
    /^(?:NOUN|ADJ)$/.test(tagAt(tokens, last + 2)) &&
    `${tagAt(tokens, last + 2)} ${tagAt(tokens, last + 3)}`.includes('NOUN')
  );
}

/** "Its broken" for "it's broken". */
function isCarelessIts(tokens: readonly Token[], at: number): boolean {
  if (
    at < 0 ||
    (at > 0 && /^(?:ADP|AUX|VERB)$/.test(tagAt(tokens, at - 1)) && !TAKES_CLAUSE.test(wordAt(tokens, at - 1)))
  )
    return false;
  let next = at + 1;
  while (next < at + 5 && /^(?:ADJ|ADV|VERB|NUM)$/.test(tagAt(tokens, next))) next++;
  return !/^(?:NOUN|PROPN|AUX)$/.test(tagAt(tokens, next));
}

/**
 * The edits that put a name in a mention's place and mend the grammar around it, in no particular order.
 * There are none where only a pronoun is grammatical, or where the mention is code.
 */
export function nameMention(text: string, sentence: AnalysedSentence, index: number, naming: Naming): Edit[] {
  const { tokens } = sentence;
  const mention = sentence.mentions[index]!;
  const [first, last] = tokenRange(tokens, mention);
  const place: Place = { text, sentence, tokens, mention, first, last };
  // Replacing half of a pair of marks would break the Markdown.
  if (/[`*_[\]]/.test(text.slice(mention.start, mention.end)) || text[mention.start - 1] === '`') return [];
  // The parser may take the determiner of "Is this coat hers?" for a subject.
  if (mention.form === 'demonstrative' && first === last && /^(?:NOUN|PROPN)$/.test(tagAt(tokens, last + 1))) return [];
  if (mention.form === 'definite' && (lacksVerb(tokens) || tagAt(tokens, last + 1) === 'PROPN')) return [];
  if (mention.form === 'name' && tagAt(tokens, first - 1) === 'DET') return [];
  if (isMisspeltIts(place)) return [replace(place, mention.start, tokens[last + 1]!.end, possessiveOf(naming, "'"))];
  if (isPossessive(place)) return namePossessor(place, naming);
  if (mention.head === 'its') {
    const verb = casedLike(naming.plural ? 'are' : 'is', text.slice(mention.start + 1, mention.end));
    return [replace(place, mention.start, mention.end, `${naming.name} ${verb}`)];
  }
  if (mention.role === 'possessor') return [replace(place, mention.start, mention.end, naming.name)];
  if (mention.form === 'pronoun' && isQuestionTag(place)) return [];
  const isSubject = mention.role === 'subject' || (first >= 0 && spelledOut(tokens, last, false) !== null);
  return isSubject ? nameSubject(place, naming) : nameObject(place, naming);
}
