import type { AnalysedSentence, Token } from 'anaphor/core';
import { nounUse } from './dependent-words.js';
import { type Gap, gapAt } from './gap.js';
import { tagAt, tokenRange, wordAt } from './token-range.js';

const DEMONSTRATIVE = /^(?:this|that|these|those)$/;
const PLACEHOLDER = /^(?:ones?|others)$/;

/** Whether a word stands where a noun was left out: "a red one", "any others", "the largest", "Which is best?". */
function isPlaceholder(tokens: readonly Token[], at: number): boolean {
  const { lower, upos, xpos, relation } = tokens[at]!;
  const next = wordAt(tokens, at + 1);
  if (upos === 'ADJ' || upos === 'ADV') {
    const article = xpos === 'JJS' || lower === 'first' ? at - 1 : wordAt(tokens, at - 1) === 'most' ? at - 2 : -1;
    if (wordAt(tokens, article) !== 'the' || wordAt(tokens, 0) === 'which') return false;
    return /^(?:ADP|PUNCT|PART|AUX|)$/.test(tagAt(tokens, at + 1)) && !/^(?:of|-|,)$/.test(next);
  }
  if (lower === 'which') return at === 0 && tagAt(tokens, 1) === 'AUX' && !tokens.some((token) => token.lower === 'or');
  if (lower[0] !== 'o' || !PLACEHOLDER.test(lower) || next === 'of' || /^(?:nummod|compound)$/.test(relation))
    return false;
  if (wordAt(tokens, at - 1) === 'the') return tagAt(tokens, at + 1) === 'ADP';
  const isPerson = relation === 'nsubj' && upos === 'PRON';
  return (
    lower !== 'one' || !(isPerson || /^(?:n?either|no|number|at|day|this|that|in|to|by)$/.test(wordAt(tokens, at - 1)))
  );
}

/** The gap at a word that stands where a noun was left out, or null. */
export function placeholderGap({ tokens, mentions }: AnalysedSentence, token: number): Gap | null {
  if (!isPlaceholder(tokens, token)) return null;
  const { start, end } = tokens[token]!;
  const mention = mentions.findIndex((each) => each.token === token && each.form !== 'group');
  return mentions[mention]?.quoted ? null : gapAt('one', mentions[mention]?.start ?? start, end, token, { mention });
}

/** Whether a noun phrase could take one more phrase after its noun, and still be English. */
function hasRoom({ tokens, mentions }: AnalysedSentence, index: number, first: number, token: number): boolean {
  const mention = mentions[index]!;
  const { nounClass, preposition } = nounUse(tokens[token]!.lower);
  const next = wordAt(tokens, token + 1);
  if (next === 'of' || next === 'between' || (next !== '' && next === preposition)) return false;
  // Joined nouns share what follows the last of them.
  if (next === 'and' || next === 'or' || (mention.role === 'conjunct' && next === ',')) return false;
  const determiner = wordAt(tokens, first);
  if (DEMONSTRATIVE.test(determiner)) return (nounClass === 'work' && preposition === '') || preposition === 'about';
  // Alone in its sentence, a singular noun is more likely a command: "Decline."
  if (token === 0 && mention.number !== 'plural' && nounClass !== 'detail') return false;
  if (preposition !== '') return true;
  if (mention.preposition === 'of' || tagAt(tokens, token + 1) === 'ADP') return nounClass === 'work';
  return nounClass !== 'free' || mention.number === 'plural' || determiner === 'the';
}

/** Adds the gaps of the mention at an index, if it is a plain description. */
export function addNounGaps(sentence: AnalysedSentence, index: number, gaps: Gap[]): void {
  const { tokens, mentions } = sentence;
  const { form, start, token, person, quoted, category, end: mentionEnd } = mentions[index]!;
  if (
    token === null ||
    person !== 3 ||
    quoted ||
    (category === 'time' && nounUse(mentions[index]!.head).nounClass === 'vague')
  )
    return;
  if (form !== 'definite' && form !== 'indefinite' && form !== 'bare' && form !== 'quantified') return;
  const { end, upos, lower, text } = tokens[token]!;
  if (upos !== 'NOUN' || PLACEHOLDER.test(lower) || (token > 0 && text !== lower)) return;
  const [first] = tokenRange(tokens, mentions[index]!);
  // A possessor or a name already says whose it is.
  for (let i = first; i < token; i++) if (/^(?:PRP\$|POS|NNP)/.test(tokens[i]!.xpos)) return;
  const next = wordAt(tokens, token + 1);
  if ((/^(?:NOUN|PROPN|NUM|PART)$/.test(tagAt(tokens, token + 1)) && next !== 'to') || next === 'ago') return;

  const determiner = wordAt(tokens, first);
  const overt = DEMONSTRATIVE.test(determiner);
  if (overt && next === 'of') {
    // The parser often hangs the "of town" of "that side of town" elsewhere.
    const last = tokens[token + (wordAt(tokens, token + 2) === 'the' ? 3 : 2)];
    if (last) gaps.push(gapAt('same', start, last.end, token, { mention: index, overt }));
  } else if (overt || determiner === 'the') {
    if (mentionEnd === end && next !== 'of') gaps.push(gapAt('same', start, end, token, { mention: index, overt }));
  } else if (next !== 'of' && (first === token || tagAt(tokens, token - 1) !== 'NOUN')) {
    gaps.push(gapAt('kind', start, end, token, { mention: index }));
  }
  if (hasRoom(sentence, index, first, token))
    gaps.push(gapAt('noun', start, end, token, { mention: index, preposition: nounUse(lower).preposition }));
}
