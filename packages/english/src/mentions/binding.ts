import { wordSet } from '../lexicon/word-set.js';
import { isPronominal, type Phrase, type Phrases } from './phrase.js';
import { anchorOf } from './roles.js';
import { REACH, type Tree } from './tree.js';

/** After other prepositions a pronoun may be the subject again: "she kept it near her". */
const ARGUMENT_PREPOSITIONS = wordSet('to for at of from by about on into against like');
const CARRYING = /^(?:tak|took|bring|brought|carr|ke(?:ep|pt)|wrap|drew|pull)/;
const HAVING = /^(?:ha(?:s|d|ve|ving)|seem(?:s|ed)?)$/;
const RELATIVES = wordSet('who that which');
const BESIDE = wordSet('conj parataxis punct');

function subjectToken(tree: Tree, predicate: number): number {
  return tree.child(predicate, 'nsubj');
}

/** The token of the predicate that a phrase is an argument of, or null where binding says nothing. */
export function clauseOf(tree: Tree, phrase: Phrase, preposition: string): number | null {
  const whole = phrase.group ?? phrase;
  const anchor = anchorOf(tree, whole);
  if (phrase.form === 'reflexive') {
    let at = anchor;
    for (let n = 0; n < REACH && tree.heads[at]! >= 0; n++) {
      if (subjectToken(tree, at) >= 0 || tree.upos(at) === 'VERB') break;
      at = tree.heads[at]!;
    }
    return at;
  }
  const predicate = tree.heads[anchor]!;
  if (whole.role === 'oblique' && tree.has(anchor, 'cop')) return anchor;
  if (predicate < 0) return null;
  if (whole.role === 'subject') {
    // Of two subjects, as in "Tom, he left", the first is only a topic.
    const other = tree.nextSibling(anchor);
    const isTopic =
      other >= 0 &&
      (tree.is(other, 'nsubj') || (tree.nextSibling(other) >= 0 && tree.is(tree.nextSibling(other), 'nsubj')));
    return !isTopic && (tree.is(anchor, 'nsubj') || tree.is(anchor, 'csubj')) ? predicate : null;
  }
  if (whole.role === 'object' || whole.role === 'indirect') return predicate;
  if (
    whole.role !== 'oblique' ||
    HAVING.test(tree.word(predicate)) ||
    (anchor < predicate && phrase.form !== 'pronoun')
  )
    return null;
  if (preposition === 'with' || preposition === 'on' || preposition === 'about') {
    // "Took it with her" and "had it on him", but "talked with her".
    return CARRYING.test(tree.word(predicate)) ? null : predicate;
  }
  return ARGUMENT_PREPOSITIONS.has(preposition) ? predicate : null;
}

function controllingToken(tree: Tree, clause: number): number {
  let at = clause;
  for (let n = 0; n < 6; n++) {
    const subject = subjectToken(tree, at);
    const head = tree.heads[at]!;
    const relation = tree.relations[at]!;
    if (subject >= 0) {
      if (relation === 'acl:relcl' && RELATIVES.has(tree.word(subject))) return head;
      return at === clause ? -1 : subject;
    }
    if (head < 0) return -1;
    // In "a note to Anna telling her" the parser is apt to hang the participle on Anna.
    if (relation === 'acl' || relation === 'acl:relcl')
      return tree.xpos(at) === 'VB' || tree.has(at, 'mark') || (relation === 'acl' && tree.has(head, 'case'))
        ? -1
        : head;
    if (relation === 'xcomp' && !tree.word(head).startsWith('promis')) {
      const object = Math.max(tree.child(head, 'obj'), tree.child(head, 'iobj'));
      if (object >= 0 && object < at) return object;
    } else if (relation !== 'conj' && relation !== 'advcl' && relation !== 'xcomp') return -1;
    // Who acts in "it was built to hold them" or "she said to ring her" is left open.
    if (relation === 'advcl' && (tree.has(head, 'nsubj:pass') || tree.upos(head) === 'ADJ')) return -1;
    if (relation === 'xcomp' && /^sa(?:ys?|id)$/.test(tree.word(head))) return -1;
    at = head;
  }
  return -1;
}

/** The mention that is the understood subject of a clause with none of its own. */
export function controllerOf(phrases: Phrases, phrase: Phrase, clause: number | null): number | null {
  if (clause === null || (phrase.group ?? phrase).role === 'subject') return null;
  const found = phrases.at(controllingToken(phrases.tree, clause));
  const controller = found?.group ?? found;
  return controller && controller !== phrase && controller.index >= 0 ? controller.index : null;
}

/** The last token that a pronoun c-commands. */
export function lastCommanded(tree: Tree, phrase: Phrase): number {
  if (!isPronominal(phrase.form)) return phrase.last;
  if (phrase.role === 'possessor') return phrase.parent?.last ?? phrase.last;
  const isSubject = phrase.role === 'subject';
  if (!isSubject && phrase.role !== 'object' && phrase.role !== 'indirect') return phrase.last;
  const predicate = tree.heads[phrase.head]!;
  let edge = Math.max(predicate, phrase.last);
  for (let c = tree.firstChild(predicate), n = 0; c >= 0 && n < REACH; c = tree.nextSibling(c), n++) {
    if (c <= edge) continue;
    const relation = tree.relations[c]!;
    const sharesSubject = isSubject && relation === 'conj' && subjectToken(tree, c) < 0;
    if (!sharesSubject && (BESIDE.has(relation) || (!isSubject && relation === 'advcl'))) continue;
    edge = c;
  }
  return edge === predicate ? edge : tree.rightEdge(edge);
}
