// How coverage trades against accuracy: npx tsx training/ranker/measure.ts SUITE.jsonl...
import { basename } from 'node:path';
import { createEngine } from 'anaphor';
import { isAnaphor } from 'anaphor/core';
import { readSuite } from './corpora.js';
import type { Document, Place } from './document.js';
import { nominalsOf, precedes, samePhrase } from './gold.js';

const THRESHOLDS = [0, 0.3, 0.4, 0.5, 0.7, 0.9];
const engine = createEngine();

interface Answer {
  readonly probability: number;
  readonly right: boolean;
  /** Whether it is "A and B" where the corpus marks only A and B. */
  readonly joins: boolean;
}

function answersIn(document: Document): Answer[] {
  const chat = engine.open();
  const mentions = document.turns.flatMap(({ speaker, text }, turn) =>
    chat
      .say({ speaker, text })
      .event.sentences.flatMap((sentence) =>
        sentence.mentions.map((mention) => ({ mention, place: [turn, mention.start, mention.end] as Place })),
      ),
  );
  return (document.pronouns ?? []).flatMap(([turn, start, end, chain]) => {
    const pronoun = mentions.find(({ place }) => place[0] === turn && place[1] === start && place[2] <= end)?.mention;
    const named = mentions.findLast(
      ({ mention, place }) =>
        mention.entity === pronoun?.entity && !isAnaphor(mention) && precedes(place, [turn, start, end]),
    );
    if (!pronoun?.entity || !named) return [];
    const golds = chain === null ? [] : nominalsOf(document, chain);
    const right = golds.some((gold) => samePhrase(document, named.place, gold));
    const within = golds.filter(
      ([at, from, to]) => at === named.place[0] && from >= named.place[1] && to <= named.place[2],
    );
    return [
      { probability: pronoun.probability, right, joins: !right && named.mention.form === 'group' && within.length > 0 },
    ];
  });
}

const percent = (part: readonly unknown[], whole: readonly unknown[]): string =>
  ((100 * part.length) / whole.length).toFixed(0);
console.log(`| threshold | ${THRESHOLDS.join(' | ')} | answers that join separately marked names |`);
for (const file of process.argv.slice(2)) {
  const answers = readSuite(file).flatMap(answersIn);
  const cells = THRESHOLDS.map((threshold) => {
    const kept = answers.filter(({ probability }) => probability >= threshold);
    return `${percent(kept, answers)} / ${percent(
      kept.filter(({ right }) => right),
      kept,
    )}`;
  });
  console.log(
    `| ${basename(file, '.jsonl')} | ${cells.join(' | ')} | ${percent(
      answers.filter(({ joins }) => joins),
      answers,
    )}% |`,
  );
}
