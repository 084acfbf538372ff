import { lookUpWord } from '../lexicon/look-up.js';
import { wordSet } from '../lexicon/word-set.js';
import { hasInnerCapital, isCapitalised, isWord } from './casing.js';
import type { Tree } from './tree.js';

/** How far a word's looks, tag and entry in the lexicon say that it is part of a name. A weak word needs a strong one. */
export type Evidence = 'none' | 'weak' | 'strong';

/** What a sentence's capitals are worth: they mark names, the writer uses none, or every word has one. */
export type Casing = 'ordinary' | 'lower' | 'headline';

const OPEN_TAGS = wordSet('NOUN PROPN ADJ VERB X ADV INTJ NUM');
const NEVER_NAMES = wordSet("ok okay hi hey hello thanks yes yeah yep no nope please oh lol pm am p.m. a.m. i the 's");
const CLAUSE_OPENERS = wordSet(`" ' : ( [ - – — | . ! ? ;`);
const TAKES_PERSON =
  /^(?:call|text|tell|told|messag|ask|email|ring|phon|invit|remind|meet|met|from)(?:e|s|es|ed|ing)?$/;

function strongIf(condition: boolean): Evidence {
  return condition ? 'strong' : 'none';
}

/** Whether two words are a well-known name, as "new york" is. */
function isFamousPair(tree: Tree, first: number): boolean {
  if (!tree.isNoun(first + 1) || !(tree.isNoun(first) || tree.upos(first) === 'ADJ')) return false;
  if (!(tree.facts(first).proper || tree.facts(first + 1).proper || tree.upos(first + 1) === 'PROPN')) return false;
  return lookUpWord(`${tree.word(first)} ${tree.word(first + 1)}`).nameCategory === 'place';
}

function weighLowerCase(tree: Tree, i: number, casing: Casing): Evidence {
  const token = tree.tokens[i]!;
  const upos = tree.upos(i);
  if (upos !== 'NUM' && hasInnerCapital(token)) return 'strong';
  const { common, proper, firstName, nameCategory } = tree.facts(i);
  if (casing === 'lower' && upos !== 'VERB' && (isFamousPair(tree, i) || isFamousPair(tree, i - 1))) return 'strong';
  if (upos === 'PROPN') return strongIf(isWord(token) && (casing === 'lower' || !tree.isOrdinary(i)));
  if (!common) {
    if (!proper || token.lower.length < 3) return 'none';
    if (firstName >= 4) return 'strong';
    if (upos === 'NOUN' && token.lower.endsWith('s') && tree.xpos(i) === 'NNS') return 'none';
    return strongIf(
      (firstName >= 3 && OPEN_TAGS.has(upos) && upos !== 'VERB' && upos !== 'ADJ') ||
        (upos === 'NOUN' && nameCategory !== 'unknown'),
    );
  }
  // "Tom" and "rose" are words too, but a singular noun with no article is likelier a name.
  if (firstName < 4.5 || /^(DET|ADJ|NUM)$/.test(tree.upos(i - 1)) || tree.xpos(i - 1) === 'PRP$') return 'none';
  if (proper && firstName >= 5 && upos === 'NOUN') return 'strong';
  return strongIf(
    casing === 'lower' && OPEN_TAGS.has(upos) && !tree.isNoun(i + 1) && TAKES_PERSON.test(tree.word(i - 1)),
  );
}

/** Whether a word would have a capital even if it were no name. */
export function opensClause(tree: Tree, i: number): boolean {
  const before = tree.skipMarkup(i - 1, -1);
  return before < 0 || (CLAUSE_OPENERS.has(tree.word(before)) && !(tree.word(before) === '-' && tree.isGlued(before)));
}

/** Weighs the word at an index. */
export function weigh(tree: Tree, i: number, casing: Casing): Evidence {
  const token = tree.tokens[i]!;
  const upos = tree.upos(i);
  const isOpen = OPEN_TAGS.has(upos);
  const capitalised = isCapitalised(token);
  if (!capitalised && !isOpen && (upos !== 'PRON' || token.lower.length < 5)) return 'none';
  if (capitalised && casing !== 'headline' && /^[A-Z]{2,}s?$/.test(token.text)) {
    // "A TV" is a noun, and "the WHO" a name.
    if (upos === 'NOUN' && tree.facts(i).nameCategory !== 'organisation' && tree.facts(i).nameCategory !== 'place')
      return 'weak';
    if (tree.word(i - 1) === 'the' && !tree.isNoun(i + 1)) return 'strong';
  }
  if (
    token.style === 'markup' ||
    upos === 'PUNCT' ||
    (!isOpen && token.lower.length < 4) ||
    NEVER_NAMES.has(token.lower)
  )
    return 'none';
  if (!capitalised) return weighLowerCase(tree, i, casing);
  const { common, proper, firstName, adjective } = tree.facts(i);
  if (casing !== 'headline' && !opensClause(tree, i)) {
    if (adjective && firstName < 4 && (upos === 'ADJ' || tree.isNoun(i + 1))) return 'weak';
    if (tree.isNoun(i) || upos === 'X' || firstName >= 3 || (isOpen && !common)) return 'strong';
    return isOpen ? 'weak' : 'none';
  }
  if (
    proper &&
    (common
      ? firstName >= 4 && isOpen && upos !== 'VERB'
      : firstName >= 3.5 || tree.isNoun(i) || tree.upos(i + 1) === 'PROPN')
  )
    return 'strong';
  const isOrdinary = common || tree.isOrdinary(i);
  if (upos === 'PROPN') return !isOrdinary || (casing !== 'headline' && tree.upos(i + 1) !== 'DET') ? 'strong' : 'weak';
  if (upos === 'NOUN' && (!isOrdinary || (tree.is(i, 'nsubj') && firstName >= 4))) return 'strong';
  // An unknown word in "-ing" may open a name, unless it is a verb with a person for its object.
  const opensName =
    !isOrdinary && upos === 'VERB' && tree.upos(i + 1) === 'PROPN' && tree.isOrdinary(i + 1) && !tree.facts(i).verb;
  return upos === 'NOUN' || upos === 'ADJ' || opensName ? 'weak' : 'none';
}
