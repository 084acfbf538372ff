import { roleOf } from './roles.js';

/** The "Name:" that opens a line, and what follows it. */
export interface SpeakerLabel {
  readonly label: string;
  readonly rest: string;
  readonly indented: boolean;
}

const LONGEST_PREFIX = 100;
const CLOCK = String.raw`\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]m)?`;
const TIME = String.raw`(?:[[(][^\])]{0,24}\d:\d\d[^\])]{0,12}[\])]|(?:[\d/.-]{6,10},?\s)?${CLOCK})`;
const NAME = String.raw`@?\p{L}[\p{L}\p{M}\p{N}.'’_ -]{0,39}?`;
const LABEL = new RegExp(
  String.raw`^(?:${TIME}\s(?:-\s)?)?(\*\*|)(${NAME})(?:\s?(?:${TIME}|\([\p{L} ]{1,20}\)))?(?:\1\s?[:：]|:\1)(?!//)(\s*)`,
  'iu',
);
const COLOUR = String.raw`\x1b\[[\d;]*m`;
const COLOURED_NAME = new RegExp(String.raw`^(?:${COLOUR})+([^:\x1b]{1,60}:?)(?:${COLOUR})*`);
/** Words that head a remark or a field, not a speech. */
const CAPTIONS = new RegExp(
  `^(?:${'note|notes|nb|ps|p\\.s\\.|warning|caution|important|tip|hint|example|examples|summary|update|edit|error|result|output|input|price|cost|total|date|time|title|subject|topic|re|source|sources|link|url|address|phone|email|status|pros|cons|ingredients|participants|attendees|location|duration|transcript'}|(?:step|option|chapter|part|section|day|figure|table) \\w+)$`,
  'i',
);
const PARTICLES = /^(?:de|del|della|der|den|da|di|du|la|le|van|von|bin|ibn|al|el)$/;

/** A name is one word, or a few with capitals. "Here is the plan" is neither. */
function isName(label: string): boolean {
  const words = label.split(' ');
  if (CAPTIONS.test(label) || words.length > 4) return false;
  if (/^(?:support|customer|sales|service|virtual) \p{L}+$/iu.test(label)) return true;
  return words.length === 1 || words.every((word) => !/^\p{Ll}/u.test(word) || PARTICLES.test(word));
}

/** Finds a speaker's label, which may be bold or coloured, and may come with a time: `[10:02] **Ana:** Hello`. */
export function speakerLabel(line: string): SpeakerLabel | undefined {
  const text = line.trimStart().replace(COLOURED_NAME, '$1');
  const match = LABEL.exec(text.slice(0, LONGEST_PREFIX));
  if (!match) return undefined;
  const label = match[2]!.trim();
  const rest = text.slice(match[0].length).trimStart();
  // Without a space after it, a colon is more often part of a time, a path or a bit of code.
  const tight = match[3] === '' && rest !== '' && !match[0].endsWith('：');
  const plausible = roleOf(label) !== undefined || (isName(label) && !(tight && !/^\p{Lu}/u.test(rest)));
  return plausible ? { label, rest, indented: /^\s/.test(line) } : undefined;
}
