// A shop bot with its own products. It understands "the second one", and asks when "it" could be either of two.
// Run it with: npx tsx examples/shop-bot.ts
import assert from 'node:assert/strict';
import { type Ambiguity, createConversation } from 'anaphor';

const products = [
  { id: 'sku-11', names: ['Tarn Solo'], type: 'tent', pronouns: 'it', price: 180 },
  { id: 'sku-12', names: ['Ridge Duo'], type: 'tent', pronouns: 'it', price: 260 },
  { id: 'sku-13', names: ['Corrie Dome'], type: 'tent', pronouns: 'it', price: 340 },
];
const productWith = (id: string | null) => products.find((product) => product.id === id);

// A wrong item in the basket costs more than a question, so this bot wants to be surer than the default.
const chat = createConversation({ threshold: 0.9 });
chat.introduce(products.map(({ price, ...entity }) => entity));

const basket: string[] = [];
let question: { turn: number; about: Ambiguity; request: string } | undefined;

function serve(request: string, { id, names, price }: (typeof products)[number]): string {
  if (!/\b(add|buy|take)\b/i.test(request)) return `The ${names[0]} costs ${price} euros.`;
  basket.push(id);
  return `The ${names[0]} is in your basket.`;
}

function answer(text: string): string {
  const { turn, mentions, ambiguities } = chat.say(text);
  const [unclear] = ambiguities;
  const choices = unclear?.candidates.filter(({ entity }) => productWith(entity)) ?? [];
  if (unclear && choices.length > 0) {
    question = { turn, about: unclear, request: text };
    return `Do you mean ${choices.map(({ name }) => name).join(' or ')}?`;
  }

  const [product, other] = mentions.flatMap(({ entity }) => productWith(entity) ?? []);
  if (!product) return `We have these tents:\n${products.map(({ names }, i) => `${i + 1}. ${names[0]}`).join('\n')}`;
  if (other) return `The ${product.names[0]} costs ${product.price} euros, and the ${other.names[0]} ${other.price}.`;
  if (!question) return serve(text, product);

  // The answer to our question also mends the record of what the earlier "it" meant.
  const { about, request } = question;
  chat.correct({ turn: question.turn, start: about.start, end: about.end }, product.id);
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
