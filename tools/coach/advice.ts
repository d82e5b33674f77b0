/** Measures hints, plans, threats and assessments against Stockfish. docs/advice.md gives the method and the flags. */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeSan, makeSanLine, parseSanLine } from '../../src/chess/notation/san.ts';
import { parsePgn } from '../../src/chess/pgn/read.ts';
import { seededRandom } from '../../src/chess/random.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { winPercent } from '../../src/chess/score.ts';
import { mainLine } from '../../src/chess/tree/tree.ts';
import { answerJson } from '../../src/coach/advice/ask.ts';
import { Coach } from '../../src/coach/coach.ts';
import { ASKS, type Ask, parseQuestionLine } from '../../src/coach/question.ts';
import { Judge, movesOf, RecordedEngine } from './engines.ts';
import { Tally } from './tally.ts';

/** In points of Win%: a move that loses less is sound, and a pass that loses more is to a threat. */
const SOUND = 5;
const THREAT = 22;
const FIRST_PLY = 12;
/** The games before this one are for developing on, and the rest for the report. */
const FIRST_REPORTED = 500;
/** Prime, so that the games come in an order that mixes the ratings. */
const STRIDE = 997;

const { values } = parseArgs({
  options: {
    data: { type: 'string' },
    part: { type: 'string', default: 'report' },
    positions: { type: 'string', default: '200' },
    skip: { type: 'string', default: '0' },
    questions: { type: 'string' },
    ask: { type: 'string', default: ASKS.join() },
    'engine-cache': { type: 'string' },
    'stockfish-cache': { type: 'string' },
    'stockfish-nodes': { type: 'string', default: '150000' },
    worker: { type: 'string', default: './dist/worker.js' },
    show: { type: 'string' },
    read: { type: 'boolean' },
    simple: { type: 'boolean' },
  },
});
if (!values.data && !values.questions) throw new Error('--data names the folder that holds human-games.pgn');
if (!['develop', 'report'].includes(values.part)) throw new Error(`--part is develop or report, not "${values.part}"`);
const asks = ASKS.filter((ask) => values.ask.split(',').includes(ask));
const [skip, count] = [Number(values.skip), Number(values.positions)];

interface Sample {
  readonly game: Game;
  readonly ask?: Ask;
}

/** Each game of the part, cut at a random ply. */
function gamesOf(file: string): Sample[] {
  const all = readFileSync(file, 'utf8').split(/^(?=\[Event )/m);
  const texts = values.part === 'develop' ? all.slice(0, FIRST_REPORTED) : all.slice(FIRST_REPORTED);
  const found: Sample[] = [];
  for (let nth = 0; found.length < skip + count && nth < texts.length; nth++) {
    const [entry] = parsePgn(texts[(nth * STRIDE) % texts.length]);
    const game = entry?.kind === 'game' ? mainLine(entry.game) : undefined;
    const choices = (game?.moves.length ?? 0) - FIRST_PLY;
    if (game && choices > 0) found.push({ game: game.upTo(FIRST_PLY + Math.floor(seededRandom(nth)() * choices)) });
  }
  return found;
}

const questionsOf = (file: string): Sample[] =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => parseQuestionLine(line))
    .filter(({ move }) => move === undefined);

const engine = new RecordedEngine(values['engine-cache'], values.worker);
const coach = new Coach(engine);
const judge = new Judge(values['stockfish-cache'], Number(values['stockfish-nodes']));
const tally = new Tally();

const chancesIn = async (position: Position): Promise<number> => winPercent(await judge.score(position));

async function opinionOn(position: Position): Promise<string> {
  const { score, pv } = await judge.opinion(position);
  return `${Object.entries(score)[0].join(' ')} ${makeSanLine(position, movesOf(position, pv.slice(0, 9))).join(' ')}`;
}

async function lossBy(position: Position, san: string): Promise<number> {
  return (await chancesIn(position)) - winPercent(await judge.after(position, parseSanLine(position, san)[0]));
}

/** Undefined in check, and where the other side has no move. */
function passedIn(position: Position): Position | undefined {
  const passed = position.pass();
  return passed?.legalMoves().length ? passed : undefined;
}

async function measure(game: Game, ask: Ask): Promise<void> {
  const [{ position }, passed] = [game, passedIn(game.position)];
  const { move, text, kind } = await answerJson(coach, game, ask);
  const check = (name: string, isHit: boolean): void =>
    tally.count(`${ask}: ${name}`, isHit, !isHit && `${makeFen(position)} ${text}`);
  const chances = await chancesIn(position);
  if (ask === 'hint' || ask === 'plan')
    check(`its move loses under ${SOUND} points`, !!move && (await lossBy(position, move)) < SOUND);
  if (ask === 'eval' && /^\w+ (is|are) winning/.test(text))
    check('"winning", where Stockfish gives that side 70%', (text.startsWith('You') ? chances : 100 - chances) >= 70);
  if (ask !== 'threat' || !passed) return;
  const cost = chances - (100 - (await chancesIn(passed)));
  if (cost >= THREAT) check(`worth ${THREAT} points, and named`, move !== null);
  if (cost >= THREAT && move)
    check(`worth ${THREAT} points, and the move named is within 10 of the best`, (await lossBy(passed, move)) < 10);
  if (kind === 'none' && /^(Nothing|No )/.test(text))
    check('"no threat", where a pass loses under 15 points', cost < 15);
}

async function read(game: Game, ask: Ask, nth: number): Promise<void> {
  const [{ position, positions, moves }, passed] = [game, passedIn(game.position)];
  const { text, steps, move } = await answerJson(coach, game, ask, { isSimple: values.simple });
  const last = moves.length > 0 ? ` after ${makeSan(positions[moves.length - 1], moves[moves.length - 1])}` : '';
  console.log(`${nth} ${ask} ${makeFen(position)}${last}\n  Stockfish: ${await opinionOn(position)}`);
  if (passed && (ask === 'threat' || ask === 'plan')) console.log(`  After a pass: ${await opinionOn(passed)}`);
  const loss = move && (ask === 'hint' || ask === 'plan') ? await lossBy(position, move) : 0;
  if (loss >= 1) console.log(`  ${move} loses ${Math.round(loss)} points`);
  console.log(`  > ${steps ? `${steps[0]} | ${steps[2]}` : text}`);
}

const samples = values.questions ? questionsOf(values.questions) : gamesOf(`${values.data}/human-games.pgn`);
for (const [nth, { game, ask }] of [...samples.entries()].slice(skip, skip + count)) {
  if (values.read) await read(game, ask ?? asks[nth % asks.length], nth);
  else for (const each of ask ? [ask] : asks) await measure(game, each);
}
tally.print(values.show);
judge.close();
