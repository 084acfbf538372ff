import { mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { AnaphorError, type Field, fromSnapshot, type State, toSnapshot } from 'anaphor/core';
import { reasonOf } from './source.js';

/** A state grows for about this many sentences, and then stays the same size. */
const FULL_GROWN = 20;
/** Room for about a hundred full-grown conversations at first, and two thousand if so many keep coming back. */
const FIRST_ROOM = 2000;
const MOST_ROOM = 40_000;
const LENGTH_BYTES = 4;

function weightOf(state: State): number {
  let characters = 0;
  for (let i = 0; i < state.recentTurns.length; i++) characters += state.recentTurns[i]!.text.length;
  return 1 + Math.min(state.sentenceCount, FULL_GROWN) + Math.min(characters >> 7, FIRST_ROOM >> 2);
}

/** A file that has no name, so it is private and goes with the process however that ends. */
function openScratchFile(): number {
  const folder = mkdtempSync(join(tmpdir(), 'anaphor-'));
  const descriptor = openSync(join(folder, 'states'), 'w+');
  rmSync(folder, { recursive: true });
  return descriptor;
}

/**
 * Each conversation's latest state, in bounded memory. Input never says that a conversation is over, so the
 * longest idle go to a scratch file, and come back if they speak again.
 */
export class States {
  readonly #fields: readonly Field[];
  #room: number;
  /** Those used since the last sweep, and those used only before it. */
  #young = new Map<string, State>();
  #old = new Map<string, State>();
  #weight = 0;
  readonly #offsets = new Map<string, number>();
  #file: number | undefined;
  #fileLength = 0;

  constructor(fields: readonly Field[], room = FIRST_ROOM) {
    this.#fields = fields;
    this.#room = room;
  }

  get(conversation: string): State | undefined {
    return this.#young.get(conversation) ?? this.#old.get(conversation) ?? this.#load(conversation);
  }

  set(conversation: string, state: State): void {
    const before = this.#young.get(conversation);
    this.#weight += weightOf(state) - (before ? weightOf(before) : 0);
    this.#young.set(conversation, state);
    this.#old.delete(conversation);
    if (this.#weight <= this.#room) return;
    for (const [idle, its] of this.#old) this.#save(idle, its);
    this.#old = this.#young;
    this.#young = new Map();
    this.#weight = 0;
  }

  delete(conversation: string): void {
    const held = this.#young.get(conversation);
    if (held) this.#weight -= weightOf(held);
    for (const place of [this.#young, this.#old, this.#offsets]) place.delete(conversation);
  }

  #save(conversation: string, state: State): void {
    const packed = deflateRawSync(JSON.stringify(toSnapshot(state)), { level: 1 });
    const record = Buffer.concat([Buffer.alloc(LENGTH_BYTES), packed]);
    record.writeUInt32LE(packed.length);
    try {
      this.#file ??= openScratchFile();
      for (let done = 0; done < record.length; ) done += writeSync(this.#file, record, done);
    } catch (error) {
      const message = `Cannot keep idle conversations in ${tmpdir()}: ${reasonOf(error)}. Set TMPDIR to another folder.`;
      throw new AnaphorError('store-unavailable', message);
    }
    this.#offsets.set(conversation, this.#fileLength);
    this.#fileLength += record.length;
  }

  #load(conversation: string): State | undefined {
    const offset = this.#offsets.get(conversation);
    if (offset === undefined) return undefined;
    this.#room = Math.min(this.#room + FULL_GROWN, MOST_ROOM);
    const packed = this.#read(offset + LENGTH_BYTES, this.#read(offset, LENGTH_BYTES).readUInt32LE());
    return fromSnapshot(JSON.parse(inflateRawSync(packed).toString()), this.#fields);
  }

  #read(offset: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.#file!, bytes, 0, length, offset);
    return bytes;
  }
}
