import {
  type EntityId,
  isAnaphor,
  type KnownEntity,
  type Profile,
  type SentenceDraft,
  type State,
  type Utterance,
} from 'anaphor/core';
import { completeParent, learnFeatures } from './after-pronouns.js';
import { type Link, LOOK_BACK } from './candidates.js';
import { findDescribed, nounOf } from './descriptions.js';
import { groupOf, linkGroup } from './groups.js';
import { findRequest } from './kinds.js';
import { Lists } from './lists.js';
import { findNamed, findRepeated, nameProfile } from './names.js';
import { nameOf } from './naming.js';
import { Participants } from './participants.js';
import { NONE, profileOf, revise, update, withFacts, withMention } from './profiles.js';
import { bearerOf, nameBearer, readPredicate, readStatedPronouns } from './statements.js';

/** The index of a mention's possessor, or -1. */
function possessorOf({ sentence: { mentions } }: SentenceDraft, index: number): number {
  for (let i = index + 1; i < mentions.length && i < index + 6 && mentions[i]!.start < mentions[index]!.end; i++) {
    if (mentions[i]!.parent === index && mentions[i]!.role === 'possessor') return i;
  }
  return -1;
}

/** Decides, over one turn, every mention that a resolver does not, and keeps the entities' profiles and names. */
export class TurnLinker {
  readonly #text: string;
  readonly #hasQuotation: boolean;
  readonly #mayStatePronouns: boolean;
  readonly #participants: Participants;
  readonly #lists: Lists;

  constructor(before: State, speaker: string, utterance: Utterance) {
    this.#text = utterance.text;
    this.#hasQuotation = utterance.sentences.some(({ mentions }) => mentions.some(({ quoted }) => quoted));
    this.#mayStatePronouns = utterance.text.includes('/');
    this.#participants = new Participants(speaker);
    this.#lists = new Lists(before);
  }

  /** Links names, descriptions, ordinals, "I" and "you". An anaphor that it links is not put to the resolver. */
  linkNominals(draft: SentenceDraft): void {
    const { mentions } = draft.sentence;
    // "You" depends on whom the sentence addresses, and "your car" on "you".
    for (let i = 0; i < mentions.length; i++) if (mentions[i]!.role === 'vocative') this.#link(draft, i);
    this.#participants.readAddress(draft);
    for (let i = 0; i < mentions.length; i++) this.#link(draft, i);
    for (let i = 0; i < mentions.length; i++) readPredicate(draft, i, this.#text);
    if (this.#mayStatePronouns) readStatedPronouns(draft, this.#text);
  }

  /** Links one mention, after those inside it that it depends on. */
  #link(draft: SentenceDraft, index: number, depth = 0): void {
    const { mentions } = draft.sentence;
    const mention = mentions[index]!;
    if (draft.mentions[index]!.entity !== null || isAnaphor(mention) || depth > LOOK_BACK) return;
    const { form } = mention;
    if (form === 'pronoun' || form === 'reflexive') {
      const link = mention.quoted ? undefined : this.#participants.find(draft, index);
      if (link) draft.link(index, link.id, link.probability);
    } else if (form === 'group') {
      for (let i = index + 1; i < mentions.length && mentions[i]!.start < mention.end; i++)
        this.#link(draft, i, depth + 1);
      linkGroup(draft, index);
    } else if (form === 'name') this.#linkName(draft, index);
    else {
      const possessor = possessorOf(draft, index);
      if (possessor >= 0) this.#link(draft, possessor, depth + 1);
      this.#linkDescription(draft, index, possessor);
    }
  }

  #settle(draft: SentenceDraft, index: number, said: Profile, link: Link | undefined): void {
    const id = link ? link.id : draft.create(said);
    draft.link(index, id, link?.probability ?? 1);
    if (link && id !== null) update(draft, id, (old) => withMention(old, said));
  }

  /** The entity of the mention that syntax shows to have the same referent. */
  #host(draft: SentenceDraft, index: number | null): Link | undefined {
    const id = index === null || index < 0 ? null : draft.mentions[index]!.entity;
    return id === null ? undefined : { id, probability: 0.88 };
  }

  #linkName(draft: SentenceDraft, index: number): void {
    const mention = draft.sentence.mentions[index]!;
    const hostIndex = mention.sameAs ?? bearerOf(draft, index, this.#text);
    const host = this.#host(draft, hostIndex);
    const repeated = host ? undefined : findRepeated(draft, mention.label);
    if (repeated) {
      draft.link(index, repeated.id, repeated.probability);
      return;
    }
    const said = nameProfile(mention);
    const speaker = host ? undefined : this.#participants.speakerNamed(draft, said.aliases[0]!);
    const named = speaker === undefined ? findNamed(draft, index, said) : { id: speaker, probability: 0.95 };
    const known = named ?? (host ? undefined : findRequest(draft, index, this.#text));
    if (!host || host.id === known?.id) {
      this.#settle(draft, index, said, known);
      return;
    }
    const description = draft.sentence.mentions[hostIndex]!;
    const { speaker: hostSpeaker, proper, owner } = draft.profile(host.id!)!;
    const takesName = hostSpeaker !== null || (!known && (!proper || description.form === 'name'));
    this.#settle(draft, index, said, takesName ? host : known);
    if (takesName || description.form === 'name' || isAnaphor(description)) return;
    // The name settles who "my sister" or "the director" is, whoever that seemed to be.
    const { entity, probability } = draft.mentions[index]!;
    const facts = profileOf(description, NONE, [nounOf(description)], null);
    update(draft, entity!, (old) => revise(withFacts(old, facts), { owner }));
    draft.link(hostIndex, entity, Math.min(probability, host.probability));
  }

  #linkDescription(draft: SentenceDraft, index: number, possessor: number): void {
    const mention = draft.sentence.mentions[index]!;
    const owner = possessor < 0 ? null : draft.mentions[possessor]!.entity;
    const said = profileOf(mention, NONE, mention.form === 'ordinal' ? NONE : [nounOf(mention)], owner);
    const listed = mention.position === null ? undefined : this.#lists.find(draft, index);
    const host = this.#host(draft, mention.sameAs);
    if (listed) draft.link(index, listed.id, listed.probability);
    else if (host) this.#settle(draft, index, said, host);
    else if (possessor >= 0 && owner === null)
      this.#settle(draft, index, revise(said, { label: `the ${said.label}` }), undefined);
    else {
      const isNew = mention.form === 'ordinal' || (mention.role === 'predicate' && mention.form !== 'definite');
      const words = this.#text.slice(mention.start, mention.end);
      const item = mention.role === 'subject' && /^this /i.test(words) ? this.#lists.describedItem(draft) : undefined;
      this.#settle(draft, index, said, isNew ? undefined : (item ?? findDescribed(draft, index, words, owner)));
    }
  }

  /** Notes what a resolved pronoun shows of its referent, and settles the phrase that it is part of. */
  learnFromAnaphor(draft: SentenceDraft, index: number): void {
    learnFeatures(draft, index);
    completeParent(draft, index, this.#text);
  }

  /** Settles what had to wait for the anaphors: who is quoted, and what is said to be what. */
  completeSentence(draft: SentenceDraft): void {
    const { mentions } = draft.sentence;
    if (this.#hasQuotation) this.#participants.readQuotation(draft);
    for (let i = 0; i < mentions.length; i++) {
      const { quoted, person, form } = mentions[i]!;
      if (quoted && person !== 3 && form !== 'group') {
        const { id, probability } = this.#participants.findQuoted(draft, i);
        draft.link(i, id, probability);
        completeParent(draft, i, this.#text);
      } else if (form === 'name') nameBearer(draft, i, this.#text);
      else readPredicate(draft, i, this.#text);
    }
    if (this.#mayStatePronouns) readStatedPronouns(draft, this.#text);
    this.#lists.read(draft);
  }

  /** The entity for several others taken together. */
  group(draft: SentenceDraft, members: readonly EntityId[]): EntityId {
    return groupOf(draft, members);
  }

  /** What this turn's speaker would call an entity, in mid-sentence. */
  nameOf(draft: SentenceDraft, id: EntityId): string {
    return nameOf(draft, this.#participants, id);
  }

  /** The items of the list that the turn showed, if it showed one. */
  shownList(): readonly KnownEntity[] {
    return this.#lists.shown();
  }
}
