import { createEngine } from 'anaphor';
import { openConversations } from 'anaphor/store';
import { type Corpus, take } from './corpus.js';
import { row, scratch, whole } from './measure.js';

const AT_ONCE = 200;

async function durableTurns(url: string, corpus: Corpus): Promise<number> {
  const chats = await openConversations(url, createEngine());
  const waiting = take(corpus, 300_000).entries();
  const started = performance.now();
  let stored = 0;
  const serve = async (): Promise<void> => {
    for (const [id, turns] of waiting) {
      for (const turn of turns) await chats.say(`c${id}`, turn, { key: `k${stored++}` });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, serve));
  const seconds = (performance.now() - started) / 1000;
  await chats.close();
  return stored / seconds;
}

/** Turns decided and committed, with many conversations going at once. `.ci/postgres COMMAND` supplies a server. */
export async function stores(corpus: Corpus): Promise<void> {
  const urls = { SQLite: `file:${scratch('bench.db')}`, PostgreSQL: process.env.ANAPHOR_POSTGRES_URL };
  for (const [name, url] of Object.entries(urls)) {
    row(
      name,
      url
        ? `${whole(await durableTurns(url, corpus))} durable turns a second`
        : 'skipped: ANAPHOR_POSTGRES_URL is not set',
    );
  }
}
