import { Phrase, type Phrases } from './phrase.js';
import type { Tree } from './tree.js';

/** Whether a conjunct is a clause or a prepositional phrase, and no member of a group. */
function standsApart(tree: Tree, first: Phrase, { head, first: start, last }: Phrase): boolean {
  if (tree.has(head, 'cop') || tree.has(head, 'nsubj') || tree.upos(start - 1) === 'ADP') return true;
  // In "it has a garden and the rent is low" the second phrase is a subject, whatever the parser says.
  const follows = tree.heads[first.head]! < first.head || tree.has(first.head, 'cop');
  return (
    follows &&
    !tree.is(first.head, 'nsubj') &&
    /^(?:is|are|was|were)$/.test(tree.word(last + 1)) &&
    !tree.is(first.head, 'nmod') &&
    tree.relations[first.head] !== 'conj'
  );
}

/** Whether a phrase continues a series. In "A, B or C" the parser often makes "B or C" an apposition. */
function continuesSeries(tree: Tree, first: Phrase, next: Phrase): boolean {
  const relation = tree.relations[next.head];
  if (relation === 'conj') return true;
  return (
    next.group !== null &&
    next.form === first.form &&
    next.first === first.last + 2 &&
    tree.word(first.last + 1) === ',' &&
    tree.xpos(first.head) !== 'NNS'
  );
}

/** After a colon or a dash, as in "Amber Quay: a pool and a gym", the phrase is described and not continued. */
function isExplained(tree: Tree, { last }: Phrase): boolean {
  return /^(?:[:–—]|--?)$/.test(tree.word(tree.skipMarkup(last + 1, 1)));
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
  if (phrase.role === 'possessor' || tree.rightEdge(phrase.head) <= phrase.last) return;
  const members = [phrase];
  const absorbed: Phrase[] = [];
  for (let c = tree.firstChild(phrase.head); c >= 0; c = tree.nextSibling(c)) {
    const next = phrases.at(c);
    if (
      !next ||
      next.first <= members.at(-1)!.last ||
      !continuesSeries(tree, phrase, next) ||
      standsApart(tree, phrase, next)
    )
      continue;
    if (isExplained(tree, members.at(-1)!)) break;
    // The parser may chain conjuncts, each on the one before.
    members.push(...(next.group?.members ?? [next]));
    if (next.group) absorbed.push(next.group);
  }
  const last = members.at(-1)!;
  if (members.length < 2 || (members.length === 2 && tree.word(last.first - 1) === ',') || describesOne(tree, phrase))
    return;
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
