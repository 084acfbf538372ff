import type { Document, Place } from './document.js';

/** A word that ends the core of a noun phrase. */
const POSTMODIFIER =
  /\s(?:of|in|on|at|to|for|from|with|by|about|as|that|which|who|whom|whose|where|near|like)\s|\s*[,(;:—]/;
const PRONOUN =
  /^(?:s?he|hi[ms]|hers?|its?|the(?:y|m|irs?)|\w+sel(?:f|ves)|i|me|my|mine|we|us|ours?|you|yours?|th(?:is|at|ese|ose)|one|who|which|there)$/i;

function textAt(document: Document, [turn, start, end]: Place): string {
  return document.turns[turn]!.text.slice(start, end);
}

function coreOf(text: string): string {
  return text.split(POSTMODIFIER)[0]!.replace(/['’]s?$/, '');
}

/** The last word of the phrase's core, or the whole name that ends there. */
function headOf(document: Document, place: Place): [number, number] {
  const core = coreOf(textAt(document, place));
  const head = /(?:\p{Lu}[\p{L}.-]* )*\p{Lu}\S*$/u.exec(core) ?? /\S*$/.exec(core)!;
  return [place[1] + head.index, place[1] + core.length];
}

/** Whether a mention of ours and a labelled one are the same phrase, allowing for different habits at its edges. */
export function samePhrase(document: Document, ours: Place, theirs: Place): boolean {
  if (ours[0] !== theirs[0] || ours[1] >= theirs[2] || theirs[1] >= ours[2]) return false;
  if (ours[1] === theirs[1] && ours[2] === theirs[2]) return true;
  const joined = (place: Place): boolean =>
    /\b(?:and|or)\b/.test(textAt(document, place).split(/ (?:of|in|on|at|to|for|from|with|that|which|who) /)[0]!);
  if (joined(ours) !== joined(theirs)) return false;
  const [start, end] = headOf(document, ours);
  const heads = [headOf(document, theirs), theirs.slice(3)];
  return heads.some(([from, to]) => from !== undefined && start < to! && from < end);
}

/** A chain's names and descriptions. */
export function nominalsOf(document: Document, chain: number): Place[] {
  return document.chains![chain]!.filter((place) => !PRONOUN.test(textAt(document, place).trim()));
}

export function precedes(a: Place, b: Place): boolean {
  return a[0] < b[0] || (a[0] === b[0] && a[1] < b[1]);
}
