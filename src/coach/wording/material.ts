import { PAWN, QUEEN, ROOK, type Role, roleName } from '../../chess/rules/piece.ts';
import { listInWords } from '../../chess/text.ts';
import { isMinor } from '../facts.ts';
import type { Gain } from '../verify/gain.ts';
import type { Narrator } from './narrator.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

export const numberInWords = (count: number): string => NUMBERS[count] ?? String(count);
export const countInWords = (count: number, noun: string): string =>
  `${numberInWords(count)} ${noun}${count === 1 ? '' : 's'}`;

/** "the queen and two pawns". */
export function rolesInWords(roles: readonly Role[]): string {
  const phrases = [...new Set(roles)].map((role) => {
    const count = roles.filter((other) => other === role).length;
    if (count > 1) return countInWords(count, roleName(role));
    return role === QUEEN ? 'the queen' : `a ${roleName(role)}`;
  });
  return listInWords(phrases);
}

/** "a knight for a pawn", "the exchange". It reads alike after "wins" and "loses". */
export function gainInWords(say: Narrator, { won, given, steps }: Gain): string {
  // A new queen is not a queen taken.
  if (steps.some(({ role, man }) => role !== man.role && [...won, ...given].includes(man.role))) return 'material';
  if (given.length === 0) return rolesInWords(won);
  const isExchange = won[0] === ROOK && given.length === 1 && isMinor({ role: given[0] });
  if (isExchange && !say.isSimple && won.slice(1).every((role) => role === PAWN)) {
    return won.length === 1 ? 'the exchange' : `the exchange and ${rolesInWords(won.slice(1))}`;
  }
  const mostKinds = won.includes(QUEEN) ? 4 : 3;
  return new Set(won).size + new Set(given).size > mostKinds
    ? 'material'
    : `${rolesInWords(won)} for ${rolesInWords(given)}`;
}
