import type { BlockKind, Features, Form, Mood, Role, Span, Token } from './grammar.js';

/** What a log keeps of a referring expression. Mentions point at each other by index within their sentence. */
export interface Mention extends Span, Features {
  /** The head word in lower case: "canoes", "her", the last word of a name. */
  readonly head: string;
  readonly form: Form;
  readonly role: Role;
  readonly person: 1 | 2 | 3;
  /** Whether it stands inside a set-off adverbial phrase: "On *the sofa*, the cat slept". */
  readonly adverbial: boolean;
  /** Whether it stands inside quoted speech. */
  readonly quoted: boolean;
  /** The smallest mention that contains this one. */
  readonly parent: number | null;
  /** The lower-case word that it depends on, usually a verb, or "". */
  readonly governor: string;
  /** The lower-case preposition that introduces it, or "". */
  readonly preposition: string;
}

/** A mention with the further cues that deciding needs and the log does not keep. */
export interface AnalysedMention extends Mention {
  /**
   * What to call the referent later: short, without markup or possessor, and cased as in mid-sentence.
   * "A night ferry" gives "the night ferry", "my old laptop" gives "old laptop", a name gives itself.
   */
  readonly label: string;
  /** A broad kind, such as `person`, `organisation`, `place`, `animal`, `artifact` or `time`, or `unknown`. */
  readonly category: string;
  /** Whether the features are likely rather than certain, as when they come from a first name. */
  readonly guessed: boolean;
  /** Arguments of one predicate share a number. It is null for a mention that is nobody's co-argument. */
  readonly clause: number | null;
  /** The understood subject of its clause: John, in "John wants to see *him*" and "John sat and watched *him*". */
  readonly controller: number | null;
  /** The offset up to which a pronoun c-commands what follows it. Equal to `end` where it commands nothing. */
  readonly commands: number;
  /** A mention that syntax alone shows to have the same referent, as in an apposition. */
  readonly sameAs: number | null;
  /** Whether this looks like an "it" that refers to nothing. */
  readonly expletive: boolean;
  /** The place that an ordinal picks: 1 is the first, -1 the last. */
  readonly position: number | null;
  /** For the title of a list item, the item's place in the list, from 1. */
  readonly item: number | null;
  /** The index of the head among the sentence's tokens, if it has tokens. */
  readonly token: number | null;
}

/** A sentence and its mentions, ordered by start and then longest first. */
export interface AnalysedSentence extends Span {
  readonly mood: Mood;
  readonly block: BlockKind;
  readonly mentions: readonly AnalysedMention[];
  /** The dependency tree. Empty where the caller has none. */
  readonly tokens: readonly Token[];
  /** A Penn-style bracketed tree, for Hobbs's search to use in place of one projected from `tokens`. */
  readonly tree?: string | undefined;
}

/** A turn's text with its analysis. It knows nothing of the discourse. */
export interface Utterance {
  readonly text: string;
  readonly sentences: readonly AnalysedSentence[];
}

/** Whether a mention is a third-person pronoun or a demonstrative: the ones that a resolver decides. */
export function isAnaphor({ form, person }: Mention): boolean {
  return person === 3 && (form === 'pronoun' || form === 'reflexive' || form === 'demonstrative');
}
