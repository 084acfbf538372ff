import type { AnalysedMention, EntityId, KnownEntity, ResolvedMention, SentenceDraft, State } from 'anaphor/core';
import { lookUpWord, singular } from 'anaphor/english';
import { candidates, type Link, LOOK_BACK } from './candidates.js';
import { nounOf } from './descriptions.js';
import { conjunctsOf, groupOf } from './groups.js';

/** For this many turns a list is not displaced by an enumeration in running text that names nothing. */
const FRESH_TURNS = 4;
/** As in "the first two". */
const COUNTS = ['two', 'three', 'four', 'five'];

function pick<Item>(items: readonly Item[], position: number): Item | undefined {
  return items.at(position > 0 ? position - 1 : position);
}

/** The members of the latest coordination in a sentence, before an index. */
function lastCoordination(mentions: readonly ResolvedMention[], before: number): EntityId[] | undefined {
  for (let i = before - 1; i >= 0 && i >= before - LOOK_BACK; i--) {
    const members =
      mentions[i]!.form === 'group' && mentions[i]!.end <= (mentions[before]?.start ?? Number.POSITIVE_INFINITY)
        ? conjunctsOf(mentions, i)
        : [];
    if (members.length > 1) return members;
  }
  return undefined;
}

/** The share of a list's first items that have names. */
function namedShare(items: readonly KnownEntity[]): number {
  const first = items.slice(0, LOOK_BACK);
  return first.filter(({ profile }) => profile.proper).length / first.length;
}

function hasNames(items: readonly KnownEntity[]): boolean {
  return namedShare(items) > 0.5;
}

/** Whether a heading has a word that "Getting Started" would not. */
function isUnusual(heading: string): boolean {
  return heading
    .toLowerCase()
    .split(' ')
    .some((word) => lookUpWord(word).proper || !(lookUpWord(word).common || lookUpWord(singular(word)).common));
}

/** Gathers the lists that one turn shows, and finds the items that its ordinals pick. */
export class Lists {
  readonly #before: State;
  /** The Markdown list being read, or null once it has skipped an item. */
  #open: KnownEntity[] | null = [];
  #best: readonly KnownEntity[] = [];
  #inline: readonly KnownEntity[] = [];
  /** Unnumbered headings that are names. */
  readonly #headings: KnownEntity[] = [];

  constructor(before: State) {
    this.#before = before;
  }

  /** Takes in a decided sentence. */
  read(draft: SentenceDraft): void {
    const known = (id: EntityId): KnownEntity => ({ id, profile: draft.profile(id)! });
    const { mentions, block } = draft.sentence;
    for (let i = 0; i < mentions.length; i++) {
      const { item, form, head, person } = mentions[i]!;
      const id = draft.mentions[i]!.entity;
      if (id === null) continue;
      if (item !== null) this.#add(item, known(id));
      else if (block === 'heading' && form === 'name' && mentions.length === 1 && isUnusual(mentions[i]!.label))
        this.#headings.push(known(id));
      else if (form === 'group' && person === 3 && block === 'paragraph') {
        const items = draft.profile(id)!.members.length > 1 ? conjunctsOf(draft.mentions, i).map(known) : [];
        const isOffer = items.length > 2 || (items.length === 2 && (head === 'or' || namedShare(items) === 1));
        if (isOffer && (this.#inline.length === 0 || namedShare(items) > namedShare(this.#inline)))
          this.#inline = items;
      }
    }
  }

  #add(place: number, entity: KnownEntity): void {
    if (place === 1) {
      this.#best = this.#markdown();
      this.#open = [];
    }
    if (this.#open?.length === place - 1) this.#open.push(entity);
    else this.#open = null;
  }

  /** Of several lists the first is the answer, unless a later one names things that it does not. */
  #markdown(): readonly KnownEntity[] {
    const [best, open] = [this.#best, this.#open ?? []];
    if (open.length < 2) return best;
    if (best.length === 0 || !hasNames(open)) return best.length === 0 ? open : best;
    if (!hasNames(best)) return open;
    // Sections of one answer run on, but a table that sums them up does not.
    const runsOn = best.length + open.length < LOOK_BACK && !open.some(({ id }) => best.some((item) => item.id === id));
    return runsOn ? [...best, ...open] : best;
  }

  /** The item that "this model" means in the text that describes it. */
  describedItem(draft: SentenceDraft): Link | undefined {
    const item = this.#open?.at(-1);
    const last = item && draft.state.entity(item.id)?.lastSentence;
    const isNear = last !== undefined && draft.state.sentenceCount - last <= 2;
    return isNear && item!.profile.proper ? { id: item!.id, probability: 0.8 } : undefined;
  }

  /** The list that the turn has shown so far. Empty if none. */
  shown(): readonly KnownEntity[] {
    const markdown = this.#markdown();
    const inline = this.#inline;
    if (this.#headings.length > 1 && !hasNames(markdown)) return this.#headings;
    if (markdown.length > 0 || inline.length === 0) return markdown;
    const { list, turnCount } = this.#before;
    if (!list || turnCount - list.turn > FRESH_TURNS) return inline;
    // Talk about some of a list's items, or about their details, leaves the list standing.
    const repeats = inline.every(({ id }) => list.items.some((item) => item.id === id));
    return !repeats && namedShare(inline) >= namedShare(list.items) ? inline : [];
  }

  /** The item that "the second one", "the latter" or "the last hotel" picks. */
  find(draft: SentenceDraft, index: number): Link | undefined {
    const mention = draft.sentence.mentions[index]!;
    const position = mention.position!;
    const own = this.shown();
    const { list, turnCount } = this.#before;
    const items = own.length > 0 ? own : (list?.items ?? []);
    const age = own.length > 0 || !list ? 0 : turnCount - list.turn;
    const count = COUNTS.indexOf(mention.head) + 2;
    if (count > 1 && Math.abs(position) === 1 && count <= items.length && age <= FRESH_TURNS) {
      const members = (position > 0 ? items.slice(0, count) : items.slice(-count)).map(({ id }) => id);
      if (members.every((id) => draft.profile(id))) return { id: groupOf(draft, members), probability: 0.9 };
    }
    if (mention.form !== 'ordinal' && !isKindOfList(draft, mention, items, age)) return undefined;
    const isPair = /\b(former|latter)\b/.test(mention.label);
    if (
      mention.form === 'ordinal' &&
      (items.length === 0 || age > FRESH_TURNS || (isPair && (items.length > 2 || age > 1)))
    ) {
      const near = isPair || mention.head === 'one' ? nearbyAlternatives(draft, index, isPair) : undefined;
      if (near) return { id: pick(near, position) ?? null, probability: 0.75 };
    }
    if (items.length === 0) return undefined;
    const item = pick(items, position);
    if (item && !draft.profile(item.id)) draft.describe(item.id, item.profile);
    const fresh = mention.form === 'ordinal' ? 0.96 : 0.85;
    return { id: item?.id ?? null, probability: age <= FRESH_TURNS ? fresh : age <= 3 * FRESH_TURNS ? 0.75 : 0.45 };
  }
}

/** Whether "the second hotel" is about a list: its items, or the talk that led to it, must be of hotels. */
function isKindOfList(
  { state }: SentenceDraft,
  mention: AnalysedMention,
  items: readonly KnownEntity[],
  age: number,
): boolean {
  if (items.length === 0 || mention.label.split(' ').length > 4) return false;
  const noun = nounOf(mention);
  if (pick(items, mention.position!)?.profile.nouns.includes(noun)) return true;
  const shownAt = state.turnCount - age;
  return state.entities.some(
    ({ profile, firstTurn, lastTurn }) =>
      profile.nouns.includes(noun) &&
      firstTurn <= shownAt &&
      lastTurn >= shownAt - 1 &&
      (profile.number === 'plural' || firstTurn < shownAt),
  );
}

/** With no list at hand: a recent coordination, or else the like things that were just named one after another. */
function nearbyAlternatives(draft: SentenceDraft, index: number, isPair: boolean): EntityId[] | undefined {
  const { state } = draft;
  let members = lastCoordination(draft.mentions, index);
  for (const { mentions, turn } of state.recentSentences.slice(0, 3)) {
    if (turn >= state.turnCount - 2) members ??= lastCoordination(mentions, mentions.length);
  }
  // "The former" may go back to the pair that the speaker asked about.
  for (const { speaker, sentences } of isPair ? state.recentTurns : []) {
    const mentions = speaker === draft.speaker ? (sentences.at(-1)?.mentions ?? []) : [];
    members ??= lastCoordination(mentions, mentions.length);
  }
  // A long answer since then may have pushed them out of memory.
  if (members?.every((id) => draft.profile(id))) return members;
  const named = candidates(
    draft,
    index,
    ({ proper, speaker, category }) => proper && speaker === null && category !== 'time',
  ).filter(({ turns, sentences, mention }) => turns <= 1 && sentences <= 4 && mention?.parent === null);
  const isAlike = (a: (typeof named)[number], b: (typeof named)[number]): boolean =>
    a.turns === b.turns && (isPair ? a.profile.animacy === b.profile.animacy : a.mention!.role === b.mention!.role);
  const alike = named.map((one) => named.filter((other) => isAlike(one, other))).find(({ length }) => length > 1);
  return alike
    ?.slice(0, isPair ? 2 : undefined)
    .map(({ id }) => id)
    .reverse();
}
