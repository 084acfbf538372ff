import { createEngine, type EngineOptions } from 'anaphor';
import { AnaphorError, type LogEvent, parseEvent, replay, type Timeline } from 'anaphor/core';
import { defer, filter, finalize, map, type OperatorFunction } from 'rxjs';
import {
  checkStreamOptions,
  conversationOf,
  liveConversations,
  reportFailure,
  type StreamOptions,
} from './live-conversations.js';
import { isEnd } from './stream-input.js';
import type { ConversationEnd, Update } from './update.js';

/** An event and the conversation that it belongs to. */
export interface StreamEvent {
  readonly conversation?: string | undefined;
  readonly event: LogEvent;
}

/**
 * Folds the logs of any number of interleaved conversations into states. Each event is checked, and one that
 * fails changes nothing. A "start" event begins its conversation afresh.
 */
export function foldEvents(
  options: StreamOptions & Pick<EngineOptions, 'fields'> = {},
): OperatorFunction<StreamEvent | ConversationEnd, Update> {
  checkStreamOptions(options);
  const { fields } = createEngine({ fields: options.fields });

  return (source) =>
    defer(() => {
      const live = liveConversations<Timeline>(options);

      function fold(input: StreamEvent | ConversationEnd): Update | undefined {
        const conversation = conversationOf(input);
        if (isEnd(input)) {
          live.delete(conversation);
          return undefined;
        }
        const event = parseEvent(input?.event);
        const earlier = event.type === 'start' ? undefined : live.get(conversation);
        if (!earlier && event.type !== 'start') {
          throw new AnaphorError('unknown-conversation', `"${conversation}" has had no "start" event, or has ended.`);
        }
        const timeline = earlier ? earlier.append(event) : replay([event], fields);
        live.set(conversation, timeline);
        return { conversation, event, before: (earlier ?? timeline).state, state: timeline.state };
      }

      return source.pipe(
        map((input) => {
          try {
            return fold(input);
          } catch (error) {
            reportFailure(options, error, input);
            return undefined;
          }
        }),
        filter((update) => update !== undefined),
        finalize(() => live.clear()),
      );
    });
}
