import { CELL, hashWord, PADDING, STRIDE, type Words } from './words.js';

const GOLDEN = 0x9e3779b1 | 0;

// Fixed arrays that all feature sets share: the compiler then knows their addresses and drops most bounds checks.
const atoms = new Int32Array(256);
const program = new Int32Array(1024);
let programEnd = 0;
const stride = STRIDE;

/** Adds numbers to the program, and gives where they end. */
function append(numbers: readonly number[]): number {
  program.set(numbers, programEnd);
  programEnd += numbers.length;
  return programEnd;
}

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
  /** Where the program has the attributes to read: a position's index in the low byte, then an offset in cells. */
  readonly #sourcesStart = programEnd;
  /** Where it has the templates: four atoms' indexes, a byte each. Atom 0 is always 0 and fills the unused bytes. */
  readonly #templatesStart: number;
  readonly #salt: number;
  readonly #hashes: Int32Array;

  constructor(positions: string, values: string, templates: string) {
    const positionNames = positions.split(' ');
    const valueNames = values.split(' ');
    const rows = templates.split(/\s+/).map((template) => template.split('+'));
    const names = [...new Set(['', ...valueNames, ...rows.flat()])];
    this.positions = new Int32Array(positionNames.length);
    this.values = new Int32Array(valueNames.length);
    this.#templatesStart = append(
      names.slice(1 + valueNames.length).map((name) => {
        const [position, attribute] = name.split('.') as [string, keyof typeof CELL];
        if (!positionNames.includes(position) || !(attribute in CELL))
          throw new Error(`Unknown feature atom "${name}".`);
        return ((PADDING * stride + CELL[attribute]) << 8) | positionNames.indexOf(position);
      }),
    );
    append(rows.map((row) => row.reduce((bytes, name) => (bytes << 8) | names.indexOf(name), 0)));
    this.#salt = hashWord(positions);
    this.#hashes = new Int32Array(rows.length);
  }

  /** Hashes every template, into an array that the next call overwrites. The high bits are the good ones. */
  extract(words: Words): Int32Array {
    const { positions, values } = this;
    const cells = words.cells;
    const hashes = this.#hashes;
    const templatesStart = this.#templatesStart;
    let salt = this.#salt | 0;
    let atom = 0;
    for (let i = 0; i < values.length; i++) {
      salt = (salt + GOLDEN) | 0;
      atom = (atom + 1) & 255;
      atoms[atom] = scramble(values[i]!, salt);
    }
    for (let i = this.#sourcesStart; i < templatesStart; i++) {
      const source = program[i & 1023]!;
      salt = (salt + GOLDEN) | 0;
      atom = (atom + 1) & 255;
      atoms[atom] = scramble(cells[(Math.imul(positions[source & 255]!, stride) + (source >> 8)) | 0]!, salt);
    }
    for (let i = 0; i < hashes.length; i++) {
      const bytes = program[(templatesStart + i) & 1023]!;
      const joined =
        atoms[bytes & 255]! ^ atoms[(bytes >> 8) & 255]! ^ atoms[(bytes >> 16) & 255]! ^ atoms[bytes >>> 24]!;
      hashes[i] = Math.imul(joined, GOLDEN);
    }
    return hashes;
  }
}
