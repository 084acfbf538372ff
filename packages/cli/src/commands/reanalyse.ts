import { createEngine, type Engine, type EngineOptions } from 'anaphor';
import { AnaphorError, type LogEvent } from 'anaphor/core';
import { type LogEntry, parseLogLine } from 'anaphor/formats';
import { showChanges } from '../changes.js';
import { type Keep, type LogLine, readLogLines } from '../log-file.js';
import { LogWriter, logLines } from '../log-writer.js';
import { alignIds, type IdMap, redo, reintroduce } from '../reanalysis.js';
import { located } from '../source.js';
import { print, warn } from '../terminal.js';
import { Timelines } from '../timelines.js';

interface Options extends EngineOptions {
  readonly log: string;
  readonly json?: boolean;
}

/** Takes an old event into the new timelines, and gives what the new log holds in its place. */
function retake(
  engine: Engine,
  timelines: Timelines,
  { conversation, event }: LogEntry,
  ids: IdMap,
  keep: Keep,
): readonly LogEvent[] {
  if (event.type === 'turn') {
    const timeline = timelines.of(conversation);
    if (event.turn !== timeline.state.turnCount) {
      throw new AnaphorError('damaged-log', `The log is damaged: turn ${timeline.state.turnCount} should stand here.`);
    }
    const outcome = engine.decide(timeline.state, { speaker: event.speaker, text: event.text });
    timelines.set(conversation, timeline.extend(outcome.event, outcome.state), keep);
    alignIds(event, outcome.event, ids);
    return [outcome.event];
  }
  if (event.type === 'correct' || event.type === 'merge') {
    const resumed = engine.resume(timelines.of(conversation));
    redo(event, resumed, ids);
    timelines.set(conversation, resumed.timeline, keep);
    return resumed.events;
  }
  const same = event.type === 'introduce' ? reintroduce(event, timelines.of(conversation).state, ids) : event;
  timelines.fold(conversation, same, keep);
  return [same];
}

function isUnrepeatable(error: unknown): error is AnaphorError {
  return error instanceof AnaphorError && (error.code === 'unknown-entity' || error.code === 'unknown-mention');
}

/** Resolves a log's turns again into a new log, and prints the resolutions that changed. */
export async function run(file: string, options: Options): Promise<void> {
  const engine = createEngine(options);
  const timelines = new Timelines(engine.fields);
  const idMaps = new Map<string, IdMap>();
  const log = new LogWriter(options.log);
  let [turns, changed] = [0, 0];

  function take({ text, keep }: LogLine): string {
    const entry = parseLogLine(text);
    const { conversation, event } = entry;
    const ids = idMaps.get(conversation) ?? new Map();
    if (keep === 'history') idMaps.set(conversation, ids);
    else idMaps.delete(conversation);
    const events = retake(engine, timelines, entry, ids, keep);
    log.write(logLines(conversation, events));
    if (event.type !== 'turn' || events[0]?.type !== 'turn') return '';
    const shown = showChanges(conversation, event, events[0], options.json === true);
    turns++;
    changed += Number(shown !== '');
    return shown;
  }

  await log.during(async () => {
    for await (const lines of readLogLines(file, ['rewind', 'correct', 'merge', 'introduce'])) {
      for (const each of lines) {
        try {
          await print(take(each));
        } catch (error) {
          if (!isUnrepeatable(error)) throw located(error, file, each.line);
          warn(`${(located(error, file, each.line) as Error).message} This event is left out.`);
        }
      }
    }
  });
  warn(`${changed.toLocaleString('en')} of ${turns.toLocaleString('en')} turns changed.`);
}
