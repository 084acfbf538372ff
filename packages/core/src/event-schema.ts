import * as v from 'valibot';
import { AnaphorError } from './errors.js';
import { FORMAT_VERSION, type LogEvent, type TurnEvent } from './events.js';
import { ANIMACIES, BLOCKS, FORMS, GENDERS, MOODS, NUMBERS, ROLES, type Span } from './grammar.js';
import { type QuickCheck, quickCheck } from './quick-check.js';
import { validate } from './validate.js';

export const count = v.custom<number>(
  (input) => Number.isSafeInteger(input) && (input as number) >= 0,
  'expected a whole number, 0 or more',
);
const probability = v.custom<number>(
  (input) => typeof input === 'number' && input >= 0 && input <= 1,
  'expected a number from 0 to 1',
);
const text = v.string();
const span = { start: count, end: count };
const features = { number: v.picklist(NUMBERS), gender: v.picklist(GENDERS), animacy: v.picklist(ANIMACIES) };

const profile = v.object({
  label: text,
  proper: v.boolean(),
  aliases: v.array(text),
  nouns: v.array(text),
  ...features,
  category: text,
  guessed: v.boolean(),
  owner: v.nullable(text),
  members: v.array(text),
  speaker: v.nullable(text),
});
const knownEntity = v.object({ id: text, profile });
const referent = { entity: v.nullable(text), name: v.nullable(text), probability };

const mention = v.object({
  ...span,
  head: text,
  form: v.picklist(FORMS),
  role: v.picklist(ROLES),
  person: v.picklist([1, 2, 3]),
  ...features,
  adverbial: v.boolean(),
  quoted: v.boolean(),
  parent: v.nullable(count),
  governor: text,
  preposition: text,
  depth: count,
  ...referent,
  alternatives: v.array(v.object(referent)),
  profile: v.nullable(profile),
});

export const parameters = v.record(text, v.record(text, v.pipe(v.number(), v.finite())));

const event = v.variant('type', [
  v.object({
    type: v.literal('turn'),
    turn: count,
    speaker: text,
    text,
    sentences: v.array(
      v.object({ ...span, mood: v.picklist(MOODS), block: v.picklist(BLOCKS), mentions: v.array(mention) }),
    ),
    list: v.array(knownEntity),
    edits: v.array(
      v.object({ ...span, replacement: text, reason: v.picklist(['reference', 'agreement', 'ellipsis']) }),
    ),
    ambiguous: v.array(v.object({ ...span, candidates: v.optional(v.array(v.object(referent))) })),
    model: text,
  }),
  v.object({ type: v.literal('start'), version: v.literal(FORMAT_VERSION), parameters }),
  v.object({ type: v.literal('introduce'), entities: v.array(knownEntity), focus: v.boolean(), listed: v.boolean() }),
  v.object({ type: v.literal('correct'), turn: count, mention, mistaken: v.nullable(knownEntity) }),
  v.object({ type: v.literal('merge'), from: text, into: knownEntity }),
  v.object({ type: v.literal('configure'), parameters }),
  v.object({ type: v.literal('rewind'), turn: count }),
]);

function checkPlaces({ text, sentences, edits, ambiguous }: TurnEvent): void {
  const check = ({ start, end }: Span): void => {
    if (start <= end && end <= text.length) return;
    throw new AnaphorError('invalid-event', `The span ${start} to ${end} is not within the turn's text.`);
  };
  edits.forEach(check);
  ambiguous.forEach(check);
  for (const sentence of sentences) {
    check(sentence);
    sentence.mentions.forEach((mention, index) => {
      check(mention);
      if (mention.parent === null || mention.parent < index) return;
      throw new AnaphorError('invalid-event', `The mention at ${mention.start} has a parent that does not precede it.`);
    });
  }
}

/** Checks an event that comes from outside, such as a parsed line of a log. */
export function parseEvent(value: unknown): LogEvent {
  const version = (value as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    const message = `This log has format version ${version}, and this release reads up to ${FORMAT_VERSION}.`;
    throw new AnaphorError('newer-format', `${message} Upgrade anaphor to open it.`);
  }
  const parsed: LogEvent = validate(event, value, 'invalid-event', 'the event');
  if (parsed.type === 'turn') checkPlaces(parsed);
  return parsed;
}

let isTurn: QuickCheck | undefined;

/** Like {@link parseEvent}, but quicker, for JSON that was just parsed: it may freeze the value and give it back. */
export function adoptEvent(value: unknown): LogEvent {
  isTurn ??= quickCheck(event.options[0]);
  if (!isTurn(value)) return parseEvent(value);
  checkPlaces(value as TurnEvent);
  return value as TurnEvent;
}
