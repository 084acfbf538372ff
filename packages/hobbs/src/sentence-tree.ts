import type { AnalysedSentence } from 'anaphor/core';
import { alignTree } from './alignment.js';
import type { MentionTree } from './constituent.js';
import { projectTree } from './projection.js';

// A sentence's depths and all of its pronouns ask for the same tree, one after another.
let latest: { readonly sentence: AnalysedSentence; readonly tree: MentionTree } | undefined;

/** A sentence's bracketed tree if it has one, and otherwise a projected one. */
export function treeOf(sentence: AnalysedSentence): MentionTree {
  if (latest?.sentence !== sentence)
    latest = { sentence, tree: sentence.tree ? alignTree(sentence, sentence.tree) : projectTree(sentence) };
  return latest.tree;
}

/** Each mention's depth in the sentence's tree. A log keeps these, so that step 3 needs no earlier trees. */
export function mentionDepths(sentence: AnalysedSentence): number[] {
  return sentence.mentions.length === 0 ? [] : treeOf(sentence).phrases.map(({ depth }) => depth);
}
