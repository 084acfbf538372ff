import type { BlockKind } from 'anaphor/core';
import { type DraftToken, pushChunks } from './draft-token.js';
import { markEmphasis, readInline } from './inline.js';
import type { Block } from './parsed-sentence.js';

/** A Markdown block and its tokens. */
export interface TokenBlock {
  readonly block: Block;
  readonly tokens: DraftToken[];
  /** The index of the first token of each line but the first. */
  readonly lineStarts: number[];
}

const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/g;
const FENCE = /^[\s>]*(?:(?:[-*+]|\d{1,3}\.) +)?(`{3,}(?=[^`]{0,200}$)|~{3,})/;
const RULE = /^(?=.*?(?:---|===|\*\*\*|___|\* \* \*|-\s?\||\|\s?:?-))[-=*_:|\s]+$/;
const MARKER =
  /^(?<quote>\s*>[>\s]*(?<=\s))?(?<indent>\s*)(?:(?<hashes>#{1,6})\s+|(?<bullet>[-*+•◦▪‣–])\s+(?:\[[ xX]\]\s)?)?(?:(?<bold>\*\*)?(?<number>\d{1,3})[.)](?:\*\*)?\s+)?/;

function columns(indent: string): number {
  return indent.replaceAll('\t', '    ').length;
}

/** Reads a turn line by line into blocks. */
class BlockReader {
  readonly blocks: TokenBlock[] = [];
  /** The block that the next line may continue. */
  #open: TokenBlock | undefined;
  #fence = '';
  #inTable = false;

  #begin(kind: BlockKind, level = 0, ordinal: number | null = null): TokenBlock {
    this.#open = { block: { kind, level, ordinal }, tokens: [], lineStarts: [] };
    this.blocks.push(this.#open);
    return this.#open;
  }

  #continue(open: TokenBlock): TokenBlock {
    open.lineStarts.push(open.tokens.length);
    return open;
  }

  #readCode(line: string, offset: number): void {
    const bare = line.replace(/^[\s>]+/, '').trimEnd();
    const closes = bare.startsWith(this.#fence) && /^[`~]+$/.test(bare);
    pushChunks(this.#open!.tokens, line, offset, closes ? 'markup' : 'code');
    if (closes) {
      this.#fence = '';
      this.#open = undefined;
    }
  }

  /** Reads one line. `nextLine` tells a table's header from prose that has a bar in it. */
  read(line: string, offset: number, nextLine: string): void {
    if (this.#fence) {
      this.#readCode(line, offset);
      return;
    }
    const hasBar = line.includes('|');
    this.#inTable = hasBar && (this.#inTable || /^\s*\|/.test(line) || (nextLine.includes('|') && RULE.test(nextLine)));
    const first = line.charCodeAt(0) | 32;
    if (first >= 97 && first <= 122 && !this.#inTable) {
      readInline(line, offset, this.#blockForProse(first === line.charCodeAt(0)).tokens);
    } else if (line.trim() === '') {
      this.#open = undefined;
    } else {
      this.#readMarked(line, offset);
    }
  }

  /** A line without a marker continues a paragraph, and an item or a quote if it looks like the rest of one. */
  #blockForProse(looksUnfinished: boolean): TokenBlock {
    const kind = this.#open?.block.kind;
    const continues = kind === 'paragraph' || (looksUnfinished && (kind === 'item' || kind === 'quote'));
    return continues ? this.#continue(this.#open!) : this.#begin('paragraph');
  }

  #readMarked(line: string, offset: number): void {
    this.#fence = FENCE.exec(line)?.[1] ?? '';
    if (this.#fence || RULE.test(line)) {
      pushChunks(
        this.#begin(this.#fence ? 'code' : this.#inTable ? 'row' : 'paragraph').tokens,
        line,
        offset,
        'markup',
      );
      if (!this.#fence) this.#open = undefined;
      return;
    }
    if (this.#inTable) {
      readInline(line, offset, this.#begin('row').tokens, true);
      return;
    }
    const match = MARKER.exec(line)!;
    const { quote, indent = '', hashes, bullet, number } = match.groups!;
    const ordinal = number === undefined ? null : Number(number);
    let target: TokenBlock;
    if (hashes) target = this.#begin('heading', hashes.length, ordinal);
    else if (bullet || number) target = this.#begin('item', columns(indent), ordinal);
    else if (quote) target = this.#open?.block.kind === 'quote' ? this.#continue(this.#open) : this.#begin('quote');
    else target = this.#blockForProse(indent !== '');
    // Emphasis that opens before the number, as in "**1. Gull Point**", must be a token of its own to find its partner.
    for (const part of match[0].matchAll(/\*\*|[^*]+|\*/g))
      pushChunks(target.tokens, part[0], offset + part.index, 'markup');
    readInline(line.slice(match[0].length), offset + match[0].length, target.tokens);
  }
}

/** Cuts a turn into Markdown blocks of tokens. Plain text is paragraphs. */
export function readBlocks(text: string): TokenBlock[] {
  const reader = new BlockReader();
  const lines = text.split(LINE_BREAK);
  let offset = 0;
  for (let i = 0; i < lines.length; i++) {
    reader.read(lines[i]!, offset, i + 1 < lines.length ? lines[i + 1]! : '');
    offset += lines[i]!.length;
    offset += text.startsWith('\r\n', offset) ? 2 : 1;
  }
  for (const { block, tokens } of reader.blocks) if (block.kind !== 'code') markEmphasis(text, tokens);
  return reader.blocks;
}
