import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeSanLine } from '../../src/chess/notation/san.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Coach } from '../../src/coach/coach.ts';

/** Prints the comment on every move with its position and the best line, for reading as a teacher would. */
export async function printComments(coach: Coach, whole: Game): Promise<void> {
  for (const [ply, move] of whole.moves.entries()) {
    const { position, verdict, text, best, score } = await coach.explain(whole.upTo(ply), move);
    const line = makeSanLine(position, best.moves.slice(0, 4)).join(' ');
    const scores = [best.score, score].map((seen) => ('cp' in seen ? seen.cp : `#${seen.mate}`)).join(' to ');
    console.log(`${makeFen(position)} (${line}; ${scores})\n  ${verdict}: ${text}`);
  }
}
