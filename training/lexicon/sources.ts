import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

function rows(file: string): string[][] {
  return gunzipSync(readFileSync(file))
    .toString()
    .split('\n')
    .map((line) => line.split('\t'));
}

/** The rows of a table in `lexicon/`, without its header. */
export function readTable(data: string, name: string): string[][] {
  return rows(join(data, 'lexicon', `${name}.tsv.gz`)).slice(1, -1);
}

/** Counts by word and then by kind. */
export class Tally {
  readonly words = new Map<string, Map<string, number>>();

  add(word: string, kind: string, count = 1): void {
    const kinds = this.words.get(word) ?? new Map<string, number>();
    this.words.set(word, kinds.set(kind, (kinds.get(kind) ?? 0) + count));
  }

  count(word: string, kind: string): number {
    return this.words.get(word)?.get(kind) ?? 0;
  }

  total(word: string): number {
    return [...(this.words.get(word)?.values() ?? [])].reduce((sum, count) => sum + count, 0);
  }
}

/** How the training treebanks use each word, and the entity types of the mentions that it heads alone or ends. */
export function readTreebanks(data: string): { uses: Tally; nounTypes: Tally; nameTypes: Tally } {
  const [uses, nounTypes, nameTypes] = [new Tally(), new Tally(), new Tally()];
  const folder = join(data, 'treebanks', 'train');
  for (const file of readdirSync(folder).sort()) {
    let open: { type: string; first: number }[] = [];
    let words: string[][] = [];
    for (const row of rows(join(folder, file))) {
      const [id = '', form = '', , upos, , , , , , misc = ''] = row;
      if (!/^\d+$/.test(id)) continue;
      if (id === '1') [open, words] = [[], []];
      words.push(row);
      const lower = form.toLowerCase();
      if (upos === 'PROPN') uses.add(lower, 'name');
      else if (upos !== 'X' && (form === lower || upos !== 'NOUN')) uses.add(lower, 'word');
      if (upos === 'VERB') uses.add(lower, 'verb');
      if (upos === 'VERB' && row[2] !== lower) uses.add(row[2]!, 'inflected');
      if (upos === 'ADJ') uses.add(lower, 'adjective');
      for (const [, type, closes] of /Entity=([^|]*)/.exec(misc)?.[1]?.matchAll(/\(\w+-(\w+)[^()]*(\))?|\w+\)/g) ??
        []) {
        if (type) open.push({ type, first: words.length });
        const mention = !type || closes ? open.pop() : undefined;
        if (!mention) continue;
        const inside = words.slice(mention.first - 1);
        const head = inside.find((word) => Number(word[6]) < mention.first || Number(word[6]) > words.length);
        if (head?.[3] === 'NOUN') nounTypes.add(head[2]!.toLowerCase(), mention.type);
        const name = inside.filter((word) => word[3] !== 'DET' && word[1] !== "'s");
        if (head?.[3] !== 'PROPN' || name.length > 3) continue;
        nameTypes.add(name.map((word) => word[1]!.toLowerCase()).join(' '), mention.type);
      }
    }
  }
  return { uses, nounTypes, nameTypes };
}
