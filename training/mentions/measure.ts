// Measures mention finding and linking against gold chains. Usage: npx tsx training/mentions/measure.ts SUITE.jsonl...
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createConversation } from 'anaphor';
import { isAnaphor, type ResolvedMention } from 'anaphor/core';

type Place = [turn: number, start: number, end: number];

interface Document {
  readonly turns: { speaker: string; text: string }[];
  readonly chains: Place[][];
  readonly pronouns: [...Place, chain: number | null][];
}

interface Gold {
  readonly turn: number;
  readonly start: number;
  readonly end: number;
  readonly chain: number;
}

const PRONOUN =
  /^(?:i|me|my|mine|we|us|ours?|you|yours?|he|him|his|she|hers?|its?|they|them|theirs?|\w+sel(?:f|ves)|this|that|these|those)$/i;

/** The gold mention that holds our head and starts within our span, with the nearest ends. Corpora differ on articles. */
function match(golds: readonly Gold[], mention: ResolvedMention, text: string): Gold | undefined {
  const head = mention.start + text.slice(mention.start, mention.end).toLowerCase().indexOf(mention.head);
  const distance = ({ start, end }: Gold): number => 100 * (start - mention.start) + Math.abs(end - mention.end);
  return golds
    .filter(({ start, end }) => start >= mention.start && start <= head && end > head)
    .sort((a, b) => distance(a) - distance(b))[0];
}

function measure({ turns, chains, pronouns }: Document, counts: Map<string, number>): void {
  const count = (key: string, holds = true): unknown => counts.set(key, (counts.get(key) ?? 0) + Number(holds));
  const golds = chains
    .flatMap((places, chain) => places.map(([turn, start, end]): Gold => ({ turn, start, end, chain })))
    .filter(({ turn, start, end }) => !PRONOUN.test(turns[turn]!.text.slice(start, end)))
    .sort((a, b) => a.turn - b.turn || a.start - b.start);
  const found = new Set<Gold>();
  const seen = new Set<number>();
  const latest = new Map<string, Gold | undefined>();
  const conversation = createConversation();
  turns.forEach(({ speaker, text }, turn) => {
    const here = golds.filter((gold) => gold.turn === turn);
    for (const mention of conversation.say({ speaker, text }).event.sentences.flatMap(({ mentions }) => mentions)) {
      if (mention.entity === null || mention.person !== 3 || isAnaphor(mention)) continue;
      const gold = match(here, mention, text);
      const earlier = latest.get(mention.entity);
      latest.set(mention.entity, gold);
      if (!gold || found.has(gold)) continue;
      const kind = mention.form === 'name' ? 'name' : 'description';
      count(`${kind} given`, earlier !== undefined);
      count(`${kind} wanted`, seen.has(gold.chain));
      count(`${kind} right`, earlier?.chain === gold.chain);
      found.add(gold);
      seen.add(gold.chain);
    }
  });
  for (const [turn, start, , chain] of pronouns) {
    const antecedent = golds.findLast(
      (gold) => gold.chain === chain && (gold.turn < turn || (gold.turn === turn && gold.start < start)),
    );
    count('antecedents', antecedent !== undefined);
    count('found', antecedent !== undefined && found.has(antecedent));
  }
}

for (const file of process.argv.slice(2)) {
  const counts = new Map<string, number>();
  for (const line of readFileSync(file, 'utf8').trim().split('\n')) measure(JSON.parse(line), counts);
  const share = (part: string, whole: string): string =>
    counts.get(whole) ? ((100 * counts.get(part)!) / counts.get(whole)!).toFixed(1) : '-';
  const links = ['name', 'description'].map(
    (kind) => `${kind} links ${share(`${kind} right`, `${kind} given`)} / ${share(`${kind} right`, `${kind} wanted`)}`,
  );
  console.log(basename(file, '.jsonl').padEnd(9), `antecedents found ${share('found', 'antecedents')}`, ...links);
}
