import { CELL, PADDING, STRIDE, type Words } from './words.js';

const ARITY = 4;
const GOLDEN = 0x9e3779b1 | 0;

/**
 * Feature templates compiled to integer tables. A template joins up to four atoms with `+`. An atom is an attribute
 * of the word at a named position, such as `head.tag`, or a named value, such as `distance`.
 */
export class Features {
  /** The caller writes the positions here, in the order of their names. */
  readonly positions: Int32Array;
  /** The caller writes the values at the start of this, in the order of their names. */
  readonly values: Int32Array;
  /** One hash for each template, written by {@link extract}. */
  readonly hashes: Int32Array;
  readonly #firstAtom: number;
  readonly #atomPositions: Uint8Array;
  readonly #atomCells: Uint8Array;
  readonly #templates: Uint8Array;

  constructor(positions: string, values: string, templates: string) {
    const positionNames = positions.split(' ');
    const rows = templates.split(/\s+/).flatMap((template) => (template ? [template.split('+')] : []));
    const valueNames = [...values.split(' '), 'bias'];
    const atoms = [...new Set([...valueNames, ...rows.flat()])];
    const sources = atoms.slice(valueNames.length).map((atom) => {
      const [position, attribute] = atom.split('.') as [string, keyof typeof CELL];
      if (!positionNames.includes(position) || !(attribute in CELL)) throw new Error(`Unknown feature atom "${atom}".`);
      return [positionNames.indexOf(position), CELL[attribute]] as const;
    });
    this.positions = new Int32Array(positionNames.length);
    this.values = new Int32Array(atoms.length);
    this.hashes = new Int32Array(rows.length);
    this.#firstAtom = valueNames.length;
    this.#atomPositions = Uint8Array.from(sources, (source) => source[0]);
    this.#atomCells = Uint8Array.from(sources, (source) => source[1]);
    this.#templates = Uint8Array.from({ length: rows.length * ARITY }, (_, i) =>
      atoms.indexOf(rows[Math.floor(i / ARITY)]![i % ARITY] ?? 'bias'),
    );
  }

  /** Hashes every template at the current positions and values. The high bits of a hash are the good ones. */
  extract(words: Words): Int32Array {
    const { positions, values, hashes } = this;
    const cells = words.cells;
    const atomPositions = this.#atomPositions;
    const atomCells = this.#atomCells;
    const templates = this.#templates;
    const first = this.#firstAtom;
    for (let i = 0; i < atomCells.length; i++) {
      values[first + i] = cells[(positions[atomPositions[i]!]! + PADDING) * STRIDE + atomCells[i]!]!;
    }
    for (let i = 0, at = 0; i < hashes.length; i++, at += ARITY) {
      const sum =
        (Math.imul(values[templates[at]!]!, 0x2c1b3c6d) +
          Math.imul(values[templates[at + 1]!]!, 0x297a2d39) +
          Math.imul(values[templates[at + 2]!]!, 0x1b873593) +
          Math.imul(values[templates[at + 3]!]!, 0x7feb352d) +
          Math.imul(i, 0x68e31da5)) |
        0;
      hashes[i] = Math.imul(sum ^ (sum >>> 15), GOLDEN);
    }
    return hashes;
  }
}
