import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createConversation } from 'anaphor';
import { foldEvents, resolveTurns } from 'anaphor/rxjs';
import { Subject } from 'rxjs';
import { describe, expect, it } from 'vitest';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function isFreed(reference) {
  await new Promise((resolve) => setTimeout(resolve));
  collectGarbage();
  return reference.deref() === undefined;
}

const earlier = createConversation();
earlier.say('Where is the kayak?');

describe.each([
  ['resolveTurns', resolveTurns, ['Where is the kayak?']],
  ['foldEvents', foldEvents, earlier.events.map((event) => ({ event }))],
])('%s frees a conversation', (_, operator, inputs) => {
  it.each(['end', 'unsubscribe'])('on %s', async (how) => {
    const source = new Subject();
    let state: WeakRef<object>;
    const subscription = source.pipe(operator()).subscribe((update) => {
      state = new WeakRef(update.state);
    });
    for (const input of inputs) source.next(input);
    expect(await isFreed(state)).toBe(false);
    if (how === 'end') source.next({ end: true });
    else subscription.unsubscribe();
    expect(await isFreed(state)).toBe(true);
    expect(subscription.closed).toBe(how !== 'end');
  });
});
