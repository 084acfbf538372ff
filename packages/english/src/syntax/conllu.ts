import type { ParsedSentence } from './parsed-sentence.js';

/** A word line of a CoNLL-U file. Columns are as written, so an empty one is `_`. */
export interface ConlluWord {
  readonly form: string;
  readonly lemma: string;
  readonly upos: string;
  readonly xpos: string;
  readonly feats: string;
  /** The index of the head among the sentence's words, -1 for the root, or null if the file gives none. */
  readonly head: number | null;
  readonly relation: string;
  readonly misc: ReadonlyMap<string, string>;
  /** The line in the file, from 1. */
  readonly line: number;
}

/** A sentence of a CoNLL-U file. */
export interface ConlluSentence {
  /** The comment lines, without their `#`. */
  readonly comments: readonly string[];
  readonly words: readonly ConlluWord[];
  /** Tokens such as "don't" that span the words from index `first` to index `last`. */
  readonly multiwords: readonly (ConlluWord & { readonly first: number; readonly last: number })[];
  /** Elided words, each after the word at index `after`, which is -1 at the start. */
  readonly emptyNodes: readonly (ConlluWord & { readonly after: number })[];
}

function fail(line: number, cause: string): never {
  throw new SyntaxError(`CoNLL-U line ${line}: ${cause}.`);
}

function readMisc(column: string): Map<string, string> {
  const misc = new Map<string, string>();
  for (const item of column === '_' ? [] : column.split('|')) {
    const [key, ...value] = item.split('=');
    misc.set(key!, value.join('='));
  }
  return misc;
}

function checkForCircles(words: readonly ConlluWord[]): void {
  const firstVisitor = new Int32Array(words.length).fill(-1);
  for (const start of words.keys()) {
    let at = start;
    for (; at >= 0 && firstVisitor[at] === -1; at = words[at]!.head ?? -1) firstVisitor[at] = start;
    if (at >= 0 && firstVisitor[at] === start) fail(words[at]!.line, 'the heads go round in a circle');
  }
}

function readSentence(lines: readonly string[], firstLine: number): ConlluSentence {
  const comments: string[] = [];
  const words: ConlluWord[] = [];
  const multiwords: ConlluSentence['multiwords'][number][] = [];
  const emptyNodes: ConlluSentence['emptyNodes'][number][] = [];
  for (const [i, text] of lines.entries()) {
    const line = firstLine + i;
    if (text.startsWith('#')) {
      comments.push(text.slice(1).trim());
      continue;
    }
    const columns = text.trimEnd().split('\t');
    if (columns.length !== 10) fail(line, `expected 10 columns separated by tabs, found ${columns.length}`);
    const [id = '', form = '', lemma = '', upos = '', xpos = '', feats = '', head = '', relation = '', , misc = ''] =
      columns;
    if (!/^(?:\d+|_)$/.test(head)) fail(line, `the head ${JSON.stringify(head)} is not a word number`);
    const index = head === '_' ? null : Number(head) - 1;
    const word = { form, lemma, upos, xpos, feats, head: index, relation, misc: readMisc(misc), line };
    const [, from, separator, to] = /^(\d+)(?:([-.])(\d+))?$/.exec(id) ?? [];
    if (separator === '-') multiwords.push({ ...word, first: Number(from) - 1, last: Number(to) - 1 });
    else if (separator === '.') emptyNodes.push({ ...word, after: Number(from) - 1 });
    else if (Number(from) === words.length + 1) words.push(word);
    else fail(line, `expected word ${words.length + 1}, found ${JSON.stringify(id)}`);
  }
  for (const { head, line } of words) {
    if (head !== null && head >= words.length) fail(line, `the head ${head + 1} is past the end of the sentence`);
  }
  checkForCircles(words);
  for (const { first, last, line } of multiwords) {
    if (first < 0 || last < first || last >= words.length) fail(line, 'the range is not within the sentence');
  }
  return { comments, words, multiwords, emptyNodes };
}

/** Reads CoNLL-U. A malformed line throws a `SyntaxError` that gives its number and the cause. */
export function readConllu(source: string): ConlluSentence[] {
  const lines = [...source.replace(/^\uFEFF/, '').split(/\r\n?|\n/), ''];
  const sentences: ConlluSentence[] = [];
  let start = 0;
  let hasWords = false;
  // Comments that stand alone go with the sentence after them.
  let comments: string[] = [];
  for (const [i, line] of lines.entries()) {
    if (line.trim() !== '') {
      hasWords ||= !line.startsWith('#');
      continue;
    }
    const sentence = readSentence(lines.slice(start, i), start + 1);
    for (const comment of sentence.comments) comments.push(comment);
    if (hasWords) {
      sentences.push({ ...sentence, comments });
      comments = [];
    }
    start = i + 1;
    hasWords = false;
  }
  return sentences;
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}

/** Writes the sentences of `text` as CoNLL-U, with each token's UTF-16 offsets as `TokenRange`. */
export function toConllu(text: string, sentences: readonly ParsedSentence[]): string {
  let output = '';
  for (const sentence of sentences) {
    output += `# text = ${oneLine(text.slice(sentence.start, sentence.end))}\n`;
    for (const [i, token] of sentence.tokens.entries()) {
      const spacing = /\S/.test(text.charAt(token.end)) ? 'SpaceAfter=No|' : '';
      const tree = `${token.upos}\t${token.xpos}\t_\t${token.head + 1}\t${token.relation}`;
      output += `${i + 1}\t${oneLine(token.text)}\t_\t${tree}\t_\t${spacing}TokenRange=${token.start}:${token.end}\n`;
    }
    output += '\n';
  }
  return output;
}
