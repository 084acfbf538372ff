import type { Network } from '../../packages/engine/src/auto/network.js';
import type { RankerMeta } from '../../packages/engine/src/auto/ranker-model.js';
import { packWeights, quantise, writeWeights } from '../pack-weights.js';
import { Random } from '../random.js';
import { loadCorpora, plainText } from './corpora.js';
import { fitAffinities } from './fit-affinities.js';
import { calibrationSample, fitCalibration } from './fit-calibration.js';
import { fitNetwork } from './fit-network.js';
import { joinNetworks } from './join-networks.js';
import { type Example, FOLDS, type Policy, rollOut, UNCALIBRATED } from './rollout.js';
import { GrowingVocabulary, renumber } from './vocabulary.js';

const SEED = 1978;
/** A cue value needs this many anaphors before it gets weights. */
const LEAST_USES = 15;
/**
 * The share of its own mistakes that are mended in the histories that the ranker learns from. With none mended,
 * most links in a long chain are labelled wrong, and it learns to break good chains.
 */
const SHARE_MENDED = 0.7;

const CALIBRATION_ROUNDS = 5;

interface Effort {
  readonly epochs: number;
  readonly members: number;
}
const FOR_A_FOLD: Effort = { epochs: 4, members: 2 };
const FOR_SHIPPING: Effort = { epochs: 6, members: 3 };

/** Fits a network to the cue values that enough anaphors show. */
function fit(
  examples: readonly Example[],
  all: GrowingVocabulary,
  { epochs, members }: Effort,
  random: Random,
): Omit<Policy, 'calibration'> & { vocabulary: GrowingVocabulary } {
  const uses = new Int32Array(all.size);
  const lastUser = new Int32Array(all.size).fill(-1);
  examples.forEach(({ entries }, user) => {
    for (const entry of entries) {
      if (entry < 0 || lastUser[entry] === user) continue;
      lastUser[entry] = user;
      uses[entry]!++;
    }
  });
  const { vocabulary, renumbered } = all.prune((row) => uses[row]! >= LEAST_USES);
  const pruned = examples.map((example) => ({ ...example, ...renumber(example, renumbered) }));
  return {
    vocabulary,
    renumbered,
    network: joinNetworks(Array.from({ length: members }, () => fitNetwork(pruned, vocabulary.size, epochs, random))),
  };
}

function report(title: string, examples: readonly Example[]): void {
  const corpora = [...new Set(examples.map(({ corpus }) => corpus))];
  const lines = corpora.map((corpus) => {
    const own = examples.filter((example) => example.corpus === corpus);

    const percent = (some: Example[], test: (example: Example) => unknown): string =>
      ((100 * some.filter(test).length) / some.length).toFixed(1);
    const right = percent(own, ({ verdicts, winner }) => verdicts[winner]);
    const reachable = percent(own, ({ verdicts }) => verdicts.includes(true));
    return `  ${corpus.name.padEnd(11)}${String(own.length).padStart(6)} anaphors, ${reachable}% reachable, ${right}% right`;
  });
  console.error([`${title} (${Math.round(process.uptime())} s)`, ...lines].join('\n'));
}

function save(cues: GrowingVocabulary, network: Network, calibration: readonly number[]): void {
  const [rows, pairs] = [
    quantise(Float32Array.from(network.rows.flatMap((table) => [...table]))),
    quantise(network.pairs),
  ];
  const meta: RankerMeta = {
    cues: [...cues.table].map(([cue, values]) => [cue, [...values.keys()]]),
    output: Array.from(network.output, (weight) => Number(weight.toFixed(5))),
    calibration,
    steps: { rows: rows.step, pairs: pairs.step },
  };
  writeWeights(
    'ranker',
    packWeights('ranker', meta, { rows: rows.steps, pairs: pairs.steps, affinities: cues.affinities }),
  );
}

const [data] = process.argv.slice(2);
if (!data) throw new Error('Usage: npm run train:ranker -- DATA_FOLDER');
const random = new Random(SEED);
const corpora = loadCorpora(data, random);

const all = new GrowingVocabulary(fitAffinities(plainText(data, corpora)));
const teacher = (): boolean => random.chance(SHARE_MENDED);
const first = rollOut(corpora, [], all, teacher);
const folds = Array.from({ length: FOLDS }, (_, fold) =>
  fit(
    first.filter((each) => each.fold !== fold),
    all,
    FOR_A_FOLD,
    random,
  ),
);
const policies = (calibration: readonly number[]): Policy[] => folds.map((fitted) => ({ ...fitted, calibration }));

// A chain's earlier probabilities are inputs to the calibration, so it is fitted to its own output until it settles.
// Taking each new fit whole would swing between too sure and too unsure.
const sample = calibrationSample(corpora);
let calibration = UNCALIBRATED;
for (let round = 0; round < CALIBRATION_ROUNDS; round++) {
  const unaided = rollOut(sample, policies(calibration), all);
  const before = calibration;
  calibration = fitCalibration(unaided, random).map((weight, i) =>
    round === 0 ? weight : Number(((weight + before[i]!) / 2).toFixed(4)),
  );
  if (round === CALIBRATION_ROUNDS - 1) report('Cross-validated', unaided);
}
const { vocabulary, network } = fit(rollOut(corpora, policies(calibration), all, teacher), all, FOR_SHIPPING, random);
save(vocabulary, network, calibration);
