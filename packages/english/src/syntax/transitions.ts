import { Features } from './features.js';
import { CELL, MAX_WORDS, NONE, type Words } from './words.js';

/** Pushes the next word. */
export const SHIFT = 0;
/** Pops a word that has its head. */
export const REDUCE = 1;
/** Pops the top word and hangs it on the next word. */
export const LEFT = 2;
/** Hangs the next word on the top word and pushes it. */
export const RIGHT = 3;

// s is the stack and b the buffer; l and r are the outermost children, l2 and r2 the next ones in.
// After Zhang and Nivre (2011), with the children's tags in place of their relations.
const features = new Features(
  's0 s1 s2 b0 b1 b2 s0l s0l2 s0r s0r2 b0l b0l2 s1l before after edge',
  'distance attached s0lefts s0rights b0lefts s1lefts loose manner',
  `s0.word+attached s0.tag+attached+loose s0.word+s0.tag b0.word b0.word+b0.tag b1.word+b1.tag b2.tag+b0.tag
   s0.word+b0.word s0.word+s0.tag+b0.tag s0.tag+b0.word+b0.tag s0.tag+b0.tag+attached
   b0.tag+b1.tag b0.tag+b1.tag+b2.tag s0.tag+b0.tag+b1.tag s0.key+b0.key+b1.key b0.word+b1.word s0.word+b0.pos+b1.pos
   s0.pos+b0.pos+b1.key+b2.pos s1.tag+s0.tag+b0.tag+attached s1.word+attached+b0.pos s1.pos+s2.pos+s0.pos+b0.pos
   s0.tag+s0l.key+b0.tag s0.tag+s0r.key+b0.tag s0.tag+b0.tag+b0l.key
   s0.word+distance s0.tag+b0.tag+distance b0.word+distance s0.pos+b0l.key+distance
   s0.tag+s0lefts+attached s0.word+s0rights s0.tag+s0rights+b0.pos b0.tag+b0lefts b0.word+b0lefts
   s0.pos+s0lefts+b0.pos+b0lefts s0.tag+b0.tag+b0lefts s0.key+b0.tag+b0lefts+attached
   s0.word+b0l.key s1.word+b0l.key+attached b0.word+b0l.key+s0.pos s0.word+b0l.key+b0.kind s0.kind+b0.kind+b0l.key
   s0.tag+s0l.key+s0l2.key s0.tag+s0r.tag+s0r2.tag b0.tag+b0l.key+b0l2.key s0.pos+b0l.key+b0l2.key+b0.pos
   s0l.key+b0l.key+s0.pos+b0.pos s1.tag+s0.pos+b0.tag+b0l.key s1l.key+s1.pos+s0.pos+b0.pos s1lefts+s1.pos+b0lefts+b0.pos
   s0.tag+s0.rival+b0.pos b0.tag+b0.rival+s0.pos b1.tag+b1.rival+b0.pos s0.class+b0.tag s0.tag+b0.class
   before.key+s0.tag+b0.tag s0.tag+after.key+b0.tag edge.key+s0.pos+b0.pos+b0l.pos s0.pos+b0.pos+b0l.pos+b1.key
   s0.shape+b0.shape+s0.tag+b0.tag s0.kind+b0.kind+s0.pos+b0.pos manner+s0.key+b0.pos+loose
   s1.key+s0.key+b0.key s0.word+s0r.key+b0.pos s0.pos+b0.key+loose+attached s1.word+s0.word+attached`,
);

// A stack node is a word with what it has gathered. Nodes never change, so states share them.
const WORD = 0;
const BELOW = 1;
const ATTACHED = 2;
const LOOSE = 3; // how many words from here down have no head
const LEFT_1 = 4;
const LEFT_2 = 5;
const LEFTS = 6; // the children's universal tags, as bits
const RIGHT_1 = 7;
const RIGHT_2 = 8;
const RIGHTS = 9;
const NODE_SIZE = 10;

// A state is a stack, the next word with its left children, and the way there.
const TOP = 0;
const NEXT = 1;
const NEXT_LEFT_1 = 2;
const NEXT_LEFT_2 = 3;
const NEXT_LEFTS = 4;
const PREVIOUS = 5;
const ACTION = 6;
const STATE_SIZE = 7;

const EMPTY_STACK = 0;

/**
 * The arc-eager transition system (Nivre 2003), restricted so that every run of `2n - 1` actions gives one tree.
 * States are integers that point into an arena, which {@link start} clears.
 */
export class Transitions {
  readonly #nodes: Int32Array;
  readonly #states: Int32Array;
  #nodeEnd = 0;
  #stateEnd = 0;
  #words!: Words;

  /** Makes room for `paths` states at each step. */
  constructor(paths: number) {
    this.#nodes = new Int32Array(4 * MAX_WORDS * paths * NODE_SIZE);
    this.#states = new Int32Array(2 * MAX_WORDS * paths * STATE_SIZE);
    for (const field of [WORD, LEFT_1, LEFT_2, RIGHT_1, RIGHT_2]) this.#nodes[field] = NONE;
    this.#states[NEXT_LEFT_1] = this.#states[NEXT_LEFT_2] = NONE;
  }

  /** The first state of a sentence. */
  start(words: Words): number {
    this.#words = words;
    this.#nodeEnd = NODE_SIZE;
    this.#stateEnd = STATE_SIZE;
    return 0;
  }

  /** The state before this one. */
  previous(state: number): number {
    return this.#states[state + PREVIOUS]!;
  }

  /** The action that led to this state. */
  action(state: number): number {
    return this.#states[state + ACTION]!;
  }

  /** The actions that a state allows, as bits. */
  allowed(state: number): number {
    const top = this.#states[state + TOP]!;
    const remaining = this.#words.length - this.#states[state + NEXT]!;
    if (top === EMPTY_STACK) return 1 << SHIFT;
    if (remaining === 0) return 1 << REDUCE;
    const pop = 1 << (this.#nodes[top + ATTACHED] ? REDUCE : LEFT);
    if (remaining > 1) return pop | (1 << SHIFT) | (1 << RIGHT);
    return this.#nodes[top + LOOSE] === 1 ? pop | (1 << RIGHT) : pop;
  }

  /** The state after an action. */
  apply(state: number, action: number): number {
    const nodes = this.#nodes;
    const states = this.#states;
    const result = this.#stateEnd;
    this.#stateEnd += STATE_SIZE;
    const top = states[state + TOP]!;
    const next = states[state + NEXT]!;
    states[result + PREVIOUS] = state;
    states[result + ACTION] = action;
    if (action === REDUCE || action === LEFT) {
      const child = nodes[top + WORD]!;
      const adopts = action === LEFT;
      states[result + TOP] = nodes[top + BELOW]!;
      states[result + NEXT] = next;
      states[result + NEXT_LEFT_1] = adopts ? child : states[state + NEXT_LEFT_1]!;
      states[result + NEXT_LEFT_2] = states[state + (adopts ? NEXT_LEFT_1 : NEXT_LEFT_2)]!;
      states[result + NEXT_LEFTS] = states[state + NEXT_LEFTS]! | (adopts ? this.#tagBit(child) : 0);
      return result;
    }
    const below = action === RIGHT ? this.#withRightChild(top, next) : top;
    const node = this.#nodeEnd;
    this.#nodeEnd += NODE_SIZE;
    nodes[node + WORD] = next;
    nodes[node + BELOW] = below;
    nodes[node + ATTACHED] = action === RIGHT ? 1 : 0;
    nodes[node + LOOSE] = nodes[top + LOOSE]! + (action === RIGHT ? 0 : 1);
    nodes[node + LEFT_1] = states[state + NEXT_LEFT_1]!;
    nodes[node + LEFT_2] = states[state + NEXT_LEFT_2]!;
    nodes[node + LEFTS] = states[state + NEXT_LEFTS]!;
    nodes[node + RIGHT_1] = nodes[node + RIGHT_2] = NONE;
    nodes[node + RIGHTS] = 0;
    states[result + TOP] = node;
    states[result + NEXT] = next + 1;
    states[result + NEXT_LEFT_1] = states[result + NEXT_LEFT_2] = NONE;
    states[result + NEXT_LEFTS] = 0;
    return result;
  }

  #tagBit(position: number): number {
    return 1 << this.#words.get(position, CELL.pos);
  }

  #withRightChild(node: number, child: number): number {
    const nodes = this.#nodes;
    const copy = this.#nodeEnd;
    this.#nodeEnd += NODE_SIZE;
    for (let field = 0; field < RIGHT_1; field++) nodes[copy + field] = nodes[node + field]!;
    nodes[copy + RIGHT_1] = child;
    nodes[copy + RIGHT_2] = nodes[node + RIGHT_1]!;
    nodes[copy + RIGHTS] = nodes[node + RIGHTS]! | this.#tagBit(child);
    return copy;
  }

  /** A state's features, in an array that the next call overwrites. */
  describe(state: number): Int32Array {
    const { positions, values } = features;
    const nodes = this.#nodes;
    const states = this.#states;
    const top = states[state + TOP]!;
    const below = nodes[top + BELOW]!;
    const s0 = nodes[top + WORD]!;
    const b0 = states[state + NEXT]!;
    const gap = b0 - s0;
    positions[0] = s0;
    positions[1] = nodes[below + WORD]!;
    positions[2] = nodes[nodes[below + BELOW]! + WORD]!;
    positions[3] = b0;
    positions[4] = b0 + 1;
    positions[5] = b0 + 2;
    positions[6] = nodes[top + LEFT_1]!;
    positions[7] = nodes[top + LEFT_2]!;
    positions[8] = nodes[top + RIGHT_1]!;
    positions[9] = nodes[top + RIGHT_2]!;
    positions[10] = states[state + NEXT_LEFT_1]!;
    positions[11] = states[state + NEXT_LEFT_2]!;
    positions[12] = nodes[below + LEFT_1]!;
    positions[13] = s0 === NONE ? NONE : s0 - 1;
    positions[14] = s0 + 1;
    positions[15] = b0 - 1;
    values[0] = s0 === NONE ? 0 : gap < 5 ? gap : 34 - Math.clz32(gap);
    values[1] = nodes[top + ATTACHED]!;
    values[2] = nodes[top + LEFTS]!;
    values[3] = nodes[top + RIGHTS]!;
    values[4] = states[state + NEXT_LEFTS]!;
    values[5] = nodes[below + LEFTS]!;
    values[6] = Math.min(nodes[top + LOOSE]!, 3);
    values[7] = this.#words.manner >> 2;
    return features.extract(this.#words);
  }

  /** Writes the tree of a final state: each word's head, and -1 for the root. */
  readHeads(final: number, heads: Int32Array): void {
    const states = this.#states;
    heads[this.#nodes[states[final + TOP]! + WORD]!] = -1;
    for (let state = final; state !== 0; state = this.previous(state)) {
      const before = this.previous(state);
      const top = this.#nodes[states[before + TOP]! + WORD]!;
      if (this.action(state) === LEFT) heads[top] = states[before + NEXT]!;
      else if (this.action(state) === RIGHT) heads[states[before + NEXT]!] = top;
    }
  }
}
