const BOT = /^\s*(?:assistant|ai|gpt|bot|chatbot|llm|model)\s*$/i;

/** Whether a speaker is the bot, under any of the names that frameworks and transcripts give it. */
export function isBot(speaker: string): boolean {
  return speaker !== 'user' && BOT.test(speaker);
}
