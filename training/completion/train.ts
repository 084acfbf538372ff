import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FeatureTable } from '../../packages/engine/src/rewriting/feature-table.js';
import { packWeights, quantise, writeWeights } from '../pack-weights.js';
import { Random } from '../random.js';
import { careers } from './careers.js';
import { errands, inquiries, interruptions } from './dialogues.js';
import { collect, type Examples, type Turn } from './examples.js';
import { fit } from './fit.js';

/** How much a turn of each corpus counts. CANARD is much the largest, and all about biographies. */
const CORPORA = { canard: 0.3, qrecc: 1.5, gecor: 2 };

function readDialogues(folder: string, name: string): Turn[][] {
  const lines = readFileSync(join(folder, 'train', `${name}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line).turns);
}

function packTable({ rows, weights }: FeatureTable): { features: Int32Array; steps: Int8Array; step: number } {
  return { features: Int32Array.from(rows.keys()), ...quantise(weights) };
}

const folder = process.argv[2];
if (!folder) throw new Error('Give the data folder: npm run train:completion -- FOLDER');
const random = new Random(1);
const examples: Examples = { choices: [], prepositions: [] };
for (const [name, weight] of Object.entries(CORPORA)) collect(readDialogues(folder, name), weight, examples);
const generated = [...inquiries(3000, random), ...errands(900, random), ...careers(500, random)];
collect(generated, 0.4, examples);
collect(interruptions(folder, [...generated, ...readDialogues(folder, 'qrecc')], 3000, random), 0.4, examples);

const model = fit(examples, random);
const hidden = packTable(model.hidden);
const preposition = packTable(model.prepositions);
const weights = packWeights(
  'completion',
  { hiddenStep: hidden.step, prepositionStep: preposition.step },
  {
    hiddenFeatures: hidden.features,
    hiddenWeights: hidden.steps,
    output: model.output,
    prepositionFeatures: preposition.features,
    prepositionWeights: preposition.steps,
  },
);
writeWeights('completion', weights);
console.log(`${weights.identity}: ${examples.choices.length} choices, ${hidden.features.length} features`);
