import type { Role } from 'anaphor/core';
import { PRONOUNS } from '../lexicon/pronouns.js';
import { wordSet } from '../lexicon/word-set.js';
import { hostOf } from './appositions.js';
import { isDeterminerPronoun } from './grow-phrases.js';
import { openingOf } from './mend.js';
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

const NOMINATIVES = wordSet('i we he she they');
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

/** In "Who is he?" and "Where is the key?" the one noun phrase is the subject, whatever the parser took for it. */
function isAskedAbout(tree: Tree, phrase: Phrase, predicate: number): boolean {
  const subject = tree.child(predicate, 'nsubj');
  if (subject >= 0) return subject === openingOf(tree) && tree.xpos(subject) === 'WP';
  if (tree.has(predicate, 'csubj') || tree.has(predicate, 'expl')) return false;
  return isPronominal(phrase.form) || (tree.heads[predicate] === -1 && tree.xpos(openingOf(tree)).startsWith('W'));
}

function roleOf(tree: Tree, phrase: Phrase): Role {
  if (phrase.group) return 'conjunct';
  if (phrase.role === 'possessor') return 'possessor';
  const use = phrase.form === 'pronoun' ? PRONOUNS.get(tree.word(phrase.head))!.use : undefined;
  if (use && isDeterminerPronoun(tree, phrase.head)) return 'possessor';
  if (use === 'subject' && NOMINATIVES.has(tree.word(phrase.head))) return 'subject';
  if (phrase.form === 'name' && isAddress(tree, phrase)) return 'vocative';
  const anchor = anchorOf(tree, phrase);
  const marked = prepositionOf(tree, phrase) !== '';
  if (tree.has(anchor, 'cop') && !tree.is(anchor, 'nsubj') && !tree.is(anchor, 'csubj')) {
    if (marked) return 'oblique';
    if (tree.word(tree.child(anchor, 'expl')) === 'there') return 'existential';
    return isAskedAbout(tree, phrase, anchor) ? 'subject' : 'predicate';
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
  if (role === 'possessor' && !use && !phrase.parent) return 'modifier';
  if (role === 'possessor' && use) return tree.word(phrase.head) === 'its' ? 'subject' : 'object';
  if (
    role !== 'subject' &&
    phrase.first === 1 &&
    tree.upos(0) === 'AUX' &&
    tree.heads[0] === governor &&
    tree.word(0) !== 'do' &&
    !tree.has(governor, 'nsubj') &&
    !tree.has(governor, 'expl')
  )
    return 'subject';
  if (marked && (role === 'other' || role === 'object')) return 'oblique';
  return role === 'other' && use && tree.upos(phrase.head - 1) === 'VERB' ? 'object' : role;
}

function isAddress(tree: Tree, name: Phrase): boolean {
  const before = tree.word(name.first - 1) === ',' ? name.first - 2 : name.first - 1;
  if (tree.word(name.first).startsWith('@') || tree.word(name.first - 1) === '@') return name.first <= 1;
  return before <= 1 && GREETINGS.has(tree.word(before)) && /^([,.!?]|)$/.test(tree.word(name.last + 1));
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
