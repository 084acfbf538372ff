import { createEngine, type EngineOptions, reportSentence, type SentenceReport } from 'anaphor';
import { type MentionInput, ROLES } from 'anaphor/core';

const FEATURES = {
  m: { number: 'singular', gender: 'masculine', animacy: 'animate' },
  f: { number: 'singular', gender: 'feminine', animacy: 'animate' },
  n: { number: 'singular', gender: 'neuter', animacy: 'inanimate' },
  sg: { number: 'singular' },
  pl: { number: 'plural' },
  adverbial: { adverbial: true },
  expletive: { expletive: true },
};

function formOf(words: string) {
  if (/sel(f|ves)$/.test(words)) return 'reflexive';
  if (/^(he|him|his|she|her|it|its|they|them|their)$/i.test(words)) return 'pronoun';
  if (/^(this|that)$/i.test(words)) return 'demonstrative';
  if (/^an? /i.test(words)) return 'indefinite';
  return /^[A-Z]\w+$/.test(words) ? 'name' : /^the |'s |^(his|her) /i.test(words) ? 'definite' : 'bare';
}

/** Analyses a sentence by hand: "[Ann|subject f] lost [[her|possessor f] keys|object pl]." A digit is the clause. */
export function annotated(source: string, tree?: string) {
  let text = '';
  const mentions: MentionInput[] = [];
  const open: number[] = [];
  for (const [piece, tags] of source.matchAll(/\[|\|([^\]]*)\]|[^[|]+/g)) {
    if (piece === '[') {
      mentions.push({ start: text.length, end: 0, form: 'bare', parent: open.at(-1) ?? null });
      open.push(mentions.length - 1);
    } else if (tags === undefined) text += piece;
    else {
      const mention = mentions[open.pop()!];
      const words = text.slice(mention.start);
      Object.assign(mention, { end: text.length, form: formOf(words), label: words.replace(/^(an?|the) /i, 'the ') });
      for (const tag of tags.split(' '))
        Object.assign(
          mention,
          ROLES.includes(tag) ? { role: tag } : /\d/.test(tag) ? { clause: Number(tag) } : FEATURES[tag],
        );
    }
  }
  return { text, sentences: [{ start: 0, end: text.length, mentions, tree }] };
}

/** The same sentence with no analysis. */
export function raw(source: string) {
  return { text: annotated(source).text };
}

/** Says each turn, and gives what came of the last with entities called by their head words. */
export function tell(turns, options: EngineOptions = { resolver: 'salience' }) {
  const engine = createEngine(options);
  const heads = new Map<string | null, string>();
  const reports: SentenceReport[] = [];
  let outcome = { state: engine.initial, explanations: [] };
  for (const turn of turns) {
    outcome = engine.decide(outcome.state, turn, {
      explain: true,
      observe: (state) => reports.push(reportSentence(state)),
    });
    for (const { entity, head, form } of outcome.event.sentences.flatMap(({ mentions }) => mentions))
      if (entity !== null && form !== 'pronoun' && !heads.has(entity)) heads.set(entity, head);
  }
  const word = (id) => heads.get(id) ?? null;
  const byWord = (values) => Object.fromEntries(Object.entries(values).map(([id, value]) => [word(id), value]));
  const { cf, cb, cp, transition, salience, prior, ...rest } = reports.at(-1)!;
  return {
    ...rest,
    state: outcome.state,
    event: outcome.event,
    idOf: (head) => [...heads].find(([, each]) => each === head)![0]!,
    referents: outcome.explanations.map(({ entity }) => word(entity)),
    /** For each pronoun, its candidates by head word. */
    candidates: outcome.explanations.map(({ candidates }) =>
      Object.fromEntries(candidates.map((row) => [word(row.entity), row])),
    ),
    centers: { cf: cf.map(word), cb: word(cb), cp: word(cp), transition },
    salience: byWord(salience),
    prior: byWord(prior),
  };
}
