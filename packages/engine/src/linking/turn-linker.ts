import {
  type EntityId,
  isAnaphor,
  type KnownEntity,
  type Profile,
  type SentenceDraft,
  type State,
  type Utterance,
} from 'anaphor/core';
import { type Link, LOOK_BACK } from './candidates.js';
import { findDescribed, nounOf } from './descriptions.js';
import { conjunctsOf, findGroup, groupProfile } from './groups.js';
import { findRequest } from './kinds.js';
import { Lists } from './lists.js';
import { findNamed, nameProfile } from './names.js';
import { nameOf } from './naming.js';
import { Participants } from './participants.js';
import { clash, isFigurative, NONE, profileOf, revise, update, withFacts, withMention } from './profiles.js';
import { bearerOf, readStatedPronouns, subjectOf } from './statements.js';

/** How sure a pronoun's link must be to fill in a feature, and to overrule a guess. */
const FILLS = 0.6;
const OVERRULES = 0.8;

/** The index of a mention's possessor, or -1. */
function possessorOf({ sentence: { mentions } }: SentenceDraft, index: number): number {
  for (let i = index + 1; i < mentions.length && i < index + 6 && mentions[i]!.start < mentions[index]!.end; i++) {
    if (mentions[i]!.parent === index && mentions[i]!.role === 'possessor') return i;
  }
  return -1;
}

/** Moves the mentions near an index from a provisional entity to the one that it has turned out to be. */
function relink(draft: SentenceDraft, index: number, to: EntityId, probability: number): void {
  const from = draft.mentions[index]!.entity;
  const end = Math.min(draft.mentions.length, index + LOOK_BACK);
  for (let i = Math.max(0, index - LOOK_BACK); i < end; i++) {
    const mention = draft.mentions[i]!;
    if (mention.entity === from) draft.link(i, to, Math.min(probability, mention.probability), mention.alternatives);
  }
}

/** Decides, over one turn, every mention that a resolver does not, and keeps the entities' profiles and names. */
export class TurnLinker {
  readonly #text: string;
  readonly #participants: Participants;
  readonly #lists: Lists;

  constructor(before: State, speaker: string, utterance: Utterance) {
    this.#text = utterance.text;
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
    for (let i = 0; i < mentions.length; i++) this.#predicate(draft, i);
    readStatedPronouns(draft, this.#text);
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
      this.#linkGroup(draft, index);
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
    const id = index === null ? null : (draft.mentions[index]?.entity ?? null);
    return id === null ? undefined : { id, probability: 0.92 };
  }

  #linkName(draft: SentenceDraft, index: number): void {
    const mention = draft.sentence.mentions[index]!;
    const said = nameProfile(mention);
    const hostIndex = mention.sameAs ?? bearerOf(draft, index, this.#text);
    const host = this.#host(draft, hostIndex);
    const speaker = host ? undefined : this.#participants.speakerNamed(draft, said.aliases[0]!);
    const named = speaker === undefined ? findNamed(draft, index, said) : { id: speaker, probability: 0.95 };
    const known = named ?? (host ? undefined : findRequest(draft, index, this.#text));
    const hostProfile = host && draft.profile(host.id!)!;
    if (!host || !hostProfile || host.id === known?.id) this.#settle(draft, index, said, known);
    else if (
      hostProfile.speaker !== null ||
      (!known && (!hostProfile.proper || draft.mentions[hostIndex]!.form === 'name'))
    )
      this.#settle(draft, index, said, host);
    else {
      // The name settles who "my sister" or "the director" is, whoever that seemed to be.
      this.#settle(draft, index, said, known);
      const { entity, probability } = draft.mentions[index]!;
      const description = draft.sentence.mentions[hostIndex]!;
      if (description.form === 'name' || isAnaphor(description)) return;
      update(draft, entity!, (old) =>
        revise(withFacts(old, profileOf(description, NONE, [nounOf(description)], null)), { owner: hostProfile.owner }),
      );
      draft.link(hostIndex, entity, Math.min(probability, host.probability));
    }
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

  /** Links a coordination, or mends it once a pronoun among its conjuncts is decided. */
  #linkGroup(draft: SentenceDraft, index: number): void {
    const mention = draft.sentence.mentions[index]!;
    const members = conjunctsOf(draft.mentions, index);
    const provisional = draft.mentions[index]!.entity;
    const profile =
      members.length > 1
        ? groupProfile(draft, members, mention.head === 'or' ? 'or' : 'and')
        : profileOf(mention, NONE, NONE, null);
    const known = members.length > 1 ? findGroup(draft, members) : undefined;
    if (provisional === null) draft.link(index, known ?? draft.create(profile), known ? 0.95 : 1);
    else if (known || draft.state.known(provisional)) relink(draft, index, known ?? draft.create(profile), 0.95);
    else draft.describe(provisional, profile);
  }

  /** "Clara is a novelist" makes Clara the one that "the novelist" means. */
  #predicate(draft: SentenceDraft, index: number): void {
    const at = subjectOf(draft, index, this.#text);
    const mention = draft.sentence.mentions[index]!;
    const [subject, own] = [draft.mentions[at]?.entity ?? null, draft.mentions[index]!.entity];
    if (
      subject === null ||
      own === null ||
      subject === own ||
      mention.form === 'name' ||
      mention.form === 'group' ||
      isAnaphor(mention)
    )
      return;
    const [profile, said] = [draft.profile(subject)!, draft.profile(own)!];
    if (profile.speaker !== null || said.proper || said.nouns.length === 0 || draft.mentions[at]!.probability < FILLS)
      return;
    if (!profile.proper && (clash(profile.animacy, said.animacy) || clash(profile.number, said.number))) return;

    if (isFigurative(profile, said.animacy, said.nouns[0]!)) return;
    draft.describe(
      subject,
      revise(profile.proper ? withFacts(profile, said) : profile, {
        nouns: withFacts(profile, said).nouns,
        owner: profile.proper ? said.owner : null,
      }),
    );
    if (!draft.state.known(own)) draft.describe(own, revise(said, { nouns: NONE }));
  }

  /** Notes what a resolved pronoun shows of its referent, and settles the phrase that it is part of. */
  learnFromAnaphor(draft: SentenceDraft, index: number): void {
    const { entity, gender, animacy, probability, form } = draft.mentions[index]!;
    if (entity === null) return;
    const profile = draft.profile(entity)!;
    // A dog or a baby may be "it" now and "she" next.
    const isEither = profile.animacy === 'unknown' && profile.category !== 'unknown' && profile.nouns.length > 0;
    if (
      form !== 'demonstrative' &&
      !isEither &&
      gender !== 'unknown' &&
      gender !== profile.gender &&
      profile.members.length === 0
    ) {
      const isOpen = profile.gender === 'unknown' && !clash(profile.animacy, animacy);
      if (isOpen ? probability >= FILLS : profile.guessed && probability >= OVERRULES)
        draft.describe(entity, revise(profile, { gender, animacy }));
    }
    this.#completeParent(draft, index);
  }

  #completeParent(draft: SentenceDraft, index: number): void {
    const { parent, role, entity: owner, probability } = draft.mentions[index]!;
    if (parent === null || owner === null) return;
    const mention = draft.sentence.mentions[parent]!;
    const provisional = draft.mentions[parent]!.entity;
    if (role === 'conjunct' && mention.form === 'group') this.#linkGroup(draft, parent);
    if (provisional !== null && draft.mentions[index]!.preposition === 'of' && /^(?:both|all)$/.test(mention.head))
      draft.link(parent, owner, probability);
    if (role !== 'possessor' || provisional === null || provisional === owner || mention.form === 'name') return;
    const profile = draft.profile(provisional)!;
    if (profile.proper) {
      if (profile.owner === null) draft.describe(provisional, revise(profile, { owner }));
      return;
    }
    if (draft.state.known(provisional)) return;
    draft.describe(provisional, revise(profile, { label: mention.label, owner }));
    const known = findDescribed(draft, parent, this.#text.slice(mention.start, mention.end), owner);
    if (!known?.id || known.id === provisional) return;
    update(draft, known.id, (old) => withMention(old, draft.profile(provisional)!));
    relink(draft, parent, known.id, known.probability * probability);
    if (mention.role === 'conjunct') this.#completeParent(draft, parent);
  }

  /** Settles what had to wait for the anaphors: who is quoted, and what is said to be what. */
  completeSentence(draft: SentenceDraft): void {
    const { mentions } = draft.sentence;
    this.#participants.readQuotation(draft);
    for (let i = 0; i < mentions.length; i++) {
      const { quoted, person, form } = mentions[i]!;
      if (quoted && person !== 3 && form !== 'group') {
        const { id, probability } = this.#participants.findQuoted(draft, i);
        draft.link(i, id, probability);
        this.#completeParent(draft, i);
      } else if (form === 'name') this.#nameBearer(draft, i);
      else this.#predicate(draft, i);
    }
    readStatedPronouns(draft, this.#text);
    this.#lists.read(draft);
  }

  /** "Her name is Anna" names whoever "her" has turned out to be. */
  #nameBearer(draft: SentenceDraft, index: number): void {
    const bearer = draft.mentions[bearerOf(draft, index, this.#text)];
    const own = draft.mentions[index]!.entity!;
    if (!bearer?.entity || !isAnaphor(bearer) || draft.profile(bearer.entity)!.proper || draft.state.known(own)) return;
    update(draft, bearer.entity, (old) => withMention(old, draft.profile(own)!));
    relink(draft, index, bearer.entity, bearer.probability);
  }

  /** The entity for several others taken together. */
  group(draft: SentenceDraft, members: readonly EntityId[]): EntityId {
    return findGroup(draft, members) ?? draft.create(groupProfile(draft, members, 'and'));
  }

  /** What this turn's speaker would call an entity, in mid-sentence. */
  nameOf(draft: SentenceDraft, id: EntityId, _index?: number): string {
    return nameOf(draft, this.#participants, id);
  }

  /** The items of the list that the turn showed, if it showed one. */
  shownList(): readonly KnownEntity[] {
    return this.#lists.shown();
  }
}
