// A discourse model of your own: how often each recent entity has been asked about. A property test checks it.
// Run it with: npx tsx examples/custom-field.ts
import assert from 'node:assert/strict';
import { createConversation, type EntityId, type Field } from 'anaphor';
import fc from 'fast-check';

type Tally = readonly (readonly [EntityId, number])[];

/** A field's value must stay bounded, however long the conversation. */
const MOST_ENTITIES = 4;

const curiosity: Field<Tally> = {
  name: 'curiosity',
  init: () => [],
  apply(tally, step) {
    const counts = new Map(tally);
    function add(id: EntityId, count: number): void {
      const total = (counts.get(id) ?? 0) + count;
      counts.delete(id);
      counts.set(id, total);
    }
    if (step.type === 'sentence' && step.sentence.mood === 'question') {
      for (const { entity, person } of step.sentence.mentions) if (entity !== null && person === 3) add(entity, 1);
    } else if (step.type === 'merge' && counts.has(step.from)) {
      add(step.into, counts.get(step.from)!);
      counts.delete(step.from);
    } else {
      return tally;
    }
    return [...counts].slice(-MOST_ENTITIES);
  },
};

const chat = createConversation({ fields: [curiosity] });
for (const text of ['Is the kayak in stock?', 'How much does it weigh?', 'I like the tent.']) chat.say(text);
const asked = chat.state.field(curiosity).map(([id, count]) => [chat.state.known(id)?.profile.label, count]);
console.log(asked);
assert.equal(new Map(asked as [string, number][]).get('the kayak'), 2);

const lines = ['Is it red?', 'Where is the tent?', 'Did Marta see the stove or the lamp?', 'Who is she?', 'Thanks.'];
fc.assert(
  fc.property(fc.array(fc.oneof(fc.constantFrom(...lines), fc.string())), (texts) => {
    const live = createConversation({ fields: [curiosity] });
    for (const text of texts) live.say(text);
    const tally = live.state.field(curiosity);
    assert.ok(tally.length <= MOST_ENTITIES);

    const replayed = createConversation({ fields: [curiosity], events: JSON.parse(JSON.stringify(live.events)) });
    assert.deepEqual(replayed.state.field(curiosity), tally);
  }),
  { seed: 1 },
);
console.log('The field stays bounded, and replays to the same value.');
