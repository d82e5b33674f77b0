/** A puzzle's board and moves as text: `FEN | the opponent's move and the solution | the follow-up`, in SAN. */
import { makeFen, parseFen } from '../../chess/notation/fen.ts';
import { makeSanLine, parseSanLine } from '../../chess/notation/san.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Tactics } from './puzzle.ts';

export function makeTactics({ game, solution, followUp }: Tactics): string {
  const sans = makeSanLine(game.start, [...game.moves, ...solution, ...followUp]);
  const asked = sans.splice(0, 1 + solution.length);
  return [makeFen(game.start), asked.join(' '), sans.join(' ')].filter(Boolean).join(' | ');
}

/** Throws on a position or move that is not legal. */
export function parseTactics(text: string): Tactics {
  const [fen, asked, followUp = ''] = text.split(' | ');
  const start = parseFen(fen);
  const [slip, ...rest] = parseSanLine(start, `${asked} ${followUp}`.trim());
  const solution = rest.splice(0, asked.split(' ').length - 1);
  return { game: Game.from(start, [slip]), solution, followUp: rest };
}
