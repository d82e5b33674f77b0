import { LIMITS } from './limits.ts';

/** The Seven Tag Roster, in the order of export, each with the value that means "unknown". */
export const ROSTER: ReadonlyMap<string, string> = new Map([
  ['Event', '?'],
  ['Site', '?'],
  ['Date', '????.??.??'],
  ['Round', '?'],
  ['White', '?'],
  ['Black', '?'],
  ['Result', '*'],
]);

const OTHER_NAMES = 'FEN SetUp Variant ECO Opening WhiteElo BlackElo TimeControl Termination UTCDate UTCTime PlyCount';
const KNOWN_NAMES = new Map([...ROSTER.keys(), ...OTHER_NAMES.split(' ')].map((name) => [name.toLowerCase(), name]));

const OPENING = /^\[\s*(\w[\w+#=:-]*)\s*/;
/** The forms of a value and its closing bracket, the standard's first. */
const VALUES = [/^"((?:[^"\\]|\\.)*)"\s*\]/s, /^["“”„](.*?)["“”]\s*\]/s, /^['‘](.*?)['’]\s*\]/s, /^([^"[\]]*)\]/];

export interface Tag {
  readonly name: string;
  readonly value: string;
}

/** Whether a text starts like a tag, rather than like a title or a remark in square brackets. */
export function startsTag(text: string): boolean {
  const opening = OPENING.exec(text);
  if (!opening) return text.trim() === '[';
  const next = text.charAt(opening[0].length);
  return /^["“”„'‘]?$/.test(next) || KNOWN_NAMES.has(opening[1].toLowerCase());
}

/** The tag that a text starts with, and how long it is. Quotes in the value need not be escaped. */
export function parseTag(text: string): (Tag & { length: number }) | undefined {
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const rest = text.slice(opening[0].length, LIMITS.tag);
  for (const form of VALUES) {
    const parts = form.exec(rest);
    if (!parts) continue;
    const value = parts[1].includes('\\') ? parts[1].replace(/\\(["\\])/g, '$1') : parts[1];
    const name = KNOWN_NAMES.get(opening[1].toLowerCase()) ?? opening[1];
    return { name, value, length: opening[0].length + parts[0].length };
  }
  return undefined;
}
