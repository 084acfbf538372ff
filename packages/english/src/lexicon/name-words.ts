import type { Gender } from 'anaphor/core';
import { wordSet } from './word-set.js';

const MASCULINE = wordSet(
  'mr mister sir lord king prince duke earl count baron emperor uncle father brother monsieur herr señor signor master pope',
);
const FEMININE = wordSet(
  'mrs ms miss madam madame mme mademoiselle dame lady queen princess duchess countess baroness empress aunt auntie mother sister frau señora signora',
);
const NEUTRAL =
  wordSet(`dr doctor prof professor mx rev reverend president senator sen governor gov mayor judge justice captain capt
  colonel col general gen major lieutenant lt sergeant sgt admiral officer detective inspector chancellor minister
  secretary bishop cardinal rabbi imam pastor coach chef nurse agent cousin representative rep`);

/** The gender that a title before a name gives, or undefined if the lower-case word is no title. */
export function titleGender(lower: string): Gender | undefined {
  const word = lower.endsWith('.') ? lower.slice(0, -1) : lower;
  if (MASCULINE.has(word)) return 'masculine';
  if (FEMININE.has(word)) return 'feminine';
  return NEUTRAL.has(word) ? 'unknown' : undefined;
}

/** Words that end a company's name, without their full stop. */
export const COMPANY_SUFFIXES = wordSet('inc ltd llc llp plc corp co gmbh ag limited corporation incorporated');

/** Lower-case words inside people's names. */
export const NAME_PARTICLES = wordSet('de del della der den di da dos du la le van von bin ibn al el ter y');

/** Words for relatives that are written like names, and mean what "my mum" does. */
export const KIN_NAMES = wordSet(
  'mom mum mam mommy mummy mother mama dad daddy father papa grandma granny nana grandpa granddad grandad',
);

/** Kinds of thing that have names of their own, which may look like people's: "the film Carrie". */
export const NAMED_KINDS =
  wordSet(`song album single track film movie book novel poem play opera musical show series episode game app
  band group company firm brand charity restaurant cafe pub bar hotel shop store ship city town village river planet storm
  hurricane playlist podcast magazine newspaper library package language framework`);
