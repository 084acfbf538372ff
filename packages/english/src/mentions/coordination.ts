import { Phrase, type Phrases } from './phrase.js';
import type { Tree } from './tree.js';

/** Whether a conjunct is a clause or a prepositional phrase, and no member of a group. */
function standsApart(tree: Tree, conjunct: Phrase): boolean {
  return tree.has(conjunct.head, 'cop') || tree.has(conjunct.head, 'nsubj') || tree.upos(conjunct.first - 1) === 'ADP';
}

/** "A novelist and a poet" describes one person. */
function describesOne(tree: Tree, { head, form }: Phrase): boolean {
  const copula = tree.child(head, 'cop');
  if (copula < 0 && tree.relations[head] !== 'appos') return false;
  return form !== 'name' && tree.xpos(head) === 'NN' && tree.word(copula) !== 'are' && tree.word(copula) !== 'were';
}

/** Makes a group of a phrase and those coordinated with it. The phrases after it must have been gathered. */
export function gatherConjuncts(phrases: Phrases, phrase: Phrase): void {
  const { tree } = phrases;
  if (phrase.role === 'possessor' || !tree.has(phrase.head, 'conj') || describesOne(tree, phrase)) return;
  const members = [phrase];
  const absorbed: Phrase[] = [];
  for (let c = tree.firstChild(phrase.head); c >= 0; c = tree.nextSibling(c)) {
    const next = tree.relations[c] === 'conj' ? phrases.at(c) : null;
    if (!next || next.first <= members.at(-1)!.last || standsApart(tree, next)) continue;
    // The parser may chain conjuncts, each on the one before.
    members.push(...(next.group?.members ?? [next]));
    if (next.group) absorbed.push(next.group);
  }
  const last = members.at(-1)!;
  if (members.length < 2 || (members.length === 2 && tree.word(last.first - 1) === ',')) return;
  const group = new Phrase('group', phrase.head, phrase.first, last.last);
  group.members = members;
  for (const member of members) member.group = group;
  for (const inner of absorbed) inner.members = null;
  phrases.all.push(group);
}

/** "Or" for a choice, and otherwise "and". */
export function coordinatorOf(tree: Tree, members: readonly Phrase[]): 'and' | 'or' {
  const word = tree.word(tree.child(members.at(-1)!.head, 'cc'));
  return word === 'or' || word === 'nor' ? 'or' : 'and';
}
