import type { Random } from '../random.js';
import { CHAT_GRAMMAR } from './chat-grammar.js';
import { CHAT_PHRASES } from './chat-phrases.js';
import type { GoldWord } from './corpus.js';
import type { Phrase } from './phrases.js';

/** The universal tag that a Penn tag stands for unless a rule gives both, as in `AUX.VBZ`. */
const UNIVERSAL = new Map(
  Object.entries({
    NOUN: 'NN NNS',
    PROPN: 'NNP',
    VERB: 'VB VBD VBG VBN VBP VBZ',
    AUX: 'MD',
    ADJ: 'JJ JJR JJS',
    ADV: 'RB RBR RBS WRB',
    ADP: 'IN RP',
    DET: 'DT WDT',
    PRON: 'PRP PRP$ WP WP$ EX',
    NUM: 'CD',
    PART: 'TO POS',
    CCONJ: 'CC',
    INTJ: 'UH',
    PUNCT: '. , :',
  }).flatMap(([upos, tags]) => tags.split(' ').map((penn) => [penn, upos] as const)),
);

const ITEM = /^(?<optional>~*)(?<body>.+?)(?:>(?<relation>[a-z:]+))?$/;

const RULES = new Map(
  Object.entries({ ...CHAT_PHRASES, ...CHAT_GRAMMAR }).map(([name, text]) => [
    name,
    text.split(/[;\n]/).flatMap((rule) => {
      const [, times = '1', items = ''] = /^\s*(?:(\d+)x )?(.*?)\s*$/.exec(rule)!;
      return items ? Array.from({ length: Number(times) }, () => items.split(/ +/)) : [];
    }),
  ]),
);

/** Makes random trees from the chat grammar, whose notation chat-grammar.ts explains. */
export class TreeGenerator {
  readonly #phrases: ReadonlyMap<string, readonly Phrase[]>;
  readonly #random: Random;
  #number = '1';

  constructor(phrases: ReadonlyMap<string, readonly Phrase[]>, random: Random) {
    this.#phrases = phrases;
    this.#random = random;
  }

  /** One sentence, with a capital. */
  sentence(): Phrase {
    this.#number = this.#random.chance(0.72) ? '1' : '2';
    return this.#expand('SENTENCE').map((word, i) => ({
      ...word,
      text: i === 0 ? word.text[0]!.toUpperCase() + word.text.slice(1) : word.text,
      relation: word.head < 0 ? 'root' : word.relation,
    }));
  }

  #expand(symbol: string): Phrase {
    const [choices = '', tag] = symbol.split('/');
    if (tag) {
      const fullTag = /\w\./.test(tag) ? tag.replace('.', ' ') : `${UNIVERSAL.get(tag)} ${tag}`;
      return [{ text: this.#random.pick(choices.split('|')), tag: fullTag, head: -1, relation: 'root' }];
    }
    const name = symbol.replace('#', this.#number);
    const rules = RULES.get(name);
    if (rules) return this.#join(this.#random.pick(rules));
    const found = this.#phrases.get(name);
    if (!found) throw new Error(`The chat grammar has no symbol ${name}.`);
    return this.#random.pick(found);
  }

  #join(rule: readonly string[]): Phrase {
    const words: GoldWord[] = [];
    const dependents: [index: number, relation: string][] = [];
    let head = -1;
    for (const item of rule) {
      const { optional = '', body = '', relation } = ITEM.exec(item)!.groups!;
      if (!this.#random.chance(0.45 ** optional.length)) continue;
      const start = words.length;
      for (const word of this.#expand(body)) {
        if (word.head < 0 && relation) dependents.push([words.length, relation]);
        else if (word.head < 0 && head >= 0) throw new Error(`The rule "${rule.join(' ')}" has two heads.`);
        else if (word.head < 0) head = words.length;
        words.push({ ...word, head: word.head < 0 ? -1 : word.head + start });
      }
    }
    for (const [i, relation] of dependents) words[i] = { ...words[i]!, head, relation };
    return words;
  }
}
