import type { Ambiguity, MentionReport, TurnResult } from 'anaphor';

/** Words of the user's that the standalone query replaces, and what they mean. */
export type ResolvedReference = Pick<MentionReport, 'start' | 'end' | 'text' | 'entity' | 'name' | 'probability'>;

/** What the middleware makes of the latest user message. It is plain JSON. */
export interface Resolution {
  /** The message as it was written. */
  readonly text: string;
  /** The message made to stand alone, for search or retrieval. */
  readonly query: string;
  readonly referents: readonly ResolvedReference[];
  /** What the query leaves open, with the candidates. */
  readonly ambiguities: readonly Ambiguity[];
}

export function resolutionOf({ text, rewrite, mentions, edits, ambiguities }: TurnResult): Resolution {
  // Of the mentions that start together, the last is the innermost: "its", and not "its weight".
  const byStart = new Map(mentions.map((mention) => [mention.start, mention]));
  const bySpan = new Map(mentions.map((mention) => [`${mention.start}-${mention.end}`, mention]));
  const referents = edits
    .filter(({ reason }) => reason === 'reference')
    .flatMap(({ start, end }) => bySpan.get(`${start}-${end}`) ?? byStart.get(start) ?? [])
    .map(({ start, end, text, entity, name, probability }) => ({ start, end, text, entity, name, probability }));
  return { text, query: rewrite, referents, ambiguities };
}

/** The standard note for the model, or undefined where the message stands alone already. */
export function referenceNote({ text, query, referents, ambiguities }: Resolution): string | undefined {
  const quote = (words: string | null): string => JSON.stringify(words);
  const lines = new Set([
    ...(query === text ? [] : [`Standing alone, the message probably reads: ${quote(query)}`]),
    ...referents.map(({ text: words, name }) => `${quote(words)} refers to ${quote(name)}.`),
    ...ambiguities
      .filter(({ candidates }) => candidates.length > 1)
      .map(({ text: words, candidates }) => {
        return `${quote(words)} is unclear: it may be ${candidates.map(({ name }) => quote(name)).join(' or ')}.`;
      }),
  ]);
  return lines.size > 0 ? `[Automatic note, not written by the user]\n${[...lines].join('\n')}` : undefined;
}
