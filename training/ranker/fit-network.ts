import { hiddenUnits } from '../../packages/engine/src/auto/choose.js';
import { PAIR_SLOTS, REGISTERS } from '../../packages/engine/src/auto/evidence.js';
import { type Groups, type Network, score } from '../../packages/engine/src/auto/network.js';
import { softmax } from '../../packages/engine/src/softmax.js';
import type { Random } from '../random.js';
import type { Example } from './rollout.js';

const WIDTH = 32;
const RATE = 0.003;
const PAIR_RATE = 0.011;
const DECAY = 0.1;
/** A register's own weights are pulled harder, toward those that all registers share. */
const OWN_DECAY = 0.4;
const CUE_DROPOUT = 0.07;
const UNIT_DROPOUT = 0.2;
const BATCH = 32;

/** RMSProp with weight decay, on only the rows that a batch touched. */
class Optimiser {
  readonly gradient: Float32Array;
  readonly #weights: Float32Array;
  readonly #squares: Float32Array;
  readonly #width: number;
  readonly #isTouched: Uint8Array;
  #touched: number[] = [];

  constructor(weights: Float32Array, width: number) {
    this.#weights = weights;
    this.#width = width;
    this.gradient = new Float32Array(weights.length);
    // Starting above zero keeps a rare cue's first steps small.
    this.#squares = new Float32Array(weights.length).fill(width === 1 ? 0.1 : 0.01);
    this.#isTouched = new Uint8Array(weights.length / width);
  }

  touch(row: number): void {
    if (!this.#isTouched[row]) this.#touched.push(row);
    this.#isTouched[row] = 1;
  }

  step(rate: number, firstOwnRow = Number.POSITIVE_INFINITY): void {
    const [weights, squares, gradient, width] = [this.#weights, this.#squares, this.gradient, this.#width];
    for (const row of this.#touched) {
      const decay = row < firstOwnRow ? DECAY : OWN_DECAY;
      for (let i = row * width; i < (row + 1) * width; i++) {
        squares[i] = 0.99 * squares[i]! + 0.01 * gradient[i]! * gradient[i]!;
        weights[i]! -= rate * (gradient[i]! / Math.sqrt(squares[i]! + 1e-6) + decay * weights[i]!);
        gradient[i] = 0;
      }
      this.#isTouched[row] = 0;
    }
    this.#touched = [];
  }
}

/** Leaves some cues out at random. Each of the rest gets its shared row and its register's own. */
function dropCues({ register, entries, ends }: Example, rowCount: number, random: Random, into: Int32Array): Groups {
  let [from, kept] = [0, 0];
  const keptEnds = ends.map((end) => {
    for (; from < end; from++) {
      if (random.chance(CUE_DROPOUT)) continue;
      into[kept++] = entries[from]!;
      if (entries[from]! >= 0) into[kept++] = entries[from]! + (register + 1) * rowCount;
    }
    return kept;
  });
  return { register: 0, entries: into, ends: keptEnds };
}

/** The slope of the loss at each score. The loss is minus the log of the share that all right options get. */
function slopes(scores: readonly number[], { verdicts, corpus }: Example): number[] {
  const all = softmax(scores.map((each, option) => (verdicts[option] === null ? Number.NEGATIVE_INFINITY : each)));
  const right = softmax(scores.map((each, option) => (verdicts[option] ? each : Number.NEGATIVE_INFINITY)));
  return all.map((share, option) => corpus.weight * (share - right[option]!));
}

function average(sum: Float32Array, latest: Float32Array, count: number): void {
  for (let i = 0; i < sum.length; i++) sum[i]! += (latest[i]! - sum[i]!) / count;
}

/** Trains a network from scratch, and gives the mean of its weights over the second half of the epochs. */
export function fitNetwork(given: readonly Example[], rowCount: number, epochs: number, random: Random): Network {
  const width = WIDTH;
  const noise = (length: number, size: number): Float32Array =>
    Float32Array.from({ length }, () => (random.next() - 0.5) * size);
  const size = rowCount * width;
  const live = {
    width,
    rows: new Float32Array((REGISTERS + 1) * size),
    output: noise(width, 0.6),
    pairs: new Float32Array(PAIR_SLOTS),
  };
  live.rows.set(noise(size, 0.05));
  const mean = structuredClone(live);
  const [rows, output, pairs] = [
    new Optimiser(live.rows, width),
    new Optimiser(live.output, width),
    new Optimiser(live.pairs, 1),
  ];
  const thinned = { ...live, rows: [live.rows], output: new Float32Array(width) };
  const [hidden, delta, shared, mask] = [
    hiddenUnits(width),
    new Float32Array(width),
    new Float32Array(width),
    new Float32Array(width),
  ];
  const buffer = new Int32Array(1 << 16);

  const spread = ({ entries }: Groups, from: number, to: number, units: Float32Array, direct: number): void => {
    const { gradient } = rows;
    for (let i = from; i < to; i++) {
      const entry = entries[i]!;
      if (entry < 0) {
        pairs.gradient[~entry]! += direct;
        pairs.touch(~entry);
        continue;
      }
      rows.touch(entry);
      for (let unit = 0, at = entry * width; unit < width; unit++) gradient[at + unit]! += units[unit]!;
    }
  };
  const learn = (example: Example): void => {
    for (let unit = 0; unit < width; unit++) {
      mask[unit] = random.chance(UNIT_DROPOUT) ? 0 : 1 / (1 - UNIT_DROPOUT);
      thinned.output[unit] = live.output[unit]! * mask[unit]!;
    }
    const groups = dropCues(example, rowCount, random, buffer);
    shared.fill(0);
    slopes(score(thinned, groups, hidden), example).forEach((slope, option) => {
      // Skipping any more than this biases the network toward overconfidence.
      if (Math.abs(slope) < 1e-6) return;
      for (let unit = 0; unit < width; unit++) {
        const value = Math.max(hidden[(option + 1) * width + unit]!, 0);
        output.gradient[unit]! += slope * value * mask[unit]!;
        delta[unit] = value > 0 ? slope * thinned.output[unit]! : 0;
        shared[unit]! += delta[unit]!;
      }
      spread(groups, groups.ends[option]!, groups.ends[option + 1]!, delta, slope);
    });
    spread(groups, 0, groups.ends[0]!, shared, 0);
  };

  const examples = given.filter(({ verdicts }) => verdicts.includes(true));
  let averaged = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    random.shuffle(examples).forEach((example, place) => {
      learn(example);
      if (place % BATCH !== BATCH - 1) return;
      output.touch(0);
      rows.step(RATE, rowCount);
      output.step(RATE);
      pairs.step(PAIR_RATE);
      if (epoch < epochs / 2 || place % (BATCH * 64) !== BATCH - 1) return;
      averaged++;
      for (const part of ['rows', 'output', 'pairs'] as const) average(mean[part], live[part], averaged);
    });
  }
  const common = mean.rows.subarray(0, size);
  return {
    ...mean,
    rows: Array.from({ length: REGISTERS }, (_, register) =>
      common.map((weight, i) => weight + mean.rows[(register + 1) * size + i]!),
    ),
  };
}
