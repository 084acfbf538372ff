import type { Role } from 'anaphor/core';
import { PRONOUNS } from '../lexicon/pronouns.js';
import { wordSet } from '../lexicon/word-set.js';
import { isDeterminerPronoun } from './grow-phrases.js';
import { isPronominal, type Phrase, type Phrases } from './phrase.js';
import type { Tree } from './tree.js';

const ROLE_OF_RELATION = new Map<string, Role>([
  ['nsubj', 'subject'],
  ['nsubj:pass', 'subject'],
  ['nsubj:outer', 'subject'],
  ['csubj', 'subject'],
  ['csubj:pass', 'subject'],
  ['expl', 'subject'],
  ['obj', 'object'],
  ['iobj', 'indirect'],
  ['obl', 'oblique'],
  ['obl:agent', 'oblique'],
  ['obl:unmarked', 'oblique'],
  ['obl:tmod', 'oblique'],
  ['obl:npmod', 'oblique'],
  ['xcomp', 'predicate'],
  ['appos', 'apposition'],
  ['vocative', 'vocative'],
  ['nmod', 'modifier'],
  ['nmod:unmarked', 'modifier'],
  ['nmod:desc', 'modifier'],
  ['nmod:poss', 'possessor'],
  ['compound', 'modifier'],
  ['amod', 'modifier'],
  ['flat', 'modifier'],
]);
const NAMING = wordSet('called named nicknamed titled entitled dubbed known');
const GREETINGS = wordSet('hi hey hello thanks dear bye goodbye morning sorry cheers');

/** The token whose relation gives a phrase its role: its head, or the first of the conjuncts that it follows. */
export function anchorOf(tree: Tree, phrase: Phrase): number {
  const { head } = phrase;
  if (tree.relations[head] !== 'conj' || tree.has(head, 'cop')) return head;
  const first = tree.heads[head]!;
  return first >= 0 && tree.upos(first) !== 'VERB' ? first : head;
}

/** The preposition that introduces a phrase, or "". */
export function prepositionOf(tree: Tree, phrase: Phrase): string {
  if (phrase.role === 'possessor' || phrase.role === 'subject') return '';
  const before = tree.skipMarkup((phrase.group ?? phrase).first - 1, -1);
  if (phrase.parent && phrase.parent.first === phrase.first && !phrase.group) return '';
  if (tree.upos(before) === 'ADP' && tree.relations[before] !== 'compound:prt') return tree.word(before);
  const marker = tree.child(phrase.head, 'case');
  return marker >= 0 && tree.xpos(marker) !== 'POS' ? tree.word(marker) : '';
}

function roleOf(tree: Tree, phrase: Phrase): Role {
  if (phrase.role === 'possessor') return 'possessor';
  if (phrase.group) return 'conjunct';
  const use = phrase.form === 'pronoun' ? PRONOUNS.get(tree.word(phrase.head))!.use : undefined;
  if (use && isDeterminerPronoun(tree, phrase.head)) return 'possessor';
  if (use === 'subject' && /^(i|we|he|she|they)$/.test(tree.word(phrase.head))) return 'subject';
  if (phrase.form === 'name' && isAddress(tree, phrase)) return 'vocative';
  const anchor = anchorOf(tree, phrase);
  const marked = prepositionOf(tree, phrase) !== '';
  if (tree.has(anchor, 'cop') && !tree.is(anchor, 'nsubj') && !tree.is(anchor, 'csubj')) {
    if (marked) return 'oblique';
    if (tree.word(tree.child(anchor, 'expl')) === 'there') return 'existential';
    // In "Is it?" and "Who is he?" the one noun phrase is the subject.
    return tree.has(anchor, 'nsubj') ||
      tree.has(anchor, 'csubj') ||
      tree.has(anchor, 'expl') ||
      !isPronominal(phrase.form)
      ? 'predicate'
      : 'subject';
  }
  const role = ROLE_OF_RELATION.get(tree.relations[anchor]!) ?? 'other';
  const governor = tree.heads[anchor]!;
  if (role === 'subject' && anchor > governor && tree.word(tree.child(governor, 'expl')) === 'there')
    return 'existential';
  if (
    role === 'subject' &&
    tree.relations[anchor] === 'expl' &&
    tree.upos(governor) === 'VERB' &&
    governor === anchor - 1
  )
    return 'object';
  if (role === 'possessor' && use) return tree.word(phrase.head) === 'its' ? 'subject' : 'object';
  if (marked && (role === 'other' || role === 'object')) return 'oblique';
  return role === 'other' && use && tree.upos(phrase.head - 1) === 'VERB' ? 'object' : role;
}

function isAddress(tree: Tree, name: Phrase): boolean {
  const before = tree.word(name.first - 1) === ',' ? name.first - 2 : name.first - 1;
  if (tree.word(name.first).startsWith('@') || tree.word(name.first - 1) === '@') return name.first <= 1;
  return before <= 1 && GREETINGS.has(tree.word(before)) && /^([,.!?]|)$/.test(tree.word(name.last + 1));
}

/** The phrase that an apposition or "called" gives a second description of. */
function hostOf(phrases: Phrases, phrase: Phrase): Phrase | null {
  const { tree } = phrases;
  let verb = tree.skipMarkup(phrase.first - 1, -1);
  if (tree.word(verb) === '"' || tree.word(verb) === 'as') verb--;
  if (NAMING.has(tree.word(verb)) && (phrase.form === 'name' || phrase.form === 'bare')) {
    const noun = phrases.at(tree.word(verb - 1) === ',' ? verb - 2 : verb - 1);
    // "My sister called Tom" is a sentence of its own.
    const isMainVerb =
      tree.word(verb) === 'called' && tree.relations[verb] !== 'acl' && (noun?.role === 'subject' || noun?.group);
    if (noun && !isMainVerb && noun.form !== 'name' && !isPronominal(noun.form)) return noun;
  }
  if (phrase.role !== 'apposition' || isPronominal(phrase.form)) return null;
  const host = phrases.at(tree.heads[phrase.head]!);
  if (!host || host.index < 0 || host.first > phrase.first || isPronominal(host.form)) return null;
  if (tree.upos(phrase.head) === 'NUM' || (host.item !== null && phrase.form === 'bare')) return null;
  // "Leeds, England" and lists of names are not appositions, but an abbreviation in brackets is.
  if (host.form === 'name' && phrase.form === 'name')
    return tree.word(phrase.first - 1) === '(' && /^\p{Lu}{2,}$/u.test(tree.tokens[phrase.head]!.text) ? host : null;
  const isPlural = (p: Phrase): boolean => p.form === 'group' || /^NNP?S$/.test(tree.xpos(p.coreLast));
  return isPlural(host) === isPlural(phrase) || (phrase.form === 'name' && !isPlural(host)) ? host : null;
}

/** Gives each mention its role, and its `sameAs`. */
export function assignRoles(phrases: Phrases, mentions: readonly Phrase[]): void {
  for (const phrase of mentions) {
    phrase.role = roleOf(phrases.tree, phrase);
    phrase.sameAs = hostOf(phrases, phrase);
    if (phrase.sameAs && phrase.role !== 'conjunct' && phrase.role !== 'possessor') phrase.role = 'apposition';
  }
}

/** Whether a phrase stands in a prepositional phrase that is fronted or set off by a comma. */
export function isAdverbial(tree: Tree, phrase: Phrase): boolean {
  let outer = phrase;
  for (let n = 0; n < 8 && outer.parent; n++) outer = outer.parent;
  if (outer.role !== 'oblique') return false;
  const governor = tree.heads[outer.head]!;
  if (governor < 0 || tree.has(outer.head, 'cop')) return false;
  if (governor > outer.head) return tree.word(outer.last + 1) === ',' || tree.child(governor, 'nsubj') > outer.last;
  return tree.word(outer.first - 2) === ',';
}
