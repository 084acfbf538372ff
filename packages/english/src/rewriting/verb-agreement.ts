import type { Edit, Token } from 'anaphor/core';
import { dependant, REACH, skipAdverbs, tagAt, wordAt } from './token-range.js';
import { casedLike, withS } from './wording.js';

const SINGULAR = new Map(Object.entries({ am: 'is', are: 'is', r: 'is', were: 'was', have: 'has', do: 'does' }));
const PLURAL = new Map(Object.entries({ am: 'are', is: 'are', was: 'were', has: 'have', does: 'do' }));
const FINITE = /^(?:am|are|r|is|was|were|have|has|had|do|does|did|'s|'re|'ve|'m)$/;
const SUBJECT = /^(?:nsubj|csubj|expl)/;

function withoutS(verb: string): string {
  if (/..[^aeiou]ies$/.test(verb)) return `${verb.slice(0, -3)}y`;
  return verb.replace(/(?<=ss|x|zz|[cs]h|[dg]o)es$|s$/, '');
}

/** The form of a finite verb for a third-person subject. */
export function conjugated(verb: string, tag: string, plural: boolean): string {
  if (FINITE.test(verb)) return (plural ? PLURAL : SINGULAR).get(verb) ?? verb;
  if (plural) return tag === 'VBZ' ? withoutS(verb) : verb;
  return (tag === 'VBP' || tag === 'VB') &&
    /^[a-z]+$/.test(verb) &&
    !/^(?:be|ai|got|gon|wan|hurt|put|cut|hit|set|quit)$/.test(verb)
    ? withS(verb)
    : verb;
}

/** The auxiliary that a question puts before its subject, or -1. */
function invertedVerb(tokens: readonly Token[], subject: number): number {
  const at = /^n'?t$/.test(wordAt(tokens, subject - 1)) ? subject - 2 : subject - 1;
  if (tagAt(tokens, at) !== 'AUX' && !FINITE.test(wordAt(tokens, at))) return -1;
  // In "The trouble is they leak" the verb has a subject of its own.
  const next = skipAdverbs(tokens, subject + 1);
  const isOwnClause =
    tagAt(tokens, at - 1) === 'NOUN' &&
    !/^wh/.test(wordAt(tokens, 0)) &&
    /^(?:VBP|VBZ|VBD|MD)$/.test(tokens[next]?.xpos ?? '');
  return isOwnClause && !/^(?:do|does|did|has|have)$/.test(wordAt(tokens, at)) ? -1 : at;
}

/** The verbs that agree with a subject: the first of its clause, and of each clause joined to it without a subject. */
function agreeingVerbs(tokens: readonly Token[], first: number, last: number): number[] {
  const inverted = invertedVerb(tokens, first);
  if (inverted >= 0) return [inverted];
  const predicate = tokens[last]!.head;
  let verb = skipAdverbs(tokens, last + 1);
  if (!/^(?:AUX|VERB)$/.test(tagAt(tokens, verb))) {
    const auxiliary = dependant(tokens, predicate, /^(?:aux|cop)/);
    verb = auxiliary >= 0 ? auxiliary : predicate;
    if (verb <= last) return [];
  }
  const verbs = [verb];
  // After an auxiliary a bare verb shares it: "they can sing and dance".
  const governsBareVerbs = verb !== predicate && tokens[predicate]?.xpos === 'VB';
  let joined = predicate;
  for (let i = verb + 1; i < Math.min(tokens.length, verb + 2 * REACH); i++) {
    const { head, relation } = tokens[i]!;
    if (relation !== 'conj' || (head !== predicate && head !== joined)) continue;
    if (dependant(tokens, i, SUBJECT) >= 0) break;
    joined = i;
    const auxiliary = dependant(tokens, i, /^(?:aux|cop)/);
    if (auxiliary > verb) verbs.push(auxiliary);
    else if (!governsBareVerbs && (tokens[verb]!.xpos !== 'VBD' || tokens[i]!.xpos === 'VBP')) verbs.push(i);
  }
  return verbs;
}

/** The edits that make verbs agree with a new third-person subject. A verb contracted onto the subject is left out. */
export function agreementEdits(tokens: readonly Token[], first: number, last: number, plural: boolean): Edit[] {
  const edits: Edit[] = [];
  for (const verb of agreeingVerbs(tokens, first, last)) {
    const { start, end, text, lower, xpos } = tokens[verb]!;
    const isContracted = verb > 0 && tokens[verb - 1]!.end === start && tagAt(tokens, verb - 1) !== 'PUNCT';
    if (isContracted && verb === last + 1) continue;
    const full = isContracted ? (/s$/.test(lower) ? 'is' : /ve$/.test(lower) ? 'have' : 'are') : lower;
    const form = conjugated(full, xpos, plural);
    if (form === full) continue;
    edits.push({ start, end, replacement: (isContracted ? ' ' : '') + casedLike(form, text), reason: 'agreement' });
  }
  return edits;
}
