import { rearrange } from './augment.js';
import type { GoldWord, Tree } from './corpus.js';

/** Words with one head, which is the word whose own head is -1. */
export type Phrase = readonly GoldWord[];

const LONGEST = 7;
const NOMINAL = /^(?:NOUN|PROPN)/;

/** The indexes of a word and of all that hangs on the chosen children. */
function cover(words: Phrase, head: number, keeps: (child: number) => boolean): number[] {
  const children = [...words.keys()].filter((i) => words[i]!.head === head && keeps(i));
  return [head, ...children.flatMap((child) => cover(words, child, () => true))].sort((a, b) => a - b);
}

function inBaseForm([verb, ...rest]: Phrase): Phrase {
  return [{ ...verb!, text: verb!.lemma!, tag: 'VERB VB' }, ...rest];
}

/** The reusable phrases that a word heads, each with the name that the chat grammar has for its sort. */
function* phrasesAt(words: Phrase, head: number): Generator<[string, Phrase]> {
  const { tag, relation, lemma } = words[head]!;
  const penn = tag.split(' ')[1]!;
  const has = (name: string): boolean => words.some((word) => word.head === head && word.relation === name);
  const part = (keeps: (relation: string, child: number) => boolean): Phrase =>
    rearrange(
      words,
      cover(
        words,
        head,
        (i) => !/^(?:punct|parataxis|discourse)$/.test(words[i]!.relation) && keeps(words[i]!.relation, i),
      ),
    );
  const rest = (name: string, child: number): boolean => child > head && !/^(?:nsubj|conj|cop|aux)/.test(name);
  if (/^(?:NOUN NNS?|ADJ JJ|PROPN NNP)$/.test(tag) && /^[a-z]{3,}$/i.test(words[head]!.text))
    yield [penn, part(() => false)];
  if (NOMINAL.test(tag)) {
    if (/^(?:nsubj|obj)/.test(relation) && !has('conj'))
      yield [penn.endsWith('S') ? 'FOUND2' : 'FOUND1', part(() => true)];
    if ((relation === 'obl' || relation === 'nmod') && has('case')) yield [relation.toUpperCase(), part(() => true)];
  }
  if (tag === 'ADJ JJ' && has('cop')) yield ['ADJP', part(rest)];
  if (tag.startsWith('VERB') && lemma && lemma !== 'be' && !/^(?:amod|case|compound|acl:relcl)$/.test(relation)) {
    if (has('aux:pass')) yield ['PASSIVE', part(rest)];
    else if (
      relation !== 'acl' &&
      words.every((word, i) => word.head !== head || i > head || word.relation !== 'obj')
    ) {
      if (/^VB[DGNZ]$/.test(penn)) yield [`${penn}P`, part(rest)];
      yield ['VP', inBaseForm(part(rest))];
      if (has('obj')) {
        yield ['VT', inBaseForm(part(() => false))];
        yield ['GAPPED', inBaseForm(part((name, i) => name !== 'obj' && rest(name, i)))];
      } else if (!has('ccomp') && !has('xcomp')) yield ['VI', inBaseForm(part(() => false))];
    }
  }
  if (relation === 'root' && has('nsubj') && words.at(-1)!.text === '.')
    yield ['CLAUSE', part((name) => name !== 'cc')];
}

/** Cuts the treebanks' sentences into short phrases, by sort, for the chat grammar to recombine. */
export function collectPhrases(trees: readonly Tree[]): Map<string, Phrase[]> {
  const phrases = new Map<string, Phrase[]>();
  for (const { words: original } of trees) {
    const words = original.map((word, i) =>
      i > 0 || word.text === 'I' || word.tag.includes('NNP') ? word : { ...word, text: word.text.toLowerCase() },
    );
    for (const head of words.keys()) {
      for (const [sort, phrase] of phrasesAt(words, head)) {
        if (phrase.length > LONGEST || phrase.some((word) => /^(?:PUNCT|X|SYM)| W/.test(word.tag))) continue;
        if (!phrases.has(sort)) phrases.set(sort, []);
        phrases.get(sort)!.push(phrase);
      }
    }
  }
  return phrases;
}
