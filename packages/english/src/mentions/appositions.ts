import { lookUpWord } from '../lexicon/look-up.js';
import { NAMED_KINDS } from '../lexicon/name-words.js';
import { singular } from '../lexicon/singular.js';
import { wordSet } from '../lexicon/word-set.js';
import { hasInnerCapital } from './casing.js';
import { describe } from './features.js';
import { isPronominal, type Phrase, type Phrases } from './phrase.js';
import type { Tree } from './tree.js';

const NAMING = wordSet('called named nicknamed titled entitled dubbed known');
const NEIGHBOURHOOD = 12;

function canIntroduceName(tree: Tree, noun: number): boolean {
  const { category, verb } = tree.facts(noun);
  // In "ring Anna and coach Tom" the word is a verb.
  if (verb && tree.upos(noun - 1) === 'CCONJ') return false;
  return category === 'person' || category === 'animal' || NAMED_KINDS.has(tree.word(noun));
}

/** Rebuilds "my sister Charlie" and "the film Alien" as appositions, whichever word the parser took for the head. */
export function separateDescriptors(phrases: Phrases): void {
  const { tree } = phrases;
  for (const { form, head, first, last } of phrases.all) {
    if (form !== 'name') continue;
    let noun = tree.skipMarkup(first - 1, -1);
    if (tree.word(noun) === '"') noun--;
    if (!phrases.isFree(noun) || !tree.isNoun(noun) || !canIntroduceName(tree, noun)) continue;
    const isInName = (i: number): boolean => i >= first && i <= last;
    const governor = tree.heads[noun]!;
    if (isInName(governor)) {
      // "The hotel WiFi" is no hotel.
      if (first === last && hasInnerCapital(tree.tokens[first]!) && tree.facts(first).common) continue;
      tree.rotate(noun, head, 'appos');
      for (let i = Math.max(0, noun - NEIGHBOURHOOD); i < tree.tokens.length && i < last + NEIGHBOURHOOD; i++) {
        if (!isInName(i) && isInName(tree.heads[i]!)) tree.heads[i] = noun;
      }
    } else if (tree.heads[head] === noun) {
      if (!tree.is(head, 'vocative')) tree.attach(head, noun, 'appos');
    } else if (governor >= 0 && tree.heads[head] === governor && tree.xpos(noun - 1) === 'PRP$') {
      if (tree.facts(first).firstName >= 3) tree.attach(head, noun, 'appos');
    }
  }
}

/** The noun in "a neighbour called Saskia". */
function namedNoun(phrases: Phrases, name: Phrase): Phrase | null {
  const { tree } = phrases;
  let verb = tree.skipMarkup(name.first - 1, -1);
  if (tree.word(verb) === '"' || tree.word(verb) === 'as') verb--;
  if (!NAMING.has(tree.word(verb)) || (name.form !== 'name' && name.form !== 'bare')) return null;
  const noun = phrases.at(tree.word(verb - 1) === ',' ? verb - 2 : verb - 1);
  if (!noun || noun.form === 'name' || isPronominal(noun.form)) return null;
  // "My sister called Tom" is a sentence of its own.
  const isMainVerb = tree.word(verb) === 'called' && tree.relations[verb] !== 'acl';
  return isMainVerb && (noun.role === 'subject' || noun.group) ? null : noun;
}

/** Whether a phrase stands between commas, dashes or brackets, and is not one of a series. */
function isSetOff(tree: Tree, phrase: Phrase, host: Phrase): boolean {
  const opener = tree.skipMarkup(phrase.first - 1, -1);
  if (!/^(?:[,(:–—-]|--|")$/.test(tree.word(opener)) || tree.relations[host.head] === 'appos') return false;
  const after = tree.word(phrase.last + 1) === ',' ? phrase.last + 2 : phrase.last + 1;
  return !(tree.upos(after) === 'CCONJ' && phrase.form === host.form) && !tree.has(host.head, 'conj');
}

/** The mention that a phrase describes a second time. Parsers also call lists, addresses and asides appositions. */
export function hostOf(phrases: Phrases, phrase: Phrase): Phrase | null {
  const { tree } = phrases;
  const named = namedNoun(phrases, phrase);
  if (named || phrase.role !== 'apposition' || isPronominal(phrase.form)) return named;
  const host = phrases.at(tree.heads[phrase.head]!);
  if (!host || host.index < 0 || host.first > phrase.first || isPronominal(host.form)) return null;
  if (tree.upos(phrase.head) === 'NUM' || tree.upos(host.head) === 'NUM' || phrase.form === 'quantified') return null;
  const [isName, hostIsName] = [phrase.form === 'name', host.form === 'name'];
  if (isName && hostIsName) {
    const isAbbreviation = tree.word(phrase.first - 1) === '(' && /^\p{Lu}{2,}$/u.test(tree.tokens[phrase.head]!.text);
    return isAbbreviation ? host : null;
  }
  const gap = tree.word(phrase.first - 1) === '"' ? phrase.first - 2 : phrase.first - 1;
  if (isName && tree.skipMarkup(gap, -1) === host.coreLast) return canIntroduceName(tree, host.coreLast) ? host : null;
  if (!isSetOff(tree, phrase, host)) return null;
  const [ours, theirs] = [describe(tree, phrase), describe(tree, host)];
  if ((ours.number === 'plural') !== (theirs.number === 'plural') && phrase.form !== 'name') return null;
  if (ours.animacy === 'animate' && theirs.animacy === 'animate') return host;
  if (!isName && !hostIsName)
    return singular(tree.word(phrase.coreLast)) === singular(tree.word(host.coreLast)) ? host : null;
  const [name, description] = isName ? [ours, host] : [theirs, phrase];
  const noun = singular(tree.word(description.coreLast));
  const isThing = lookUpWord(noun).category !== 'person' && lookUpWord(noun).category !== 'animal';
  if (description.form === 'bare' && isThing) return null;
  return name.animacy === 'animate' && name.gender !== 'unknown' && isThing && !NAMED_KINDS.has(noun) ? null : host;
}
