import type { Utterance } from 'anaphor/core';
import { analyseParsed } from './mentions/analyse-parsed.js';
import { parse } from './syntax/parse.js';

/** Turns raw English, with or without Markdown, into sentences, dependency trees and mentions. */
export function analyse(text: string): Utterance {
  return analyseParsed(text, parse(text));
}
