import {
  type Edit,
  type EntityId,
  isAnaphor,
  type Profile,
  type ResolvedMention,
  type SentenceDraft,
  type Span,
} from 'anaphor/core';
import { isFormulaic, lacksVerb, type Naming, nameMention } from 'anaphor/english';
import { fullerName } from './fuller-names.js';
import { asRestored, namingOf } from './naming.js';
import type { DecidedTurn, Rewrite, RewriteOptions } from './rewrite-turn.js';

const PAIR_WORD = /^the (?:former|latter) /i;
const REFLEXIVES = { masculine: 'himself', feminine: 'herself', neuter: 'itself' } as const;

/** Runners-up that go by the same name would give the same rewrite. */
function confidence({ name, probability, alternatives }: ResolvedMention): number {
  let sum = probability;
  for (let i = 0; i < alternatives.length; i++) if (alternatives[i]!.name === name) sum += alternatives[i]!.probability;
  return sum;
}

function reflexiveOf({ gender, guessed, members }: Profile): string {
  if (members.length > 1) return 'themselves';
  return guessed || gender === 'unknown' || gender === 'epicene' ? 'themself' : REFLEXIVES[gender];
}

/** Goes through a turn's mentions in order, and names those that a reader of this turn alone could not place. */
class ReferenceWriter implements Rewrite {
  readonly edits: Edit[] = [];
  readonly ambiguous: Span[] = [];
  readonly #turn: DecidedTurn;
  readonly #options: RewriteOptions;
  /** The entities that the rewritten turn has named so far. */
  readonly #named = new Set<EntityId>();
  #replacedUntil = 0;

  constructor(turn: DecidedTurn, options: RewriteOptions) {
    this.#turn = turn;
    this.#options = options;
  }

  read(draft: SentenceDraft): void {
    const { mentions } = draft;
    for (let i = 0; i < mentions.length; i++) {
      const mention = mentions[i]!;
      if (mention.start < this.#replacedUntil) continue;
      if (mention.person !== 3) {
        if (this.#options.nameSpeakers) this.#speaker(draft, i);
      } else if (isAnaphor(mention) || mention.form === 'ordinal') this.#anaphor(draft, i);
      else if (mention.entity !== null) this.#nominal(draft, i);
    }
  }

  #name(draft: SentenceDraft, index: number, naming: Naming | null): void {
    const mention = draft.mentions[index]!;
    if (naming === null) return;
    const edits = nameMention(this.#turn.text, draft.sentence, index, naming);
    if (edits.length === 0) return;
    this.edits.push(...edits);
    this.#replacedUntil = edits[0]!.end;
    this.#named.add(mention.entity!);
    const { members, owner } = draft.profile(mention.entity!)!;
    for (let i = 0; i < members.length; i++) this.#named.add(members[i]!);
    if (owner !== null && /['’]s? /.test(naming.name)) this.#named.add(owner);
  }

  #doubt({ start, end }: Span): void {
    this.ambiguous.push({ start, end });
  }

  #anaphor(draft: SentenceDraft, index: number): void {
    const mention = draft.mentions[index]!;
    const { quoted, expletive } = draft.sentence.mentions[index]!;
    const { entity, form } = mention;
    if (form === 'reflexive' || quoted) return;
    if (isFormulaic(this.#turn.text, draft.sentence, index)) {
      // In "I tried that and it failed", the "it" is the same action.
      if (entity !== null && mention.role === 'object' && form === 'demonstrative') this.#named.add(entity);
      return;
    }
    const isSure = confidence(mention) >= this.#options.threshold;
    if (entity === null) {
      // An "it" or "that" may well refer to nothing, unless it opens a conversation with a question.
      const opens = draft.state.sentenceCount === 0 && draft.sentence.mood === 'question' && form === 'pronoun';
      const needsReferent = mention.head !== 'it' && (form !== 'demonstrative' || /^ones?$/.test(mention.head));
      if (needsReferent || (!expletive && (opens || !isSure))) this.#doubt(mention);
      return;
    }
    // A second pronoun for what the turn has just named is as good as settled.
    const follows = this.#named.has(entity) && mention.role === 'possessor';
    if (!isSure && !follows) this.#doubt(mention);
    else if (!this.#isNamed(draft, index)) {
      const naming = namingOf(asRestored(mention.name, entity, this.#turn.before), draft.profile(entity)!);
      const isCircular = form === 'ordinal' && mention.name?.toLowerCase() === this.#written(mention).toLowerCase();
      if (naming === null || isCircular) this.#doubt(mention);
      else
        this.#name(
          draft,
          index,
          mention.number === 'singular' && naming.proper ? { ...naming, plural: false } : naming,
        );
    }
  }

  #written({ start, end }: Span): string {
    return this.#turn.text.slice(start, end);
  }

  /** Whether the turn itself says who is meant: earlier, or later in the sentence, as in "Is it Jim?". */
  #isNamed({ mentions, state }: SentenceDraft, index: number): boolean {
    const { entity, form } = mentions[index]!;
    if (form === 'ordinal') return false;
    if (this.#named.has(entity!)) return true;
    for (let i = index + 1; i < mentions.length && i < index + 24; i++) {
      if (mentions[i]!.entity === entity && !isAnaphor(mentions[i]!)) return true;
    }
    const members = (mentions[index]!.profile ?? state.known(entity!)?.profile)?.members ?? [];
    return members.length > 0 && members.every((member) => this.#named.has(member));
  }

  #nominal(draft: SentenceDraft, index: number): void {
    const mention = draft.mentions[index]!;
    const entity = mention.entity!;
    // "Both of them" may share its pronoun's entity, but names nobody.
    const inner = draft.mentions[index + 1];
    if (this.#named.has(entity) || (inner?.parent === index && inner.entity === entity)) return;
    // "Does the former support it?" has an ordinal that the parse hid.
    if (mention.form === 'definite' && PAIR_WORD.test(this.#written(mention)) && lacksVerb(draft.sentence.tokens))
      this.#doubt(mention);
    const naming = fullerName(this.#turn, draft, index, this.#named);
    if (naming === null) this.#named.add(entity);
    else if (mention.probability < this.#options.threshold) this.#doubt(mention);
    else this.#name(draft, index, naming);
  }

  #speaker(draft: SentenceDraft, index: number): void {
    const mention = draft.mentions[index]!;
    const { entity, form, start, end, name } = mention;
    if (form !== 'pronoun' && form !== 'reflexive') return;
    if (draft.sentence.mentions[index]!.quoted || isFormulaic(this.#turn.text, draft.sentence, index)) return;
    if (entity === null || mention.probability < this.#options.threshold) {
      if (form === 'pronoun') this.#doubt(mention);
      return;
    }
    const profile = draft.profile(entity)!;
    if (form === 'reflexive') {
      if (this.#named.has(entity))
        this.edits.push({ start, end, replacement: reflexiveOf(profile), reason: 'agreement' });
      return;
    }
    const isRole = profile.speaker !== null && !profile.proper && name === profile.speaker;
    this.#name(draft, index, namingOf(isRole ? `the ${name}` : name, profile));
  }
}

/** The edits that name a turn's referents, in no particular order, and the mentions too unsure to name. */
export function nameReferences(turn: DecidedTurn, options: RewriteOptions): Rewrite {
  const writer = new ReferenceWriter(turn, options);
  for (const draft of turn.drafts) writer.read(draft);
  return writer;
}
