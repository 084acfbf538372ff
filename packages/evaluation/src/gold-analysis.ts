import { type AnalysedMention, type Features, isAnaphor, type MentionInput, type SentenceInput } from 'anaphor/core';
import { analyseParsed } from 'anaphor/english';
import type { GoldMention, GoldSentence, GoldTurn } from './corefud.js';
import { matchesOf } from './matching.js';

const ROLES = new Map<string, MentionInput['role']>([
  ['nsubj', 'subject'],
  ['obj', 'object'],
  ['iobj', 'indirect'],
  ['obl', 'oblique'],
  ['nmod', 'modifier'],
  ['compound', 'modifier'],
]);

/** What an entity's type says of its features. Gender is not annotated, so a person's comes from the words. */
function featuresOf({ type }: GoldMention, gender: Features['gender']): Partial<Features> {
  if (type === '' || type === 'animal') return {};
  if (type === 'person') return { animacy: 'animate', gender: gender === 'neuter' ? 'unknown' : gender };
  return { animacy: 'inanimate', gender: 'neuter' };
}

/** An annotated noun phrase that the mention finder passed over. Annotated clauses are no candidates in the papers. */
function added(gold: GoldMention, { tokens }: GoldSentence): MentionInput[] {
  const { start, end, token, coordinated } = gold;
  const { upos, xpos, lower, relation } = tokens[token]!;
  if (upos !== 'NOUN' && upos !== 'PROPN') return [];
  const number = coordinated || xpos.endsWith('S') ? 'plural' : 'singular';
  const role = ROLES.get(relation.split(':')[0]!) ?? 'other';
  const form = upos === 'PROPN' ? 'name' : 'bare';
  return [{ start, end, token, head: lower, form, role, number, clause: null, ...featuresOf(gold, 'unknown') }];
}

function annotatedOnly(found: readonly AnalysedMention[], gold: GoldSentence, text: string): MentionInput[] {
  const unmatched = new Set(gold.mentions);
  const kept = found.flatMap((mention, index): { mention: MentionInput; index?: number }[] => {
    const matches = matchesOf(mention, text, gold.mentions);
    for (const match of matches) unmatched.delete(match);
    if (isAnaphor(mention)) return [{ index, mention: { ...mention, expletive: matches.length === 0 } }];
    // The linker needs a group's conjuncts, and "I" and "you" are the speakers whatever the annotation.
    if (mention.person !== 3 || (matches.length === 0 && mention.role === 'conjunct')) return [{ index, mention }];
    return matches[0] ? [{ index, mention: { ...mention, ...featuresOf(matches[0], mention.gender) } }] : [];
  });
  for (const each of unmatched) kept.push(...added(each, gold).map((mention) => ({ mention })));
  kept.sort((a, b) => a.mention.start - b.mention.start || b.mention.end - a.mention.end);

  const places = new Map(kept.map(({ index }, place) => [index, place]));
  const moved = (index: number | null | undefined): number | null =>
    index == null ? null : (places.get(index) ?? null);
  return kept.map(({ mention, index }, place) => {
    const around = kept.findLastIndex((outer, at) => at < place && outer.mention.end >= mention.end);
    const parent = index === undefined && around >= 0 ? around : moved(mention.parent);
    return { ...mention, parent, controller: moved(mention.controller), sameAs: moved(mention.sameAs) };
  });
}

/** A turn's analysis from its annotated trees, mentions and entity types. It says nothing of the chains. */
export function goldAnalysis({ text, sentences }: GoldTurn): SentenceInput[] {
  return analyseParsed(text, sentences).sentences.map((analysed, at) => ({
    ...analysed,
    mentions: annotatedOnly(analysed.mentions, sentences[at]!, text),
    tree: sentences[at]!.tree,
  }));
}
