declare module '#models/*' {
  const weights: import('./weights.js').PackedWeights;
  export default weights;
}
