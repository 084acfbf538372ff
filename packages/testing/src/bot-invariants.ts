import type { MentionReport } from 'anaphor/core';
import { demand, demandSame } from './violation.js';
import type { GeneratedTurn } from './writer.js';

/** What a bot makes of a turn. An anaphor `TurnResult` is one. */
export interface BotReply {
  readonly mentions: readonly Pick<MentionReport, 'start' | 'end' | 'text' | 'name'>[];
}

/** Whatever is under test: it starts a fresh conversation, takes the turns, and gives one reply for each. */
export type Bot = (
  turns: readonly { readonly speaker: string; readonly text: string }[],
) => readonly BotReply[] | Promise<readonly BotReply[]>;

/** An invariant of bots. */
export type BotInvariant = (bot: Bot, conversation: readonly GeneratedTurn[]) => Promise<void>;

async function repliesOf(bot: Bot, conversation: readonly GeneratedTurn[]): Promise<BotReply['mentions'][]> {
  const replies = await bot(conversation.map(({ speaker, text }) => ({ speaker, text })));
  demand(replies.length === conversation.length, `${conversation.length} turns got ${replies.length} replies.`);
  return replies.map(({ mentions }) => mentions);
}

/** Each mention's offsets cut its text out of the turn. */
export const reportsExactSpans: BotInvariant = async (bot, conversation) => {
  (await repliesOf(bot, conversation)).forEach((mentions, turn) => {
    for (const { start, end, text } of mentions)
      demandSame(conversation[turn]!.text.slice(start, end), text, `A mention of turn ${turn} has the wrong offsets.`);
  });
};

/** Each pronoun gets a name that holds its true referent's head word. */
export const findsReferents: BotInvariant = async (bot, conversation) => {
  (await repliesOf(bot, conversation)).forEach((mentions, turn) => {
    for (const { start, end, text, name } of conversation[turn]!.references.filter(({ pronoun }) => pronoun)) {
      const given = mentions.find((mention) => mention.start === start && mention.end === end)?.name ?? 'nothing';
      const right = given.toLowerCase().includes(name.toLowerCase().replace(/^the /, ''));
      demand(right, `"${text}" at ${start} of turn ${turn} means ${name}, not ${given}.`);
    }
  });
};

/** A turn's result never depends on later turns. */
export const ignoresLaterTurns: BotInvariant = async (bot, conversation) => {
  const kept = Math.ceil(conversation.length / 2);
  const whole = await repliesOf(bot, conversation);
  demandSame(whole.slice(0, kept), await repliesOf(bot, conversation.slice(0, kept)), 'Later turns changed a result.');
};

/** Checks every invariant of bots. */
export const checkBot: BotInvariant = async (bot, conversation) => {
  for (const invariant of [reportsExactSpans, findsReferents, ignoresLaterTurns]) await invariant(bot, conversation);
};
