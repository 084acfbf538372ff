import { lookUpWord } from '../lexicon/look-up.js';
import { singular } from '../lexicon/singular.js';
import { wordSet } from '../lexicon/word-set.js';
import { isCapitalised } from './casing.js';
import { mendNoun } from './mend-nouns.js';
import type { Tree } from './tree.js';

// A tagger most often errs by reading a verb as one more noun of a compound. The lexicon can tell.

/** Longer sentences give the tagger enough context. */
const LONGEST = 30;
const OPENERS = wordSet('and but so or ok okay alright well also then now please oh yes no hey hi great ,');
const NEEDS_VERB = wordSet('do does did can could will would should');
const MISREAD_OBJECTS = wordSet('flat appos dep parataxis vocative nmod:unmarked');
/** Commands whose object is a person. The treebanks know most of them only as nouns. */
const CONTACTS = wordSet('call message text email phone ring answer invite ping patch dial page');
const FINITE = wordSet('VBD VBZ MD');
const PRESENT = wordSet('VB VBP VBZ');
const BE = wordSet("is are was were 's");
const OPENS_OBJECT = wordSet('the a an my your his her our their me him them us it some all');

/** The first word of a sentence that is not markup or a word such as "okay". */
export function openingOf(tree: Tree): number {
  let first = tree.skipMarkup(0, 1);
  while (first < 6 && OPENERS.has(tree.word(first))) first++;
  return first;
}

function hasTag(tree: Tree, from: number, tags: ReadonlySet<string>): boolean {
  for (let i = from; i < tree.tokens.length; i++) if (tags.has(tree.xpos(i))) return true;
  return false;
}

function isFollowedByObject(tree: Tree, verb: number, isGerund: boolean): boolean {
  if (tree.xpos(verb + 1) === 'PRP' && OPENS_OBJECT.has(tree.word(verb + 1))) return !tree.is(verb + 1, 'nsubj');
  if (OPENS_OBJECT.has(tree.word(verb + 1))) return !hasTag(tree, verb + 1, FINITE);
  const head = tree.heads[verb]!;
  if (
    tree.facts(verb).adjective ||
    /^(?:VB[DZP]|MD|POS)$/.test(tree.xpos(verb + 2)) ||
    (head >= 0 && tree.is(head, 'nsubj'))
  )
    return false;
  if (/^(?:option|item)$/.test(tree.word(verb + 1)) && tree.upos(verb + 2) === 'NUM') return true;
  const next = tree.facts(verb + 1);
  if (CONTACTS.has(tree.word(verb)) && tree.isNoun(verb + 1)) {
    if (!tree.isOrdinary(verb + 1) || (isCapitalised(tree.tokens[verb + 1]!) && !tree.isNoun(verb + 2))) return true;
  }
  if (next.firstName >= 4 && (next.proper || isCapitalised(tree.tokens[verb + 1]!))) return true;
  return tree.isNoun(verb + 1) && (next.gender !== 'unknown' || (isGerund && tree.facts(verb).category === 'unknown'));
}

/** Retags the first word of "Call Rose" or "List the rooms" as a verb, and says whether it did. */
function mendCommand(tree: Tree, verb: number): boolean {
  const facts = tree.facts(verb);
  const isGerund = tree.word(verb).endsWith('ing');
  const canBeVerb =
    facts.verb ||
    CONTACTS.has(tree.word(verb)) ||
    (facts.common && tree.word(verb + 1) === 'the' && tree.upos(verb) === 'PROPN');
  if (!canBeVerb || facts.proper || facts.firstName >= 4 || tree.tokens[verb]!.style !== 'plain') return false;
  if (/(?:ed|[^s]s)$/.test(tree.word(verb)) || !isFollowedByObject(tree, verb, isGerund)) return false;
  tree.retag(verb, 'VERB', isGerund ? 'VBG' : 'VB');
  const head = tree.heads[verb]!;
  if (head > verb && tree.isNoun(head)) tree.rotate(verb, head, 'obj');
  for (let i = verb + 1; i < tree.tokens.length; i++) {
    if (tree.heads[i] === verb && MISREAD_OBJECTS.has(tree.relations[i]!)) tree.relations[i] = 'obj';
  }
  return true;
}

/** Takes the last word off a compound. The word before it becomes its subject, or the noun that it describes. */
function split(tree: Tree, last: number, upos: string, xpos: string): void {
  const noun = last - 1;
  tree.retag(last, upos, xpos);
  if (tree.heads[noun] === last) {
    for (let i = 0; i < noun; i++) {
      if (tree.heads[i] === last && /^(det|amod|compound|nummod|nmod:poss|case)$/.test(tree.relations[i]!))
        tree.heads[i] = noun;
    }
    if (xpos === 'VBG') tree.rotate(noun, last, 'acl');
    else tree.relations[noun] = 'nsubj';
  } else if (tree.relations[last] === 'flat' && tree.heads[last]! >= 0) tree.rotate(last, tree.heads[last]!, 'nsubj');
}

function isLastOfCompound(tree: Tree, i: number): boolean {
  if (!tree.isNoun(i) || !tree.isNoun(i - 1)) return false;
  return (tree.heads[i - 1] === i && tree.relations[i - 1] === 'compound') || tree.relations[i] === 'flat';
}

/** Retags the words that the sentence needs as its predicate: "When did the album release?", "Is the sky visible?" */
export function mendTree(tree: Tree): void {
  const count = tree.tokens.length;
  if (count < 2 || count > LONGEST) return;
  const first = openingOf(tree);
  if ((tree.isNoun(first) || tree.upos(first) === 'ADJ') && first + 1 < count) mendCommand(tree, first);
  // "Set an alarm and text mum"
  for (let i = first + 2; i + 1 < count && tree.xpos(first) === 'VB'; i++) {
    if (tree.word(i - 1) === 'and' && tree.isNoun(i) && mendCommand(tree, i) && tree.heads[first] === -1)
      tree.attach(i, first, 'conj');
  }
  let auxiliary = first;
  if (tree.xpos(first)[0] === 'W') while (auxiliary < first + 4 && !NEEDS_VERB.has(tree.word(auxiliary))) auxiliary++;
  let lacksVerb =
    NEEDS_VERB.has(tree.word(auxiliary)) &&
    (auxiliary > first || tree.word(first) !== 'do') &&
    !hasTag(tree, auxiliary + 1, PRESENT);
  for (let i = first + 1; i < count; i++) {
    mendNoun(tree, i, i === first + 1 && BE.has(tree.word(first)));
    const follows = tree.isNoun(i - 1) || (lacksVerb && tree.upos(i - 1) === 'NUM');
    if (i === first + 1 || !follows || !tree.isNoun(i) || isCapitalised(tree.tokens[i]!)) continue;
    const { verb, adjective } = tree.facts(i);
    if (verb && lacksVerb && i > auxiliary + 1 && (tree.isNoun(i - 1) || /[a-z]-?\d+$/.test(tree.word(i - 1)))) {
      split(tree, i, 'VERB', 'VB');
      lacksVerb = false;
    }
    if (!isLastOfCompound(tree, i)) continue;
    if (adjective && BE.has(tree.word(first)) && tree.word(first + 1) === 'the') split(tree, i, 'ADJ', 'JJ');
    else if (verb && tree.word(i).endsWith('ing') && tree.heads[i - 1] === i) {
      const { category } = lookUpWord(singular(tree.word(i - 1)));
      const continues = tree.upos(i + 1) === 'ADP' || tree.upos(i + 1) === 'DET' || tree.upos(i + 1) === 'ADV';
      if (continues && (category === 'person' || category === 'animal')) split(tree, i, 'VERB', 'VBG');
    }
  }
}
