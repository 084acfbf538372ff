import { wordSet } from '../lexicon/word-set.js';
import type { Tree } from './tree.js';

const WEATHER =
  wordSet(`rain rains rained raining snow snows snowed snowing drizzling pouring hailing sunny cloudy rainy snowy
  windy foggy overcast stormy humid daytime nighttime daylight day night morning afternoon evening noon midnight dusk dawn
  winter summer spring autumn o'clock am pm time`);
const AMBIENT = wordSet('cold hot warm chilly freezing dark light late early nice');
const SURROUNDINGS = wordSet('outside out outdoors today tonight tomorrow here there');
/** These also take a referring subject with a gap after them: "it is safe to eat". */
const TOUGH =
  wordSet(`easy easier easiest hard harder difficult tough safe safer unsafe dangerous good bad nice fun cheap cheaper
  expensive simple quick ok okay healthy legal illegal worth cost costs take takes took pleasant`);
/** With these the subject is the one who acts: "it is ready to go". */
const PERSONAL = wordSet(
  'ready able unable likely unlikely about going supposed due sure bound set free available enough meant designed used expected said known',
);
const SEEMING = wordSet(
  'seem seems seemed appear appears appeared look looks looked sound sounds sounded feel feels felt turns turned happens happened follows',
);
const CLAUSE_MARKERS = wordSet('that if whether how why what when');
const FILLERS = wordSet(
  "look looks seem seems appear appears like pretty bit is 's was be been will would 'll might may could not n't really very so too quite a an also still always ever just going to getting",
);
const IDIOMS_BEFORE =
  /(?:^| )(?:damn|darn|dammit|hang|rough|wing|beat|face|cool) $|^(?:ok |okay |oh |ah |, )*(?:i )?(?:got|get) $|(?:that|this) (?:'s|is|was|'ll be|will be) $|(?:looks?|seems?|sounds?) like $|(?:as|so) luck would have $/;
const IDIOMS_AFTER =
  /^(?:depends|comes (?:down )?to|going \?|does n't matter|easy(?! to)|for granted|a day|turns out|'s been a while)\b/;

function words(tree: Tree, first: number, last: number): string {
  let text = '';
  for (let i = Math.max(0, first); i <= last && i < tree.tokens.length; i++) text += `${tree.word(i)} `;
  return text;
}

function isIdiom(tree: Tree, i: number): boolean {
  const ends = /^([,.!?]+|)$/.test(tree.word(i + 1));
  if (ends)
    return i <= 5
      ? IDIOMS_BEFORE.test(words(tree, 0, i - 1))
      : tree.word(i - 2) === 'that' && tree.word(i - 1) === "'s";
  if (/^(make|makes|made|making)$/.test(tree.word(i - 1)))
    return /^(to|home|through|back|in)$/.test(tree.word(i + 1)) && tree.upos(i + 2) !== 'VERB';
  if (tree.word(i - 2) === 'how' && tree.word(i + 1) === 'going') return true;
  return IDIOMS_AFTER.test(words(tree, i + 1, i + 4));
}

function isAmbient(tree: Tree, i: number, predicate: number): boolean {
  if (tree.word(i - 1) === 'is' && /^(time|day|date|season|year)$/.test(tree.word(i - 2))) return true;
  let at = i + 1;
  while (at < i + 5 && FILLERS.has(tree.word(at))) at++;
  for (const word of at === predicate ? [at] : [at, predicate]) {
    // "It is a day trip" has a referent, but the noun after a verb or in "sunny tomorrow" is only a time.
    const modifies = tree.upos(word + 1) === 'NOUN' && tree.heads[word + 1] !== word;
    if (WEATHER.has(tree.word(word)) && !modifies && tree.word(word - 1) !== 'the') return true;
    if (AMBIENT.has(tree.word(word)) && SURROUNDINGS.has(tree.word(word + 1))) return true;
    if (tree.word(word) === 'turn' && tree.xpos(word - 1) === 'PRP$') return true;
  }
  return /^\d\d?(:\d\d)?$/.test(tree.word(at)) && /^(o'clock|[ap]\.?m\.?)$/.test(tree.word(at + 1));
}

/** Whether an infinitive lacks the object that "it" would supply. */
function hasGap(tree: Tree, verb: number): boolean {
  const edge = tree.rightEdge(verb);
  if (tree.upos(edge) === 'ADP' && tree.relations[edge] !== 'compound:prt') return true;
  if (tree.has(verb, 'obj') || tree.has(verb, 'ccomp') || tree.has(verb, 'xcomp') || tree.upos(verb) === 'AUX')
    return false;
  return !/^(go|get|be|say|tell|travel|walk|live|work|swim|fly|stay|come|sleep|wait|know|arrive|talk|park|become)$/.test(
    tree.word(verb),
  );
}

/** Whether a clause after the predicate is the real subject, or undefined if the words do not settle it. */
function isExtraposed(tree: Tree, predicate: number): boolean | undefined {
  const word = tree.word(predicate);
  const next = tree.word(predicate + 1);
  if (SEEMING.has(word)) {
    if (next === 'that' || next === 'out' || (next === 'as' && /^(if|though)$/.test(tree.word(predicate + 2))))
      return true;
    const opening = next === 'like' ? predicate + 2 : predicate + 1;
    const isClause =
      /^(?:you|i|we|there|he|she|they)$/.test(tree.word(opening)) ||
      (tree.relations[predicate + 1] === 'mark' &&
        tree.word(opening) !== 'it' &&
        tree.has(tree.heads[predicate + 1]!, 'nsubj'));
    return isClause || next === 'so' || undefined;
  }
  const tough = TOUGH.has(word);
  if (PERSONAL.has(word)) return next === 'that' ? true : next === 'to' ? false : undefined;
  if (tree.upos(predicate) !== 'ADJ' && !tough)
    return next === 'that' && tree.xpos(predicate) === 'VBN' ? true : undefined;
  if (/^(too|so)$/.test(tree.word(predicate - 1)) && !tough) return undefined;
  if (
    CLAUSE_MARKERS.has(next) &&
    tree.upos(predicate) === 'ADJ' &&
    next !== 'when' &&
    tree.word(predicate + 2).length > 0
  ) {
    return next === 'if' ? /^(ok|okay|alright|fine|possible|unclear|clear)$/.test(word) || undefined : true;
  }
  let to = predicate + 1;
  if (next === 'for' || tree.upos(predicate) === 'VERB') while (to < predicate + 6 && tree.word(to) !== 'to') to++;
  if (tree.word(to) !== 'to' || !/^(VERB|AUX)$/.test(tree.upos(to + 1))) return undefined;
  return !(tough && hasGap(tree, to + 1));
}

/** Whether the "it" at an index refers to nothing. */
export function isExpletive(tree: Tree, i: number): boolean {
  if (isIdiom(tree, i)) return true;
  const parsed = tree.relations[i] === 'expl';
  if (!parsed && !tree.is(i, 'nsubj')) {
    // "Makes it hard to see the road"
    return (
      /^(ma[kd]|f[io]u?nd)/.test(tree.word(i - 1)) && tree.upos(i + 1) === 'ADJ' && isExtraposed(tree, i + 1) === true
    );
  }
  const predicate = tree.heads[i]!;
  if (isAmbient(tree, i, predicate)) return true;
  const extraposed = predicate > i ? isExtraposed(tree, predicate) : undefined;
  if (extraposed !== undefined) return extraposed;
  if (tree.child(predicate, 'csubj') > i) return true;
  const isCleft =
    tree.upos(predicate) === 'PROPN' &&
    tree.word(tree.rightEdge(predicate)) !== '' &&
    tree.word(tree.child(tree.child(predicate, 'acl:relcl'), 'nsubj')) === 'who';
  return parsed || isCleft;
}
