import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeSanLine } from '../../src/chess/notation/san.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { flipScore, type Score } from '../../src/chess/score.ts';
import type { Explanation } from '../../src/coach/explanation.ts';
import { type Judge, movesOf } from './engines.ts';

const PLIES = 6;

const scoreInWords = (score: Score): string => ('cp' in score ? String(score.cp) : `#${score.mate}`);

/** Prints a comment under its position and Stockfish's lines before and after the move, to be read as a teacher would. */
export async function printComment(judge: Judge, { position, move, verdict, text }: Explanation): Promise<void> {
  const view = async (at: Position): Promise<string> => {
    const { score, pv } = await judge.opinion(at);
    const line = makeSanLine(at, movesOf(at, pv.slice(0, PLIES)));
    return `${scoreInWords(at === position ? score : flipScore(score))} ${line.join(' ')}`;
  };
  console.log(
    `${makeFen(position)} [${await view(position)} | ${await view(position.play(move))}]\n  ${verdict}: ${text}`,
  );
}
