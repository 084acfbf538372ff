import { createConversation, type EngineOptions, type Resolver } from 'anaphor';

/** A resolver that always chooses the conversation's first entity, so that tests of wording hang on no weights. */
export function firstEntity(probability = 0.9): Resolver {
  return {
    name: 'first',
    fields: [],
    resolve: ({ state }) => {
      const first = state.entities
        .filter(({ profile, firstTurn }) => profile.speaker === null && firstTurn === 0)
        .sort((a, b) => a.lastMention.start - b.lastMention.start || b.lastMention.end - a.lastMention.end);
      return { entity: first[0]?.id ?? null, probability, alternatives: [] };
    },
  };
}

/** The result of a user's last turn. Turns alternate with an assistant's, counting back from the last. */
export function lastOf(turns: readonly string[], options: EngineOptions = {}) {
  const conversation = createConversation({ resolver: firstEntity(), ...options });
  return turns
    .map((text, i) => conversation.say({ speaker: (turns.length - i) % 2 ? 'user' : 'assistant', text }))
    .at(-1)!;
}
