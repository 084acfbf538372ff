import {
  type AnalysedSentence,
  type Edit,
  isAnaphor,
  type RecentTurn,
  type ResolvedMention,
  type State,
} from 'anaphor/core';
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

function magnitude(count: number): number {
  return 32 - Math.clz32(count);
}

function lastMood(turn: RecentTurn | undefined): string {
  return turn?.sentences.at(-1)?.mood ?? '';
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
          magnitude(label.length >> 2),
          mention.preposition,
        ]);
      if (known) addFeatures(features, 7, [known.firstSentence < 2, Math.min(known.openings, 3), known.anaphors > 0]);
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
    Math.min(sentences.length, 3),
    Math.min(names, 2),
    Math.min(anchors, 3),
    Math.min(leaning, 3),
    Math.min(modifiers, 2),
    Math.min(old, 2),
    Math.min(resolved, 2),
    Math.min(elsewhere, 2),
    names + anchors + modifiers + resolved + elsewhere === 0,
    edits.length > 0,
    lastMood(before.recentTurns.find((turn) => turn.speaker === speaker)),
    lastMood(before.recentTurns.find((turn) => turn.speaker !== speaker)) === 'question',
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
  if (!mention)
    return addFeatures(features, gap.kind === 'predicate' ? 11 : gap.kind === 'one' ? 15 : 12, [lower, xpos]);
  const determiner = tokens.find(({ start }) => start === gap.start);
  const previous = tokens[gap.token - 1];
  const isModified = previous !== undefined && previous.start >= gap.start && previous.upos !== 'DET';
  return addFeatures(features, gap.kind === 'noun' ? 13 : gap.kind === 'same' ? 14 : gap.kind === 'one' ? 15 : 25, [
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

/** Whether a mention could be what a turn is about, as "the ferry" could and "the price" could not. */
function isSubjectMatter({ form, person, head }: ResolvedMention): boolean {
  if (person !== 3 || form === 'pronoun' || form === 'reflexive' || form === 'demonstrative') return false;
  return form === 'name' || (form !== 'group' && form !== 'quantified' && nounUse(head).nounClass === 'free');
}

/** What an earlier turn was about. */
export interface Gist {
  readonly turn: RecentTurn;
  /** How many of its mentions could be its subject matter. */
  readonly subjects: number;
  /** Whether it went on about something older, with a pronoun. */
  readonly continues: boolean;
}

/** What each of a speaker's recent turns was about, the latest first. */
export function gistsOf({ before, speaker }: Situation): Gist[] {
  const gists: Gist[] = [];
  for (let t = 0; t < before.recentTurns.length; t++) {
    const turn = before.recentTurns[t]!;
    if (turn.speaker !== speaker) continue;
    let subjects = 0;
    let continues = false;
    for (let s = 0; s < turn.sentences.length; s++) {
      const { mentions } = turn.sentences[s]!;
      for (let m = 0; m < mentions.length; m++) {
        subjects += Number(isSubjectMatter(mentions[m]!));
        continues ||= mentions[m]!.form === 'pronoun' && mentions[m]!.person === 3 && mentions[m]!.entity !== null;
      }
    }
    gists.push({ turn, subjects, continues });
  }
  return gists;
}

/** How the conversation has treated an entity. */
export function supplierCues(
  { before, speaker }: Situation,
  gists: readonly Gist[],
  supplier: Supplier,
  rank: number,
): number[] {
  const { entity, own, others } = supplier;
  const { id, profile, lastNominal } = entity;
  const age = own === 0 ? gists.length : magnitude(own & -own) - 1;
  const gist = gists[age];
  const asked = mentionIn(gist?.turn, id);
  let displacements = 0;
  for (let i = 0; i < age; i++) displacements += Number(gists[i]!.subjects > 0 && !gists[i]!.continues);
  const told =
    others & 1
      ? mentionIn(
          before.recentTurns.find((turn) => turn.speaker !== speaker),
          id,
        )
      : undefined;
  const nounClass = profile.proper || !lastNominal ? 'name' : nounUse(lastNominal.head).nounClass;
  const features = addFeatures([], 16, [
    Math.min(rank, 4),
    own === 0 ? -1 : age,
    Math.min(displacements, 2),
    others & 3,
    Math.min(entity.anaphors, 3),
    Math.min(entity.openings, 4),
    entity.firstSentence === 0,
    nounClass,
    profile.category,
    profile.number,
    profile.owner !== null,
    profile.members.length > 0,
    magnitude(profile.label.length >> 2),
    profile.nouns[0] ?? null,
    lastNominal?.form ?? null,
    lastNominal?.governor ?? null,
  ]);
  if (asked) {
    const standing = asked.form === 'pronoun' ? 'pronoun' : gist!.continues ? 'aside' : Math.min(gist!.subjects, 3);
    addFeatures(features, 23, [standing, asked.role, asked.preposition, asked.parent === null]);
  }
  if (told) addFeatures(features, 24, [told.role, told.preposition, told.parent === null, magnitude(told.start >> 3)]);
  return features;
}

/** Whether an entity suits a gap. */
export function pairCues(
  { mentions, sentence }: DecidedSentence,
  gap: Gap,
  { entity: { profile, lastNominal }, others }: Supplier,
): number[] {
  const mention = mentions[gap.mention];
  if (!mention)
    return addFeatures([], gap.kind === 'there' ? 20 : gap.kind === 'besides' ? 21 : 22, [profile.category]);
  const isSame = gap.kind === 'same';
  return addFeatures([], isSame ? 17 : 18, [
    profile.nouns.includes(mention.number === 'plural' ? singular(mention.head) : mention.head),
    sentence.mentions[gap.mention]!.category === profile.category,
    isSame && mention.number === profile.number,
    lastNominal?.governor === mention.head,
    profile.proper && (others & 1 ? nounUse(mention.head).nounClass : null),
    lastNominal?.form === 'indefinite' && nounUse(mention.head).nounClass,
  ]);
}

/** What decides the preposition between a gap and its filler. */
export function prepositionCues({ sentence: { tokens } }: DecidedSentence, gap: Gap, { entity }: Supplier): number[] {
  const { lower, xpos } = tokens[gap.token]!;
  const { category, proper } = entity.profile;
  const word = gap.kind === 'noun' ? singular(lower) : lower;
  const { nounClass } = nounUse(lower);
  return addFeatures([], gap.kind === 'noun' ? 26 : gap.kind === 'predicate' ? 27 : gap.kind === 'clause' ? 28 : 29, [
    true,
    word,
    xpos,
    category,
    proper,
    gap.preposition,
    nounClass,
    nounClass + category,
    word + category,
    tokens[0]!.lower,
    tokens.findLast(({ end }) => end <= gap.end)?.lower ?? '',
    tokens.find(({ start }) => start >= gap.end)?.lower ?? '',
    tokens.some(({ relation }) => relation === 'aux:pass'),
    tokens.some(({ relation }) => relation === 'obj'),
    entity.lastNominal?.preposition ?? '',
  ]);
}
