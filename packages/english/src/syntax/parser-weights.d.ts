declare module '#models/parser' {
  const weights: import('../weights.js').PackedWeights;
  export default weights;
}
