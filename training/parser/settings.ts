/** How one model is trained. Scores are in units of a weight's first update. */
export interface LearningSettings {
  /** The base-2 logarithm of the weight table's size. */
  readonly bits: number;
  readonly passes: number;
  /** How far the right answer should lead. */
  readonly margin: number;
  /** How many updates a weight takes before its steps shrink much. */
  readonly patience: number;
  /** How many of a weight's first updates are ignored, which keeps rare features out of the model. */
  readonly probation: number;
  /** About what share of the feature templates each example goes without. */
  readonly dropout: number;
  /** What turns scores into the bytes that ship. */
  readonly scale: number;
  /** Weights smaller than this, in those bytes, do not ship. */
  readonly floor: number;
}

/** The sizes and rates of training, chosen on the development sets. */
export const SETTINGS = {
  seed: 1,
  carelessShare: 0.4,
  childesShare: 0.5,
  invented: 24_000,
  tagger: { bits: 22, passes: 4, margin: 20, patience: 10, probation: 0, dropout: 0.1, scale: 6, floor: 8, doubt: 15 },
  transitions: {
    bits: 23,
    passes: 10,
    margin: 15,
    patience: 10,
    probation: 1,
    dropout: 0.12,
    scale: 6,
    floor: 9,
    width: 8,
    reach: 80,
  },
  labeller: { bits: 20, passes: 3, margin: 15, patience: 10, probation: 0, dropout: 0.1, scale: 6, floor: 11 },
  /** The beam that ships, narrower than the one that trains. */
  search: { width: 4, reach: 40 },
};
