import type { Utterance } from 'anaphor/core';
import { analyseParsed } from './mentions/analyse-parsed.js';
import type { KnownNames } from './mentions/find-known-names.js';
import { parse } from './syntax/parse.js';

/**
 * Turns raw English, with or without Markdown, into sentences, dependency trees and mentions.
 * A name in `known` is one mention, even in lower case or where it reads like a clause.
 */
export function analyse(text: string, known?: KnownNames): Utterance {
  return analyseParsed(text, parse(text), known);
}
