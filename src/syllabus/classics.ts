/** Classic games are data of this type. `tools/syllabus/classics.ts` checks their notes and their moves. */

import type { Game } from '../chess/rules/game.ts';
import { BLACK, type Color, WHITE } from '../chess/rules/piece.ts';
import { gameOf } from './lesson.ts';

export interface Classic {
  /** The name that it goes by, or what it is known for. */
  readonly title: string;
  /** As PGN has names: the surname first. */
  readonly white: string;
  readonly black: string;
  readonly place: string;
  readonly year: number;
  readonly result: '1-0' | '0-1';
  /** Read before the first guess, so it gives no move away. */
  readonly about: string;
  /** SAN, without numbers. */
  readonly moves: string;
  /** The number of the winner's first move to guess. */
  readonly from: number;
  /** Those of the winner's moves from there on that Stockfish faults, each as in `18. Bd6`. */
  readonly doubtful?: readonly string[];
  /** By move, as in `10. Nxb5` or `22... Rxc3`. A note is about the position after its move. */
  readonly notes: Readonly<Record<string, string>>;
}

export const gameOfClassic = ({ moves }: Classic): Game => gameOf({ after: moves });

export const winnerOf = ({ result }: Classic): Color => (result === '1-0' ? WHITE : BLACK);

export const isDoubtful = ({ doubtful = [] }: Classic, move: string): boolean => doubtful.includes(move);
