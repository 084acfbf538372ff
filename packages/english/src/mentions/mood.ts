import type { Mood } from 'anaphor/core';
import { wordSet } from '../lexicon/word-set.js';
import { openingOf } from './mend.js';
import type { Tree } from './tree.js';

const QUESTION_WORDS = wordSet('what who whom whose which when where why how');

/** What a sentence does. A question need not have its mark. */
export function moodOf(tree: Tree): Mood {
  const { tokens } = tree;
  for (
    let i = tokens.length - 1;
    i >= 0 && i > tokens.length - 6 && (tree.upos(i) === 'PUNCT' || tree.isMarkup(i));
    i--
  ) {
    if (tree.word(i).includes('?') && !tree.isMarkup(i)) return 'question';
  }
  const first = openingOf(tree);
  const root = tree.heads.indexOf(-1);
  const subject = Math.max(tree.child(root, 'nsubj'), tree.child(root, 'expl'), tree.child(root, 'csubj'));
  const isAsked = tree.word(tokens.length - 1) !== '!';
  if (isAsked && QUESTION_WORDS.has(tree.word(first))) {
    const clause = tree.heads[first]!;
    if (
      clause < 0 ||
      !(tree.is(clause, 'advcl') || tree.is(clause, 'csubj') || (tree.is(first, 'nsubj') && tree.has(first, 'acl')))
    )
      return 'question';
  }
  if (tree.upos(first) === 'AUX' && subject > first && tree.word(first) !== 'be') return 'question';
  if (subject >= 0) return 'statement';
  const verb = tree.has(root, 'cop') ? tree.child(root, 'cop') : root;
  if (tree.xpos(verb) === 'VB' || tree.xpos(verb) === 'VBP') return 'command';
  return tree.xpos(verb) === 'VBD' || tree.xpos(verb) === 'VBZ' ? 'statement' : 'fragment';
}
