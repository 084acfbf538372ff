import { AnaphorError } from 'anaphor/core';
import { Constituent } from './constituent.js';

const PIECE = /\(\s*([^\s()]*)|\)|[^\s()]+/g;
const POSSESSIVE_PRONOUN = /^PR?P\$$/;

function refuse(source: string, offset: number, cause: string): never {
  const line = source.slice(0, offset).split('\n').length;
  throw new AnaphorError('invalid-input', `Line ${line} of the bracketed tree has ${cause}.`);
}

/** Ends a node and gives the one to go on in. Traces are dropped, and so is whatever held nothing else. */
function close(node: Constituent): Constituent | undefined {
  const { parent, label, word, children } = node;
  if (label === '-NONE-' || (word === undefined && children.length === 0)) parent?.children.pop();
  return parent && POSSESSIVE_PRONOUN.test(label) ? close(parent) : parent;
}

/** Reads Penn-style trees, one after another. A possessive pronoun gets an NP of its own. */
export function readTrees(source: string): Constituent[] {
  const trees: Constituent[] = [];
  let open: Constituent | undefined;
  let opened = 0;
  for (const { 0: piece, 1: tag, index } of source.matchAll(PIECE)) {
    if (tag !== undefined) {
      const label = tag.replace(/(?<=^[^-=]+)[-=].*/, '');
      open = new Constituent(label, open && POSSESSIVE_PRONOUN.test(label) ? new Constituent('NP', open) : open);
      if (open.parent) continue;
      trees.push(open);
      opened = index;
    } else if (!open) refuse(source, index, `"${piece.slice(0, 20)}" outside any bracket`);
    else if (piece === ')') open = close(open);
    else open.word = open.word === undefined ? piece : `${open.word} ${piece}`;
  }
  return open ? refuse(source, opened, 'a bracket that is never closed') : trees;
}
