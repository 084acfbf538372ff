import type { Constituent } from './constituent.js';

/** The step of Hobbs's algorithm at which an NP is proposed. */
export type SearchStep = 2 | 3 | 4 | 5 | 6;

/** Is offered each proposed NP in turn, and returns true to end the search. */
export type Proposer = (phrase: Constituent, step: SearchStep) => boolean;

/** The most nodes that one search visits in the pronoun's sentence, so that an endless one takes linear time. */
const MOST_NODES = 600;
const MOST_SIBLINGS = 48;

/** A walk through one tree, with what is left of its allowance of nodes. */
class Walk {
  left: number;
  readonly #propose: Proposer;

  constructor(propose: Proposer, allowance: number) {
    this.#propose = propose;
    this.left = allowance;
  }

  /** Goes breadth-first and left to right from the roots, which are listed by depth. True if the search ended. */
  search(roots: readonly Constituent[], x: Constituent, step: SearchStep): boolean {
    let level: Constituent[] = [];
    for (let depth = roots[0]?.depth ?? 0, next = 0; level.length > 0 || next < roots.length; depth++) {
      const joining: Constituent[] = [];
      while (next < roots.length && roots[next]!.depth === depth) joining.push(roots[next++]!);
      // Branches that leave the path lower down lie nearer to it than those that left it higher up.
      if (joining.length > 0) level = step === 6 ? joining.concat(level) : level.concat(joining);
      const below: Constituent[] = [];
      for (const node of level) {
        if (this.left-- <= 0) return false;
        if (node.isNounPhrase && (step !== 2 || isShielded(node, x)) && this.#propose(node, step)) return true;
        if (step === 6 && (node.isNounPhrase || node.isClause)) continue;
        for (let i = 0; i < node.children.length && below.length < this.left; i++) below.push(node.children[i]!);
      }
      level = below;
    }
    return false;
  }
}

/** Whether an NP or S lies between a node and X. */
function isShielded(node: Constituent, x: Constituent): boolean {
  for (let at = node.parent!; at !== x; at = at.parent!) if (at.isNounPhrase || at.isClause) return true;
  return false;
}

/** The way up from a node to the next NP or S. It begins just under that node and ends at this one. */
function pathAbove(node: Constituent): Constituent[] {
  const path = [node];
  for (let at = node.parent!; !at.isNounPhrase && !at.isClause; at = at.parent!) path.push(at);
  return path.reverse();
}

/** The branches that leave a path on one side, the highest first. */
function branches(path: readonly Constituent[], side: 'left' | 'right'): Constituent[] {
  const found: Constituent[] = [];
  for (const { parent, place } of path) {
    const { children } = parent!;
    const start = side === 'left' ? Math.max(0, place - MOST_SIBLINGS) : place + 1;
    const end = side === 'left' ? place : Math.min(children.length, start + MOST_SIBLINGS);
    for (let i = start; i < end; i++) found.push(children[i]!);
  }
  return found;
}

/** Steps 1, 2 and 4 to 6 of Hobbs (1978): the pronoun's own sentence. True if the search ended there. */
export function searchOwnSentence(pronoun: Constituent, propose: Proposer): boolean {
  const walk = new Walk(propose, MOST_NODES);
  for (let from = pronoun; from.parent && walk.left-- > 0; ) {
    const path = pathAbove(from);
    const x = path[0]!.parent!;
    if (from === pronoun) {
      if (walk.search(branches(path, 'left'), x, 2)) return true;
    } else {
      if (x.isNounPhrase && !path[0]!.isNominal && propose(x, 4)) return true;
      if (walk.search(branches(path, 'left'), x, 5)) return true;
      if (x.isClause && walk.search(branches(path, 'right'), x, 6)) return true;
    }
    from = x;
  }
  return false;
}

/** A proposed NP and the step that proposed it. */
export interface Proposal {
  readonly phrase: Constituent;
  readonly step: SearchStep;
}

/**
 * Every NP that Hobbs's search proposes for a pronoun, given as its leaf or its NP, in order and before any test of agreement.
 * `earlier` holds the trees of the sentences before its own, in text order.
 */
export function proposals(pronoun: Constituent, earlier: readonly Constituent[] = []): Proposal[] {
  const found: Proposal[] = [];
  const propose: Proposer = (phrase, step) => {
    found.push({ phrase, step });
    return false;
  };
  searchOwnSentence(!pronoun.isNounPhrase && pronoun.parent?.isNounPhrase ? pronoun.parent : pronoun, propose);
  for (const top of earlier.toReversed()) new Walk(propose, Number.POSITIVE_INFINITY).search([top], top, 3);
  return found;
}
