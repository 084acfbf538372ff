/** A set of the words in a string. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

/** Abbreviations that lead up to something, and so never end a sentence. */
export const LEADING_ABBREVIATIONS = wordSet(`mr mrs ms mx dr prof rev fr hon pres gov sen rep gen col lt sgt capt cmdr
  adm maj messrs mme mlle mt vs v cf viz approx e.g i.e eg ie`);

/** Abbreviations that may end a sentence. */
export const ABBREVIATIONS = wordSet(`etc inc ltd corp co bros jr sr st ave blvd rd ft dept univ assn esq ph.d jan feb
  apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri calif fla oz lb lbs tbsp tsp misc`);

/** Abbreviations that are only such before a number, as in "No. 5". */
export const NUMBERING_ABBREVIATIONS = wordSet(`no nos fig figs vol p pp ff ch sec art ext tel apt mar est op eq
  b c ca d fl m r`);

/** Prefixes that keep their hyphen inside the word. Other hyphens are tokens. */
export const BOUND_PREFIXES =
  wordSet(`e x re co de un non pre post anti semi sub mid ex multi inter intra mis bi tri neo
  pro counter vice ultra micro macro pseudo wi hi sci uh mm`);

/** Units that part from the number before them, as in "5pm". */
export const UNITS = /^(\d[\d.,:]*)(?:[ap]m|[kmcg]?m|[km]?g|[kmgt]b|ml|lbs?|oz|ft|mph|mins?|hrs?|yrs?|k|days?|hours?)$/;

/** Words written as one that are two or three, with the places where they part. */
export const FUSED_WORDS: ReadonlyMap<string, readonly string[]> = new Map(
  `do|nt does|nt did|nt is|nt are|nt was|nt were|nt has|nt have|nt had|nt ca|nt wo|nt ai|nt could|nt would|nt should|nt
   i|m i|ve you|re you|ve you|ll you|d he|s she|s they|re they|ve they|ll they|d we|ve it|ll that|s that|ll there|s
   here|s what|s who|s where|s when|s how|s can|not gon|na wan|na got|ta out|ta lem|me gim|me du|n|no a|lot
   would|ve could|ve should|ve`
    .split(/\s+/)
    .map((word) => [word.replaceAll('|', ''), word.split('|')]),
);

/** Words that are careless contractions only before certain others: "its a boat", but "its oars". */
export const DOUBTFUL_WORDS: ReadonlyMap<string, { readonly parts: readonly string[]; readonly before: RegExp }> =
  new Map([
    [
      'its',
      {
        parts: ['it', 's'],
        before:
          / (?:an?|the|my|your|his|her|our|their|not|been|too|so|just|really|ok|okay|on|in|at|for|from|about|because|gonna|going|got|raining|me)(?![\w-])/iy,
      },
    ],
    [
      'lets',
      { parts: ['let', 's'], before: / (?:go|do|see|say|try|get|make|talk|meet|start|have|take|play|not|just)\b/iy },
    ],
    [
      'ill',
      { parts: ['i', 'll'], before: / (?:be|go|do|see|try|get|make|have|take|call|let|send|tell|come|pick|check)\b/iy },
    ],
    ['id', { parts: ['i', 'd'], before: / (?:like|love|rather|prefer|say)\b/iy }],
  ]);
