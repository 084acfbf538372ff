import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../dist/cli/src/bin.js', import.meta.url));

const folder = mkdtempSync(join(tmpdir(), 'anaphor-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** A path in a folder that goes when the benchmark ends. Content, if given, is written there. */
export function scratch(name: string, content?: string): string {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The seconds that a whole Node process takes. On Linux it is held to one core, unless it asks for workers. */
export function timeProcess(...parameters: string[]): number {
  const pin = process.platform === 'linux' && !parameters.includes('--workers') ? ['taskset', '-c', '0'] : [];
  const [command, ...rest] = [...pin, process.execPath, ...parameters];
  const started = performance.now();
  const { status, stderr } = spawnSync(command!, rest, { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' });
  if (status !== 0) throw new Error(`${parameters.join(' ')} failed: ${stderr}`);
  return (performance.now() - started) / 1000;
}

/** The milliseconds that a call takes. */
export function timeCall(call: () => unknown): number {
  const started = performance.now();
  call();
  return performance.now() - started;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!;
}

export function medianOf(runs: number, measure: () => number): number {
  return quantile(Array.from({ length: runs }, measure), 0.5);
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString('en');
}

export function row(what: string, result: string): void {
  console.log(`${what.padEnd(48)}${result}`);
}
