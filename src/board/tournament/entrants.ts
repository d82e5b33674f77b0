/** Names as they are typed. Each function throws an `InputError` for one that can't be used. */
import { InputError } from '../../chess/errors.ts';
import { printable } from '../../chess/text.ts';
import { parseStrength, type Strength, strengthName } from '../../engine/levels/strength.ts';
import { type Entrant, LIMITS } from '../../records/tournament.ts';

/** Backticks mark what to type, in all that is shown. */
const tidied = (text: string): string => printable(text.normalize()).replaceAll('`', "'").replace(/\s+/g, ' ').trim();
const unquoted = (text: string): string => tidied(text).replace(/^"([^"]*)"$/, '$1');

export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export function readName(text: string, most: number): string {
  const name = unquoted(text).trim();
  if (!/[\p{L}\p{N}]/u.test(name)) throw new InputError('A name needs a letter or a digit.');
  if ([...name].length > most) {
    throw new InputError(`"${[...name].slice(0, most).join('')}..." is too long: the limit is ${most} characters.`);
  }
  return name;
}

/** A level's name or a rating. A single digit is more likely a seat's number than a level's. */
export const strengthIn = (text: string): Strength | undefined => (text.length > 1 ? parseStrength(text) : undefined);

/** A level's name or a rating enters the computer, as often as it is given. In quotes it is a person's. */
function entered(entrants: readonly Entrant[], text: string): Entrant[] {
  const isTaken = (name: string): boolean => entrants.some((entrant) => isSameName(entrant.name, name));
  if (entrants.length >= LIMITS.players) throw new InputError(`A tournament has at most ${LIMITS.players} players.`);
  const strength = strengthIn(text);
  let name = strength ? strengthName(strength) : readName(text, LIMITS.name);
  for (let copy = 2; strength && isTaken(name); copy++) name = `${strengthName(strength)} ${copy}`;
  if (isTaken(name)) throw new InputError(`${name} is entered already.`);
  return [...entrants, { name, ...strength }];
}

/** Commas part the names, except within quotes. */
export function withEntrants(entrants: readonly Entrant[], list: string): readonly Entrant[] {
  const names = (list.match(/\s*"[^"]*"\s*(?=,|$)|[^,]+/g) ?? []).map(tidied).filter(Boolean);
  return (names.length > 0 ? names : ['']).reduce(entered, entrants);
}

/** By the whole name, or by a start that fits only one. */
export function findEntrant(entrants: readonly Entrant[], text: string): number {
  const wanted = unquoted(text);
  const exact = entrants.findIndex(({ name }) => isSameName(name, wanted));
  if (exact >= 0) return exact;
  const starts = entrants.filter(({ name }) => wanted !== '' && isSameName(name.slice(0, wanted.length), wanted));
  if (starts.length === 1) return entrants.indexOf(starts[0]);
  if (starts.length > 1) throw new InputError(`That could be ${starts[0].name} or ${starts[1].name}.`);
  throw new InputError(
    wanted ? `Nobody here is called "${wanted.slice(0, LIMITS.name)}".` : 'Add the name of a player.',
  );
}
