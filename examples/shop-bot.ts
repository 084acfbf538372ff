// A shop bot with its own products. It understands "the second one", and asks when "it" could be either of two.
// Run it with: npx tsx examples/shop-bot.ts
import assert from 'node:assert/strict';
import { type Ambiguity, createConversation } from 'anaphor';

const products = [
  { id: 'sku-11', name: 'Tarn Solo', type: 'tent', pronouns: 'it', price: 180 },
  { id: 'sku-12', name: 'Ridge Duo', type: 'tent', pronouns: 'it', price: 260 },
  { id: 'sku-13', name: 'Corrie Dome', type: 'tent', pronouns: 'it', price: 340 },
];
const productWith = (id: string | null) => products.find((product) => product.id === id);

// A wrong item in the basket costs more than a question, so this bot wants to be surer than the default.
const chat = createConversation({ threshold: 0.9 });
chat.introduce(products);

const basket: string[] = [];
let question: Ambiguity | undefined;

function serve(request: string, { id, name, price }: (typeof products)[number]): string {
  if (!/\b(add|buy|take)\b/i.test(request)) return `The ${name} costs ${price} euros.`;
  basket.push(id);
  return `The ${name} is in your basket.`;
}

function answer(text: string): string {
  const { mentions, ambiguities } = chat.say(text);
  const [unclear] = ambiguities;
  const choices = unclear?.candidates.filter(({ entity }) => productWith(entity)) ?? [];
  if (unclear && choices.length > 0) {
    question = unclear;
    return `Do you mean ${choices.map(({ name }) => name).join(' or ')}?`;
  }

  const [product, other] = mentions.flatMap(({ entity }) => productWith(entity) ?? []);
  if (!product) return `We have these tents:\n${products.map(({ name }, i) => `${i + 1}. ${name}`).join('\n')}`;
  if (other) return `The ${product.name} costs ${product.price} euros. The ${other.name} costs ${other.price} euros.`;
  if (!question) return serve(text, product);

  // The answer to our question mends the record, and gives the earlier request with its "it" filled in.
  const request = chat.correct(question, product.id);
  question = undefined;
  return serve(request, product);
}

function hear(text: string): string {
  const reply = answer(text);
  chat.say({ speaker: 'assistant', text: reply });
  console.log(`user: ${text}\nbot:  ${reply.replaceAll('\n', '\n      ')}`);
  return reply;
}

hear('What do you sell?');
assert.match(hear('How much is the second one?'), /Ridge Duo costs 260/);
hear('Compare the Tarn Solo with the Corrie Dome.');
assert.match(hear('Add it to my basket.'), /^Do you mean .* or /);
hear('The Corrie Dome.');
assert.deepEqual(basket, ['sku-13']);
