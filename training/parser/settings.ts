/**
 * The sizes and rates of training. `bits` is the base-2 logarithm of a weight table's size. Margins, `reach` and
 * `doubt` are in perceptron updates, and `scale` turns those into the bytes that ship.
 */
export const SETTINGS = {
  seed: 1,
  carelessShare: 0.4,
  tagger: { bits: 20, passes: 3, margin: 20, scale: 3, doubt: 20 },
  transitions: { bits: 21, passes: 5, margin: 5, scale: 2, width: 4, reach: 150 },
  labeller: { bits: 18, passes: 3, margin: 15, scale: 3 },
};
