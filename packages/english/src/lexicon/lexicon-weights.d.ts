declare module '#models/lexicon' {
  const weights: import('../weights.js').PackedWeights;
  export default weights;
}
