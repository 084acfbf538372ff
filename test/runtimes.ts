import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const turns = [
  { speaker: 'user', text: 'Did Marta Østby or her brother buy the kayak? 🛶' },
  {
    speaker: 'assistant',
    text: 'She did. We also stock:\n\n1. **Tarn Tent**\n2. **Fell Lamp**\n\nThey ship on Monday.',
  },
  { speaker: 'user', text: 'how much is the second one, and whats its weight' },
  { speaker: 'user', text: 'Tell him that it is raining.' },
];

/** Resolves a conversation with every resolver. It runs here as it is, and elsewhere as source. */
export function exercise({ createConversation, resolvers }, conversation = turns) {
  return JSON.stringify(
    Object.keys(resolvers).map((resolver) => {
      const chat = createConversation({ resolver });
      return conversation.map((turn) => chat.say(turn)).map((result) => [result, result.event, result.state.values]);
    }),
  );
}

/** A built entry point as a user's bundler makes it for a browser, with its exports in the variable `anaphor`. */
export function bundle(entry = 'engine') {
  const entryPoints = [fileURLToPath(new URL(`../dist/${entry}/src/index.js`, import.meta.url))];
  const options = { entryPoints, bundle: true, platform: 'browser', globalName: 'anaphor', tsconfigRaw: '{}' } as const;
  const { outputFiles, metafile } = buildSync({ ...options, metafile: true, write: false });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/** A script that ends in what {@link exercise} gives. */
export function exerciseScript() {
  return `${bundle().code};\nvar outcome = (${exercise})(anaphor, ${JSON.stringify(turns)});\noutcome`;
}
