/** An engine that finds no mentions, so that tests of storage can take thousands of turns and start at once. */
export function plainEngine({ initialState, startEvent }) {
  const start = startEvent([]);
  const resume = (from) => ({
    timeline: from,
    events: [],
    take(event) {
      this.timeline = this.timeline.append(event);
      this.events.push(event);
    },
    say(text) {
      this.take(plainTurn(this.timeline.state.turnCount, text));
    },
    edit(turn, text) {
      this.take({ type: 'rewind', turn });
      this.say(text);
    },
  });
  return { fields: [], start, initial: initialState(start, []), resume };
}

export function plainTurn(turn, text) {
  return {
    type: 'turn',
    turn,
    speaker: 'user',
    text,
    sentences: [],
    list: [],
    edits: [],
    ambiguous: [],
    model: 'none',
  };
}
