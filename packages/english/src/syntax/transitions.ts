import { choiceFeatures, pairFeatures, treeFeatures } from './transition-features.js';
import { CELL, MAX_WORDS, NONE, type Words } from './words.js';

/** Pushes the next word. */
export const SHIFT = 0;
/** Pops a word that has its head. */
export const REDUCE = 1;
/** Pops the top word and hangs it on the next word. */
export const LEFT = 2;
/** Hangs the next word on the top word and pushes it. */
export const RIGHT = 3;
/** When the next word's tag is in doubt, these two are the only actions: keep the tag, or take its rival. */
export const KEEP = 0;
export const SWAP = 1;

// A stack node is a word with what it has gathered. Nodes never change, so states share them.
const WORD = 0; // a row of the words, as are the children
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
const NEXT_ROW = 7;
const STATE_SIZE = 8;
const UNDECIDED = -1;

const EMPTY_STACK = 0;

/**
 * The arc-eager transition system (Nivre 2003), restricted so that every run of actions gives one tree.
 * It also settles doubtful tags, as in Bohnet and Nivre (2012), so a tag that leaves no good tree is given up.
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
    this.#states = new Int32Array(3 * MAX_WORDS * paths * STATE_SIZE);
    for (const field of [WORD, LEFT_1, LEFT_2, RIGHT_1, RIGHT_2]) this.#nodes[field] = NONE;
    this.#states[NEXT_LEFT_1] = this.#states[NEXT_LEFT_2] = NONE;
  }

  /** The first state of a sentence. */
  start(words: Words): number {
    this.#words = words;
    this.#nodeEnd = NODE_SIZE;
    this.#stateEnd = STATE_SIZE;
    this.#states[NEXT_ROW] = this.#rowOf(0);
    return 0;
  }

  #rowOf(position: number): number {
    return this.#words.get(position, CELL.rival) ? UNDECIDED : position;
  }

  #positionOf(row: number): number {
    return row > this.#words.length ? row - this.#words.rivalOffset : row;
  }

  /** Whether the next word's tag must be chosen now. */
  isChoice(state: number): boolean {
    return this.#states[state + NEXT_ROW] === UNDECIDED;
  }

  /** Whether the tree is whole. All paths through a sentence take the same number of steps. */
  isFinal(state: number): boolean {
    return this.next(state) === this.#words.length && this.#nodes[this.#states[state + TOP]! + BELOW] === EMPTY_STACK;
  }

  /** The state before this one. */
  previous(state: number): number {
    return this.#states[state + PREVIOUS]!;
  }

  /** The action that led to this state. */
  action(state: number): number {
    return this.#states[state + ACTION]!;
  }

  /** The word on top of the stack. */
  top(state: number): number {
    return this.#positionOf(this.#nodes[this.#states[state + TOP]! + WORD]!);
  }

  /** The first word of the buffer. */
  next(state: number): number {
    return this.#states[state + NEXT]!;
  }

  /** The actions that a state allows, as bits. */
  allowed(state: number): number {
    const top = this.#states[state + TOP]!;
    const remaining = this.#words.length - this.#states[state + NEXT]!;
    if (this.isChoice(state)) return (1 << KEEP) | (1 << SWAP);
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
    const row = states[state + NEXT_ROW]!;
    if (row === UNDECIDED) {
      for (let field = 0; field < PREVIOUS; field++) states[result + field] = states[state + field]!;
      states[result + NEXT_ROW] = action === SWAP ? next + this.#words.rivalOffset : next;
      return result;
    }
    if (action === REDUCE || action === LEFT) {
      const child = nodes[top + WORD]!;
      const adopts = action === LEFT;
      states[result + TOP] = nodes[top + BELOW]!;
      states[result + NEXT] = next;
      states[result + NEXT_ROW] = row;
      states[result + NEXT_LEFT_1] = adopts ? child : states[state + NEXT_LEFT_1]!;
      states[result + NEXT_LEFT_2] = states[state + (adopts ? NEXT_LEFT_1 : NEXT_LEFT_2)]!;
      states[result + NEXT_LEFTS] = states[state + NEXT_LEFTS]! | (adopts ? this.#tagBit(child) : 0);
      return result;
    }
    const below = action === RIGHT ? this.#withRightChild(top, row) : top;
    const node = this.#nodeEnd;
    this.#nodeEnd += NODE_SIZE;
    nodes[node + WORD] = row;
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
    states[result + NEXT_ROW] = this.#rowOf(next + 1);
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

  #describeChoice(state: number): Int32Array {
    const { positions, values } = choiceFeatures;
    const nodes = this.#nodes;
    const top = this.#states[state + TOP]!;
    positions[0] = nodes[top + WORD]!;
    positions[1] = nodes[nodes[top + BELOW]! + WORD]!;
    for (let i = 0; i < 3; i++) positions[2 + i] = this.next(state) + i;
    positions[5] = nodes[top + LEFT_1]!;
    values[0] = nodes[top + ATTACHED]!;
    values[1] = nodes[top + LEFTS]!;
    values[2] = nodes[top + RIGHTS]!;
    values[3] = Math.min(nodes[top + LOOSE]!, 3);
    values[4] = this.#words.manner;
    return choiceFeatures.extract(this.#words);
  }

  /** A number that states share when their {@link describePair} is the same. */
  pair(state: number): number {
    const top = this.#states[state + TOP]!;
    return (
      ((this.#nodes[top + WORD]! - NONE) << 10) | (this.#states[state + NEXT_ROW]! << 1) | this.#nodes[top + ATTACHED]!
    );
  }

  #distance(state: number): number {
    const top = this.top(state);
    const gap = this.next(state) - top;
    return top === NONE ? 0 : gap < 5 ? gap : 34 - Math.clz32(gap);
  }

  /** The features of the top word and the next. A state that is a choice of tags has none. */
  describePair(state: number): Int32Array {
    const { positions, values } = pairFeatures;
    const top = this.#states[state + TOP]!;
    const s0 = this.top(state);
    const b0 = this.next(state);
    positions[0] = this.#nodes[top + WORD]!;
    positions[1] = this.#states[state + NEXT_ROW]!;
    positions[2] = b0 + 1;
    positions[3] = b0 + 2;
    positions[4] = s0 === NONE ? NONE : s0 - 1;
    positions[5] = s0 + 1;
    positions[6] = b0 - 1;
    values[0] = this.#distance(state);
    values[1] = this.#nodes[top + ATTACHED]!;
    return pairFeatures.extract(this.#words);
  }

  /** The rest of a state's features, in an array that the next call overwrites. */
  describe(state: number): Int32Array {
    if (this.isChoice(state)) return this.#describeChoice(state);
    const { positions, values } = treeFeatures;
    const nodes = this.#nodes;
    const states = this.#states;
    const top = states[state + TOP]!;
    const below = nodes[top + BELOW]!;
    positions[0] = nodes[top + WORD]!;
    positions[1] = nodes[below + WORD]!;
    positions[2] = nodes[nodes[below + BELOW]! + WORD]!;
    positions[3] = states[state + NEXT_ROW]!;
    positions[4] = this.next(state) + 1;
    positions[5] = nodes[top + LEFT_1]!;
    positions[6] = nodes[top + LEFT_2]!;
    positions[7] = nodes[top + RIGHT_1]!;
    positions[8] = nodes[top + RIGHT_2]!;
    positions[9] = states[state + NEXT_LEFT_1]!;
    positions[10] = states[state + NEXT_LEFT_2]!;
    positions[11] = nodes[below + LEFT_1]!;
    positions[12] = this.next(state) - 1;
    values[0] = this.#distance(state);
    values[1] = nodes[top + ATTACHED]!;
    values[2] = nodes[top + LEFTS]!;
    values[3] = nodes[top + RIGHTS]!;
    values[4] = states[state + NEXT_LEFTS]!;
    values[5] = nodes[below + LEFTS]!;
    values[6] = Math.min(nodes[top + LOOSE]!, 3);
    values[7] = this.#words.manner >> 2;
    return treeFeatures.extract(this.#words);
  }

  /** Writes the tags that a final state chose, and each word's head, with -1 for the root. */
  finish(final: number, heads: Int32Array): void {
    heads[this.top(final)] = -1;
    for (let state = final; state !== 0; state = this.previous(state)) {
      const before = this.previous(state);
      const action = this.action(state);
      const next = this.next(before);
      if (action === LEFT) heads[this.top(before)] = next;
      else if (action === RIGHT) heads[next] = this.top(before);
      else if (action === SWAP && this.isChoice(before)) this.#words.copy(next + this.#words.rivalOffset, next);
    }
  }
}
