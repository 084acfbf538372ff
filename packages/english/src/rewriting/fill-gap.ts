import type { AnalysedSentence, Edit } from 'anaphor/core';
import { singular } from '../lexicon/singular.js';
import { parse } from '../syntax/parse.js';
import { nounUse } from './dependent-words.js';
import type { Gap } from './gap.js';
import { nameMention } from './name-mention.js';
import { tagAt, wordAt } from './token-range.js';
import { casedLike, type Naming, possessiveOf, withS } from './wording.js';

const DETERMINER = /^(?:the|an?|some|any|my|your|our|this|that|these|those) /i;

const UNCOUNTED = /\b(?:food|music|information|advice|furniture|equipment|weather|water|money|software|news)$/i;

function restored(start: number, end: number, replacement: string): Edit[] {
  return [{ start, end, replacement, reason: 'ellipsis' }];
}

/** The kind of thing that a description names: "the cheap night ferry to Oban" is a [cheap] night ferry. */
function kindOf(description: string, plural: boolean, keepAdjectives: boolean): string {
  const frame = 'I want the ';
  const text = frame + description.replace(DETERMINER, '').replace(/ (?:of|in|on|at|for|from|with|to|by) .*/, '');
  const tokens = parse(text)[0]!.tokens.slice(3);
  const head = tokens.at(-1);
  if (!head || !/^(?:NOUN|PROPN)$/.test(head.upos)) return '';
  let first = tokens.length - 1;
  while (
    first > 0 &&
    (keepAdjectives ? tokens[first - 1]!.upos !== 'NUM' : /^(?:NOUN|PROPN)$/.test(tokens[first - 1]!.upos))
  )
    first--;
  const one = singular(head.lower);
  if (plural && one === head.lower && (one.endsWith('ing') || UNCOUNTED.test(one))) return '';
  const noun = plural === (one !== head.lower) ? head.text : plural ? withS(head.text) : one;
  return text.slice(tokens[first]!.start, head.start) + noun;
}

/** "A cheaper one", "the largest", "any others", or "one" alone. */
function fillPlaceholder({ tokens }: AnalysedSentence, gap: Gap, { name, proper }: Naming): Edit[] {
  const { start, end, lower, text } = tokens[gap.token]!;
  // "The one by Robyn" is another of the same title.
  if (proper) return wordAt(tokens, gap.token - 1) === 'the' ? restored(tokens[gap.token - 1]!.start, end, name) : [];
  const before = tagAt(tokens, gap.token - 1);
  const isModified =
    !/^(?:ones?|others)$/.test(lower) ||
    (before === 'ADJ' && wordAt(tokens, gap.token - 1) !== 'other') ||
    (start > gap.start && before !== 'DET') ||
    (lower === 'ones' && before !== 'DET');
  const plural =
    lower === 'ones' ||
    lower === 'others' ||
    /^(?:are|were)$/.test(wordAt(tokens, lower === 'which' ? gap.token + 1 : -1));
  const kind = kindOf(name, plural, !isModified);
  // Food and the like cannot be counted, as "a" and a bare "one" would have it.
  const isCounted =
    (start === gap.start && lower === 'one') ||
    tokens.some((token) => token.start === gap.start && /^an?$/.test(token.lower));
  if (kind === '' || (isCounted && UNCOUNTED.test(kind))) return [];
  if (lower === 'others') return restored(start, end, `${text.slice(0, -1)} ${kind}`);
  if (!/^ones?$/.test(lower)) return restored(end, end, ` ${kind}`);
  if (start > gap.start || isModified || lower === 'ones') return restored(start, end, kind);
  const article = /^(?:[aio]|e(?!u)|u(?!ni|s[eu]|ti)|hour|honest)/i.test(kind) ? 'an' : 'a';
  return restored(start, end, `${text === 'One' ? text : article} ${kind}`);
}

function phraseOf({ tokens, mentions }: AnalysedSentence, gap: Gap, { name }: Naming, preposition: string): string {
  if (preposition === '') return name;
  const mention = mentions[gap.mention];
  if (mention && nounUse(tokens[gap.token]!.lower).nounClass === 'sort') return `of ${name.replace(/^the /, '')}`;
  return `${preposition === 'about' && mention?.preposition === 'about' ? 'on' : preposition} ${name}`;
}

/** The edits that fill a gap with a referent. There are none if the result would not be grammatical. */
export function fillGap(
  text: string,
  sentence: AnalysedSentence,
  gap: Gap,
  naming: Naming,
  preposition: string,
): Edit[] {
  const { start, end } = gap;
  switch (gap.kind) {
    case 'same':
      return nameMention(text, sentence, gap.mention, naming).map((edit) =>
        edit.reason === 'reference' ? { ...edit, end: Math.max(edit.end, end), reason: 'ellipsis' } : edit,
      );
    case 'one':
      return fillPlaceholder(sentence, gap, naming);
    case 'kind': {
      const noun = sentence.tokens[gap.token]!;
      const modifiers = kindOf(naming.name, false, false).split(' ').slice(0, -1).join(' ');
      // "An" or a capital would have to change with the word after it.
      const isFixed = /^an?$/.test(wordAt(sentence.tokens, gap.token - 1)) || gap.token === 0;
      return modifiers === '' || isFixed ? [] : restored(noun.start, noun.start, `${modifiers} `);
    }
    case 'there': {
      const before = wordAt(sentence.tokens, gap.token - 1);
      if (/^(?:from|near|around|to|in)$/.test(before)) return restored(start, end, naming.name);
      if (/^(?:over|out|up|down)$/.test(before)) return [];
      const moves = /^(?:go|goes|going|went|get|got|getting|fly|drive|walk|travel|move|moved|return|me|us)$/.test(
        before,
      );
      return restored(start, end, `${moves ? 'to' : preposition || 'in'} ${naming.name}`);
    }
    case 'noun': {
      const article = sentence.tokens.find((token) => token.start === start);
      const isOwned = naming.personal && preposition === 'of' && gap.preposition === '';
      if (!isOwned) return restored(end, end, ` ${phraseOf(sentence, gap, naming, preposition)}`);
      // "The tour of Ada" is no English, and "any tours of Ada" has no place for "Ada's".
      return article?.lower === 'the'
        ? restored(start, article.end, casedLike(possessiveOf(naming, "'"), article.text))
        : [];
    }
    case 'besides':
      return restored(end, end, ` besides ${naming.name}`);
    default:
      return restored(end, end, ` ${phraseOf(sentence, gap, naming, preposition)}`);
  }
}
