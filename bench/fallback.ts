// How many language-model calls `condenseQuestion` saves, and how good the rewrites that it keeps are.
//   npm run bench:fallback -- DATA     DATA holds dev/cast.jsonl and dev/canard.jsonl
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RunnableLambda } from '@langchain/core/runnables';
import type { TurnResult } from 'anaphor';
import { condenseQuestion, isUnsure } from 'anaphor/langchain';

interface CorpusTurn {
  readonly speaker: string;
  readonly text: string;
  /** What a person wrote to make it stand alone. */
  readonly rewrite?: string;
}

/** Counts of the content words that a rewrite adds to a turn. */
interface Judged {
  readonly sent: boolean;
  readonly wanted: number;
  readonly given: number;
  readonly right: number;
}

const FUNCTION_WORDS = new Set(
  `a about also am an and any are as at be been between but by can could did do does during else for from had has have
  he her hers him his how i if in into is it its me my no not of on one or other our over s she should so some than that
  the their them there these they this those to under was we were what when where which who whom whose why will with
  would you your`.split(/\s+/),
);

function contentWords(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.filter((word) => !FUNCTION_WORDS.has(word)).map((word) => word.replace(/(?<=...)s$/, '')));
}

function judge(text: string, reference: string, rewrite: string, sent: boolean): Judged {
  const own = contentWords(text);
  const added = (version: string): string[] => [...contentWords(version)].filter((word) => !own.has(word));
  const [wanted, given] = [added(reference), added(rewrite)];
  return {
    sent,
    wanted: wanted.length,
    given: given.length,
    right: given.filter((word) => wanted.includes(word)).length,
  };
}

/** Judges each question that has a history. LangChain's own retriever calls the model for every one of them. */
async function measure(conversations: { turns: CorpusTurn[] }[], unsure: typeof isUnsure): Promise<Judged[]> {
  let [calls, own] = [0, ''];
  const llm = RunnableLambda.from(() => `${++calls}`);
  const condense = condenseQuestion({
    llm,
    unsure(result: TurnResult): boolean {
      own = result.rewrite;
      return unsure(result);
    },
  });
  const judged: Judged[] = [];
  for (const { turns } of conversations) {
    const history = turns.map(({ speaker, text }) => ({ role: speaker, content: text }));
    for (const [index, { text, rewrite }] of turns.entries()) {
      if (rewrite === undefined || index === 0) continue;
      const before = calls;
      await condense.invoke({ input: text, chat_history: history.slice(0, index) });
      judged.push(judge(text, rewrite, own, calls > before));
    }
  }
  return judged;
}

function percent(part: number, whole: number): string {
  return whole === 0 ? '-' : ((100 * part) / whole).toFixed(1);
}

function quality(turns: readonly Judged[]): { f1: string; precision: string } {
  const total = (key: 'wanted' | 'given' | 'right'): number => turns.reduce((sum, turn) => sum + turn[key], 0);
  return {
    f1: percent(2 * total('right'), total('wanted') + total('given')),
    precision: percent(total('right'), total('given')),
  };
}

const folder = process.argv[2];
if (!folder) throw new Error('Give the data folder: npm run bench:fallback -- DATA');
const POLICIES: Record<string, typeof isUnsure> = {
  never: () => false,
  'if ambiguous': (result) => result.ambiguous,
  default: isUnsure,
  'unless rewritten': (result) => isUnsure(result) || result.edits.length === 0,
};

console.log('| corpus | model is asked | turns | calls saved, % | kept: F1 | kept: precision | sent: our F1 |');
console.log('|---|---|---|---|---|---|---|');
for (const corpus of ['cast', 'canard']) {
  const lines = readFileSync(join(folder, 'dev', `${corpus}.jsonl`), 'utf8').trim();
  const conversations = lines.split('\n').map((line) => JSON.parse(line));
  for (const [policy, unsure] of Object.entries(POLICIES)) {
    const all = await measure(conversations, unsure);
    const [kept, sent] = [all.filter((turn) => !turn.sent), all.filter((turn) => turn.sent)];
    const { f1, precision } = quality(kept);
    const cells = [corpus, policy, all.length, percent(kept.length, all.length), f1, precision, quality(sent).f1];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
