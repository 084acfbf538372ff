import { pragmaticListener, pronounModels } from 'anaphor/rsa';
import { medianOf, row, timeCall } from './measure.js';

const CALLS = 200;

function listenOften(): void {
  for (let i = 0; i < CALLS; i++) pragmaticListener(pronounModels.discountedOutsider, 'him');
}

row("model 5's L1", `${(medianOf(21, () => timeCall(listenOften)) / CALLS).toFixed(3)} ms`);
