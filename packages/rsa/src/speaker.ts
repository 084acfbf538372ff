import {
  AnaphorError,
  disagreement,
  type EntityId,
  type Features,
  type Profile,
  type Role,
  type State,
} from 'anaphor/core';
import { interpret } from './interpretation.js';
import { rsa } from './standalone.js';
import { targetsIn } from './strategies.js';

/** The speaker's choice of words for an entity. */
export interface Wording {
  /** Whichever the speaker is likelier to use. */
  readonly say: 'pronoun' | 'name';
  /** The third-person pronoun that fits, or null if none is known to. */
  readonly pronoun: string | null;
  /** S1(pronoun | entity). */
  readonly probability: number;
  /** L1(entity | pronoun): the chance that the listener would take the pronoun to mean it. */
  readonly understood: number;
}

interface Paradigm extends Features {
  readonly words: readonly [subject: string, object: string, possessor: string];
}

const HE: Paradigm = { number: 'singular', gender: 'masculine', animacy: 'animate', words: ['he', 'him', 'his'] };
const SHE: Paradigm = { number: 'singular', gender: 'feminine', animacy: 'animate', words: ['she', 'her', 'her'] };
const IT: Paradigm = { number: 'singular', gender: 'neuter', animacy: 'inanimate', words: ['it', 'it', 'its'] };
const THEY: Paradigm = { number: 'plural', gender: 'unknown', animacy: 'unknown', words: ['they', 'them', 'their'] };

function paradigmOf({ number, gender, animacy, speaker, proper }: Profile): Paradigm | undefined {
  if (speaker !== null) return undefined;
  if (number === 'plural' || gender === 'epicene') return THEY;
  if (gender === 'masculine') return HE;
  if (gender === 'feminine') return SHE;
  // A name of unknown kind may be a person's.
  return animacy === 'inanimate' || (animacy === 'unknown' && !proper) ? IT : undefined;
}

/** Whether the next sentence should refer to an entity, in some role, by a pronoun or by its name. */
export function pronounOrName(state: State, id: EntityId, role: Role = 'subject'): Wording {
  const profile = state.known(id)?.profile;
  if (!profile) throw new AnaphorError('unknown-entity', `This conversation has no entity "${id}".`);
  const paradigm = paradigmOf(profile);
  if (!paradigm) return { say: 'name', pronoun: null, probability: 0, understood: 0 };

  const priors = state.field(rsa);
  const ids = priors.referents.filter((rival) => {
    const known = state.known(rival);
    return known && !disagreement(paradigm, known.profile);
  });
  const weights = ids.map((rival) => priors.probabilities[priors.referents.indexOf(rival)]!);
  const heard = interpret({ ids, weights }, targetsIn(priors.clause, role), priors, state.parametersOf(rsa));
  const probability = heard.speaker[ids.indexOf(id)] ?? 0;
  return {
    say: probability > 0.5 ? 'pronoun' : 'name',
    pronoun: paradigm.words[role === 'subject' ? 0 : role === 'possessor' ? 2 : 1],
    probability,
    understood: heard.pragmatic[ids.indexOf(id)] ?? 0,
  };
}
