import type { Utterance } from 'anaphor/core';
import type { ParsedSentence } from '../syntax/parsed-sentence.js';
import { analyseSentence } from './analyse-sentence.js';
import type { KnownNames } from './find-known-names.js';
import { ListCounter } from './list-items.js';
import { Quotation } from './quotation.js';

/** Finds the mentions of a text that is already parsed into Universal Dependencies trees, by any parser. */
export function analyseParsed(text: string, sentences: readonly ParsedSentence[], known?: KnownNames): Utterance {
  const lists = new ListCounter();
  const quotation = new Quotation(text);
  return {
    text,
    sentences: sentences.map((sentence) =>
      analyseSentence(sentence, lists.read(sentence), quotation.read(sentence), known),
    ),
  };
}
