import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type ConlluSentence, readConllu } from 'anaphor/english';

/** The text of a gzipped file in the data folder. */
export function readGzipped(folder: string, path: string): string {
  return gunzipSync(readFileSync(join(folder, path))).toString();
}

/** Reads a treebank, such as `ewt`, from the data folder. */
export function readTreebank(folder: string, split: 'train' | 'dev', name: string): ConlluSentence[] {
  return readConllu(readGzipped(folder, `treebanks/${split}/${name}.conllu.gz`));
}
