import type { TurnResult } from 'anaphor';
import { LRUCache } from 'lru-cache';

/** What a history is compared by. */
export interface SpokenTurn {
  readonly speaker: string;
  readonly text: string;
}

/** A place in the tree of histories. Its edges are speakers and texts by turns, so a path is exactly one history. */
interface Place {
  readonly parent: Place | undefined;
  readonly edge: string;
  children: Map<string, Place> | undefined;
  /** The result of the history that ends here, if it is cached. */
  result: TurnResult | undefined;
}

/** The longest cached beginning of a history. */
export interface Match {
  readonly length: number;
  readonly place: Place;
  /** The cached beginning before that one. */
  readonly older: Place | undefined;
}

// Estimates, from heap measurements. A state holds recent sentences and an archive, which both grow with the text.
const BYTES_A_RESULT = 16_000;
const BYTES_A_TURN = 700;
const BYTES_A_CHARACTER = 6;

function child(parent: Place, edge: string): Place {
  parent.children ??= new Map();
  let place = parent.children.get(edge);
  if (!place) {
    place = { parent, edge, children: undefined, result: undefined };
    parent.children.set(edge, place);
  }
  return place;
}

function forget(leaf: Place): void {
  leaf.result = undefined;
  for (let place = leaf; place.parent && !place.result && !place.children?.size; place = place.parent) {
    place.parent.children?.delete(place.edge);
  }
}

/** The results of recent histories. It compares whole texts and no hashes, so two histories can never be confused. */
export class HistoryCache {
  readonly #root: Place = { parent: undefined, edge: '', children: undefined, result: undefined };
  readonly #maxBytes: number;
  readonly #recent: LRUCache<Place, Place>;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
    this.#recent = new LRUCache({ maxSize: Math.max(1, maxBytes), dispose: forget });
  }

  find(turns: readonly SpokenTurn[]): Match {
    let [length, place, older]: [number, Place, Place | undefined] = [0, this.#root, undefined];
    let at: Place | undefined = place;
    for (let i = 0; i < turns.length; i++) {
      at = at.children?.get(turns[i]!.speaker)?.children?.get(turns[i]!.text);
      if (!at) break;
      if (!at.result) continue;
      older = place;
      place = at;
      length = i + 1;
    }
    this.#recent.get(place);
    return { length, place, older };
  }

  /** Keeps the result of a history that goes on from a match. */
  keep(turns: readonly SpokenTurn[], match: Match, result: TurnResult): void {
    let size = BYTES_A_RESULT;
    for (let i = 0; i < turns.length; i++) size += BYTES_A_TURN + BYTES_A_CHARACTER * turns[i]!.text.length;
    if (size > this.#maxBytes) return;
    let { place } = match;
    for (let i = match.length; i < turns.length; i++) place = child(child(place, turns[i]!.speaker), turns[i]!.text);
    place.result = result;
    // Two results a conversation serve both extending it and editing its last message. More would crowd out others.
    if (match.older) this.#recent.delete(match.older);
    this.#recent.set(place, place, { size });
  }
}
