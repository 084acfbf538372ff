import { evolve, type Field, replay } from 'anaphor/core';
import { play } from './play.js';
import { markedId, mirroredId, mirroredJson } from './renaming.js';
import { demand, demandSame } from './violation.js';
import type { AnalysedTurn } from './writer.js';

/** An invariant of fields. Give a field together with those that it needs, in order. */
export type FieldInvariant = (fields: readonly Field[], discourse: readonly AnalysedTurn[]) => void;

/** Folding the log, after a trip through JSON, gives the values that the live run had. */
export const fieldsReplay: FieldInvariant = (fields, discourse) => {
  const { events, state } = play(discourse, { fields });
  const replayed = replay(JSON.parse(JSON.stringify(events)), fields).state;
  demandSame(replayed.values, state.values, 'Replay gave other values than the live run.');
};

/** Every value survives JSON, as a snapshot needs. */
export const fieldsArePlainJson: FieldInvariant = (fields, discourse) => {
  const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  for (const { values } of play(discourse, { fields }).states)
    demandSame(plain(values), structuredClone(values), 'A value is not plain JSON.');
};

/** Giving the entities other ids changes nothing but the ids. */
export const fieldsIgnoreIds: FieldInvariant = (fields, discourse) => {
  const expected = mirroredJson(play(discourse, { fields, idOf: markedId }).state.values);
  const renamed = JSON.stringify(play(discourse, { fields, idOf: mirroredId }).state.values);
  demandSame(renamed, expected, 'Renaming the entities changed a value.');
};

/** After a merge, no value holds the id that is gone. */
export const fieldsFollowMerges: FieldInvariant = (fields, discourse) => {
  const { state } = play(discourse, { fields, idOf: markedId });
  const [from, into] = state.entities;
  if (!from || !into) return;
  const { values } = evolve(state, { type: 'merge', from: from.id, into: { id: into.id, profile: into.profile } });
  demand(
    !JSON.stringify(values).includes(from.id),
    `A value still holds ${from.id} after it was merged into ${into.id}.`,
  );
};

const REPEATS = 24;
const ALLOWED_GROWTH = 1.5;

/** A value stops growing: saying the same things four times as often leaves it about the same size. */
export const fieldsAreBounded: FieldInvariant = (fields, discourse) => {
  const sizeAfter = (repeats: number): number => {
    const turns = Array.from({ length: repeats }, () => discourse[0]!);
    // Digits are left out, as a counter may grow.
    return JSON.stringify(play(turns, { fields }).state.values).replace(/[\d.]/g, '').length;
  };
  const [early, late] = [sizeAfter(REPEATS), sizeAfter(4 * REPEATS)];
  demand(
    late <= early * ALLOWED_GROWTH,
    `The values grew from ${early} to ${late} characters on the same turn, repeated.`,
  );
};

/** Checks every invariant of fields. */
export const checkFields: FieldInvariant = (fields, discourse) => {
  for (const invariant of [fieldsArePlainJson, fieldsReplay, fieldsIgnoreIds, fieldsFollowMerges, fieldsAreBounded])
    invariant(fields, discourse);
};
