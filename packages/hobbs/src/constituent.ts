/** A node of a constituent tree. */
export class Constituent {
  /** Its category without function tags: `NP` for `NP-SBJ`. */
  readonly label: string;
  readonly parent: Constituent | undefined;
  readonly children: Constituent[] = [];
  /** Its place among its parent's children. */
  readonly place: number;
  /** How far it is below the top. */
  readonly depth: number;
  /** The word, if this is a leaf. */
  word: string | undefined = undefined;
  /** The index of the mention that this noun phrase is, or -1. */
  mention = -1;

  /** Makes a node, as the last child of its parent. */
  constructor(label: string, parent?: Constituent) {
    this.label = label;
    this.parent = parent;
    this.place = parent ? parent.children.push(this) - 1 : 0;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** Whether the search takes it for an S. The top always counts as one, so that a fragment is searched too. */
  get isClause(): boolean {
    const { label } = this;
    return label === 'S' || label === 'SQ' || label === 'SINV' || label === 'SBARQ' || this.parent === undefined;
  }

  /** Whether it is an NP. A mention that a flat tree gives no NP of its own counts as one. */
  get isNounPhrase(): boolean {
    return this.label === 'NP' || this.mention >= 0;
  }

  /** Whether it is the nominal (N-bar) that holds a noun and its complements. */
  get isNominal(): boolean {
    return this.label === 'NML' || this.label === 'NX' || this.label === 'NOM' || this.label === "N'";
  }

  /** The leaves under it, from left to right. */
  leaves(): Constituent[] {
    const leaves: Constituent[] = [];
    const waiting: Constituent[] = [this];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (node.word !== undefined) leaves.push(node);
      for (let i = node.children.length - 1; i >= 0; i--) waiting.push(node.children[i]!);
    }
    return leaves;
  }

  /** Its words, with spaces between. */
  get text(): string {
    return this.leaves()
      .map(({ word }) => word)
      .join(' ');
  }
}

/** A sentence's tree, with the NP of each of its mentions, index for index. */
export interface MentionTree {
  readonly top: Constituent;
  readonly phrases: readonly Constituent[];
}
