import * as v from 'valibot';
import { AnaphorError } from './errors.js';
import { count } from './event-schema.js';
import { ANIMACIES, BLOCKS, FORMS, GENDERS, MOODS, NUMBERS, ROLES, type Span } from './grammar.js';
import type { AnalysedMention, AnalysedSentence, Utterance } from './utterance.js';
import { validate } from './validate.js';

/** A mention from another parser. Only its span and form are required. */
export type MentionInput = Pick<AnalysedMention, 'start' | 'end' | 'form'> & Partial<AnalysedMention>;

/** A sentence from another parser. Its mentions go in order of start, the longest first. */
export type SentenceInput = Span &
  Partial<Omit<AnalysedSentence, 'mentions'>> & { readonly mentions: readonly MentionInput[] };

/** An utterance from another parser. */
export interface UtteranceInput {
  readonly text: string;
  readonly sentences: readonly SentenceInput[];
}

const word = v.string();
const index = v.nullish(count, null);
const flag = v.optional(v.boolean(), false);
const span = { start: count, end: count };

const mention = v.object({
  ...span,
  head: v.optional(word),
  form: v.picklist(FORMS),
  role: v.optional(v.picklist(ROLES), 'other'),
  person: v.optional(v.picklist([1, 2, 3]), 3),
  number: v.optional(v.picklist(NUMBERS), 'unknown'),
  gender: v.optional(v.picklist(GENDERS), 'unknown'),
  animacy: v.optional(v.picklist(ANIMACIES), 'unknown'),
  adverbial: flag,
  parent: index,
  governor: v.optional(word, ''),
  preposition: v.optional(word, ''),
  label: v.optional(word),
  category: v.optional(word, 'unknown'),
  guessed: flag,
  clause: v.optional(v.nullable(count)),
  controller: index,
  commands: v.optional(count),
  sameAs: index,
  expletive: flag,
  quoted: flag,
  position: v.nullish(v.pipe(v.number(), v.integer()), null),
  item: index,
  token: index,
});

const head = v.pipe(v.number(), v.integer(), v.minValue(-1));
const token = v.object({ ...span, text: word, lower: word, upos: word, xpos: word, head, relation: word });

const utterance = v.object({
  text: word,
  sentences: v.array(
    v.object({
      ...span,
      mood: v.optional(v.picklist(MOODS), 'statement'),
      block: v.optional(v.picklist(BLOCKS), 'paragraph'),
      mentions: v.array(mention),
      tokens: v.optional(v.array(token), []),
      tree: v.optional(word),
    }),
  ),
});

const ARGUMENT_ROLES: ReadonlySet<string> = new Set(['subject', 'object', 'indirect', 'oblique']);

function completeMention(given: v.InferOutput<typeof mention>, text: string): AnalysedMention {
  const words = text.slice(given.start, given.end);
  const isArgument = given.parent === null && !given.adverbial && ARGUMENT_ROLES.has(given.role);
  return {
    ...given,
    head: given.head ?? words.slice(words.lastIndexOf(' ') + 1).toLowerCase(),
    label: given.label ?? words,
    clause: given.clause === undefined ? (isArgument ? 0 : null) : given.clause,
    commands: given.commands ?? given.end,
  };
}

/** Whether every token's chain of heads ends at a root. */
function isForest(tokens: AnalysedSentence['tokens']): boolean {
  const visitedFrom = new Int32Array(tokens.length).fill(-1);
  return tokens.every((_, first) => {
    let at = first;
    for (; visitedFrom[at] === -1; at = tokens[at]!.head) visitedFrom[at] = first;
    return at === -1 || visitedFrom[at]! < first;
  });
}

function faultOf(mention: AnalysedMention, index: number, sentence: AnalysedSentence): string | undefined {
  const { start, end, parent, controller, sameAs, token } = mention;
  if (start < sentence.start || end > sentence.end || start >= end) return 'is not within its sentence';
  if (start < (sentence.mentions[index - 1]?.start ?? 0)) return 'starts before the mention ahead of it';
  if (parent !== null && parent >= index) return 'has a parent that does not precede it';
  if (Math.max(controller ?? 0, sameAs ?? 0) >= sentence.mentions.length) return 'points at a missing mention';
  return token !== null && token >= sentence.tokens.length ? 'points at a missing token' : undefined;
}

/**
 * Checks an utterance from another parser and fills in what it leaves out. Unless `clause` says otherwise,
 * the subject and objects of a sentence count as arguments of one verb.
 */
export function parseUtterance(input: UtteranceInput): Utterance {
  const { text, sentences: given } = validate(utterance, input, 'invalid-input', 'the utterance');
  const refuse = (place: string, fault: string): never => {
    throw new AnaphorError('invalid-input', `"${place}" of the utterance ${fault}.`);
  };
  const sentences = given.map((draft, s): AnalysedSentence => {
    const sentence = { ...draft, mentions: draft.mentions.map((each) => completeMention(each, text)) };
    const { start, end } = sentence;
    if (start < (given[s - 1]?.end ?? 0) || start > end || end > text.length) {
      refuse(`sentences.${s}`, 'overlaps the one before or is not within the text');
    }
    if (!isForest(sentence.tokens)) refuse(`sentences.${s}.tokens`, 'has heads that do not form a tree');
    sentence.mentions.forEach((each, m) => {
      const fault = faultOf(each, m, sentence);
      if (fault) refuse(`sentences.${s}.mentions.${m}`, fault);
    });
    return sentence;
  });
  return { text, sentences };
}
