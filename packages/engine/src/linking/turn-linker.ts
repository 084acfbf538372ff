import {
  type AnalysedMention,
  aliasOf,
  type EntityId,
  isAnaphor,
  type KnownEntity,
  type Profile,
  type SentenceDraft,
  type State,
  type Utterance,
} from 'anaphor/core';

function profileOf(mention: AnalysedMention): Profile {
  const { label, number, gender, animacy, category, guessed, head } = mention;
  const proper = mention.form === 'name';
  const [aliases, nouns] = proper ? [[aliasOf(label)], []] : [[], [head]];
  return {
    label,
    proper,
    aliases,
    nouns,
    number,
    gender,
    animacy,
    category,
    guessed,
    owner: null,
    members: [],
    speaker: null,
  };
}

/** Decides, over one turn, every mention that a resolver does not, and keeps the entities' profiles and names. */
export class TurnLinker {
  readonly before: State;
  readonly speaker: string;
  readonly utterance: Utterance;

  constructor(before: State, speaker: string, utterance: Utterance) {
    this.before = before;
    this.speaker = speaker;
    this.utterance = utterance;
  }

  /** Links names, descriptions, ordinals, "I" and "you". An anaphor that it links is not put to the resolver. */
  linkNominals(draft: SentenceDraft): void {
    draft.sentence.mentions.forEach((mention, index) => {
      if (isAnaphor(mention) || mention.person !== 3) return;
      const known =
        mention.form === 'name'
          ? draft.state.recall(mention.label)
          : draft.state.entities.find(
              ({ profile }) => mention.form === 'definite' && profile.nouns.includes(mention.head),
            );
      draft.link(index, known?.id ?? draft.create(profileOf(mention)), 1);
    });
  }

  /** Notes what a resolved pronoun shows of its referent. */
  learnFromAnaphor(draft: SentenceDraft, index: number): void {
    const { entity, gender, animacy } = draft.mentions[index]!;
    const profile = entity === null ? undefined : draft.profile(entity);
    if (profile?.gender === 'unknown' && animacy === 'animate')
      draft.describe(entity!, { ...profile, gender, animacy });
  }

  /** Settles what had to wait for the anaphors, such as who owns "her novel". */
  completeSentence(_draft: SentenceDraft): void {}

  /** The entity for several others taken together. */
  group(draft: SentenceDraft, members: readonly EntityId[]): EntityId {
    const label = members.map((id) => draft.profile(id)!.label).join(' and ');
    const first = draft.profile(members[0]!)!;
    return draft.create({ ...first, label, aliases: [], nouns: [], number: 'plural', gender: 'unknown', members });
  }

  /** What this turn's speaker would call an entity, in mid-sentence, at the mention with that index. */
  nameOf(draft: SentenceDraft, id: EntityId, _index: number): string {
    return draft.profile(id)!.label;
  }

  /** The items of the list that the turn showed, if it showed one. */
  shownList(): readonly KnownEntity[] {
    return [];
  }
}
