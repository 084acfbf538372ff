import type { EntityId, Profile, State } from 'anaphor/core';
import { isEmptyName, type Naming } from 'anaphor/english';

/** Longer than this, a name is a fault of the analysis and would swamp the turn. */
const LONGEST_NAME = 160;
const WORD = /[\p{L}\p{N}]+/gu;
const SMALL_WORDS = new Set(['the', 'a', 'an', 'this', 'that', 'these', 'those', 'of', 'and', 's']);

/** How a rewrite speaks of an entity, or null if its name would be no better than a pronoun. */
export function namingOf(name: string | null, { number, proper, members, animacy }: Profile): Naming | null {
  if (name === null || name.length > LONGEST_NAME || isEmptyName(name)) return null;
  const looksPlural =
    /[^s]s$| people$/.test(name) && (!proper || /^the /i.test(name)) && !(proper && animacy === 'inanimate');
  const plural = members.length > 1 || number === 'plural' || (number === 'unknown' && looksPlural);
  return {
    name,
    plural,
    personal: animacy === 'animate',
    proper: proper || (members.length > 1 && /^\p{Lu}/u.test(name)),
  };
}

/** A description with what a rewrite restored to it: "the blue one" was the blue kayak, "the price" that of the ferry. */
export function asRestored(name: string | null, id: EntityId, state: State): string | null {
  const entity = state.entity(id);
  if (name === null || !entity?.lastNominal || entity.profile.proper) return name;
  const { end, head } = entity.lastNominal;
  const turn = state.recentTurns.find((each) => each.turn === entity.lastNominalTurn);
  const edit = turn?.edits.find((each) => each.reason === 'ellipsis' && each.end === end);
  if (!edit || !name.endsWith(head)) return name;
  if (edit.start === end) return /^ (?:of|for|to) /.test(edit.replacement) ? name + edit.replacement : name;
  return /^ones?$/.test(head) && name !== head ? name.slice(0, -head.length) + edit.replacement : name;
}

/** The lower-case words of a phrase, without articles and the like. */
export function contentWords(phrase: string): string[] {
  return (phrase.toLowerCase().match(WORD) ?? []).filter((word) => !SMALL_WORDS.has(word));
}
