import { parentPort, workerData } from 'node:worker_threads';
import { startJob } from './job.js';

const serve = await startJob(workerData);
parentPort!.on('message', (items: unknown[]) => parentPort!.postMessage(serve(items)));
