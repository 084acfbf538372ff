import { type AnalysedMention, aliasOf, type EntityId, type Profile, type SentenceDraft } from 'anaphor/core';
import { analyse, lookUpWord, wordSet } from 'anaphor/english';
import { type Link, LOOK_BACK } from './candidates.js';
import { aliasesOf } from './names.js';
import { BLANK, NONE, revise } from './profiles.js';

const COUNTERPARTS = new Map([
  ['user', 'assistant'],
  ['assistant', 'user'],
  ['system', 'assistant'],
  ['developer', 'assistant'],
  ['human', 'ai'],
  ['ai', 'human'],
  ['gpt', 'human'],
]);
/** Nobody answers these. */
const BYSTANDERS = wordSet('system developer tool function');
const ROLES = wordSet('user assistant system ai gpt bot chatbot llm model agent');
const SPEECH_VERB =
  /^(?:sa(?:y|id)|t(?:ell|old)|ask|repl|answer|wr[io]te|writing|add|shout|whisper|cr(?:y|ie)|explain|text|mutter|exclaim|continu|remark|insist|th(?:ink|ought)|yell|admit|respond|complain|promis|messag)/;

/** Whether a speaker is a person's name, and not a role such as "user" or "Speaker 2". */
function isNamed(speaker: string): boolean {
  const lower = speaker.toLowerCase();
  const word = lower.replace(/[\s_#-]*(?:\d+|\b[a-z])$/, '');
  const facts = lookUpWord(word);
  return word.length > 1 && !ROLES.has(word) && (facts.category !== 'person' || facts.firstName >= 4);
}

/** The key that recalls a speaker. No name looks like it. */
function keyOf(speaker: string, number: 'I' | 'we'): string {
  return aliasOf(`(${number}) ${speaker}`);
}

function speakerProfile(speaker: string): Profile {
  const proper = isNamed(speaker);
  const name = proper && speaker.length < 80 ? analyse(speaker).sentences[0]?.mentions[0] : undefined;
  const gender = name?.animacy === 'animate' ? name.gender : 'unknown';
  const aliases = [keyOf(speaker, 'I'), ...(proper ? aliasesOf(speaker, 'person') : NONE)];
  return revise(BLANK, {
    label: speaker,
    proper,
    aliases,
    gender,
    animacy: 'animate',
    category: 'person',
    guessed: gender !== 'unknown',
    speaker,
  });
}

/** Who "I", "we" and "you" are in one turn. */
export class Participants {
  readonly #speaker: string;
  /** The entities of this turn's speakers, by their keys. */
  readonly #ids = new Map<string, EntityId>();
  /** Whom the turn has addressed by name. */
  #addressed: EntityId | null = null;
  #quoted: { speaker: EntityId | null; addressee: EntityId | null } = { speaker: null, addressee: null };

  constructor(speaker: string) {
    this.#speaker = speaker;
  }

  #recall(draft: SentenceDraft, key: string): EntityId | undefined {
    const id = this.#ids.get(key);
    return id !== undefined && draft.profile(id) ? id : draft.state.recall(key)?.id;
  }

  /** A speaker's entity. Someone who was talked about before they spoke keeps theirs. */
  entityOf(draft: SentenceDraft, speaker: string): EntityId {
    const key = keyOf(speaker, 'I');
    let id = this.#recall(draft, key);
    if (id === undefined) {
      const profile = speakerProfile(speaker);
      const known = profile.proper ? draft.state.recall(speaker) : undefined;
      id = known?.profile.speaker === null ? known.id : draft.create(profile);
      if (id === known?.id)
        draft.describe(
          id,
          revise(known.profile, {
            speaker,
            animacy: 'animate',
            category: 'person',
            aliases: [...known.profile.aliases, key],
          }),
        );
    }
    this.#ids.set(key, id);
    return id;
  }

  /** The speaker of this turn or a recent one who goes by a name, even if they never said "I". */
  speakerNamed(draft: SentenceDraft, alias: string): EntityId | undefined {
    const { recentTurns } = draft.state;
    for (let i = -1; i < recentTurns.length; i++) {
      const speaker = i < 0 ? this.#speaker : recentTurns[i]!.speaker;
      if (
        !COUNTERPARTS.has(speaker) &&
        speaker.toLowerCase().includes(alias) &&
        isNamed(speaker) &&
        aliasesOf(speaker, 'person').includes(alias)
      )
        return this.entityOf(draft, speaker);
    }
    return undefined;
  }

  /** Whether a speaker is the one that this turn says "you" to. */
  isAddressee(draft: SentenceDraft, id: EntityId): boolean {
    return this.#addressed === null ? draft.profile(id)?.speaker === this.#others(draft)[0] : id === this.#addressed;
  }

  /** The other speakers of the last few turns, the latest first. */
  #others({ state }: SentenceDraft): string[] {
    const others: string[] = [];
    for (let i = 0; i < state.recentTurns.length; i++) {
      const { speaker } = state.recentTurns[i]!;
      if (speaker !== this.#speaker && !BYSTANDERS.has(speaker) && !others.includes(speaker)) others.push(speaker);
    }
    const counterpart = COUNTERPARTS.get(this.#speaker);
    return counterpart !== undefined && (others.length === 0 || BYSTANDERS.has(this.#speaker)) ? [counterpart] : others;
  }

  /** Notes whom a sentence calls by name. Its names must be linked. */
  readAddress(draft: SentenceDraft): void {
    const { mentions } = draft.sentence;
    for (let i = 0; i < mentions.length; i++) {
      const { role, form, quoted, animacy } = mentions[i]!;
      if (role === 'vocative' && form === 'name' && !quoted && animacy !== 'inanimate')
        this.#addressed = draft.mentions[i]!.entity;
    }
  }

  /** Decides a first- or second-person pronoun outside quotation marks. */
  find(draft: SentenceDraft, index: number): Link {
    const { person, number } = draft.mentions[index]!;
    if (person === 1)
      return number === 'plural' ? this.#we(draft, index) : { id: this.entityOf(draft, this.#speaker), probability: 1 };
    if (this.#addressed !== null && draft.profile(this.#addressed)) return { id: this.#addressed, probability: 0.92 };
    const others = this.#others(draft);
    return others.length === 0
      ? { id: null, probability: 0.5 }
      : { id: this.entityOf(draft, others[0]!), probability: others.length === 1 ? 0.92 : 0.65 };
  }

  /** "We" is a group that the speaker has just put themselves in, or else the speaker and unnamed others. */
  #we(draft: SentenceDraft, index: number): Link {
    const { state, mentions } = draft;
    const includesSpeaker = (profile: Profile): boolean =>
      profile.members.length > 0 && profile.members.some((id) => draft.profile(id)?.speaker === this.#speaker);
    for (let i = index - 1; i >= 0 && i >= index - LOOK_BACK; i--) {
      const { entity, form } = mentions[i]!;
      if (form === 'group' && entity !== null && includesSpeaker(draft.profile(entity)!))
        return { id: entity, probability: 0.9 };
    }
    const group = state.entities.find(
      ({ profile, lastTurn }) => state.turnCount - lastTurn <= 4 && includesSpeaker(profile),
    );
    if (group) return { id: group.id, probability: 0.8 };
    const key = keyOf(this.#speaker, 'we');
    const speaker = this.#speaker;
    const id =
      this.#recall(draft, key) ??
      draft.create(
        revise(BLANK, {
          label: `${speaker} and others`,
          aliases: [key],
          number: 'plural',
          animacy: 'animate',
          category: 'person',
          speaker,
        }),
      );
    this.#ids.set(key, id);
    return { id, probability: 0.8 };
  }

  /** Works out who is quoted, and to whom, from a sentence whose third-person mentions are decided. */
  readQuotation(draft: SentenceDraft): void {
    const { mentions } = draft.sentence;
    if (mentions.length === 0) return;
    const speaks = ({ quoted, governor, parent }: AnalysedMention): boolean =>
      !quoted && parent === null && SPEECH_VERB.test(governor);
    const at = (test: (mention: AnalysedMention) => boolean): EntityId | null =>
      draft.mentions.find((_, i) => test(mentions[i]!))?.entity ?? null;
    if (mentions.some(speaks)) {
      // "Said Anna" is often parsed with Anna as the object.
      const subject = at((each) => speaks(each) && each.role === 'subject');
      const other = at(
        (each) =>
          speaks(each) &&
          each.animacy !== 'inanimate' &&
          (each.role === 'object' || each.role === 'indirect' || each.preposition === 'to'),
      );
      this.#quoted = subject === null ? { speaker: other, addressee: null } : { speaker: subject, addressee: other };
    } else if (!mentions[0]!.quoted) {
      this.#quoted = {
        speaker: at((each) => !each.quoted && each.role === 'subject' && each.animacy === 'animate'),
        addressee: null,
      };
    }
    this.#quoted.addressee ??= at((each) => each.quoted && each.role === 'vocative');
  }

  /** Decides a first- or second-person pronoun inside quotation marks. It is never the turn's speaker by default. */
  findQuoted(draft: SentenceDraft, index: number): Link {
    const { person, number } = draft.mentions[index]!;
    const id = person === 2 ? this.#quoted.addressee : this.#quoted.speaker;
    const profile = id === null ? undefined : draft.profile(id);
    const fits =
      profile &&
      (person === 2 || (number === 'plural') === (profile.number === 'plural' || profile.category === 'organisation'));
    return fits ? { id, probability: 0.85 } : { id: null, probability: 0.5 };
  }
}
