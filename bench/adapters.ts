// The cost of rxjs, message arrays and the inspector beside the direct call, and memory as conversations come and go.
//   npm run bench:adapters -- [CORPUS.jsonl...]
import { createEngine } from 'anaphor';
import { inspect } from 'anaphor/inspector';
import { createMessageResolver } from 'anaphor/messages';
import { resolveTurns, type StreamInput } from 'anaphor/rxjs';
import { Subject } from 'rxjs';
import { loadCorpus, type Turn } from './corpus.js';

/** Takes a conversation, turn by turn. */
type Route = (conversation: string, turns: readonly Turn[]) => void;

const CHURN = 100_000;
const corpus = loadCorpus(process.argv.slice(2));
const engine = createEngine();
let serial = 0;

/** Each conversation opens in its own way, so that no cache has seen it. */
function nextConversation(): [string, Turn[]] {
  const [first, ...rest] = corpus[serial++ % corpus.length]!;
  return [`c${serial}`, [{ speaker: first!.speaker, text: `${first!.text} ${serial}` }, ...rest]];
}

const ROUTES: Record<string, () => Route> = {
  direct: () => (_, turns) => {
    const conversation = engine.open();
    for (const turn of turns) conversation.say(turn);
  },
  rxjs() {
    const inputs = new Subject<StreamInput>();
    inputs.pipe(resolveTurns()).subscribe();
    return (conversation, turns) => {
      for (const { speaker, text } of turns) inputs.next({ conversation, speaker, text });
      inputs.next({ conversation, end: true });
    };
  },
  messages() {
    const resolve = createMessageResolver();
    return (_, turns) => {
      const messages: object[] = [];
      for (const { speaker, text } of turns) {
        messages.push({ role: speaker, content: text });
        resolve(messages);
      }
    };
  },
};

function processorSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function compareRoutes(): void {
  const routes = Object.entries(ROUTES).map(([name, make]) => ({ name, route: make(), seconds: 0 }));
  let turns = 0;
  // The routes take the same batches by turns, so that they share the machine's moods. The first rounds warm up.
  for (let round = -5; round < 30; round++) {
    const batch = Array.from({ length: 100 }, nextConversation);
    for (const each of routes) {
      const seconds = processorSeconds(() => {
        for (const conversation of batch) each.route(...conversation);
      });
      if (round >= 0) each.seconds += seconds;
    }
    if (round >= 0) turns += batch.flatMap(([, said]) => said).length;
  }
  for (const { name, seconds } of routes) {
    const ratio = (seconds / routes[0]!.seconds).toFixed(2);
    console.log(`${name}: ${((1e6 * seconds) / turns).toFixed(0)} µs a turn, ${ratio} times the direct call`);
  }
}

function watchMemory(name: string): void {
  const route = ROUTES[name]!();
  const heaps: string[] = [];
  for (let quarter = 0; quarter < 4; quarter++) {
    for (let turns = 0; turns < CHURN / 4; ) {
      const [conversation, said] = nextConversation();
      route(conversation, said);
      turns += said.length;
    }
    gc!();
    heaps.push((process.memoryUsage().heapUsed / 1e6).toFixed(1));
  }
  console.log(`${name}: the heap after each quarter of ${CHURN} turns is ${heaps.join(', ')} MB`);
}

function timeInspector(length: number): void {
  const turns = corpus.flat();
  const conversation = engine.open();
  let characters = 0;
  const seconds = processorSeconds(() => {
    for (let i = 0; i < length; i++) conversation.say(turns[i % turns.length]!);
    characters = JSON.stringify(inspect(conversation.events)).length;
  });
  console.log(`inspect: ${length} turns take ${seconds.toFixed(1)} s and ${(characters / 1e6).toFixed(1)} MB`);
}

compareRoutes();
for (const name of ['rxjs', 'messages']) watchMemory(name);
for (const length of [2000, 20_000]) timeInspector(length);
