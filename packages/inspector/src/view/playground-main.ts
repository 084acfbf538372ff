import { type Conversation, createConversation, type ResolverName, resolvers } from 'anaphor';
import { Inspector } from '../inspector.js';
import { fill, html } from './dom.js';
import { Viewer } from './viewer.js';

const OPENING = [
  { speaker: 'user', text: 'Is the touring kayak still in stock?' },
  { speaker: 'assistant', text: 'Yes, the kayak is available. It comes with two paddles.' },
  { speaker: 'user', text: 'How long are they?' },
];

const box = html('textarea', { rows: 2, 'aria-label': 'Your turn', placeholder: 'Type a turn, and press Enter' });
const speaker = choice('Speaker', ['user', 'assistant']);
const resolver = choice('Resolver', Object.keys(resolvers).sort());
const problem = html('span', { role: 'alert' });
const composer = html(
  'form',
  { class: 'composer', onsubmit: send },
  box,
  speaker,
  html('button', { type: 'button', onclick: undo }, 'Undo'),
  html('button', { type: 'button', onclick: () => restart([]) }, 'Clear'),
  problem,
  html('button', { type: 'submit' }, 'Send'),
);
const viewer = new Viewer('playground', { header: resolver, composer });
let conversation: Conversation;
let inspector: Inspector;
let shown = 0;

function choice(label: string, options: readonly string[]): HTMLSelectElement {
  return html(
    'select',
    { 'aria-label': label },
    options.map((option) => html('option', {}, option)),
  );
}

function refresh(): void {
  while (shown < conversation.events.length) inspector.add(conversation.events[shown++]!);
  fill(problem);
  viewer.show(inspector.inspection, conversation.state.turnCount - 1);
}

function restart(turns: readonly { speaker: string; text: string }[]): void {
  conversation = createConversation({ resolver: resolver.value as ResolverName });
  inspector = new Inspector();
  shown = 0;
  for (const { speaker, text } of turns) conversation.say({ speaker, text });
  refresh();
}

function undo(): void {
  conversation.rewind();
  refresh();
}

function send(event: Event): void {
  event.preventDefault();
  if (box.value.trim() === '') return;
  try {
    conversation.say({ speaker: speaker.value, text: box.value });
    box.value = '';
    refresh();
  } catch (error) {
    fill(problem, (error as Error).message);
  }
}

box.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) send(event);
});
resolver.addEventListener('change', () => restart(inspector.inspection.turns));
restart(OPENING);
box.focus();
