// Writes turns until it is killed, and prints each once it is acknowledged. Usage: writer.js URL NAME
import { writeSync } from 'node:fs';
import * as core from '../../../dist/core/src/index.js';
import { openConversations } from '../../../dist/store/src/index.js';
import { plainEngine } from './plain-engine.js';

const [url, name] = process.argv.slice(2);
const chats = await openConversations(url, plainEngine(core));
await Promise.all(
  ['a', 'b', 'c'].map(async (id) => {
    for (let count = 0; ; count++) {
      const text = `${id} ${name} ${count}`;
      await chats.say(id, text, { key: text });
      writeSync(1, `${text}\n`);
    }
  }),
);
