/** Prints comments in a row, each under its position and Stockfish's lines, to be read as a teacher would. */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeSan, makeSanLine } from '../../src/chess/notation/san.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { flipScore, type Score } from '../../src/chess/score.ts';
import { Analyses } from '../../src/coach/analyses.ts';
import { Coach, GAME_EFFORT } from '../../src/coach/coach.ts';
import type { Explanation } from '../../src/coach/explanation.ts';
import { Inquiry } from '../../src/coach/inquiry.ts';
import { isError } from '../../src/coach/judge.ts';
import { parseQuestionLine } from '../../src/coach/question.ts';
import { judgementOn } from '../../src/coach/select/verdict.ts';
import { Judge, movesOf, RecordedEngine } from './engines.ts';
import { gamesIn } from './samples.ts';

const PLIES = 9;

const { values } = parseArgs({
  options: {
    pgn: { type: 'string' },
    games: { type: 'string', default: '1-' },
    questions: { type: 'string' },
    every: { type: 'string', default: '1' },
    only: { type: 'string' },
    count: { type: 'string', default: '100' },
    skip: { type: 'string', default: '0' },
    words: { type: 'boolean' },
    kinds: { type: 'boolean' },
    nodes: { type: 'string', default: String(GAME_EFFORT) },
    'engine-cache': { type: 'string' },
    'stockfish-cache': { type: 'string' },
    worker: { type: 'string', default: './dist/worker.js' },
  },
});
if (values.only && !['errors', 'others'].includes(values.only)) throw new Error('--only is errors or others');

const engine = new RecordedEngine(values['engine-cache'], values.worker);
const judge = new Judge(values['stockfish-cache']);
const coach = new Coach(engine, Number(values.nodes));
const inquiry = new Inquiry(new Analyses(engine), Number(values.nodes));

/** Each move to comment on, with the game before it. */
function* turns(): Generator<[Game, Move]> {
  if (values.questions) {
    for (const line of readFileSync(values.questions, 'utf8').trim().split('\n')) {
      const { game, move } = parseQuestionLine(line);
      if (move !== undefined) yield [game, move];
    }
    return;
  }
  if (!values.pgn) throw new Error('--pgn names a file of games, or --questions one of {"fen", "move"} lines');
  const [first, last] = values.games.split('-').map(Number);
  let plies = 0;
  for (const game of gamesIn(values.pgn, (nth) => nth + 1 >= first && nth < (last || Infinity))) {
    for (const [ply, move] of game.moves.entries()) {
      if (++plies % Number(values.every) === 0) yield [game.upTo(ply), move];
    }
  }
}

const scoreInWords = (score: Score): string => ('cp' in score ? String(score.cp) : `#${score.mate}`);

/** Stockfish's lines before the move and after it, both scored for the mover. */
async function linesAround({ position, move }: Explanation): Promise<string> {
  const view = async (at: Position): Promise<string> => {
    const { score, pv } = await judge.opinion(at);
    const line = makeSanLine(at, movesOf(at, pv.slice(0, PLIES)));
    return `${scoreInWords(at === position ? score : flipScore(score))} ${line.join(' ')}`;
  };
  return `best ${await view(position)} | after ${makeSan(position, move)} ${await view(position.play(move))}`;
}

const [skipped, last] = [Number(values.skip), Number(values.skip) + Number(values.count)];
let nth = 0;
for (const [game, move] of turns()) {
  // The verdict alone costs less than its reasons.
  if (values.only && isError((await judgementOn(inquiry, game, move)).verdict) !== (values.only === 'errors')) continue;
  if (++nth <= skipped) continue;
  const explanation = await coach.explain(game, move, { isInWords: values.words });
  const { position, verdict, text, reasons } = explanation;
  console.log(`${nth}. ${makeFen(position)} [${await linesAround(explanation)}]\n  ${verdict}: ${text}`);
  if (values.kinds) console.log(`  ${reasons.map(({ about, kind }) => `${about}:${kind}`).join(' ')}`);
  if (nth >= last) break;
}
judge.close();
