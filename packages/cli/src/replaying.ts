import { standardFields } from 'anaphor/fields';
import { parseLogLine } from 'anaphor/formats';
import type { Handler } from './job.js';
import type { LogLine } from './log-file.js';
import { located } from './source.js';
import { Timelines } from './timelines.js';
import { showControl, showTurn, type ViewOptions, watchSentences } from './view.js';

/** How to fold and show a log. */
export interface ReplayingOptions extends ViewOptions {
  readonly file: string;
  /** The only conversation to show. */
  readonly conversation?: string | undefined;
}

export function createHandler(options: ReplayingOptions): Handler<LogLine> {
  const timelines = new Timelines(standardFields);
  return ({ text, line, keep }) => {
    try {
      const { conversation, event } = parseLogLine(text);
      if (conversation !== (options.conversation ?? conversation))
        return { conversation, output: '', log: '', isTurn: false };
      const { sentences, observe } = watchSentences(options);
      timelines.fold(conversation, event, keep, observe);
      const isTurn = event.type === 'turn';
      const output = isTurn ? showTurn({ conversation, event, sentences }, options) : showControl(event, options);
      return { conversation, output, log: '', isTurn };
    } catch (error) {
      throw located(error, options.file, line);
    }
  };
}
