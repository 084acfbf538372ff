import { type LogEvent, replay, reportTurn, type State } from 'anaphor/core';
import { reportSentence, standardFields } from 'anaphor/fields';
import { parseLogLine } from 'anaphor/formats';

function modelsOf(state: State) {
  const { cf, cb, cp, transition, salience, prior } = reportSentence(state);
  const table = (values: object) =>
    Object.entries(values)
      .map(([id, value]) => `${id}=${value.toPrecision(8)}`)
      .sort()
      .join(' ');
  return `${transition} cb=${cb} cp=${cp} cf=${cf} | ${table(salience)} | ${table(prior)}`;
}

function viewOf(events: LogEvent[]) {
  const timeline = replay(events, standardFields);
  const { turnCount, sentenceCount, entityCount, entities, archive, list } = timeline.state;
  return {
    counts: `${turnCount} turns, ${sentenceCount} sentences, ${entityCount} entities`,
    workingSet: entities.map(
      ({ id, profile, mentions, lastTurn }) =>
        `${id} ${profile.label}, ${profile.gender}, ${mentions} mentions to turn ${lastTurn}`,
    ),
    recalled: [...archive.byAlias.keys()].sort().map((alias) => `${alias}: ${timeline.state.recall(alias)?.id}`),
    list: list?.items.map(({ id }) => id).join(' ') ?? null,
    turns: Array.from({ length: turnCount }, (_, turn) => [
      reportTurn(timeline.turn(turn)).rewrite,
      modelsOf(timeline.before(turn + 1).state),
    ]),
  };
}

/** What docs/logs.md promises of a replay, for each conversation of a log. */
export function viewOfLog(log: string) {
  const entries = log.trimEnd().split('\n').map(parseLogLine);
  return [...new Set(entries.map(({ conversation }) => conversation))].map((id) => ({
    conversation: id,
    ...viewOf(entries.filter(({ conversation }) => conversation === id).map(({ event }) => event)),
  }));
}
