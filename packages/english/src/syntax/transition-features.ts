import { Features } from './features.js';

// After Zhang and Nivre (2011), with the children's tags in place of their relations. s is the stack and b the buffer;
// l and r are the outermost children, l2 and r2 the next ones in.

/** What follows from the top word and the next word alone, so that many states share it. */
export const pairFeatures = new Features(
  's0 b0 b1 b2 before after edge',
  'distance attached',
  `s0.word+attached s0.word+s0.tag b0.word b0.word+b0.tag b1.word+b1.tag b2.tag+b0.tag s0.word+b0.word
   s0.word+s0.tag+b0.tag s0.tag+b0.word+b0.tag s0.tag+b0.tag+attached b0.tag+b1.tag b0.tag+b1.tag+b2.tag
   s0.tag+b0.tag+b1.tag s0.key+b0.key+b1.key b0.word+b1.word s0.word+b0.pos+b1.pos s0.pos+b0.pos+b1.key+b2.pos
   s0.word+distance s0.tag+b0.tag+distance b0.word+distance s0.tag+s0.rival+b0.pos b0.tag+b0.rival+s0.pos
   b1.tag+b1.rival+b0.pos s0.class+b0.tag s0.tag+b0.class before.key+s0.tag+b0.tag s0.tag+after.key+b0.tag
   s0.shape+b0.shape+s0.tag+b0.tag s0.kind+b0.kind+s0.pos+b0.pos s0.tag+b0.pos+b0.outlook b0.key+b0.outlook+attached
   s0.enclosure+b0.enclosure+b0.pos+attached`,
);

/** What depends on the tree so far. */
export const treeFeatures = new Features(
  's0 s1 s2 b0 b1 s0l s0l2 s0r s0r2 b0l b0l2 s1l edge',
  'distance attached s0lefts s0rights b0lefts s1lefts loose manner',
  `s0.tag+attached+loose s1.tag+s0.tag+b0.tag+attached s1.word+attached+b0.pos s1.pos+s2.pos+s0.pos+b0.pos
   s0.tag+s0l.key+b0.tag s0.tag+s0r.key+b0.tag s0.tag+b0.tag+b0l.key s0.pos+b0l.key+distance s0.tag+s0lefts+attached
   s0.word+s0rights s0.tag+s0rights+b0.pos b0.tag+b0lefts b0.word+b0lefts s0.pos+s0lefts+b0.pos+b0lefts
   s0.tag+b0.tag+b0lefts s0.key+b0.tag+b0lefts+attached s0.word+b0l.key s1.word+b0l.key+attached
   b0.word+b0l.key+s0.pos s0.word+b0l.key+b0.kind s0.kind+b0.kind+b0l.key s0.tag+s0l.key+s0l2.key
   s0.tag+s0r.tag+s0r2.tag b0.tag+b0l.key+b0l2.key s0.pos+b0l.key+b0l2.key+b0.pos s0l.key+b0l.key+s0.pos+b0.pos
   s1.tag+s0.pos+b0.tag+b0l.key s1l.key+s1.pos+s0.pos+b0.pos s1lefts+s1.pos+b0lefts+b0.pos
   edge.key+s0.pos+b0.pos+b0l.pos s0.pos+b0.pos+b0l.pos+b1.key manner+s0.key+b0.pos+loose s1.key+s0.key+b0.key
   s0.word+s0r.key+b0.pos s0.pos+b0.key+loose+attached s1.word+s0.word+attached s0.pos+b0.pos+b0.landmark+b0lefts
   s0.pos+s0lefts+b0.landmark+attached s0.pos+s0.landmark+b0.tag+b0l.pos s0.suffix2+b0.suffix2+b0l.pos`,
);

/** What bears on a choice between two tags. */
export const choiceFeatures = new Features(
  's0 s1 b0 b1 b2 s0l',
  'attached s0lefts s0rights loose manner',
  `b0.lead b0.lead+b0.pos b0.lead+b0.tag+b0.rival b0.word+b0.tag+b0.rival b0.tag+b0.rival+s0.tag+attached
   b0.tag+b0.rival+s0.key b0.tag+b0.rival+s0.pos+s1.key b0.tag+b0.rival+s0lefts+s0.pos
   b0.tag+b0.rival+s0rights+s0.pos b0.tag+b0.rival+b1.tag b0.tag+b0.rival+b1.pos+b2.pos b0.tag+b0.rival+loose+manner
   b0.tag+b0.rival+s0l.key b0.tag+b0.rival+b0.landmark`,
);
