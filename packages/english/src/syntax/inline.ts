import { type DraftToken, pushChunks } from './draft-token.js';
import { LineTokenizer, matchEnd } from './tokenize.js';

const MAY_HAVE_MARKUP = /[*_~`[<\\|]/;
// Two backticks that two apostrophes close are a typewriter's quotation marks.
const CODE_SPAN = /(?!``[^`]{0,1000}'')(?<![`a-z])(`{1,3})(?!`)(\s{0,3})([^\s`].{0,300}?)\s{0,3}(?<!`)\1(?!`)/sy;
const LINK = /(!?\[)((?:[^[\]]|\[[^[\]]{0,100}\]){0,300})\]\((?:[^()]|\([^()]{0,200}\)){0,1000}\)/y;
const OTHER_MARKUP = /<\/?(?:br|b|i|u|p|em|strong|sub|sup|code|kbd) ?\/?>|\[\^?\d{1,3}\]|\\(?=[*_`#[\]|])/iy;
const EMPHASIS = /^(?:\*{1,3}|_{1,3}|~~)$/;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** Tokenizes a line that lies at `offset` in the source, with its code spans and links, and a row's bars. */
export function readInline(line: string, offset: number, tokens: DraftToken[], isRow = false): void {
  const tokenizer = new LineTokenizer(line, offset, tokens);
  const mayHaveMarkup = MAY_HAVE_MARKUP.test(line);
  let at = 0;
  while (at < line.length) {
    const isBar = isRow && line[at] === '|' && line[at - 1] !== '\\';
    if (isBar) at = tokenizer.push(at, at + 1, 'markup');
    else at = (mayHaveMarkup && readMarkup(tokenizer, line, at, offset, tokens)) || tokenizer.read(at);
  }
}

/** Reads the markup that starts at `at` and gives its end, or 0 if there is none. */
function readMarkup(tokenizer: LineTokenizer, line: string, at: number, offset: number, tokens: DraftToken[]): number {
  if (!'`![<\\'.includes(line[at]!)) return 0;
  CODE_SPAN.lastIndex = LINK.lastIndex = at;
  const code = CODE_SPAN.exec(line);
  if (code) {
    const [whole, fence = '', gap = '', content = ''] = code;
    const start = tokenizer.push(at, at + fence.length, 'markup') + gap.length;
    tokenizer.push(start, start + content.trimEnd().length, 'code');
    return tokenizer.push(at + whole.length - fence.length, at + whole.length, 'markup');
  }
  const link = LINK.exec(line);
  if (link) {
    const [whole, opening = '', label = ''] = link;
    const start = tokenizer.push(at, at + opening.length, 'markup');
    const first = tokens.length;
    readInline(label, offset + start, tokens);
    for (const token of tokens.slice(first)) if (token.style === 'plain') token.style = 'link';
    pushChunks(tokens, whole.slice(opening.length + label.length), offset + start + label.length, 'markup');
    return at + whole.length;
  }
  const end = matchEnd(OTHER_MARKUP, line, at);
  return end && tokenizer.push(at, end, 'markup');
}

/** Pairs a block's emphasis marks and styles what they enclose. A mark without a partner stays punctuation. */
export function markEmphasis(source: string, tokens: readonly DraftToken[]): void {
  if (!tokens.some(isEmphasisMark)) return;
  const open = new Map<string, { index: number; length: number }>();
  for (const [index, token] of tokens.entries()) {
    if (!isEmphasisMark(token)) continue;
    const mark = token.text[0]!;
    const before = source.charAt(token.start - 1);
    const after = source.charAt(token.end);
    const opener = open.get(mark);
    if (opener && /\S/.test(before) && (!WORD_CHARACTER.test(after) || token.text.length === opener.length)) {
      for (let i = opener.index; i <= index; i++) {
        const inner = tokens[i]!;
        if (isEmphasisMark(inner) && inner.text[0] === mark) inner.style = 'markup';
        else if (inner.style === 'plain' && !isEmphasisMark(inner)) inner.style = 'emphasis';
      }
      // Only the length still open is kept, so that "**bold *and* nested**" closes twice.
      open.set(mark, { index, length: opener.length - token.text.length });
      if (opener.length <= token.text.length) open.delete(mark);
    } else if (/\S/.test(after) && !WORD_CHARACTER.test(before)) {
      open.set(mark, { index: opener?.index ?? index, length: (opener?.length ?? 0) + token.text.length });
    }
  }
}

function isEmphasisMark({ text, style }: DraftToken): boolean {
  const code = text.charCodeAt(0);
  return (code === 42 || code === 95 || code === 126) && style !== 'code' && EMPHASIS.test(text);
}
