import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { type Field, fromSnapshot, type State, toSnapshot } from 'anaphor/core';
import { ScratchFile } from './scratch-file.js';

/** A state grows for about this many sentences, and then stays the same size. */
const FULL_GROWN = 20;
/** Room for a few full-grown conversations at first, and for two thousand if so many keep coming back. */
const FIRST_ROOM = 100;
const MOST_ROOM = 40_000;
/** Up to this many characters, a conversation can be put away as its turns. */
const LONGEST_SCRIPT = 20_000;
const TURN_OVERHEAD = 50;

/** A turn from which a state can be decided again. */
export interface ScriptTurn {
  readonly speaker: string;
  readonly text: string;
}

interface Held {
  state: State;
  weight: number;
  /** All its turns, while it is short and has never been put away. */
  script: ScriptTurn[] | undefined;
  characters: number;
}

function weightOf({ recentTurns, sentenceCount }: State): number {
  let characters = 0;
  for (let i = 0; i < recentTurns.length; i++) characters += recentTurns[i]!.text.length;
  return 1 + Math.min(sentenceCount, FULL_GROWN) + Math.min(characters >> 7, MOST_ROOM >> 6);
}

/**
 * Each conversation's latest state, in bounded memory. Input never says that a conversation is over, so the
 * longest idle go to a scratch file. Most never come back, so a short one goes as its turns, which costs next to
 * nothing. If it does come back it is decided again, that once, and from then on goes as a snapshot.
 */
export class States {
  readonly #fields: readonly Field[];
  readonly #decideAgain: ((script: readonly ScriptTurn[]) => State) | undefined;
  /** Those used since the last sweep, and those used only before it. */
  #young = new Map<string, Held>();
  #old = new Map<string, Held>();
  #weight = 0;
  #room = FIRST_ROOM;
  readonly #file = new ScratchFile();
  readonly #scripts = new Map<string, number>();
  readonly #snapshots = new Map<string, number>();

  constructor(fields: readonly Field[], decideAgain?: (script: readonly ScriptTurn[]) => State) {
    this.#fields = fields;
    this.#decideAgain = decideAgain;
  }

  get(conversation: string): State | undefined {
    return (this.#young.get(conversation) ?? this.#old.get(conversation))?.state ?? this.#load(conversation);
  }

  /** `turn` is what led to the state, if `decideAgain` could do the same with it. */
  set(conversation: string, state: State, turn?: ScriptTurn): void {
    const held = this.#young.get(conversation) ?? this.#promote(conversation, state);
    const weight = weightOf(state);
    this.#weight += weight - held.weight;
    held.state = state;
    held.weight = weight;
    held.characters += turn ? TURN_OVERHEAD + turn.text.length : Infinity;
    if (turn && held.characters <= LONGEST_SCRIPT) held.script?.push(turn);
    else held.script = undefined;

    if (this.#weight <= this.#room) return;
    for (const [idle, its] of this.#old) this.#save(idle, its);
    this.#old = this.#young;
    this.#young = new Map();
    this.#weight = 0;
  }

  delete(conversation: string): void {
    this.#weight -= this.#young.get(conversation)?.weight ?? 0;
    for (const place of [this.#young, this.#old, this.#snapshots, this.#scripts]) place.delete(conversation);
  }

  #promote(conversation: string, state: State): Held {
    const script = state.turnCount === 1 ? [] : undefined;
    const held = this.#old.get(conversation) ?? { state, weight: 0, script, characters: 0 };
    held.weight = 0;
    this.#old.delete(conversation);
    this.#young.set(conversation, held);
    return held;
  }

  #save(conversation: string, { state, script }: Held): void {
    if (script) this.#scripts.set(conversation, this.#file.add(Buffer.from(JSON.stringify(script))));
    else {
      const packed = deflateRawSync(JSON.stringify(toSnapshot(state)), { level: 1 });
      this.#snapshots.set(conversation, this.#file.add(packed));
    }
  }

  #load(conversation: string): State | undefined {
    const snapshot = this.#snapshots.get(conversation);
    const offset = snapshot ?? this.#scripts.get(conversation);
    if (offset === undefined) return undefined;
    const bytes = this.#file.get(offset);
    const state =
      snapshot === undefined
        ? this.#decideAgain!(JSON.parse(bytes.toString()))
        : fromSnapshot(JSON.parse(inflateRawSync(bytes).toString()), this.#fields)!;
    this.#room = Math.min(this.#room + FULL_GROWN + weightOf(state), MOST_ROOM);
    return state;
  }
}
