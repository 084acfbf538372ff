import { type AnalysedSentence, type Edit, isAnaphor, type ResolvedMention, type State } from 'anaphor/core';
import { type Gap, lookUpWord, nounUse, singular } from 'anaphor/english';
import { addFeatures } from './feature-table.js';
import { mentionIn, type Supplier } from './suppliers.js';

/** A sentence with its mentions decided, index for index. */
export interface DecidedSentence {
  readonly sentence: AnalysedSentence;
  readonly mentions: readonly ResolvedMention[];
}

/** What completion goes by. */
export interface Situation {
  readonly before: State;
  readonly speaker: string;
  readonly sentences: readonly DecidedSentence[];
  /** The sentence that makes the turn's point, and so the one to complete. */
  readonly focus: DecidedSentence;
  /** The edits that name its referents. */
  readonly edits: readonly Edit[];
}

function capped(count: number, most: number): number {
  return count < most ? count : most;
}

function magnitude(count: number): number {
  return 32 - Math.clz32(count);
}

/** What the turn says by itself: above all, whether it names a subject of its own. */
export function turnCues({ before, speaker, sentences, focus, edits }: Situation): number[] {
  const features: number[] = [];
  let [names, anchors, leaning, old, resolved, elsewhere] = [0, 0, 0, 0, 0, 0];
  for (const { sentence, mentions } of sentences) {
    for (let i = 0; i < mentions.length; i++) {
      const mention = mentions[i]!;
      const { form, role, head, entity, person } = mention;
      const known = entity === null ? undefined : before.entity(entity);
      const isFocus = sentence === focus.sentence;
      if (person !== 3 || isAnaphor(mention)) {
        if (person === 3 && known) resolved++;
        if (isFocus) addFeatures(features, person === 3 && known ? 1 : 2, [head, person === 3 ? role : null]);
        continue;
      }
      const { category, label } = sentence.mentions[i]!;
      const nounClass = form === 'name' ? 'name' : category === 'time' ? 'time' : nounUse(head).nounClass;
      const isAnchor = nounClass === 'free' && form !== 'group';
      if (known) old++;
      if (nounClass === 'name') names++;
      else if (!isFocus) elsewhere += Number(isAnchor);
      else if (isAnchor) anchors++;
      else leaning++;
      if (!isFocus) continue;
      addFeatures(features, isAnchor ? 3 : nounClass === 'name' ? 4 : 5, [
        form,
        role,
        category,
        nounClass,
        known !== undefined,
      ]);
      if (isAnchor)
        addFeatures(features, 6, [
          lookUpWord(singular(head)).evidence,
          capped(label.split(' ').length, 4),
          mention.preposition,
        ]);
      if (known) addFeatures(features, 7, [known.firstSentence < 2, capped(known.openings, 3), known.anaphors > 0]);
    }
  }
  const { tokens, mood } = focus.sentence;
  let [root, modifiers] = ['', 0];
  for (let i = 0; i < tokens.length; i++) {
    const { lower, upos, head, relation } = tokens[i]!;
    if (head < 0) root = upos;
    if (relation === 'compound' && nounUse(lower).nounClass === 'free') modifiers++;
    if (upos !== 'PUNCT' && upos !== 'PROPN' && upos !== 'NUM') addFeatures(features, 8, [lower]);
  }
  return addFeatures(features, 9, [
    mood,
    root,
    tokens[0]!.lower,
    magnitude(tokens.length),
    capped(sentences.length, 3),
    capped(names, 2),
    capped(anchors, 3),
    capped(leaning, 3),
    capped(modifiers, 2),
    capped(old, 2),
    capped(resolved, 2),
    capped(elsewhere, 2),
    names + anchors + modifiers + resolved + elsewhere === 0,
    edits.length > 0,
    before.recentTurns.every((turn) => turn.speaker !== speaker),
  ]);
}

/** What leans, and how. */
export function gapCues({ sentence, mentions }: DecidedSentence, gap: Gap, before: State): number[] {
  const { tokens } = sentence;
  const { lower, xpos, end } = tokens[gap.token]!;
  const next = tokens.find(({ start }) => start >= gap.end);
  const features = addFeatures([], 10, [
    gap.kind,
    gap.preposition !== '',
    next?.upos === 'ADP' ? next.lower : (next?.upos ?? 'PUNCT'),
  ]);
  const mention = mentions[gap.mention];
  if (!mention) return addFeatures(features, gap.kind === 'predicate' ? 11 : 12, [lower, xpos]);
  const determiner = tokens.find(({ start }) => start === gap.start);
  const previous = tokens[gap.token - 1];
  const isModified = previous !== undefined && previous.start >= gap.start && previous.upos !== 'DET';
  return addFeatures(features, gap.kind === 'noun' ? 13 : gap.kind === 'same' ? 14 : 15, [
    singular(lower),
    xpos,
    nounUse(lower).nounClass,
    sentence.mentions[gap.mention]!.category,
    determiner?.upos === 'DET' ? determiner.lower : '',
    isModified ? previous.xpos : '',
    mention.role,
    mention.preposition,
    mention.end > end,
    mention.entity !== null && before.entity(mention.entity) !== undefined,
  ]);
}

/** How the conversation has treated an entity. */
export function supplierCues({ before, speaker }: Situation, supplier: Supplier, rank: number, lead: number): number[] {
  const { entity, own, others } = supplier;
  const { id, profile, lastNominal } = entity;
  const asked =
    own & 1
      ? mentionIn(
          before.recentTurns.find((turn) => turn.speaker === speaker),
          id,
        )
      : undefined;
  const told =
    others & 1
      ? mentionIn(
          before.recentTurns.find((turn) => turn.speaker !== speaker),
          id,
        )
      : undefined;
  const nounClass = profile.proper || !lastNominal ? 'name' : nounUse(lastNominal.head).nounClass;
  return addFeatures([], 16, [
    capped(rank, 4),
    capped(Math.round(lead - supplier.prominence), 7),
    own & 7,
    others & 3,
    capped(entity.anaphors, 3),
    capped(entity.openings, 4),
    magnitude(entity.mentions),
    entity.firstSentence === 0,
    entity.firstTurn === 0,
    nounClass,
    profile.category,
    profile.animacy,
    profile.number,
    profile.owner !== null,
    profile.members.length > 0,
    capped(profile.label.split(' ').length, 5),
    lastNominal?.form ?? null,
    lastNominal?.role ?? null,
    lastNominal?.preposition ?? null,
    lastNominal?.parent === null,
    asked ? asked.form : null,
    asked ? asked.role : null,
    told ? told.role : null,
    told ? magnitude(told.start >> 3) : null,
  ]);
}

/** Whether an entity suits a gap. */
export function pairCues(
  { mentions, sentence }: DecidedSentence,
  gap: Gap,
  { entity: { profile } }: Supplier,
): number[] {
  const mention = mentions[gap.mention];
  if (!mention) return [];
  const isSame = gap.kind === 'same';
  return addFeatures([], isSame ? 17 : 18, [
    profile.nouns.includes(mention.number === 'plural' ? singular(mention.head) : mention.head),
    sentence.mentions[gap.mention]!.category === profile.category,
    isSame && mention.number === profile.number,
  ]);
}

/** What decides the preposition between a gap and its filler. */
export function prepositionCues({ sentence: { tokens } }: DecidedSentence, gap: Gap, { entity }: Supplier): number[] {
  const { lower, xpos } = tokens[gap.token]!;
  const { category, proper } = entity.profile;
  const word = gap.kind === 'noun' ? singular(lower) : lower;
  const kind = `${gap.kind[0]} `;
  return addFeatures([], 19, [
    kind,
    kind + word,
    kind + xpos,
    kind + category,
    kind + proper,
    kind + gap.preposition,
    kind + nounUse(lower).nounClass,
    `${kind}${nounUse(lower).nounClass} ${category}`,
    `${kind}${word} ${category}`,
    kind + tokens[0]!.lower,
    kind + (tokens.findLast(({ end }) => end <= gap.end)?.lower ?? ''),
    kind + (tokens.find(({ start }) => start >= gap.end)?.lower ?? ''),
    kind + tokens.some(({ relation }) => relation === 'aux:pass'),
    kind + tokens.some(({ relation }) => relation === 'obj'),
    kind + (entity.lastNominal?.preposition ?? ''),
  ]);
}
