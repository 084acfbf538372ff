import { writeWeights } from '../pack-weights.js';
import { Random } from '../random.js';
import { fitParser } from './fit.js';
import { gatherMaterial } from './material.js';
import { SETTINGS } from './settings.js';

const folder = process.argv[2];
if (!folder) {
  console.error('Usage: npm run train:parser -- DATA_FOLDER');
  process.exit(2);
}

function report(stage: string): void {
  console.error(`${(process.cpuUsage().user / 1e6).toFixed(0).padStart(4)} s  ${stage}`);
}

const random = new Random(SETTINGS.seed);
const weights = fitParser(gatherMaterial(folder, random), random, report);
writeWeights('parser', weights);
report(`wrote ${weights.identity}`);
