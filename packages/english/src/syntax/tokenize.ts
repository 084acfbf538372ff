import { type DraftToken, draftToken, lowerCase } from './draft-token.js';
import {
  ABBREVIATIONS,
  BOUND_PREFIXES,
  DOUBTFUL_WORDS,
  FUSED_WORDS,
  LEADING_ABBREVIATIONS,
  NUMBERING_ABBREVIATIONS,
  UNITS,
} from './spelling.js';

// Every repeat that can fail after running far is bounded, so that time stays linear on any text. The unbounded ones
// match UTF-16 units, as the regular expression engine would keep a stack for code points.
const ADDRESS =
  /(?:https?:\/\/|ftp:\/\/|www\.|mailto:)[^\s<>"`|]+|\w[\w.+'-]{0,63}@[a-z\d][\w-]{0,62}(?:\.[\w-]{1,63}){0,6}/iy;
const DOTTED_NAME =
  /[A-Za-z\d][\w-]{0,62}(?:\.[\w-]{1,63}){0,4}\.(?:com|org|net|edu|gov|io|ai|dev|uk|de|info|html?|pdf|docx?|xlsx?|pptx?|txt|md|csv|json|ya?ml|[jt]sx?|py|rs|sh|zip|png|jpe?g|gif|mp[34]|exe)\b(?:\/[\w/.?=&%#~-]{0,500}[\w/])?/y;
const INITIALS = /(?:\p{L}\.){2,8}(?:\p{L}(?![\p{L}\p{N}]))?|ph\.d\.?|\p{L}\.\p{L}(?![\p{L}\p{N}])/iuy;
const INITIAL = /(?<!['’])(?:[A-HJ-Z]\. \p{Lu}|[b-hj-tv-z]\. \p{Ll})/uy;
const NUMBER =
  /(?:\d{3}-\d{3}-\d{4}|\d{3}-\d{4}|\d{4}-\d\d-\d\d|\d{1,2}-\d{1,2}-\d{2,4})(?!\d)|v?\d{1,20}(?:[.:/]\d{1,20}|,\d{3}(?!\d)){1,8}|\.\d+/y;
const SPECIAL_WORD =
  /(?:[bw]\/[co]|n\/a)\b|w\/(?= )|[a-z]{1,3}&[a-z]{1,2}\b|(?<!\S)\.net\b|c\+\+|[cf]#|[@#][a-z]\w*|['’]\d0s\b/iy;
const LETTERS = /[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad\u200c\u200d]{0,500}|(?<=[\p{L}\p{N}])_{1,2}(?=[\p{L}\p{N}])/uy;
const CLITIC = /['’‘ʼ´`](?:s|m|d|re|ve|ll)(?![\p{L}\p{N}])/iuy;
const APOSTROPHE_INSIDE = /['’‘ʼ´`](?=\p{L})/uy;
const EMOJI =
  /\p{RI}\p{RI}|[#*\d]\ufe0f?\u20e3|(?![©®™])\p{Extended_Pictographic}(?:[\ufe0f\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic}){0,30}|(?:[:;=]-?[()DPp]\)*|<3|\^_?\^)(?![\p{L}\p{N}])|[\p{Cf}\p{Cc}\p{M}]/uy;
const MARKS = /\.{2,}|[.?!]+|-+|\*+|_+|~+|=+|\++|#+|`+|\$+|<+|>+|''|./suy;
const SPACE = /\s/;
const NEXT_IS_NUMBER = /\. ?\d/y;

/** Where a sticky pattern's match at `start` ends, or 0 if there is none. */
export function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

function isAsciiLetter(code: number): boolean {
  return (code | 32) >= 97 && (code | 32) <= 122;
}

/** An address ends before the marks of the sentence around it, but keeps a bracket that it opened. */
function trimAddress(line: string, start: number, end: number): number {
  let unopened = 0;
  for (let i = start; i < end; i++) unopened += line[i] === ')' ? 1 : line[i] === '(' ? -1 : 0;
  let last = end - 1;
  while (last > start && (".,;:!?'*_]’”…".includes(line[last]!) || (line[last] === ')' && unopened-- > 0))) last--;
  return last + 1;
}

function lettersEnd(line: string, start: number): number {
  let end = start;
  for (let next = matchEnd(LETTERS, line, end); next; next = matchEnd(LETTERS, line, end)) end = next;
  return end;
}

/** The end of the word at `start`, with its inner hyphens and apostrophes and an abbreviation's full stop. */
function wordEnd(line: string, start: number): number {
  let end = lettersEnd(line, start);
  if (end === start) return 0;
  const lower = line.slice(start, end).toLowerCase();
  if (line[end] === '.' && line[end + 1] !== '.') {
    const isInitial = end === start + 1 && matchEnd(INITIAL, line, start) > 0;
    if (isInitial || LEADING_ABBREVIATIONS.has(lower) || ABBREVIATIONS.has(lower)) return end + 1;
    if (NUMBERING_ABBREVIATIONS.has(lower) && matchEnd(NEXT_IS_NUMBER, line, end)) return end + 1;
  }
  const isModelName = isAsciiLetter(line.charCodeAt(start)) && lower.length <= 5 && /\d/.test(line.charAt(end + 1));
  if (line[end] === '-' && (isModelName || BOUND_PREFIXES.has(lower))) {
    const rest = Math.max(lettersEnd(line, end + 1), matchEnd(NUMBER, line, end + 1));
    if (rest > end + 1) end = rest;
  }
  while (matchEnd(APOSTROPHE_INSIDE, line, end) && !matchEnd(CLITIC, line, end)) end = lettersEnd(line, end + 1);
  return end;
}

/** Cuts one line into tokens as the English Web Treebank does. */
export class LineTokenizer {
  readonly #line: string;
  readonly #offset: number;
  readonly #tokens: DraftToken[];

  /** The line lies at `offset` in the source, and its tokens are added to `tokens`. */
  constructor(line: string, offset: number, tokens: DraftToken[]) {
    this.#line = line;
    this.#offset = offset;
    this.#tokens = tokens;
  }

  /** Adds a token, and gives its end. */
  push(start: number, end: number, style: DraftToken['style'] = 'plain'): number {
    this.#tokens.push(draftToken(this.#line.slice(start, end), this.#offset + start, style));
    return end;
  }

  #pushWord(start: number, text: string, lower: string): number {
    const end = start + text.length;
    const doubtful = lower.length <= 4 ? DOUBTFUL_WORDS.get(lower) : undefined;
    const parts = doubtful && matchEnd(doubtful.before, this.#line, end) ? doubtful.parts : FUSED_WORDS.get(lower);
    if (parts && text !== 'IM' && text !== 'ID') parts.reduce((at, part) => this.push(at, at + part.length), start);
    else this.#tokens.push(draftToken(text, this.#offset + start, 'plain', lower));
    return end;
  }

  /** Reads what starts at `start`, which is white space or one to three tokens, and gives its end. */
  read(start: number): number {
    const line = this.#line;
    let end = start;
    while (end < line.length && isAsciiLetter(line.charCodeAt(end))) end++;
    const next = end < line.length ? line.charCodeAt(end) : 32;
    const isClosing = next === 44 || next === 63 || next === 33;
    if (end > start && (next === 32 || isClosing)) {
      const text = line.slice(start, end);
      return this.#pushWord(start, text, text.toLowerCase());
    }
    if (end === start) {
      if (next === 32 || SPACE.test(line[start]!)) return start + 1;
      const isAlone = start + 1 === line.length || line.charCodeAt(start + 1) === 32;
      if (isAlone && (isClosing || next === 46)) return this.push(start, start + 1);
    }
    return this.#readUnusual(start);
  }

  #readUnusual(start: number): number {
    const line = this.#line;
    let end = matchEnd(ADDRESS, line, start);
    if (end) return this.push(start, trimAddress(line, start, end));
    end = matchEnd(EMOJI, line, start);
    if (end) return this.push(start, end, 'markup');
    const followsWord = start > 0 && !SPACE.test(line[start - 1]!);
    end =
      matchEnd(DOTTED_NAME, line, start) ||
      matchEnd(INITIALS, line, start) ||
      (followsWord && line[start] === '.' ? 0 : matchEnd(NUMBER, line, start)) ||
      matchEnd(SPECIAL_WORD, line, start) ||
      (followsWord ? matchEnd(CLITIC, line, start) : 0);
    if (end) return this.push(start, end);
    end = wordEnd(line, start);
    if (!end) return this.push(start, matchEnd(MARKS, line, start));
    const text = line.slice(start, end);
    const lower = lowerCase(text);
    const stem = lower.endsWith("n't") ? text.length - 3 : (UNITS.exec(lower)?.[1]?.length ?? 0);
    if (stem > 0) return this.push(this.push(start, start + stem), end);
    return this.#pushWord(start, text, lower);
  }
}
