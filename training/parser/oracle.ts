import { LEFT, REDUCE, RIGHT, SHIFT } from '../../packages/english/src/syntax/transitions.js';

function dominates(heads: Int32Array, ancestor: number, word: number): boolean {
  let at = word;
  while (at >= 0 && at !== ancestor) at = heads[at]!;
  return at === ancestor;
}

/** Lifts crossing arcs to higher heads until none is left (Nivre and Nilsson 2005). */
export function projectivise(original: Int32Array): Int32Array {
  const heads = original.slice();
  const crosses = (head: number, word: number): boolean => {
    for (let i = Math.min(head, word) + 1; i < Math.max(head, word); i++) if (!dominates(heads, head, i)) return true;
    return false;
  };
  for (let word = heads.findIndex(crosses); word >= 0; word = heads.findIndex(crosses)) {
    heads[word] = heads[heads[word]!]!;
  }
  return heads;
}

/** The transitions that build a projective tree. Words are reduced as late as can be. */
export function actionsFor(heads: Int32Array): Uint8Array {
  const actions: number[] = [];
  const stack: number[] = [];
  for (let next = 0; next < heads.length; next++) {
    while (
      stack.some((word) => heads[word] === next) ||
      (heads[next] !== stack.at(-1) && stack.includes(heads[next]!))
    ) {
      actions.push(heads[stack.pop()!] === next ? LEFT : REDUCE);
    }
    actions.push(heads[next] === stack.at(-1) ? RIGHT : SHIFT);
    stack.push(next);
  }
  return Uint8Array.from([...actions, ...stack.slice(1).map(() => REDUCE)]);
}
