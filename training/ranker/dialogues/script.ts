import type { Random } from '../../random.js';
import type { Document, Place } from '../document.js';
import type { Cast, Character } from './cast.js';

/*
 * A move is one exchange, written as "user's turn >> assistant's turn >> ...".
 *
 *   (a|b|)       one of the alternatives       <time>      a phrase from the cast's stock
 *   {song}       its name, or "the song"       {song!}     the same, for a new song
 *   {song.a}     "a song", a new one           {song.the}  "the song"; also .my, .your, .noun, .short
 *   {song.it}    a subject pronoun (.he, .they), object (.him, .them) or possessive (.its, .his, .their)
 *   {song.that}  "that" or "this"; also .one   {song.is}   a verb that agrees; also .was, .does, .has, .s
 *   {venue.owners}  "they" for a place's staff; also .staff      {job.later}  a pronoun for someone yet to be named
 *   {a+b}        two together                  ~it         a word that refers to nothing
 *
 * A variable is named for its kind, with a digit to tell two of a kind apart.
 */
const SLOT = /\{([a-z\d+]+)(!?)(?:\.([a-z]+)(!?))?\}|~([A-Za-z]+)/g;
const CASES: Readonly<Record<string, number>> = {
  he: 0,
  it: 0,
  they: 0,
  later: 0,
  him: 1,
  them: 1,
  his: 2,
  its: 2,
  their: 2,
  self: 3,
};
const STAFF: Readonly<Record<string, string>> = { owners: 'they', staff: 'their' };
const VERBS: Readonly<Record<string, readonly [string, string]>> = {
  is: ['is', 'are'],
  was: ['was', 'were'],
  does: ['does', 'do'],
  has: ['has', 'have'],
  s: ['s', ''],
};

function isAnaphoric(form: string | undefined): boolean {
  return form !== undefined && (form in CASES || form in STAFF || form === 'that' || form === 'one');
}

function introduces(form: string | undefined, fresh: boolean): boolean {
  return fresh || form === 'a' || form === 'later';
}

/** The variables that a move refers back to before it mentions them itself. */
export function presupposed(move: string): string[] {
  const seen = new Set<string>();
  const needed: string[] = [];
  for (const [, variables, bang, form, lateBang] of move.matchAll(SLOT)) {
    if (!variables || (form && form in VERBS)) continue;
    const backward =
      !introduces(form, Boolean(bang || lateBang)) && (isAnaphoric(form) || form === 'the' || form === 'short');
    const members = variables.split('+');
    if (backward && !members.some((member) => seen.has(member))) needed.push(variables);
    for (const member of members) seen.add(member);
  }
  return needed;
}

/** Who takes the odd and the even turns of a move. Null leaves those turns out. */
export type Speakers = readonly [string, string | null];

interface Part {
  readonly character: Character;
  chain: number;
  lastMove: number;
  /** Whether it was last mentioned by a pronoun, which its verb must then agree with. */
  saidAsPronoun: boolean;
  inPair: boolean;
  named: boolean;
}

/** Acts out moves, and notes what each pronoun means. */
export class Script {
  readonly #random: Random;
  readonly #cast: Cast;
  readonly #parts = new Map<string, Part>();
  readonly #turns: { speaker: string; text: string }[] = [];
  readonly #chains: Place[][] = [];
  readonly #pronouns: [number, number, number, number | null][] = [];
  readonly #splits = new Map<number, number[]>();
  #moves = 0;
  #text = '';

  constructor(random: Random, cast: Cast) {
    this.#random = random;
    this.#cast = cast;
  }

  /** How many moves ago a variable was mentioned. */
  age(variable: string): number {
    const members = variable.split('+').map((member) => this.#parts.get(member));
    // One half of a pair is a poor antecedent.
    const handicap = members.length === 1 && members[0]?.inPair ? 2 : 0;
    return handicap + this.#moves - 1 - Math.min(...members.map((part) => part?.lastMove ?? Number.NEGATIVE_INFINITY));
  }

  /** A change of subject: nothing said so far is referred to again. */
  forget(): void {
    this.#parts.clear();
  }

  /** Acts out an expanded move. */
  act(move: string, speakers: Speakers): void {
    move.split('>>').forEach((line, index) => {
      const speaker = speakers[index % 2];
      if (speaker && line.trim())
        this.#speak(
          speaker,
          line
            .trim()
            .replace(/ {2,}/g, ' ')
            .replace(/ ([,.?!])/g, '$1'),
        );
    });
    this.#moves++;
  }

  document(): Document {
    return { turns: this.#turns, chains: this.#chains, pronouns: this.#pronouns, splits: this.#splits };
  }

  /** Makes a move's choices of wording. */
  expand(move: string): string {
    const choose = (_: string, options: string): string => this.#random.pick(options.split('|'));
    let text = move;
    for (let before = ''; before !== text; ) {
      before = text;
      text = text.replace(/\(([^()]*)\)/g, choose).replace(/<([a-z]+)>/g, (_, stock) => this.#cast.phrase(stock));
    }
    return text;
  }

  #speak(speaker: string, line: string): void {
    this.#text = '';
    let copied = 0;
    for (const { 0: slot, 1: variables, 2: bang, 3: form, 4: lateBang, 5: empty, index } of line.matchAll(SLOT)) {
      this.#text += line.slice(copied, index);
      copied = index + slot.length;
      if (empty) this.#pronouns.push([...this.#write(empty), null]);
      else this.#mention(variables!, form, Boolean(bang || lateBang), line.slice(copied));
    }
    const text = (this.#text + line.slice(copied)).replace(/(?<=^|[.?!] )[a-z]/g, (letter) => letter.toUpperCase());
    this.#turns.push({ speaker, text });
  }

  #write(words: string): [number, number, number] {
    this.#text += words;
    return [this.#turns.length, this.#text.length - words.length, this.#text.length];
  }

  #part(variable: string, fresh: boolean): Part {
    const known = this.#parts.get(variable);
    if (known && !fresh) return known;
    for (const key of this.#parts.keys()) if (key.split('+').includes(variable)) this.#parts.delete(key);
    const members = variable.includes('+') ? variable.split('+') : [];
    const character = this.#cast.character(members.length > 0 ? 'group' : variable.replace(/\d/, ''));
    const part = {
      character,
      chain: this.#chains.push([]) - 1,
      lastMove: this.#moves,
      saidAsPronoun: false,
      inPair: false,
      named: false,
    };
    this.#parts.set(variable, part);
    return part;
  }

  #mention(variable: string, form: string | undefined, fresh: boolean, rest = ''): void {
    const part = this.#part(variable, introduces(form, fresh));
    const { character, chain } = part;
    const members = variable.includes('+') ? variable.split('+') : [];
    if (form && form in VERBS) {
      const following = new RegExp(`^ \\{${variable}(?:\\.([a-z]+))?`).exec(rest);
      const withPronoun = following ? isAnaphoric(following[1]) : part.saidAsPronoun;
      const plural = character.plural || (character.pronouns[0] === 'they' && withPronoun);
      this.#write(VERBS[form]![Number(plural)]!);
      return;
    }
    part.lastMove = this.#moves;
    part.saidAsPronoun = isAnaphoric(form);
    part.inPair = false;
    if (isAnaphoric(form)) {
      const demonstrative = this.#random.pick(character.plural ? ['those', 'these'] : ['that', 'that', 'this']);
      const one = `${demonstrative} ${character.plural ? 'ones' : 'one'}`;
      const words =
        form === 'that' ? demonstrative : form === 'one' ? one : (STAFF[form!] ?? character.pronouns[CASES[form!]!]!);
      this.#pronouns.push([...this.#write(words), chain]);
      if (members.length > 0 && this.#chains[chain]!.length === 0) {
        this.#splits.set(
          chain,
          members.map((member) => this.#part(member, false).chain),
        );
      }
      for (const member of members) this.#part(member, false).lastMove = this.#moves;
      return;
    }
    const start = this.#text.length;
    members.forEach((member, index) => {
      if (index > 0) this.#write(' and ');
      this.#mention(member, form, fresh);
      this.#part(member, false).inPair = true;
    });
    if (members.length === 0) this.#write(describe(character, form));
    // Once "a hotel" has a name, the name is what later pronouns should reach.
    if (character.name && !form && !part.named) Object.assign(part, { named: true, chain: this.#chains.push([]) - 1 });
    this.#chains[this.#part(variable, false).chain]!.push([this.#turns.length, start, this.#text.length]);
  }
}

function describe({ name, short, noun, plural, mass }: Character, form: string | undefined): string {
  switch (form) {
    case 'a':
      return plural || mass ? noun : `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
    case 'the':
    case 'my':
    case 'your':
      return `${form} ${noun}`;
    case 'noun':
      return noun;
    case 'short':
      return short ?? `the ${noun.split(' ').at(-1)}`;
    default:
      return name ?? (mass ? noun : `the ${noun}`);
  }
}
