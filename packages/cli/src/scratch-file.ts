import { mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AnaphorError } from 'anaphor/core';
import { reasonOf } from './source.js';

const LENGTH_BYTES = 4;

/** Records in a file that has no name, so it is private and goes with the process however that ends. */
export class ScratchFile {
  #descriptor: number | undefined;
  #length = 0;

  /** Adds a record, and says where it is. */
  add(bytes: Buffer): number {
    const record = Buffer.concat([Buffer.allocUnsafe(LENGTH_BYTES), bytes]);
    record.writeUInt32LE(bytes.length);
    try {
      this.#descriptor ??= this.#open();
      for (let done = 0; done < record.length; ) done += writeSync(this.#descriptor, record, done);
    } catch (error) {
      const message = `Cannot keep idle conversations in ${tmpdir()}: ${reasonOf(error)}. Set TMPDIR to another folder.`;
      throw new AnaphorError('store-unavailable', message);
    }
    this.#length += record.length;
    return this.#length - record.length;
  }

  get(offset: number): Buffer {
    return this.#read(offset + LENGTH_BYTES, this.#read(offset, LENGTH_BYTES).readUInt32LE());
  }

  #open(): number {
    const folder = mkdtempSync(join(tmpdir(), 'anaphor-'));
    const descriptor = openSync(join(folder, 'states'), 'w+');
    rmSync(folder, { recursive: true });
    return descriptor;
  }

  #read(offset: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.#descriptor!, bytes, 0, length, offset);
    return bytes;
  }
}
