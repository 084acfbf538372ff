import { createEngine, type EngineOptions } from 'anaphor';
import { type DiscourseEvent, type Field, type LogEvent, replay, type Timeline, type TurnEvent } from 'anaphor/core';
import { Cast } from './cast.js';
import { inspectMentions, inspectSentence } from './inspect-turn.js';
import type { InspectedSentence, InspectedTurn, Inspection } from './inspection.js';
import { type Panel, panelFor } from './opinions.js';

const MOST_NAMED = 6;

function describe(event: Exclude<DiscourseEvent, TurnEvent>, before: Timeline): string {
  switch (event.type) {
    case 'introduce': {
      const names = event.entities.slice(0, MOST_NAMED).map(({ profile }) => profile.label);
      const more = event.entities.length > MOST_NAMED ? ` and ${event.entities.length - MOST_NAMED} more` : '';
      return `${event.listed ? 'Shown as a list' : 'Introduced'}: ${names.join(', ')}${more}`;
    }
    case 'correct':
      return `Corrected: “${event.mention.head}” in turn ${event.turn} means ${event.mention.name ?? 'nothing'}`;
    case 'merge':
      return `Merged: ${before.state.known(event.from)?.profile.label ?? event.from} is ${event.into.profile.label}`;
    case 'configure':
      return `New parameters: ${JSON.stringify(event.parameters)}`;
  }
}

/** Builds an {@link Inspection} from a log, event by event. It shows what was logged, whatever today's model says. */
export class Inspector {
  readonly #conversation: string;
  readonly #fields: readonly Field[];
  readonly #panel: Panel;
  readonly #cast = new Cast();
  readonly #turns: InspectedTurn[] = [];
  readonly #notes: { before: number; text: string }[] = [];
  #timeline: Timeline | undefined;

  /** Pass a `resolver` of your own, and the `fields` that it needs, to have its opinion too. */
  constructor(conversation: string = 'default', options: Pick<EngineOptions, 'resolver' | 'fields'> = {}) {
    this.#conversation = conversation;
    this.#fields = createEngine(options).fields;
    this.#panel = panelFor(options);
  }

  /** The live branch so far. Its arrays grow in place. */
  get inspection(): Inspection {
    return { conversation: this.#conversation, entities: this.#cast.entities, turns: this.#turns, notes: this.#notes };
  }

  /** Takes the log's next event. */
  add(event: LogEvent): void {
    const before = this.#timeline;
    if (!before) {
      this.#timeline = replay([event], this.#fields);
      return;
    }
    const sentences: InspectedSentence[] = [];
    this.#timeline = before.append(event, (state) => sentences.push(inspectSentence(state, this.#cast)));
    const { turnCount } = this.#timeline.state;
    if (event.type === 'turn') {
      const { speaker, text, edits, model } = event;
      const mentions = inspectMentions(this.#panel, before.state, event, this.#cast);
      this.#turns.push({ speaker, text, edits, model, mentions, sentences });
    } else if (event.type === 'rewind') {
      this.#turns.length = turnCount;
      while ((this.#notes.at(-1)?.before ?? 0) > turnCount) this.#notes.pop();
    } else if (event.type !== 'start') {
      if (event.type === 'introduce') for (const { id } of event.entities) this.#cast.enrol(id, this.#timeline.state);
      this.#notes.push({ before: turnCount, text: describe(event, before) });
    }
  }
}

/** All that the inspector shows of a conversation, from its `events`. */
export function inspect(
  events: Iterable<LogEvent>,
  options: Pick<EngineOptions, 'resolver' | 'fields'> & { readonly conversation?: string | undefined } = {},
): Inspection {
  const inspector = new Inspector(options.conversation, options);
  for (const event of events) inspector.add(event);
  return inspector.inspection;
}
