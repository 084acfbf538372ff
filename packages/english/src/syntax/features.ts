import { CELL, hashWord, PADDING, STRIDE, type Words } from './words.js';

const GOLDEN = 0x9e3779b1 | 0;

function scramble(value: number, salt: number): number {
  const mixed = Math.imul(value ^ salt, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
}

/**
 * Feature templates compiled to integer tables. A template joins up to four atoms with `+`. An atom is an attribute
 * of the word at a named position, such as `head.tag`, or a named value, such as `distance`.
 */
export class Features {
  /** The caller writes the positions here, in the order of their names. */
  readonly positions: Int32Array;
  /** The caller writes the values here, in the order of their names. */
  readonly values: Int32Array;
  /** For each atom that is an attribute, its position's index and its cell, a byte each. */
  readonly #sources: Int32Array;
  /** For each template, its atoms' indexes, a byte each. Atom 0 is always 0 and fills the unused bytes. */
  readonly #templates: Int32Array;
  readonly #salt: number;
  readonly #atoms: Int32Array;
  readonly #hashes: Int32Array;

  constructor(positions: string, values: string, templates: string) {
    const positionNames = positions.split(' ');
    const valueNames = values.split(' ');
    const rows = templates.split(/\s+/).map((template) => template.split('+'));
    const atoms = [...new Set(['', ...valueNames, ...rows.flat()])];
    this.positions = new Int32Array(positionNames.length);
    this.values = new Int32Array(valueNames.length);
    this.#sources = Int32Array.from(atoms.slice(1 + valueNames.length), (atom) => {
      const [position, attribute] = atom.split('.') as [string, keyof typeof CELL];
      if (!positionNames.includes(position) || !(attribute in CELL)) throw new Error(`Unknown feature atom "${atom}".`);
      return (positionNames.indexOf(position) << 8) | CELL[attribute];
    });
    this.#templates = Int32Array.from(rows, (row) =>
      row.reduce((bytes, atom) => (bytes << 8) | atoms.indexOf(atom), 0),
    );
    this.#salt = hashWord(positions);
    this.#atoms = new Int32Array(atoms.length);
    this.#hashes = new Int32Array(rows.length);
  }

  /** Hashes every template, into an array that the next call overwrites. The high bits are the good ones. */
  extract(words: Words): Int32Array {
    const { positions, values } = this;
    const cells = words.cells;
    const sources = this.#sources;
    const templates = this.#templates;
    const atoms = this.#atoms;
    const hashes = this.#hashes;
    let salt = this.#salt;
    let atom = 1;
    for (let i = 0; i < values.length; i++) {
      salt = (salt + GOLDEN) | 0;
      atoms[atom++] = scramble(values[i]!, salt);
    }
    for (let i = 0; i < sources.length; i++) {
      const source = sources[i]!;
      salt = (salt + GOLDEN) | 0;
      atoms[atom++] = scramble(cells[(positions[source >> 8]! + PADDING) * STRIDE + (source & 255)]!, salt);
    }
    for (let i = 0; i < templates.length; i++) {
      const bytes = templates[i]!;
      const joined =
        atoms[bytes & 255]! ^ atoms[(bytes >> 8) & 255]! ^ atoms[(bytes >> 16) & 255]! ^ atoms[bytes >>> 24]!;
      hashes[i] = Math.imul(joined, GOLDEN);
    }
    return hashes;
  }
}
