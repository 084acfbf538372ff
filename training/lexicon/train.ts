// Builds models/lexicon.js. Usage: npm run train:lexicon -- DATA_FOLDER
import { hashWord, packFacts } from '../../packages/english/src/lexicon/word-facts.js';
import { packWeights, writeWeights } from '../pack-weights.js';
import { gatherFacts } from './gather-facts.js';

const data = process.argv[2];
if (!data) throw new Error('Give the data folder: npm run train:lexicon -- DATA_FOLDER');

const entries = [...gatherFacts(data)]
  .map(([word, facts]) => ({ hash: hashWord(word) >>> 0, facts }))
  .sort((a, b) => a.hash - b.hash || b.facts.evidence - a.facts.evidence);
const sizes = new Uint8Array(2 ** 16);
const distinct = new Map<string, number>();
const packed: [number, number][] = [];
const places = entries.map(({ hash, facts }) => {
  sizes[hash >>> 16]!++;
  const bits = packFacts(facts);
  if (!distinct.has(bits.join())) distinct.set(bits.join(), packed.push(bits) - 1);
  return distinct.get(bits.join())!;
});
if (packed.length > 2 ** 16) throw new Error(`${packed.length} distinct entries do not fit 16 bits.`);

writeWeights(
  'lexicon',
  packWeights(
    'lexicon',
    { words: entries.length },
    {
      sizes,
      hashes: Uint16Array.from(entries, ({ hash }) => hash),
      places: Uint16Array.from(places),
      wide: Int32Array.from(packed, ([wide]) => wide),
      narrow: Uint8Array.from(packed, ([, narrow]) => narrow),
    },
  ),
);
console.error(`${entries.length} words, ${packed.length} distinct entries`);
