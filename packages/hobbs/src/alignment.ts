import { type AnalysedMention, type AnalysedSentence, AnaphorError } from 'anaphor/core';
import { readTrees } from './brackets.js';
import type { Constituent, MentionTree } from './constituent.js';

/** How many leaves on either side of a mention's expected place are tried for its head word. */
const LEAF_REACH = 24;

/** Finds a mention's head among the leaves: by its token if the two are tokenised alike, and else by its word. */
function leafFinder(
  sentence: AnalysedSentence,
  leaves: readonly Constituent[],
): (mention: AnalysedMention) => Constituent {
  // A tree has no white space, so the leaves' offsets are estimated by spreading them over the sentence.
  let length = 0;
  const ends = leaves.map(({ word }) => {
    length += word!.length + 1;
    return length;
  });
  const scale = (sentence.end - sentence.start + 1) / length;
  let cursor = 0;
  return ({ token, head, start, end }) => {
    if (token !== null && leaves.length === sentence.tokens.length) return leaves[token]!;
    const middleOf = (at: number): number => sentence.start + (ends[at]! - 1 - leaves[at]!.word!.length / 2) * scale;
    while (cursor < leaves.length - 1 && middleOf(cursor) < start) cursor++;
    let best = leaves[cursor]!;
    let least = Number.POSITIVE_INFINITY;
    for (let at = Math.max(0, cursor - LEAF_REACH); at < leaves.length && at <= cursor + LEAF_REACH; at++) {
      const distance = Math.max(0, start - middleOf(at), middleOf(at) - end);
      if (distance < least && leaves[at]!.word!.toLowerCase().split(' ').includes(head))
        [best, least] = [leaves[at]!, distance];
    }
    return best;
  };
}

/** The largest NP that a leaf heads and that no outer mention has taken, or else the leaf itself. */
function phraseAbove(leaf: Constituent, { role }: AnalysedMention): Constituent {
  let phrase = leaf.label === 'NP' ? leaf : leaf.parent;
  while (phrase && (phrase.isNominal || phrase.label === 'QP')) phrase = phrase.parent;
  if (phrase?.label !== 'NP' || phrase.mention >= 0) return leaf;
  // The Treebank wraps an NP and what modifies it in another NP.
  while (role !== 'possessor' && phrase.place === 0 && phrase.parent?.label === 'NP' && phrase.parent.mention < 0)
    phrase = phrase.parent;
  return phrase;
}

/** Reads a sentence's bracketed tree, and finds each mention's NP in it. */
export function alignTree(sentence: AnalysedSentence, source: string): MentionTree {
  const [top, another] = readTrees(source);
  const leaves = top?.leaves() ?? [];
  if (!top || another || leaves.length === 0)
    throw new AnaphorError('invalid-input', 'A sentence\'s "tree" must be one bracketed tree with words in it.');
  const leafOf = leafFinder(sentence, leaves);
  const phrases = sentence.mentions.map((mention, index) => {
    const phrase = phraseAbove(leafOf(mention), mention);
    if (phrase.mention < 0) phrase.mention = index;
    return phrase;
  });
  return { top, phrases };
}
