import { type Centers, centering, centersSoFar, leftRightOrder, transitionOf } from 'anaphor/centering';
import type { EntityId } from 'anaphor/core';
import { liveRsa } from 'anaphor/fields';
import { hobbsOrder } from 'anaphor/hobbs';
import { SalienceView } from 'anaphor/salience';
import type { AnaphorView } from './anaphor-view.js';
import type { Candidate } from './candidates.js';
import { type Evidence, grade } from './evidence.js';

/** How far down each model's order a place still counts. */
const PLACES = 3;

/** What the four classical models make of an anaphor's agreeing candidates. */
export class ModelOpinions {
  readonly #view: AnaphorView;
  readonly #ids: readonly EntityId[];
  readonly #salience: readonly number[];
  readonly #mostSalient: number;
  readonly #listener: readonly number[];
  readonly #hobbs: readonly EntityId[];
  readonly #leftRight: readonly EntityId[];
  readonly #centers: Centers;

  constructor(view: AnaphorView, candidates: readonly Candidate[]) {
    const { scope, index } = view;
    const ids = candidates.filter(({ clash }) => !clash).map(({ id }) => id);
    const accept = (id: EntityId): boolean => ids.includes(id);
    const places = Math.min(PLACES, ids.length);
    const salience = new SalienceView(scope, index);
    this.#view = view;
    this.#ids = ids;
    this.#salience = ids.map((id) => salience.score(id));
    this.#mostSalient = Math.max(1, ...this.#salience);
    this.#listener = places > 0 ? liveRsa.listen(scope, index, ids).pragmatic : [];
    this.#hobbs = places > 0 ? hobbsOrder(scope, index, accept, places) : [];
    this.#leftRight = leftRightOrder(scope, index, accept, places);
    this.#centers = centersSoFar(scope, index);
  }

  note(evidence: Evidence, { id }: Candidate): void {
    const { scope, mention } = this.#view;
    const previous = scope.state.field(centering);
    if (previous.cf.includes(id)) {
      const { cb, cp } = this.#centers.with(mention, id);
      evidence.note('transition', transitionOf(previous.cb, cb, cp));
      evidence.flag('was the Cb', previous.cb === id);
      evidence.flag('was the Cp', previous.cf[0] === id);
    }
    const at = this.#ids.indexOf(id);
    if (at < 0) return;
    const salience = this.#salience[at]!;
    if (salience === this.#mostSalient) evidence.flag('most salient', true);
    else evidence.note('salience, in fifths of the highest', grade(Math.max(salience, 0) / this.#mostSalient, 5));
    if (this.#listener[at]! >= 0.1) evidence.note('RSA listener, in fifths', grade(this.#listener[at]!, 5));
    if (this.#hobbs.includes(id)) evidence.note("place in Hobbs's search", this.#hobbs.indexOf(id) + 1);
    if (this.#leftRight.includes(id)) evidence.note('place in left-right centering', this.#leftRight.indexOf(id) + 1);
  }
}
