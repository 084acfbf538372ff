import { createInterface } from 'node:readline';
import { AnaphorError, createConversation, type EngineOptions } from 'anaphor';
import type { TurnEvent } from 'anaphor/core';
import { type InspectedMention, type Inspection, Inspector, type Opinion } from 'anaphor/inspector';
import { type Paint, painter, print, safe, safeLine, wantsColour, warn } from '../terminal.js';
import { showTurn } from '../view.js';

const HELP = `Type a turn. Start it with "assistant:" to speak as the assistant.
  /why [word]  the candidates and reasons for the latest pronouns, and what each resolver says
  /state       salience, centering and the RSA priors
  /undo        take back the last turn
  /as NAME     speak as somebody else from now on
  /help        show this
  /quit        leave, as Ctrl+D does
`;
const ENTITY_COLOURS = [34, 35, 32, 31, 36, 33];
const ROLE_PREFIX = /^(user|assistant):\s*/i;
const COMMAND = /^\/([a-z]+)(?:\s+(.*))?$/i;

function nameOf({ name }: { name: string | null }): string {
  return safeLine(name ?? 'nothing');
}

/** A turn's text with each entity in a colour of its own. Of nested mentions, the inner one shows. */
function inColours({ text, sentences }: TurnEvent, colours: Map<string, number>): string {
  const mentions = sentences.flatMap((sentence) => sentence.mentions).filter(({ person }) => person === 3);
  let [shown, written] = ['', 0];
  for (const [i, { start, end, entity }] of mentions.entries()) {
    if (entity === null || start < written || (mentions[i + 1]?.start ?? end) < end) continue;
    if (!colours.has(entity)) colours.set(entity, ENTITY_COLOURS[colours.size % ENTITY_COLOURS.length]!);
    shown += `${safeLine(text.slice(written, start))}\u001b[${colours.get(entity)}m${safeLine(text.slice(start, end))}\u001b[39m`;
    written = end;
  }
  return shown + safeLine(text.slice(written));
}

function reasons({ summary, candidates, omitted }: Opinion): string[] {
  const rows = candidates.flatMap((candidate) => {
    const { excluded, score, evidence } = candidate;
    const facts = Object.entries(evidence).map(([fact, value]) =>
      typeof value === 'number' ? `${`${value}`.padStart(10)}  ${fact}` : `${' '.repeat(12)}${fact}: ${value}`,
    );
    const verdict = excluded ? `ruled out: ${excluded}` : (score ?? '');
    return [`  ${nameOf(candidate).padEnd(24)} ${verdict}`, ...facts].map(safeLine);
  });
  return [safeLine(summary), ...rows, ...(omitted > 0 ? [`  and ${omitted} more`] : [])];
}

function whyOf(words: string, mention: InspectedMention, paint: Paint): string[] {
  const { opinions } = mention.why!;
  const votes = opinions.map((opinion) => {
    const vote = `  ${opinion.resolver.padEnd(10)} ${nameOf(opinion)} (${opinion.probability.toFixed(2)})`;
    return opinion.agrees ? vote : paint('yellow', `${vote}  differs`);
  });
  return [
    paint('bold', `${safeLine(words)} = ${nameOf(mention)} (${mention.probability.toFixed(2)})`),
    ...(opinions[0]
      ? [...reasons(opinions[0]), 'The resolvers:', ...votes]
      : ['It was linked by its words or its place in a list.']),
  ];
}

/** The reasons for the latest turn that has a pronoun, or that has the given one. */
function why({ turns }: Inspection, word: string, paint: Paint): string[] {
  for (const { text, mentions } of turns.toReversed()) {
    const lines = mentions.flatMap((mention) => {
      const words = text.slice(mention.start, mention.end);
      const wanted = mention.why && (word === '' || words.toLowerCase() === word.toLowerCase());
      return wanted ? whyOf(words, mention, paint) : [];
    });
    if (lines.length > 0) return lines;
  }
  return [word === '' ? 'There has been no pronoun yet.' : `No "${safeLine(word)}" has been resolved.`];
}

function models({ turns, entities }: Inspection): string[] {
  const sentence = turns.findLast(({ sentences }) => sentences.length > 0)?.sentences.at(-1);
  if (!sentence) return ['Nothing has been said yet.'];
  const label = (entity: number): string => safeLine(entities[entity]!.label);
  const { salience, cf, cb, transition, prior } = sentence;
  return Object.entries({
    salience: salience.map(([entity, value]) => `${label(entity)} ${value}`),
    Cf: cf.map(label),
    Cb: cb === null ? [] : [label(cb)],
    transition: [transition],
    prior: prior.map(([entity, share]) => `${label(entity)} ${share.toFixed(2)}`),
  }).map(([name, items]) => `${name.padEnd(10)} ${items.join(', ') || 'none'}`);
}

/** Takes turns from the keyboard, and shows their referents. */
export async function run(options: EngineOptions): Promise<void> {
  const conversation = createConversation(options);
  const inspector = new Inspector();
  const colour = wantsColour();
  const colours = new Map<string, number>();
  let inspected = 0;
  let speaker = 'user';

  function inspection(): Inspection {
    while (inspected < conversation.events.length) inspector.add(conversation.events[inspected++]!);
    return inspector.inspection;
  }

  function undo(): string[] {
    const last = conversation.state.recentTurns[0];
    if (!last) return ['There is nothing to undo.'];
    conversation.rewind();
    return [`Took back: ${safeLine(last.text)}`];
  }

  function speakAs(name: string): string[] {
    speaker = name || 'user';
    return [`Speaking as ${safeLine(speaker)}.`];
  }

  const commands = new Map<string, (argument: string) => string[]>([
    ['why', (word) => why(inspection(), word, painter(colour))],
    ['state', () => models(inspection())],
    ['undo', undo],
    ['as', speakAs],
    ['help', () => [HELP.trimEnd()]],
  ]);

  function answer(line: string): string {
    const [, name, argument = ''] = COMMAND.exec(line) ?? [];
    if (name) {
      const command = commands.get(name.toLowerCase());
      if (command) return `${command(argument).join('\n')}\n`;
      throw new AnaphorError('invalid-input', `There is no /${name}. Type /help for the commands.`);
    }
    const [prefix = '', role] = ROLE_PREFIX.exec(line) ?? [];
    const { event } = conversation.say({ speaker: role?.toLowerCase() ?? speaker, text: line.slice(prefix.length) });
    const shown = showTurn({ conversation: 'default', event }, { colour });
    return colour ? shown.replace(`${safe(event.text)}\n`, () => `${inColours(event, colours)}\n`) : shown;
  }

  const { stdin: input, stderr } = process;
  const lines = createInterface({ input, output: input.isTTY ? stderr : undefined, prompt: '> ' });
  if (input.isTTY) stderr.write(HELP);
  lines.prompt();
  for await (const typed of lines) {
    const line = typed.trim();
    if (/^\/(?:quit|exit)$/i.test(line)) break;
    try {
      if (line !== '') await print(answer(line));
    } catch (error) {
      if (!(error instanceof AnaphorError)) throw error;
      warn(error.message);
    }
    if (input.isTTY && !input.readableEnded) lines.prompt();
  }
  lines.close();
}
