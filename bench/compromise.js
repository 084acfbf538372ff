// The peer, doing the same job. It is not incremental, so it gets each conversation once and whole, as suits it best.
import { readFileSync } from 'node:fs';
import nlp from 'compromise';

const lines = readFileSync(process.argv[2], 'utf8').trim().split('\n');
const conversations = new Map();
for (const { conversation, text } of lines.map((line) => JSON.parse(line))) {
  conversations.set(conversation, `${conversations.get(conversation) ?? ''}${text}\n`);
}
for (const text of conversations.values()) {
  const pronouns = nlp(text).pronouns();
  console.log(JSON.stringify(pronouns.map((pronoun) => [pronoun.text(), pronoun.refersTo().text()], [])));
}
