import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import type { ResolverName } from 'anaphor';
import { AnaphorError } from 'anaphor/core';
import { evaluate, formatResults, type GoldDocument, type Mode, readCorefUd } from 'anaphor/evaluation';
import { Progress } from '../progress.js';
import { located, reasonOf } from '../source.js';
import { jsonLine, print } from '../terminal.js';

const LEGEND = `
Each figure is the percentage of third-person pronouns that reach a true antecedent which is
not itself a pronoun. "link" also counts those linked to an earlier pronoun of the right chain.
`;

interface EvalOptions {
  readonly resolver?: string;
  readonly mode?: Mode;
  readonly trees?: string;
  readonly json?: boolean;
}

async function readText(file: string): Promise<string> {
  try {
    const bytes = await (file === '-' ? buffer(process.stdin) : readFile(file));
    return new TextDecoder('utf-8', { fatal: true }).decode(file.endsWith('.gz') ? gunzipSync(bytes) : bytes);
  } catch (error) {
    // zlib's error numbers are not the system's.
    const reason = (error as NodeJS.ErrnoException).syscall ? reasonOf(error) : (error as Error).message;
    throw located(new AnaphorError('invalid-input', `Cannot read it: ${reason}.`), file);
  }
}

async function readDocuments(file: string, trees: string | undefined): Promise<GoldDocument[]> {
  const source = await readText(file);
  try {
    return readCorefUd(source, trees);
  } catch (error) {
    throw located(error, file);
  }
}

/** `anaphor eval`: compares the resolvers on CorefUD files. */
export async function run(files: readonly string[], { resolver, mode, trees, json }: EvalOptions): Promise<void> {
  if (trees !== undefined && files.length > 1)
    throw new AnaphorError('invalid-option', '--trees goes with one CorefUD file, whose sentences it follows.');
  const bracketed = trees === undefined ? undefined : await readText(trees);
  const documents: GoldDocument[][] = [];
  for (const file of files) documents.push(await readDocuments(file, bracketed));

  const progress = new Progress('turns', true);
  const results = evaluate(documents.flat(), {
    resolvers: resolver?.split(',').map((name) => name.trim() as ResolverName),
    modes: mode && [mode],
    onProgress: (share) => progress.add(1, share),
  });
  progress.end();
  await print(json ? results.map(jsonLine).join('') : formatResults(results) + LEGEND);
}
