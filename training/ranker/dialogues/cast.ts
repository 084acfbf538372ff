import type { Random } from '../../random.js';
import { ANSWERS } from './enquiries.js';
import { NOUNS, PHRASES } from './stock.js';

/** Someone or something for a generated dialogue to be about. */
export interface Character {
  readonly noun: string;
  readonly name?: string | undefined;
  /** A shorter name, such as a surname. */
  readonly short?: string | undefined;
  readonly plural: boolean;
  readonly mass: boolean;
  /** Subject, object, possessive and reflexive. */
  readonly pronouns: readonly string[];
}

/** Words and sentences from the training data, which keep generated text from being all alike. */
export interface Material {
  readonly women: readonly string[];
  readonly men: readonly string[];
  /** Common nouns for things and ideas. */
  readonly topics: readonly string[];
  /** Expository sentences, to pad answers with. */
  readonly prose: readonly string[];
  /** Real follow-up questions, with a slot for the topic in place of their pronoun. */
  readonly followUps: readonly string[];
  /** Real questions that are about the topic and do not mention it. */
  readonly asides: readonly string[];
}

const HE = ['he', 'him', 'his', 'himself'];
const SHE = ['she', 'her', 'her', 'herself'];
const IT = ['it', 'it', 'its', 'itself'];
const THEY = ['they', 'them', 'their', 'themselves'];
const TITLED = new Set(['song', 'album', 'film', 'venue']);

function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Invents characters and phrases. An occupation's gender is a coin toss, so no stereotype can be learned. */
export class Cast {
  readonly #random: Random;
  readonly #material: Material;

  constructor(random: Random, material: Material) {
    this.#random = random;
    this.#material = material;
  }

  phrase(stock: string): string {
    const random = this.#random;
    const several = (count: number, make: () => string, joint: string): string =>
      Array.from({ length: count }, make).join(joint);
    switch (stock) {
      case 'fact':
        return random.pick(this.#material.prose);
      case 'followup':
        return random.pick(this.#material.followUps);
      case 'aside':
        return random.pick(this.#material.asides);
      case 'prose':
        return several(1 + random.below(4), () => '<fact>', ' ');
      case 'essay':
        return `\n\n${several(1 + random.below(4), () => '(## <word>\n\n|)(<prose>|<prose> <prose>|<bullets>)', '\n\n')}`;
      case 'bullets':
        return several(2 + random.below(3), () => '- (**<word>:** |)<fact>', '\n');
      case 'word':
        return capitalise(random.pick(this.#material.topics));
      case 'noun':
        return random.pick(this.#material.topics);
      default:
        return ANSWERS[stock] ?? random.pick(PHRASES.get(stock)!);
    }
  }

  character(kind: string): Character {
    const random = this.#random;
    switch (kind) {
      case 'person':
      case 'job':
      case 'star':
        return this.#person(kind);
      case 'enby':
        return { ...this.#person('star'), pronouns: THEY };
      case 'group':
        return { noun: 'pair', plural: true, mass: false, pronouns: THEY };
      case 'topic':
      case 'thing':
      case 'things':
        return this.#topic(kind);
      case 'company':
      case 'band': {
        const suffix = random.pick(
          kind === 'band' ? ['', 'United', 'Trio'] : ['', '', 'Inc', 'Ltd', 'Bank', 'Airlines', 'Group'],
        );
        const name = random.chance(0.5) ? this.#title() : `${this.#coinage()} ${suffix}`.trim();
        return { ...this.#thing(kind), name, pronouns: random.chance(kind === 'band' ? 0.95 : 0.6) ? THEY : IT };
      }
      case 'city':
      case 'software':
        return { ...this.#thing(kind), name: this.#coinage() };
      case 'pet':
        return { ...this.#thing(kind), pronouns: random.pick([IT, IT, HE, SHE]) };
      default:
        return { ...this.#thing(kind), name: TITLED.has(kind) ? this.#title() : undefined };
    }
  }

  #thing(kind: string): Character {
    const entry = this.#random.pick(NOUNS.get(kind)!);
    const plural = entry.startsWith('+');
    return { noun: entry.replace(/^[+=]/, ''), plural, mass: entry.startsWith('='), pronouns: plural ? THEY : IT };
  }

  #topic(kind: string): Character {
    const random = this.#random;
    const plural = kind === 'things' || (kind === 'topic' && random.chance(0.25));
    const head = this.phrase('noun');
    const inflected = plural
      ? head
          .replace(/(?<=[^aeiou])y$/, 'ie')
          .replace(/(s|x|ch|sh)$/, '$1e')
          .concat('s')
      : head;
    const noun = random.chance(0.4) ? `${this.phrase('noun')} ${inflected}` : inflected;
    const named = kind === 'topic' && !plural && random.chance(0.3);
    const name = named
      ? random.pick([this.#coinage(), `the ${this.#coinage()} ${capitalise(head)}`])
      : plural
        ? noun
        : undefined;
    return { noun, name, plural, mass: !plural && random.chance(0.5), pronouns: plural ? THEY : IT };
  }

  #person(kind: string): Character {
    const random = this.#random;
    const female = random.chance(0.5);
    const names = female ? this.#material.women : this.#material.men;
    // Squaring favours the common names, which come first.
    const first = random.chance(0.12) ? this.#coinage() : names[Math.floor(random.next() ** 2 * names.length)]!;
    const last = random.chance(0.5)
      ? this.#coinage()
      : `${random.pick(this.#material.men)}${random.pick(['son', 's', ''])}`;
    const noun = random.pick(NOUNS.get(kind === 'person' ? (female ? 'woman' : 'man') : kind)!);
    const person = { noun, plural: false, mass: false, pronouns: female ? SHE : HE };
    if (kind === 'star') return { ...person, name: `${first} ${last}`, short: last };
    const pronouns = random.chance(0.07) ? THEY : person.pronouns;
    if (kind === 'job') return { ...person, pronouns };
    if (random.chance(0.12)) return { ...person, name: `my ${noun}`, short: `your ${noun}` };
    const titled = `${random.pick(['Dr.', female ? 'Mrs.' : 'Mr.'])} ${last}`;
    const name = random.pick([first, first, first, first, `${first} ${last}`, `${first} ${last}`, titled]);
    return { ...person, name, short: name === titled ? name : first, pronouns };
  }

  #coinage(): string {
    return capitalise(Array.from({ length: 2 + this.#random.below(2) }, () => this.phrase('syllable')).join(''));
  }

  #title(): string {
    const [word, noun] = [this.phrase('titleword'), this.phrase('titlenoun')];
    return this.#random.pick([
      `${word} ${noun}`,
      `${word} ${noun}`,
      `The ${word} ${noun}`,
      noun,
      `${noun} of ${this.#coinage()}`,
    ]);
  }
}
