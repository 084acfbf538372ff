import { createEngine, type Engine, type EngineOptions, type ResolverName, resolvers } from 'anaphor';
import { type EntityId, type ResolvedMention, type Span, type State, serialOf, type TurnEvent } from 'anaphor/core';
import type { Cast } from './cast.js';
import type { Opinion } from './inspection.js';

const MOST_CANDIDATES = 5;

/** The engines whose opinions are asked, by their resolvers' names. */
export type Panel = ReadonlyMap<string, Engine>;

let standardPanel: Panel | undefined;

/** Every built-in resolver, and the caller's own. */
export function panelFor({ resolver, fields }: EngineOptions): Panel {
  standardPanel ??= new Map(
    Object.keys(resolvers).map((name) => [name, createEngine({ resolver: name as ResolverName })]),
  );
  if (typeof resolver !== 'object') return standardPanel;
  return new Map([...standardPanel, [resolver.name, createEngine({ resolver, fields })]]);
}

export function spanKey({ start, end }: Span): string {
  return `${start}-${end}`;
}

/** Three significant digits are all that a reader needs, and they keep a long page small. */
export function rounded(value: number): number {
  return Math.abs(value) >= 100 ? Math.round(value * 10) / 10 : Number(value.toPrecision(3));
}

function resolverOf({ model }: TurnEvent): string | undefined {
  return model.split(' ')[0];
}

function mentionsBySpan({ sentences }: TurnEvent): Map<string, ResolvedMention> {
  return new Map(sentences.flatMap(({ mentions }) => mentions.map((mention) => [spanKey(mention), mention])));
}

/** Has each resolver decide a logged turn again from the state before it. Gives their opinions by `spanKey`. */
export function opinionsOn(panel: Panel, before: State, logged: TurnEvent, cast: Cast): Map<string, Opinion[]> {
  const loggedAt = mentionsBySpan(logged);
  const opinions = new Map<string, Opinion[]>();

  for (const [resolver, engine] of panel) {
    const { speaker, text } = logged;
    const { event, explanations } = engine.decide(before, { speaker, text }, { explain: true });
    const decidedAt = mentionsBySpan(event);
    // Deciding again may number the turn's new entities otherwise, so those are matched by where they first appear.
    const loggedIds = new Map<EntityId, EntityId | null | undefined>();
    for (const [key, { entity, name }] of decidedAt) {
      if (entity === null || serialOf(entity) <= before.entityCount || loggedIds.has(entity)) continue;
      const there = loggedAt.get(key);
      const isGroup = there?.form === 'pronoun' && there.name !== name;
      loggedIds.set(entity, isGroup ? undefined : there?.entity);
    }
    const asLogged = (id: EntityId | null): EntityId | null | undefined =>
      id !== null && loggedIds.has(id) ? loggedIds.get(id) : id;

    for (const explanation of explanations) {
      const key = spanKey(explanation);
      const { entity, name, probability } = decidedAt.get(key)!;
      const candidates = explanation.candidates.slice(0, MOST_CANDIDATES).map(({ excluded, score, ...rest }, i) => ({
        entity: cast.indexOf(asLogged(rest.entity) ?? null),
        name: explanation.names[i] ?? null,
        excluded,
        score: Number.isFinite(score) ? rounded(score!) : undefined,
        evidence: Object.fromEntries(
          Object.entries(excluded ? {} : rest.evidence).map(([fact, value]) => [
            fact,
            typeof value === 'number' ? rounded(value) : value,
          ]),
        ),
      }));
      if (!opinions.has(key)) opinions.set(key, []);
      opinions.get(key)![resolverOf(event) === resolverOf(logged) ? 'unshift' : 'push']({
        resolver,
        entity: cast.indexOf(asLogged(entity) ?? null),
        name,
        probability,
        agrees: asLogged(entity) === loggedAt.get(key)?.entity,
        summary: explanation.summary,
        candidates,
        omitted: explanation.candidates.length - candidates.length,
      });
    }
  }
  return opinions;
}
