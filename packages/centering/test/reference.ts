import { centering, TRANSITIONS } from 'anaphor/centering';
import { candidateFilter } from 'anaphor/core';
import { play } from 'anaphor/testing';
import { expect } from 'vitest';

const RANKS = { subject: 0, existential: 1, object: 2, indirect: 3, oblique: 3 };
const rank = ({ role, adverbial }) => (adverbial ? 5 : (RANKS[role] ?? 4));

/** The definitions, word for word. */
function centersOf(mentions, previous) {
  const known = mentions.filter(({ entity }) => entity !== null);
  const cf = [...new Set(known.toSorted((a, b) => rank(a) - rank(b)).map(({ entity }) => entity))];
  const cb = previous.cf.find((id) => cf.includes(id)) ?? null;
  const cp = cf[0] ?? null;
  const kept = previous.cb === null || previous.cb === cb;
  const transition =
    cb === null
      ? 'no-cb'
      : [
          ['rough-shift', 'smooth-shift'],
          ['retain', 'continue'],
        ][+kept][+(cb === cp)];
  const pronouns = known.filter(({ form }) => form === 'pronoun' || form === 'reflexive').map(({ entity }) => entity);
  return {
    cf,
    cb,
    cp,
    transition,
    violatesRule1: previous.cf.some((id) => pronouns.includes(id)) && !pronouns.includes(cb),
  };
}

export function matchesDefinitions(field, discourse) {
  let previous = { cf: [], cb: null };
  for (const state of play(discourse, { fields: [field] }).states) {
    previous = centersOf(state.recentSentences[0].mentions, previous);
    expect(state.field(field)).toMatchObject(previous);
  }
}

/** Every joint assignment of the anaphors from an index on, in tie-break order. */
function* assignments(scope, index) {
  const { mentions, state } = scope;
  if (index === mentions.length) return yield mentions;
  const { form } = mentions[index];
  if (form !== 'pronoun' && form !== 'reflexive') return yield* assignments(scope, index + 1);
  const { cf, earlier } = state.field(centering);
  const exclusion = candidateFilter(scope, index);
  const passes = (id) => id !== null && !exclusion(id);
  const near = [...cf, ...centersOf(mentions.slice(0, index), { cf }).cf].filter(passes);
  const options = near.length > 0 ? near : (earlier.find((list) => list.some(passes))?.filter(passes) ?? []);
  for (const entity of [...new Set(options), null]) {
    const next = {
      state,
      sentence: scope.sentence,
      profile: scope.profile,
      mentions: mentions.with(index, { ...mentions[index], entity }),
    };
    yield* assignments(next, index + 1);
  }
}

function bruteForce(scope, index) {
  const previous = scope.state.field(centering);
  const start = {
    state: scope.state,
    sentence: scope.sentence,
    mentions: [...scope.mentions],
    profile: (id) => scope.profile(id),
  };
  const ranked = [...assignments(start, index)].map((mentions) => {
    const { transition, violatesRule1 } = centersOf(mentions, previous);
    const unresolved = mentions.filter(({ entity }) => entity === null).length;
    const entity = mentions[index].entity;
    return { entity, key: [+(entity === null), unresolved, +violatesRule1, TRANSITIONS.indexOf(transition)].join() };
  });
  return ranked.reduce((best, each) => (each.key < best.key ? each : best)).entity;
}

export function matchesBruteForce(resolver, discourse, assignments = 1e6) {
  const observe = ({ entity }, scope, index) => expect(entity).toBe(bruteForce(scope, index));
  play(discourse, { resolver, observe, parameters: { centering: { assignments } } });
}
