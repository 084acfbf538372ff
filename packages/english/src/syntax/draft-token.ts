import type { StyledToken } from './parsed-sentence.js';

/** A token while it is being annotated. */
export type DraftToken = { -readonly [Key in keyof StyledToken]: StyledToken[Key] };

const QUOTES = /[‘’ʼ´“”]|^`(?=\w)|^(?:``|'')$/g;

/** Lower case, with straight quotes and apostrophes. */
export function lowerCase(text: string): string {
  return text.toLowerCase().replace(QUOTES, (mark) => (mark === '“' || mark === '”' || mark.length === 2 ? '"' : "'"));
}

/** Makes the token for a stretch of the source. A caller that has its lower case can save the work. */
export function draftToken(
  text: string,
  start: number,
  style: DraftToken['style'],
  lower: string = lowerCase(text),
): DraftToken {
  return { start, end: start + text.length, text, lower, upos: 'X', xpos: 'XX', head: -1, relation: 'root', style };
}

/** Adds a token for each run of characters between white space in `text`, which lies at `offset` in the source. */
export function pushChunks(tokens: DraftToken[], text: string, offset: number, style: DraftToken['style']): void {
  for (const match of text.matchAll(/\S+/g)) tokens.push(draftToken(match[0], offset + match.index, style));
}
