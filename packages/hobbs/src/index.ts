export { readTrees } from './brackets.js';
export type { MentionTree } from './constituent.js';
export { Constituent } from './constituent.js';
export { hobbsOrder, hobbsResolver } from './resolver.js';
export type { Proposal, SearchStep } from './search.js';
export { proposals } from './search.js';
export { mentionDepths, treeOf } from './sentence-tree.js';
