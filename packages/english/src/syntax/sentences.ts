import type { TokenBlock } from './blocks.js';
import type { DraftToken } from './draft-token.js';
import { LEADING_ABBREVIATIONS, wordSet } from './spelling.js';
import { MAX_WORDS } from './words.js';

/** Words that, with a capital, start a sentence far more often than they continue a name. */
const OPENERS = wordSet(`i you he she it we they the a an this that these those there my your his her its our their what
  who when where why how which is are was were do does did can could would should please thanks thank but and so if in
  however also then yes no let`);
/** Words that a line cannot end on unless it is wrapped. */
const JOINERS = wordSet('the a an of and or but to with from by for my your its our their than as at into , -');

/** Words that a title or a message may follow without quotes. */
const TITLE_CUES =
  wordSet(`is was did does about in on play watch read called named titled say says said saying text him
  her them song album book film movie show single`);

const RULED_LINE = /^[-=_]{5}/;
const EMOJI_START = /^[:;=\u2600-\udbff]/;
const END_MARK = /^[.?!。？！]+$/;
const CLOSER = /^(?:["'”’)\]»]|'')$/;
const CAPITAL = /^\p{Lu}/u;
const SMALL = /^\p{Ll}/u;
const WRAPPED_LINE = 36;
const LONG_LINE = 60;

function isOpener(token: DraftToken): boolean {
  return OPENERS.has(token.lower) && CAPITAL.test(token.text);
}

/** Whether a sentence ends on `last`, given the word after it and whether quotes or brackets close in between. */
function endsSentence(last: DraftToken, next: DraftToken, isEnclosed: boolean): boolean {
  const code = last.text.charCodeAt(last.text.length - 1);
  if ((code !== 46 && code !== 63 && code !== 33 && code < 0x2026) || last.style === 'code') return false;
  if (last.text === '…' || last.text.startsWith('..')) return CAPITAL.test(next.text) && next.text !== 'I';
  if (END_MARK.test(last.text)) {
    if (',;:'.includes(next.text) || END_MARK.test(next.text)) return false;
    return !(isEnclosed && SMALL.test(next.text));
  }
  if (code !== 46 || LEADING_ABBREVIATIONS.has(last.lower.slice(0, -1))) return false;
  const isSmallInitial = last.text.length === 2 && SMALL.test(last.text);
  return isSmallInitial ? OPENERS.has(next.lower) : isOpener(next);
}

/** Whether a sentence starts at `i` though no mark ended the last, as in "sounds good What does it cost". */
function startsUnmarked(tokens: readonly DraftToken[], i: number): boolean {
  const token = tokens[i]!;
  const previous = tokens[i - 1]!;
  if (token.text.charCodeAt(0) > 90 || i + 1 === tokens.length) return false;
  if (RULED_LINE.test(token.text) || RULED_LINE.test(previous.text)) return true;
  if (!CAPITAL.test(token.text) || token.start === previous.end || token.style !== 'plain') return false;
  if (/^[AP]M$/.test(previous.text)) return isOpener(token) && token.text !== 'I';
  if (previous.style === 'markup') return EMOJI_START.test(previous.text) && isOpener(token);
  // An article or a capital after it suggests a title, as in "play The Wall".
  if (!isOpener(token) || /^(?:i|an?|the)$/.test(token.lower) || !SMALL.test(tokens[i + 1]!.text)) return false;
  return (
    SMALL.test(token.text.slice(1)) &&
    SMALL.test(previous.text) &&
    !JOINERS.has(previous.lower) &&
    !TITLE_CUES.has(previous.lower)
  );
}

/** Whether the line from `first` up to `next` was broken only to fit the page. */
function isWrapped(tokens: readonly DraftToken[], first: number, next: number, endsProperly: boolean): boolean {
  const last = tokens[next - 1]!;
  const word = tokens[next]!.style === 'markup' ? (tokens[next + 1] ?? tokens[next]!) : tokens[next]!;
  const width = last.end - tokens[first]!.start;
  if (last.text === ':' || last.style === 'markup') return SMALL.test(word.text) && width >= WRAPPED_LINE;
  if (JOINERS.has(last.lower) && (width >= WRAPPED_LINE || !isOpener(word))) return true;
  if (SMALL.test(word.text)) return endsProperly && (width >= WRAPPED_LINE || CAPITAL.test(tokens[first]!.text));
  return endsProperly && width >= LONG_LINE && (!isOpener(word) || word.text === 'I');
}

/** Cuts what is too long at the strongest mark in the second half of each allowed stretch. */
function pushCapped(sentences: DraftToken[][], tokens: DraftToken[], start: number, end: number): void {
  let from = start;
  while (end - from > MAX_WORDS) {
    let cut = from + MAX_WORDS;
    let best = 0;
    for (let i = cut; i > from + MAX_WORDS / 2; i--) {
      const strength = [',', '—', ':', ';'].indexOf(tokens[i - 1]!.text) + 1;
      if (strength > best) [best, cut] = [strength, i];
    }
    sentences.push(tokens.slice(from, cut));
    from = cut;
  }
  if (end > from) sentences.push(end - from === tokens.length ? tokens : tokens.slice(from, end));
}

/** Whether a token belongs with what is before it: a closing quote or mark, or an emoji. */
function trails(token: DraftToken, previous: DraftToken): boolean {
  const touches = token.start === previous.end;
  if (token.style === 'markup') return touches || !/^[*_~`[!<]/.test(token.text);
  return CLOSER.test(token.text) && (touches || token.text === ')');
}

/** Cuts a block into sentences of at most {@link MAX_WORDS} tokens. A table's cells are sentences. */
export function splitSentences({ block, tokens, lineStarts }: TokenBlock): DraftToken[][] {
  const sentences: DraftToken[][] = [];
  const endsProperly = lineStarts.length > 0 && tokens.slice(-3).some((token) => /[.?!:]$/.test(token.text));
  let start = 0;
  let line = 0;
  /** The sentence's latest word, and whether something has closed or an emoji has come since. */
  let last: DraftToken | undefined;
  let isEnclosed = false;
  for (let i = 0; i < tokens.length && block.kind !== 'code'; i++) {
    const token = tokens[i]!;
    let ends = false;
    const startsLine = lineStarts[line] === i;
    while (lineStarts[line] === i) line++;
    if (last) {
      const previous = tokens[i - 1]!;
      if (startsLine) ends = !isWrapped(tokens, lineStarts[line - 2] ?? 0, i, endsProperly);
      else if (previous.style === 'markup' && previous.text === '|') ends = true;
      else if (trails(token, previous)) {
        isEnclosed ||= token.style !== 'markup';
        continue;
      }
      ends ||= endsSentence(last, token, isEnclosed) || startsUnmarked(tokens, i);
    }
    if (ends) {
      pushCapped(sentences, tokens, start, i);
      start = i;
      last = undefined;
    }
    if (token.style !== 'markup') last = token;
    isEnclosed = false;
  }
  pushCapped(sentences, tokens, start, tokens.length);
  return sentences;
}
