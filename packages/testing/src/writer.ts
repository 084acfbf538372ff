import {
  type AnalysedSentence,
  type MentionInput,
  parseUtterance,
  type Role,
  type SentenceInput,
  type Span,
} from 'anaphor/core';
import type { Character } from './cast.js';
import type { ClausePlan, SentencePlan, Slot } from './plans.js';

const VERBS_OF_PEOPLE = ['saw', 'found', 'followed'];
const VERBS_OF_THINGS = ['blocked', 'delayed', 'followed'];
const LONE_VERBS = ['arrived', 'stopped', 'waited'];
const BELONGINGS = ['keys', 'tickets', 'bags'];

/** A mention with its true referent. */
export interface Reference extends Span {
  readonly text: string;
  readonly pronoun: boolean;
  /** The referent's name: "Anna", "the boat". */
  readonly name: string;
}

/** A generated turn. An engine takes it as it is. */
export interface GeneratedTurn {
  readonly speaker: string;
  readonly text: string;
  /** Every mention, in text order. */
  readonly references: readonly Reference[];
}

/** A generated turn with its analysis. Its references follow the sentences' mentions one for one. */
export interface AnalysedTurn extends GeneratedTurn {
  readonly sentences: readonly AnalysedSentence[];
}

/** Where a mention stands in its sentence. */
type Place = Partial<Omit<MentionInput, keyof Span>> & { readonly role: Role };

/** Puts plans into words, and notes the mentions as it goes. */
export class Writer {
  readonly #belongings: boolean;
  #text = '';
  #references: Reference[] = [];
  #mentions: MentionInput[] = [];
  #opening = true;
  /** Who has been mentioned in this sentence and in the one before. */
  #present = new Set<Character>();
  #previous = new Set<Character>();

  /** Belongings are plural, so they must be off wherever "they" is to have one possible meaning. */
  constructor(belongings: boolean) {
    this.#belongings = belongings;
  }

  turn(speaker: string, plans: readonly SentencePlan[]): AnalysedTurn {
    this.#text = '';
    this.#references = [];
    const drafts = plans.map((plan) => this.#sentence(plan));
    const { text, sentences } = parseUtterance({ text: this.#text, sentences: drafts });
    return { speaker, text, sentences, references: this.#references };
  }

  #sentence({ adverbial, existential, clauses }: SentencePlan): SentenceInput {
    [this.#previous, this.#present] = [this.#present, new Set()];
    this.#mentions = [];
    this.#opening = true;
    const start = this.#text === '' ? 0 : this.#text.length + 1;
    if (adverbial) {
      this.#write('near');
      this.#nominal(adverbial, { role: 'oblique', adverbial: true, preposition: 'near' });
      this.#text += ',';
    }
    if (existential) {
      this.#write(existential.number === 'plural' ? 'there were' : 'there was');
      this.#nominal(existential, { role: 'existential' });
    }
    clauses.forEach((clause, number) => {
      if (number > 0 || existential) this.#text += ', and';
      this.#clause(clause, number, number === 0 && !existential ? adverbial : null);
    });
    this.#text += '.';
    return { start, end: this.#text.length, mentions: this.#mentions };
  }

  #clause({ subject, verb, object, oblique }: ClausePlan, clause: number, fronted: Character | null): void {
    const governor = (object ? (subject.who.animacy === 'animate' ? VERBS_OF_PEOPLE : VERBS_OF_THINGS) : LONE_VERBS)[
      verb
    ]!;
    // "Near Anna, she waited" cannot be about Anna.
    this.#refer(
      { who: subject.who, pronoun: subject.pronoun && subject.who !== fronted },
      { role: 'subject', clause, governor },
    );
    this.#write(governor);
    if (object?.owning && this.#belongings)
      this.#belonging(object, BELONGINGS[verb]!, { role: 'object', clause, governor });
    else if (object?.who === subject.who) this.#pronoun(object.who, 3, { role: 'object', clause, governor });
    else if (object) this.#refer(object, { role: 'object', clause, governor });
    if (!oblique || oblique.who === subject.who || oblique.who === object?.who) return;
    this.#write('for');
    this.#refer(oblique, { role: 'oblique', clause, governor, preposition: 'for' });
  }

  #belonging(owner: Slot, head: string, place: Place): void {
    const parent = this.#mentions.length;
    const reference = this.#references.length;
    const { start } = this.#refer(owner, { role: 'possessor', parent });
    if (!this.#references.at(-1)!.pronoun) this.#text += owner.who.number === 'plural' ? "'" : "'s";
    const { end } = this.#write(head);
    const name = `the ${head}`;
    this.#mentions.splice(parent, 0, {
      start,
      end,
      form: 'definite',
      label: name,
      number: 'plural',
      animacy: 'inanimate',
      ...place,
    });
    this.#references.splice(reference, 0, { start, end, text: this.#text.slice(start, end), pronoun: false, name });
  }

  #refer({ who, pronoun }: Slot, place: Place): Span {
    if (!pronoun || !(this.#present.has(who) || this.#previous.has(who))) return this.#nominal(who, place);
    return this.#pronoun(who, place.role === 'subject' ? 0 : place.role === 'possessor' ? 2 : 1, place);
  }

  #nominal(who: Character, place: Place): Span {
    return this.#mention(who, who.name, {
      form: who.name.startsWith('the ') ? 'definite' : 'name',
      label: who.name,
      ...place,
    });
  }

  #pronoun(who: Character, use: 0 | 1 | 2 | 3, place: Place): Span {
    const animacy = who.number === 'plural' ? 'unknown' : who.animacy;
    return this.#mention(who, who.pronouns[use], { form: use === 3 ? 'reflexive' : 'pronoun', animacy, ...place });
  }

  #mention(who: Character, words: string, details: Omit<MentionInput, keyof Span>): Span {
    const span = this.#write(words);
    const { number, gender, animacy, name } = who;
    this.#mentions.push({ ...span, number, gender, animacy, ...details });
    this.#references.push({ ...span, text: this.#text.slice(span.start), pronoun: words !== name, name });
    this.#present.add(who);
    return span;
  }

  #write(words: string): Span {
    if (this.#text !== '') this.#text += ' ';
    const start = this.#text.length;
    this.#text += this.#opening ? words[0]!.toUpperCase() + words.slice(1) : words;
    this.#opening = false;
    return { start, end: this.#text.length };
  }
}
