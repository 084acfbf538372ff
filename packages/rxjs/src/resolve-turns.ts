import { createEngine, type EngineOptions, type TurnInput, type TurnResult } from 'anaphor';
import { AnaphorError, type LogEvent, MAX_TURN_LENGTH, Timeline } from 'anaphor/core';
import { Observable, type OperatorFunction, observeOn, queueScheduler } from 'rxjs';
import {
  checkStreamOptions,
  conversationOf,
  liveConversations,
  reportFailure,
  type StreamOptions,
} from './live-conversations.js';
import { isAction, isChunk, isEnd, type StreamAction, type StreamChunk, type StreamInput } from './stream-input.js';
import type { Update } from './update.js';

/** A resolved turn and the conversation that it belongs to. */
export interface TurnUpdate extends Update {
  readonly result: TurnResult;
}

/** The engine's options, and the stream's own. */
export interface ResolveTurnsOptions extends EngineOptions, StreamOptions {
  /** Is given each conversation's whole log, event by event, to store or to pass to `foldEvents`. */
  readonly onEvent?: ((entry: { conversation: string; event: LogEvent }) => void) | undefined;
  /** Gives the earlier events of a conversation that the stream does not hold, so that it goes on from them. */
  readonly restore?: ((conversation: string) => Iterable<LogEvent> | undefined) | undefined;
}

interface Live {
  readonly conversation: string;
  timeline: Timeline;
  arriving: { speaker: string; text: string } | undefined;
}

/**
 * Resolves the turns of any number of interleaved conversations, in order and as they arrive.
 * Each subscription has its own conversations, and lets go of them when it ends.
 */
export function resolveTurns(options: ResolveTurnsOptions = {}): OperatorFunction<StreamInput, TurnUpdate> {
  checkStreamOptions(options);
  const engine = createEngine(options);
  const { onEvent, restore } = options;

  return (source) =>
    new Observable<TurnUpdate>((subscriber) => {
      const live = liveConversations<Live>(options, finishArriving);

      function open(conversation: string): Live {
        const earlier = [...(restore?.(conversation) ?? [])];
        const timeline = earlier.length > 0 ? engine.open(earlier).timeline : Timeline.from(engine.initial);
        if (earlier.length === 0) onEvent?.({ conversation, event: engine.start });
        const held = { conversation, timeline, arriving: undefined };
        live.set(conversation, held);
        return held;
      }

      function say(held: Live, turn: TurnInput): void {
        const { conversation, timeline } = held;
        const result = engine.resolve(timeline.state, turn);
        const { event, state } = result;
        onEvent?.({ conversation, event });
        held.timeline = timeline.extend(event, state);
        subscriber.next({ conversation, result, event, before: timeline.state, state });
      }

      function act(held: Live, action: StreamAction): void {
        const shell = engine.resume(held.timeline);
        action.act(shell);
        for (const event of shell.events) onEvent?.({ conversation: held.conversation, event });
        held.timeline = shell.timeline;
      }

      function finishArriving(held: Live): void {
        const { arriving, conversation } = held;
        if (!arriving) return;
        held.arriving = undefined;
        try {
          say(held, arriving);
        } catch (error) {
          reportFailure(options, error, { conversation, ...arriving });
        }
      }

      function gather(held: Live, { speaker = held.arriving?.speaker ?? 'assistant', chunk, done }: StreamChunk): void {
        if (chunk != null) {
          if (typeof chunk !== 'string') throw new AnaphorError('invalid-input', 'A "chunk" must be a string.');
          if (speaker !== held.arriving?.speaker) finishArriving(held);
          held.arriving ??= { speaker, text: '' };
          // A turn that is too long already will be refused, so an endless one need not fill the memory.
          if (held.arriving.text.length <= MAX_TURN_LENGTH) held.arriving.text += chunk;
        }
        if (done) finishArriving(held);
      }

      function take(input: StreamInput): void {
        const conversation = conversationOf(input);
        const held = live.get(conversation);
        if (isEnd(input)) {
          live.delete(conversation);
          if (held) finishArriving(held);
        } else if (isChunk(input)) {
          gather(held ?? open(conversation), input);
        } else {
          if (held) finishArriving(held);
          if (isAction(input)) act(held ?? open(conversation), input);
          else say(held ?? open(conversation), input);
        }
      }

      subscriber.add(() => live.clear());
      // A subscriber may answer a result by pushing the next turn. Queued, it waits until all have seen this one.
      return source.pipe(observeOn(queueScheduler)).subscribe({
        next(input: StreamInput): void {
          try {
            take(input);
          } catch (error) {
            reportFailure(options, error, input);
          }
        },
        error: (error: unknown) => subscriber.error(error),
        complete(): void {
          for (const held of [...live.rvalues()] as Live[]) finishArriving(held);
          subscriber.complete();
        },
      });
    });
}
