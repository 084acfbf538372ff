// Retrieval over a few documents. The follow-up finds the right one only once it stands alone.
// Run it with: npx tsx examples/retrieval.ts
import assert from 'node:assert/strict';
import { resolveMessages } from 'anaphor/messages';

const documents = [
  {
    title: 'Tent care',
    text: 'To clean the tent, sponge the fabric with cold water. Never clean a tent in a machine.',
  },
  { title: 'Stove care', text: 'To clean the stove, unscrew the burner and brush the jet.' },
  { title: 'Stove fuel', text: 'The stove burns butane and propane.' },
  { title: 'Boot care', text: 'Clean the boots with a stiff brush, and wax the seams.' },
];

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];

/** A stand-in for your search engine: it prefers the most words of the query, and then the most occurrences. */
function search(query: string): string {
  const wanted = new Set(wordsOf(query));
  const score = ({ text }: { text: string }): number => {
    const found = wordsOf(text).filter((word) => wanted.has(word));
    return 10 * new Set(found).size + found.length;
  };
  return documents.toSorted((a, b) => score(b) - score(a))[0]!.title;
}

const messages = [
  { role: 'user', content: 'Does the stove burn propane?' },
  { role: 'assistant', content: 'Yes, the stove burns butane and propane.' },
  { role: 'user', content: 'How do I clean it?' },
];
const { text, rewrite } = resolveMessages(messages);

console.log(`as typed:     ${text}  finds "${search(text)}"`);
console.log(`with anaphor: ${rewrite}  finds "${search(rewrite)}"`);
assert.equal(search(text), 'Tent care');
assert.equal(search(rewrite), 'Stove care');
