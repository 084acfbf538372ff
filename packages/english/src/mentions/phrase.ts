import type { Form, Role } from 'anaphor/core';
import type { Tree } from './tree.js';

/** A mention in the making. Its numbers are token indexes, and ranges include both ends. */
export class Phrase {
  form: Form;
  /** The token that carries its relation to the rest of the sentence. */
  readonly head: number;
  /** The words that are never taken apart: a whole name, an ordinal, or else the head alone. */
  readonly coreFirst: number;
  readonly coreLast: number;
  first: number;
  last: number;
  /** The article, demonstrative or quantifier, or -1. */
  determiner = -1;
  /** The first token after any determiner and possessor. */
  wordsFirst: number;
  /** Where a name proper starts, after any office: "Anna Lee" in "Chief Executive Anna Lee". */
  nameFirst: number;
  possessor: Phrase | null = null;
  /** The phrase after "of". */
  complement: Phrase | null = null;
  members: Phrase[] | null = null;
  group: Phrase | null = null;
  parent: Phrase | null = null;
  sameAs: Phrase | null = null;
  role: Role = 'other';
  position: number | null = null;
  item: number | null = null;
  /** Its place among the sentence's mentions, or -1 if it is none. */
  index = -1;

  constructor(form: Form, head: number, first: number, last: number) {
    this.form = form;
    this.head = head;
    this.coreFirst = first;
    this.coreLast = last;
    this.first = first;
    this.last = last;
    this.wordsFirst = first;
    this.nameFirst = first;
  }
}

/** The phrases of one sentence. */
export class Phrases {
  readonly tree: Tree;
  readonly all: Phrase[] = [];
  /** For each token, the phrase whose core holds it. */
  readonly #owners: (Phrase | null)[] = [];

  constructor(tree: Tree) {
    this.tree = tree;
    for (let i = 0; i < tree.tokens.length; i++) this.#owners.push(null);
  }

  /** The phrase whose core holds a token. */
  at(i: number): Phrase | null {
    return i >= 0 && i < this.#owners.length ? this.#owners[i]! : null;
  }

  /** Whether a token is in the sentence and in no phrase's core yet. */
  isFree(i: number): boolean {
    return i >= 0 && i < this.#owners.length && this.#owners[i] === null;
  }

  /** Keeps a run of tokens out of every phrase. */
  exclude(first: number, last: number): void {
    const nothing = new Phrase('pronoun', -1, first, last);
    for (let i = first; i <= last; i++) this.#owners[i] = nothing;
  }

  /** Makes a run of tokens the core of a new phrase. */
  claim(form: Form, first: number, last: number): Phrase {
    const phrase = new Phrase(form, this.tree.fuse(first, last), first, last);
    for (let i = first; i <= last; i++) this.#owners[i] = phrase;
    this.all.push(phrase);
    return phrase;
  }
}

/** Whether a form is one whose span never grows beyond its own words. */
export function isPronominal(form: Form): boolean {
  return form === 'pronoun' || form === 'reflexive' || form === 'demonstrative';
}
