import type { Profile, SentenceDraft } from 'anaphor/core';
import { NAMED_KINDS, wordSet } from 'anaphor/english';
import { type Candidate, candidates, type Link } from './candidates.js';

/** Nouns that stand in for a name, with the kinds of name that each can stand for. */
const GENERAL_NOUNS = new Map<string, ReadonlySet<string>>(
  (
    [
      ['company firm band team club brand airline organisation organization group', 'organisation unknown'],
      ['city town village island state region', 'place'],
      ['restaurant hotel cafe museum venue campsite place', 'place organisation unknown'],
      ['film movie book novel song album show series game app product play', 'communication artifact unknown'],
    ] as const
  ).flatMap(([nouns, kinds]) => nouns.split(' ').map((noun): [string, ReadonlySet<string>] => [noun, wordSet(kinds)])),
);
/** "X is a good choice" does not say what X is. */
const PRAISE = wordSet('choice option pick one bet idea favourite favorite classic alternative example place');
const MAKERS = wordSet('author artist singer writer composer painter');
const NAMEABLE = wordSet('artifact place communication organisation food plant animal');

/** Whether a name is prominent and recent, and nothing has said what kind of thing it is. */
function isUntyped({ profile, mention, turns, sentences }: Candidate): boolean {
  const isProminent =
    !mention ||
    (mention.parent === null && mention.preposition === '') ||
    mention.role === 'possessor' ||
    mention.governor === 'tell' ||
    (turns > 0 && profile.category !== 'unknown');
  const isRecent = sentences > 0 && (turns === 0 ? sentences <= 2 : turns <= 3);
  return (
    isProminent && isRecent && profile.nouns.every((noun) => PRAISE.has(noun) || profile.aliases[0]?.endsWith(noun))
  );
}

/** "The director" is whoever directed, and "the author" whoever something is by. */
function findMaker(draft: SentenceDraft, index: number, noun: string): Link | undefined {
  const stem = /^(.{4,})[eo]r$/.exec(noun)?.[1];
  if (!stem && !MAKERS.has(noun)) return undefined;
  const maker = candidates(draft, index, ({ proper, animacy }) => proper && animacy !== 'inanimate').find(
    ({ mention, turns, sentences }) => {
      if (!mention || turns > 2 || sentences === 0 || sentences > 6) return false;
      const isAgent = mention.role === 'subject' || mention.preposition === 'by';
      if (stem && isAgent && mention.governor.startsWith(stem)) return true;
      return (
        MAKERS.has(noun) && (mention.preposition === 'by' || (isAgent && /^(?:wrote|sang)$/.test(mention.governor)))
      );
    },
  );
  return maker && { id: maker.id, probability: 0.75 };
}

/** "Northgate makes pumps. The company is small." */
function findPreviousSubject(draft: SentenceDraft, index: number, kinds: ReadonlySet<string>): Link | undefined {
  if (draft.mentions[index]!.role !== 'subject') return undefined;
  const subject = candidates(draft, index, ({ proper, category }) => proper && kinds.has(category)).find(
    (each) => each.sentences === 1 && each.mention?.role === 'subject' && isUntyped(each),
  );
  return subject && { id: subject.id, probability: 0.64 };
}

/**
 * The named thing that "the film" may stand for, though nothing has called it that.
 * `described` is the latest entity that has been called it, which may be only what someone asked for.
 */
export function findByKind(
  draft: SentenceDraft,
  index: number,
  noun: string,
  described: Candidate | undefined,
): Link | undefined {
  const { category } = draft.sentence.mentions[index]!;
  if (category === 'person') return described && described.turns <= 1 ? undefined : findMaker(draft, index, noun);
  const general = GENERAL_NOUNS.get(noun);
  // In running prose "the place" or "the group" is seldom the last thing named.
  const { state, sentence, speaker } = draft;
  const isExchange = sentence.mood !== 'statement' || (state.recentTurns[0]?.speaker ?? speaker) !== speaker;
  if (!isExchange) return general && !described ? findPreviousSubject(draft, index, general) : undefined;
  if (!general && !NAMEABLE.has(category)) return undefined;
  // After "suggest a laptop" or "some campsites", a name in the answer is one.
  const request = described ?? candidates(draft, index, ({ nouns }) => nouns.includes(noun))[0];
  const form = request?.mention?.form;
  const isRequest =
    request &&
    !request.profile.proper &&
    request.turns > 1 &&
    (described ? form === 'indefinite' || form === 'quantified' : true);
  if (!isRequest && (described || !general)) return undefined;
  const fits = (profile: Profile): boolean =>
    profile.proper &&
    profile.speaker === null &&
    (profile.category === category || profile.category === 'unknown' || general?.has(profile.category) === true);
  const named = candidates(draft, index, fits).filter(
    (each) => isUntyped(each) && (!isRequest || each.turns < request.turns),
  );
  const [latest, next] = named;
  if (!latest || (latest.profile.category === 'unknown' && general?.has('unknown') === false)) return undefined;
  return {
    id: latest.id,
    probability: next?.turns === latest.turns ? 0.4 : isRequest ? 0.75 : latest.turns > 0 ? 0.65 : 0.45,
  };
}

const REQUESTS = /^(?:recommend|suggest|find|want|need|like|looking|pick|choose)$/;
const OFFERS = /^(?:try|recommend|suggest|use|consider|found)$/;

/** What the last speaker asked for, if a new name is put forward as it: "Suggest a film." "Try Stalker." */
export function findRequest(draft: SentenceDraft, index: number, text: string): Link | undefined {
  const { state, sentence, speaker } = draft;
  const { role, governor, end, parent, item, category } = sentence.mentions[index]!;
  const isOffered =
    role === 'subject'
      ? /^\W{0,4} (?:is|would be) /.test(text.slice(end, end + 16))
      : role === 'object' && OFFERS.test(governor);
  if (
    !isOffered ||
    parent !== null ||
    item !== null ||
    sentence.block !== 'paragraph' ||
    state.recentTurns[0]?.speaker === speaker
  )
    return undefined;
  const request = state.entities.find(({ id, profile, lastNominal: asked, lastNominalTurn }) => {
    if (!asked || lastNominalTurn !== state.turnCount - 1 || profile.proper || profile.number !== 'singular')
      return false;
    const isRequest = asked.form === 'indefinite' && REQUESTS.test(asked.governor);
    const [noun = ''] = profile.nouns;
    // What a name looks like counts for little once it is offered: "Salt Road" may be a film.
    const isOpen = category === 'unknown' || (role === 'object' && category !== 'organisation' && category !== 'time');
    const canBeNamed = NAMED_KINDS.has(noun) || profile.category === 'artifact';
    const fits = category === profile.category || (isOpen && canBeNamed) || GENERAL_NOUNS.get(noun)?.has(category);
    return isRequest && fits && !draft.profile(id)!.proper;
  });
  return request && { id: request.id, probability: 0.75 };
}
