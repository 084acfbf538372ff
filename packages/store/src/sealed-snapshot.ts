import { createHash } from 'node:crypto';
import { type Field, fromSnapshot, type State, toSnapshot } from 'anaphor/core';
import type { Position } from './event-store.js';

const SEAL_LENGTH = 64;

/** The state that a log gave at a position. */
export interface Checkpoint extends Position {
  readonly state: State;
}

/** The fields' code is part of the seal, so a snapshot outlives neither damage nor a change to a field. */
function sealOf(body: string, fields: readonly Field[]): string {
  const hash = createHash('sha256');
  for (const { init, apply, parameters } of fields) hash.update(`${init}${apply}${JSON.stringify(parameters)}`);
  return hash.update(body).digest('hex');
}

export function seal({ origin, version, state }: Checkpoint): string {
  const body = JSON.stringify({ origin, version, state: toSnapshot(state) });
  return sealOf(body, state.fields) + body;
}

/** Undefined for a snapshot that cannot be trusted. The log is then replayed. */
export function unseal(sealed: string, fields: readonly Field[]): Checkpoint | undefined {
  const body = sealed.slice(SEAL_LENGTH);
  if (!sealed.startsWith(sealOf(body, fields))) return undefined;
  const { origin, version, state: snapshot } = JSON.parse(body);
  const state = fromSnapshot(snapshot, fields);
  return state && { origin, version, state };
}
