import type { AnalysedMention, AnalysedSentence } from 'anaphor/core';
import { PRONOUNS } from '../lexicon/pronouns.js';
import type { Block, ParsedSentence } from '../syntax/parsed-sentence.js';
import { separateDescriptors } from './appositions.js';
import { clauseOf, controllerOf, lastCommanded } from './binding.js';
import { hasLowerCase, isCapitalised, isWord, titleWords } from './casing.js';
import { coordinatorOf } from './coordination.js';
import { isExpletive } from './expletive.js';
import { describe } from './features.js';
import { findKnownNames, type KnownNames } from './find-known-names.js';
import { findNames } from './find-names.js';
import { findNouns } from './find-nouns.js';
import { findOrdinals } from './find-ordinals.js';
import { findPronouns } from './find-pronouns.js';
import { findTitles } from './find-titles.js';
import { growPhrases, isAmount } from './grow-phrases.js';
import { labelOf } from './label.js';
import { claimItemTitle, type ItemStart, markInlineItems, markItem } from './list-items.js';
import { mendTree } from './mend.js';
import { moodOf } from './mood.js';
import type { Casing } from './name-evidence.js';
import { type Phrase, Phrases } from './phrase.js';
import { anchorOf, assignRoles, isAdverbial, prepositionOf } from './roles.js';
import { Tree } from './tree.js';

function casingOf(tree: Tree, block: Block): Casing | 'shouted' {
  const { tokens } = tree;
  if (tokens.length > 1 && !tokens.some(hasLowerCase)) return 'shouted';
  const first = tokens.findIndex(isWord);
  if (
    (block.kind === 'heading' || block.kind === 'row') &&
    first >= 0 &&
    titleWords(tokens, first, tokens.length - 1) > 0
  )
    return 'headline';
  return tokens.some((token, i) => i > first && isCapitalised(token) && token.lower !== 'i') ? 'ordinary' : 'lower';
}

/** A title in quotation marks is not quoted speech. */
function isQuoted({ form, head, coreFirst, coreLast }: Phrase, quoted: readonly boolean[] | null): boolean {
  if (!quoted?.[head]) return false;
  return form !== 'name' || quoted[coreFirst - 1] === true || quoted[coreLast + 1] === true;
}

function headWord(tree: Tree, phrase: Phrase): string {
  if (phrase.members) return coordinatorOf(tree, phrase.members);
  if (isAmount(tree, phrase)) return tree.word(phrase.complement!.coreLast);
  return tree.word(phrase.coreLast);
}

function personOf(tree: Tree, phrase: Phrase): 1 | 2 | 3 {
  if (phrase.form === 'pronoun' || phrase.form === 'reflexive') return PRONOUNS.get(tree.word(phrase.head))!.person;
  let person: 1 | 2 | 3 = 3;
  if (phrase.members)
    for (const member of phrase.members) person = Math.min(person, personOf(tree, member)) as 1 | 2 | 3;
  return person;
}

function toMention(phrases: Phrases, phrase: Phrase, quoted: boolean): AnalysedMention {
  const { tree } = phrases;
  const { number, gender, animacy, category, guessed } = describe(tree, phrase);
  const head = headWord(tree, phrase);
  const preposition = prepositionOf(tree, phrase);
  const clause = clauseOf(tree, phrase, preposition);
  const anchor = anchorOf(tree, phrase.group ?? phrase);
  const copula = phrase.role === 'predicate' || phrase.role === 'oblique' ? tree.child(anchor, 'cop') : -1;
  const governor =
    phrase.role === 'possessor' && phrase.parent ? phrase.parent.coreLast : copula >= 0 ? copula : tree.heads[anchor]!;
  return {
    start: tree.tokens[phrase.first]!.start,
    end: tree.tokens[phrase.last]!.end,
    number,
    gender,
    animacy,
    head,
    form: phrase.form,
    role: phrase.role,
    person: personOf(tree, phrase),
    adverbial: isAdverbial(tree, phrase),
    parent: phrase.parent ? phrase.parent.index : null,
    governor: tree.word(governor),
    preposition,
    label: labelOf(phrases, phrase),
    category,
    guessed,
    clause,
    controller: controllerOf(phrases, phrase, clause),
    commands: tree.tokens[lastCommanded(tree, phrase)]!.end,
    sameAs: phrase.sameAs && phrase.sameAs.index >= 0 ? phrase.sameAs.index : null,
    expletive: head === 'it' && phrase.form === 'pronoun' && isExpletive(tree, phrase.head),
    quoted,
    position: phrase.position,
    item: phrase.item,
    token: phrase.head,
  };
}

/** Finds a sentence's mentions. `item` is the list item that it opens, and `quoted` flags its tokens. */
export function analyseSentence(
  sentence: ParsedSentence,
  item: ItemStart | null,
  quoted: readonly boolean[] | null,
  known: KnownNames | undefined,
): AnalysedSentence {
  const { start, end, block, tokens } = sentence;
  if (block.kind === 'code' || tokens.length === 0)
    return { start, end, mood: 'fragment', block: block.kind, mentions: [], tokens };
  const tree = new Tree(tokens);
  const phrases = new Phrases(tree);
  const written = casingOf(tree, block);
  const casing = written === 'shouted' ? 'headline' : written;
  if (casing !== 'headline' && item === null) mendTree(tree);
  if (item) claimItemTitle(phrases, block, item.first);
  findTitles(phrases, casing);
  if (known) findKnownNames(phrases, known);
  findOrdinals(phrases);
  findPronouns(phrases, written === 'shouted');
  findNames(phrases, casing);
  separateDescriptors(phrases);
  findNouns(phrases);
  tree.seal();
  const found = growPhrases(phrases);
  if (item) markItem(found, item);
  else markInlineItems(tree, found);
  assignRoles(phrases, found);
  const mentions = found.map((phrase) => toMention(phrases, phrase, isQuoted(phrase, quoted)));
  return { start, end, mood: moodOf(tree), block: block.kind, mentions, tokens };
}
