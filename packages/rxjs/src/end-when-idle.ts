import { asyncScheduler, Observable, type OperatorFunction, type SchedulerLike } from 'rxjs';
import type { ConversationEnd } from './update.js';

/** Passes its inputs on, and adds an `end` for each conversation that has been silent for some milliseconds. */
export function endWhenIdle<Input>(
  milliseconds: number,
  scheduler: SchedulerLike = asyncScheduler,
): OperatorFunction<Input, Input | ConversationEnd> {
  return (source) =>
    new Observable<Input | ConversationEnd>((subscriber) => {
      // The longest silent comes first, so one timer serves them all.
      const deadlines = new Map<string, number>();
      let waiting = false;

      function sweep(): void {
        for (const [conversation, deadline] of deadlines) {
          if (deadline > scheduler.now()) {
            wait(deadline - scheduler.now());
            return;
          }
          deadlines.delete(conversation);
          subscriber.next({ conversation, end: true });
        }
        waiting = false;
      }

      function wait(delay: number): void {
        waiting = true;
        subscriber.add(
          scheduler.schedule(function (): void {
            this.unsubscribe();
            sweep();
          }, delay),
        );
      }

      subscriber.add(() => deadlines.clear());
      return source.subscribe({
        next(input: Input): void {
          const { conversation, end } = (input ?? {}) as Partial<ConversationEnd>;
          deadlines.delete(conversation ?? 'default');
          if (!end) deadlines.set(conversation ?? 'default', scheduler.now() + milliseconds);
          if (!end && !waiting) wait(milliseconds);
          subscriber.next(input);
        },
        error: (error: unknown) => subscriber.error(error),
        complete: () => subscriber.complete(),
      });
    });
}
