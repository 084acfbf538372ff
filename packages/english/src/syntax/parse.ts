import weights from '#models/parser';
import type { PackedWeights } from '../weights.js';
import { readBlocks } from './blocks.js';
import type { DraftToken } from './draft-token.js';
import { type ParserMeta, SyntaxModel } from './model.js';
import type { ParsedSentence } from './parsed-sentence.js';
import { splitSentences } from './sentences.js';

/** The name and digest of the weights that {@link parse} uses. */
export const parserIdentity: string = weights.identity;

let shipped: SyntaxModel | undefined;

function isMarkup(token: DraftToken): boolean {
  return token.style === 'markup';
}

function hang(token: DraftToken, head: number): void {
  token.head = head;
  token.relation = head < 0 ? 'root' : isMarkup(token) ? 'punct' : 'dep';
  if (isMarkup(token)) {
    token.upos = 'PUNCT';
    token.xpos = 'NFP';
  }
}

/** Parses the words alone. Markup then hangs on the arc that passes over it, so that it crosses none. */
function annotateAroundMarkup(tokens: readonly DraftToken[], model: SyntaxModel): void {
  const places = tokens.flatMap((token, i) => (isMarkup(token) ? [] : [i]));
  const words = places.map((i) => tokens[i]!);
  model.annotate(words);
  for (const word of words) word.head = places[word.head] ?? -1;
  const root = tokens.findIndex((token) => !isMarkup(token) && token.head < 0);
  for (const [i, token] of tokens.entries()) {
    if (!isMarkup(token)) continue;
    let head = root;
    let shortest = tokens.length;
    for (const place of places) {
      const other = tokens[place]!.head;
      if (other < 0 || place < i === other < i || Math.abs(place - other) >= shortest) continue;
      shortest = Math.abs(place - other);
      head = other;
    }
    hang(token, head);
  }
}

/** Parses with any model, which lets training measure one before it ships. */
export function parseWith(model: SyntaxModel, text: string): ParsedSentence[] {
  const sentences: ParsedSentence[] = [];
  for (const tokenBlock of readBlocks(text)) {
    const { block } = tokenBlock;
    for (const tokens of splitSentences(tokenBlock)) {
      if (block.kind === 'code' || tokens.every(isMarkup)) {
        const root = Math.max(
          0,
          tokens.findIndex((token) => !isMarkup(token)),
        );
        for (const [i, token] of tokens.entries()) hang(token, i === root ? -1 : root);
      } else if (tokens.some(isMarkup)) annotateAroundMarkup(tokens, model);
      else model.annotate(tokens);
      sentences.push({ start: tokens[0]!.start, end: tokens[tokens.length - 1]!.end, block, tokens });
    }
  }
  return sentences;
}

/**
 * Turns English, plain or in Markdown, into Universal Dependencies trees. Every character but white space is in
 * exactly one token, no sentence has more than 150 tokens, and any string is accepted.
 */
export function parse(text: string): ParsedSentence[] {
  shipped ??= new SyntaxModel(weights as PackedWeights<ParserMeta>);
  return parseWith(shipped, text);
}
