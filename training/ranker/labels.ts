import { type EntityId, isAnaphor, type ResolvedMention } from 'anaphor/core';
import type { Ballot } from '../../packages/engine/src/auto/ballot.js';
import type { Document, Place } from './document.js';
import { nominalsOf, precedes, samePhrase } from './gold.js';
import { contentOf, likeness, replacementOf } from './rewrite-gold.js';

/** For each option of a ballot, whether it is right. Null means that the labels do not say. */
export type Verdicts = (boolean | null)[];

/** Judges the ballots of one document by its labels and by the sentences heard so far. */
export class Judge {
  readonly #document: Document;
  readonly #nominals = new Map<EntityId, Place[]>();

  constructor(document: Document) {
    this.#document = document;
  }

  /** Notes the names and descriptions of a sentence. Doing so twice does no harm. */
  hear(turn: number, mentions: readonly ResolvedMention[]): void {
    for (const mention of mentions) {
      if (mention.entity === null || isAnaphor(mention) || mention.person !== 3) continue;
      if (!this.#nominals.has(mention.entity)) this.#nominals.set(mention.entity, []);
      this.#nominals.get(mention.entity)!.push([turn, mention.start, mention.end]);
    }
  }

  /** Undefined where the anaphor has no label. */
  verdicts(ballot: Ballot, marksDemonstratives: boolean): Verdicts | undefined {
    const { scope, mention } = ballot.view;
    const place: Place = [scope.state.turnCount, mention.start, mention.end];
    const here = ([turn, start]: readonly (number | null)[]): boolean => turn === place[0] && start === place[1];
    const { pronouns, pairs, chains, turns } = this.#document;
    if (pairs) return here(pairs[0]![0]) ? this.#byPairs(ballot) : undefined;
    if (!pronouns) return this.#byRewrite(ballot, turns[place[0]]!);

    const labelled = pronouns.find(here);
    if (labelled) return this.#byChain(ballot, place, labelled[3]);
    if (mention.form !== 'demonstrative' || !marksDemonstratives) return undefined;
    const chain = chains!.findIndex((places) => places.some((each) => here(each) && each[2] === place[2]));
    const verdicts = this.#byChain(ballot, place, chain < 0 ? null : chain);
    // What no candidate matches is a clause or an event, which has no name to put in its place.
    return verdicts.includes(true) ? verdicts : nothing(ballot);
  }

  /** Whether the mention that an entity would be reported by, its latest name or description, is in a chain. */
  #reaches(id: EntityId, place: Place, chain: number): boolean {
    const own = this.#nominals.get(id) ?? [];
    const latest = own.findLast((each) => precedes(each, place)) ?? own[0];
    return (
      latest !== undefined && nominalsOf(this.#document, chain).some((gold) => samePhrase(this.#document, latest, gold))
    );
  }

  #byChain(ballot: Ballot, place: Place, chain: number | null): Verdicts {
    if (chain === null) return nothing(ballot);
    const split = this.#document.splits?.get(chain);
    const joins = (ids: readonly EntityId[]): boolean =>
      split?.every((member) => ids.some((id) => this.#reaches(id, place, member))) ?? false;
    const named = nominalsOf(this.#document, chain).some((each) => precedes(each, place));
    const verdicts = [
      ...ballot.candidates.map(({ id, profile }) => this.#reaches(id, place, chain) || joins(profile.members)),
      // A corpus gives a split antecedent no name, so there it cannot be told from none.
      ...ballot.couples.map(({ members }) => (named || split ? joins(members.map(({ id }) => id)) : null)),
    ];
    return [...verdicts, !named && !split && !verdicts.includes(true)];
  }

  #byPairs({ candidates }: Ballot): Verdicts {
    const pairs = this.#document.pairs!;
    const answer = pairs.some(([, , corefers]) => corefers);
    const verdicts = candidates.map(({ id }) => {
      const matched = pairs.filter(([, name]) =>
        this.#nominals.get(id)?.some((each) => samePhrase(this.#document, each, name)),
      );
      return matched.length > 0 ? matched.some(([, , corefers]) => corefers) : !answer;
    });
    return [...verdicts, !answer];
  }

  #byRewrite(ballot: Ballot, { text, rewrite }: Document['turns'][number]): Verdicts | undefined {
    if (rewrite === undefined) return undefined;
    const { view, candidates, couples } = ballot;
    const demonstrative = view.mention.form === 'demonstrative';
    const replacement = replacementOf(text, rewrite, view.mention.start);
    if (replacement === undefined) return demonstrative || view.mention.expletive ? nothing(ballot) : undefined;

    const words = contentOf(replacement);
    const bothNamed = (labels: readonly string[]): number =>
      / and /.test(replacement) &&
      labels.length > 1 &&
      labels.every((label) => contentOf(label).some((word) => words.includes(word)))
        ? 3
        : 0;
    const scores = [
      ...candidates.map(({ profile: { label, proper, members } }) =>
        members.length > 0 ? bothNamed(label.split(' and ')) : likeness(label, proper, replacement),
      ),
      ...couples.map(({ members }) => bothNamed(members.map(({ profile }) => profile.label))),
    ];
    const best = Math.max(0, ...scores);
    if (best > 0) return [...scores.map((each) => each > best - 0.3), false];
    // The referent may be in an answer that the corpus leaves out, so a miss here shows nothing.
    return demonstrative ? nothing(ballot) : undefined;
  }
}

function nothing({ candidates, couples }: Ballot): Verdicts {
  return [...[...candidates, ...couples].map(() => false), true];
}
