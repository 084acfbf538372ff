import type { Random } from '../../random.js';
import type { Document } from '../document.js';
import { Cast, type Material } from './cast.js';
import { ENQUIRIES } from './enquiries.js';
import { ERRANDS } from './errands.js';
import { presupposed, Script, type Speakers } from './script.js';
import { SERVICES } from './services.js';
import { STATEMENTS } from './statements.js';

const SPEAKERS: Speakers = ['user', 'assistant'];
const NAMED: Speakers = ['Customer', 'Agent'];
/** A search box sees the questions and never the answers. */
const USER_ALONE: Speakers = ['user', null];
/** How readily a move refers to something mentioned 0, 1 or 2 moves ago. */
const PULL_BY_AGE = [1, 0.15, 0.03];
const PULL_OF_A_FRESH_START = 0.03;

/** Takes a move out of the stock, so that none is made twice. */
function nextMove(moves: string[], script: Script, random: Random): string {
  const worded = moves.map((move) => script.expand(move));
  const pulls = worded
    .map(presupposed)
    .map((needs) =>
      needs.length === 0
        ? PULL_OF_A_FRESH_START
        : Math.min(...needs.map((variable) => PULL_BY_AGE[script.age(variable)] ?? 0)),
    );
  let draw = random.next() * pulls.reduce((sum, pull) => sum + pull, 0);
  const index = pulls.findIndex((pull) => {
    draw -= pull;
    return draw < 0;
  });
  moves.splice(index, 1);
  return worded.at(index)!;
}

function converse(subjects: readonly (readonly string[])[], speakers: Speakers, cast: Cast, random: Random): Document {
  const script = new Script(random, cast);
  // An earlier subject leaves entities behind that the later pronouns must pass over.
  for (let scenes = random.chance(0.3) ? 2 : 1; scenes > 0; scenes--) {
    const moves = [...random.pick(subjects)];
    script.forget();
    for (let left = 2 + random.below(4); left > 0; left--) script.act(nextMove(moves, script, random), speakers);
  }
  return script.document();
}

function state(cast: Cast, random: Random): Document {
  const script = new Script(random, cast);
  script.act(script.expand(random.pick(STATEMENTS)), SPEAKERS);
  return script.document();
}

/** The kinds of text that can be generated. */
export type Genre = 'errands' | 'services' | 'enquiries' | 'searches' | 'statements';

/** Model-written dialogues with known referents, for the kinds of talk that the public corpora lack. */
export function generate(genre: Genre, count: number, material: Material, random: Random): Document[] {
  const cast = new Cast(random, material);
  if (genre === 'statements') return Array.from({ length: count }, () => state(cast, random));
  const subjects = {
    errands: ERRANDS,
    services: SERVICES,
    enquiries: ENQUIRIES,
    searches: [ENQUIRIES[0]!, ...ENQUIRIES],
  }[genre].map((subject) => subject.split('\n'));
  return Array.from({ length: count }, () =>
    converse(subjects, genre === 'searches' ? USER_ALONE : random.chance(0.1) ? NAMED : SPEAKERS, cast, random),
  );
}
