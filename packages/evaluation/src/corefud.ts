import { AnaphorError, type Span } from 'anaphor/core';
import { type ConlluSentence, type ParsedSentence, readConllu, type StyledToken } from 'anaphor/english';
import { BracketReader, refuse, type WordRange } from './gold-mentions.js';

/** A document with no paragraph marks is cut into turns of about this length. */
const LONGEST_TURN = 20_000;
const PARAGRAPH = { kind: 'paragraph', level: 0, ordinal: null } as const;

/** An annotated mention. Its offsets are into its turn's text. */
export interface GoldMention extends Span {
  readonly chain: string;
  /** The corpus's entity type, such as `person`, or "". */
  readonly type: string;
  /** The index of its head among the sentence's tokens. */
  readonly token: number;
  /** Its head word or, for a name, all of the name's words. */
  readonly head: Span;
  readonly coordinated: boolean;
}

/** A sentence with its annotated tree and mentions. */
export interface GoldSentence extends ParsedSentence {
  readonly mentions: readonly GoldMention[];
  /** Its Penn-style bracketed tree, if those were given. */
  readonly tree?: string | undefined;
}

/** A paragraph, or a stretch of one speaker's talk. */
export interface GoldTurn {
  readonly speaker: string;
  readonly text: string;
  readonly sentences: readonly GoldSentence[];
}

/** A document, as a conversation. */
export interface GoldDocument {
  readonly id: string;
  readonly turns: readonly GoldTurn[];
}

function comment({ comments }: ConlluSentence, key: string): string | undefined {
  const found = comments.find((line) => line === key || line.startsWith(`${key} `) || line.startsWith(`${key}=`));
  return found && (found.includes('=') ? found.slice(found.indexOf('=') + 1).trim() : '');
}

/** Spells a sentence out from an offset. The parts of "don't" stand side by side. */
function spell({ words, multiwords }: ConlluSentence, offset: number): { text: string; tokens: StyledToken[] } {
  let text = '';
  const tokens = words.map(({ form, upos, xpos, head, relation, misc, line }, at): StyledToken => {
    if (head === null) refuse(line, 'the word has no head, and evaluation needs trees');
    const start = offset + text.length;
    const whole = multiwords.find(({ first, last }) => first <= at && at <= last);
    const joined = (whole && at < whole.last) || (whole?.misc ?? misc).get('SpaceAfter') === 'No';
    text += joined || at === words.length - 1 ? form : `${form} `;
    const lower = form.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
    return { start, end: start + form.length, text: form, lower, upos, xpos, head, relation, style: 'plain' };
  });
  return { text, tokens };
}

function locate({ chain, type, first, last }: WordRange, tokens: readonly StyledToken[]): GoldMention {
  const inside = tokens.slice(first, last + 1);
  const top = inside.findIndex(({ head, upos }) => (head < first || head > last) && upos !== 'PUNCT');
  const token = first + Math.max(top, 0);
  const dependents = inside.filter(({ head }) => head === token);
  const { start, end } = tokens[token]!;
  const head = {
    start,
    end: Math.max(end, dependents.findLast(({ relation }) => relation.startsWith('flat'))?.end ?? 0),
  };
  const coordinated = dependents.some(({ relation }) => relation === 'conj');
  return { chain, type, start: inside[0]!.start, end: inside.at(-1)!.end, token, head, coordinated };
}

function readDocument(sentences: readonly ConlluSentence[], fields: string, trees: string[] | undefined): GoldTurn[] {
  const brackets = new BracketReader(fields);
  const turns: { speaker: string; text: string; sentences: GoldSentence[] }[] = [];
  for (const sentence of sentences) {
    const speaker = comment(sentence, 'speaker') ?? 'author';
    const last = turns.at(-1);
    if (last?.speaker !== speaker || last.text.length > LONGEST_TURN || comment(sentence, 'newpar') !== undefined)
      turns.push({ speaker, text: '', sentences: [] });
    const turn = turns.at(-1)!;
    if (turn.text !== '') turn.text += ' ';
    const start = turn.text.length;
    const { text, tokens } = spell(sentence, start);
    turn.text += text;
    const mentions = brackets.read(sentence).map((range) => locate(range, tokens));
    turn.sentences.push({ start, end: turn.text.length, block: PARAGRAPH, tokens, mentions, tree: trees?.pop() });
  }
  brackets.finish();
  return turns;
}

function readSentences(source: string): ConlluSentence[] {
  try {
    return readConllu(source).filter(({ words }) => words.length > 0);
  } catch (error) {
    throw error instanceof SyntaxError ? new AnaphorError('invalid-input', error.message, { cause: error }) : error;
  }
}

/**
 * Reads CoNLL-U with CorefUD's `Entity=` annotation. `trees` may give a Penn-style tree for each sentence, in order,
 * each starting at the margin of a line.
 */
export function readCorefUd(source: string, trees?: string): GoldDocument[] {
  const sentences = readSentences(source);
  if (!sentences.some(({ words }) => words.some(({ misc }) => misc.has('Entity'))))
    throw new AnaphorError('invalid-input', 'No word has Entity= in its last column, so this is not a CorefUD file.');
  const waiting = trees
    ?.trim()
    .split(/^(?=\()/m)
    .reverse();
  if (waiting && waiting.length !== sentences.length)
    throw new AnaphorError(
      'invalid-input',
      `There are ${sentences.length} sentences but ${waiting.length} bracketed trees.`,
    );

  const starts = sentences.flatMap((sentence, at) =>
    at === 0 || comment(sentence, 'newdoc') !== undefined ? [at] : [],
  );
  let fields = 'eid-etype';
  return starts.map((start, number) => {
    const first = sentences[start]!;
    fields = comment(first, 'global.Entity') ?? fields;
    const turns = readDocument(sentences.slice(start, starts[number + 1]), fields, waiting);
    return { id: comment(first, 'newdoc') || `document ${number + 1}`, turns };
  });
}
