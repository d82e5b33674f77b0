/** Measures hints, plans, threats and assessments against Stockfish. docs/advice.md gives the method and the flags. */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeSanLine, parseSanLine } from '../../src/chess/notation/san.ts';
import { parseUciMove } from '../../src/chess/notation/uci-move.ts';
import { parsePgn } from '../../src/chess/pgn/read.ts';
import { seededRandom } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { winPercent } from '../../src/chess/score.ts';
import { mainLine } from '../../src/chess/tree/tree.ts';
import { answerJson } from '../../src/coach/advice/ask.ts';
import { Coach } from '../../src/coach/coach.ts';
import { ASKS } from '../../src/coach/question.ts';
import { Judge, RecordedEngine } from './engines.ts';
import { Tally } from './tally.ts';

/** In points of Win%: a move that loses less is sound, and a pass that loses more is to a threat. */
const SOUND = 5;
const THREAT = 22;
const FIRST_PLY = 12;
/** Prime, so that the games come in an order that mixes the ratings. */
const STRIDE = 997;

const { values } = parseArgs({
  options: {
    data: { type: 'string' },
    part: { type: 'string', default: 'report' },
    positions: { type: 'string', default: '200' },
    skip: { type: 'string', default: '0' },
    'engine-cache': { type: 'string' },
    'stockfish-cache': { type: 'string' },
    'stockfish-nodes': { type: 'string', default: '300000' },
    worker: { type: 'string', default: './dist/worker.js' },
    show: { type: 'string' },
    read: { type: 'boolean' },
  },
});
if (!values.data) throw new Error('--data names the folder that holds human-games.pgn');
if (!['develop', 'report'].includes(values.part)) throw new Error(`--part is develop or report, not "${values.part}"`);

/** One position from each game, without its history. Even games are for developing on, odd ones for the report. */
function positionsOf(file: string, from: number, count: number): Position[] {
  const games = readFileSync(file, 'utf8')
    .split(/^(?=\[Event )/m)
    .filter((_, nth) => nth % 2 === (values.part === 'develop' ? 0 : 1));
  const found: Position[] = [];
  for (let nth = 0; found.length < from + count && nth < games.length; nth++) {
    const [entry] = parsePgn(games[(nth * STRIDE) % games.length]);
    const positions = entry?.kind === 'game' ? mainLine(entry.game).positions.slice(FIRST_PLY, -1) : [];
    if (positions.length > 0) found.push(positions[Math.floor(seededRandom(nth)() * positions.length)]);
  }
  return found.slice(from);
}

const coach = new Coach(new RecordedEngine(values['engine-cache'], values.worker));
const judge = new Judge(values['stockfish-cache'], Number(values['stockfish-nodes']));
const tally = new Tally();

const chancesIn = async (position: Position): Promise<number> => winPercent(await judge.score(position));

async function opinionOn(position: Position): Promise<string> {
  const { score, pv } = await judge.opinion(position);
  const moves: Move[] = [];
  let now = position;
  for (const text of pv.slice(0, 9)) {
    moves.push(parseUciMove(now, text) as Move);
    now = now.play(moves[moves.length - 1]);
  }
  return `${Object.entries(score)[0].join(' ')} ${makeSanLine(position, moves).join(' ')}`;
}

async function lossBy(position: Position, san: string): Promise<number> {
  const [move] = parseSanLine(position, san);
  if (parseUciMove(position, (await judge.opinion(position)).pv[0]) === move) return 0;
  return (await chancesIn(position)) - (100 - (await chancesIn(position.play(move))));
}

async function measure(position: Position): Promise<void> {
  const [game, passed] = [Game.from(position), position.pass()];
  const count = (name: string, isHit: boolean, text: string): void =>
    tally.count(name, isHit, !isHit && `${makeFen(position)} ${text}`);
  for (const ask of ['hint', 'plan'] as const) {
    const { move, text } = await answerJson(coach, game, ask);
    count(`${ask}: its move loses under ${SOUND} points`, !!move && (await lossBy(position, move)) < SOUND, text);
  }
  const [chances, { text }] = [await chancesIn(position), await answerJson(coach, game, 'eval')];
  if (/^\w+ (is|are) winning/.test(text))
    count(
      'eval: "winning", where Stockfish gives that side 70%',
      (text.startsWith('You') ? chances : 100 - chances) >= 70,
      text,
    );
  if (!passed?.legalMoves().length) return;
  const cost = chances - (100 - (await chancesIn(passed)));
  const threat = await answerJson(coach, game, 'threat');
  if (cost >= THREAT) count(`threat: worth ${THREAT} points, and named`, threat.move !== null, threat.text);
  if (cost >= THREAT && threat.move)
    count(
      `threat: worth ${THREAT} points, and the move named is within 10 of the best`,
      (await lossBy(passed, threat.move)) < 10,
      threat.text,
    );
  if (threat.text.startsWith('Nothing'))
    count('threat: "nothing", where a pass loses under 15 points', cost < 15, threat.text);
}

async function read(position: Position, nth: number): Promise<void> {
  const [ask, passed] = [ASKS[nth % ASKS.length], position.pass()];
  const { text, steps } = await answerJson(coach, Game.from(position), ask);
  console.log(`${nth} ${ask} ${makeFen(position)}\n  Stockfish: ${await opinionOn(position)}`);
  if (passed && ask !== 'eval') console.log(`  After a pass: ${await opinionOn(passed)}`);
  console.log(`  > ${steps ? `${steps[0]} | ${steps[2]}` : text}`);
}

const skip = Number(values.skip);
for (const [nth, position] of positionsOf(`${values.data}/human-games.pgn`, skip, Number(values.positions)).entries())
  await (values.read ? read(position, skip + nth) : measure(position));
tally.print(values.show);
judge.close();
