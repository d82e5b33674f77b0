/** A puzzle's whole line: one right move at each of the solver's turns, up to the point. */

import type { Tactics } from '../../src/activities/puzzles/puzzle.ts';
import { failureOf, tacticOf, threatOf } from '../../src/activities/puzzles/tactic.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { fromSquare, type Move, promotionMove, promotionRole, toSquare } from '../../src/chess/rules/move.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { BISHOP, QUEEN, ROOK } from '../../src/chess/rules/piece.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { clampedCp } from '../../src/chess/score.ts';
import { isForcing, isRecapture, stepOf, stepsOf } from '../../src/coach/step.ts';
import { captureGain, mateInOne, temptingCapture } from '../../src/coach/verify/captures.ts';
import { isEarned, isWin, type Tactic } from '../../src/coach/verify/tactic.ts';
import type { Line } from '../../src/engine/analyser.ts';
import { endingOf } from './endings.ts';
import { byAppeal } from './impulse.ts';
import type { Goal, Referee } from './referee.ts';

/* In plies. */
const LONGEST_WIN = 11;
const LONGEST_DEFENCE = 7;
const LONGEST_THREAT = 5;
const LONGEST_PUNISHMENT = 7;
const FOLLOW_UP_PLIES = 8;
const FEWEST_POINTS = 2;
/** Taking an offered piece is the reply to ask about, unless it costs this many centipawns more than declining. */
const ACCEPTING_CP = 250;
/** A reply that costs this much more than the engine expected was a bad one, from the tail of a line. */
const SURPRISE_CP = 300;
/** These win by themselves: all that is left is to take. */
const BLOWS = ['fork', 'skewer', 'double-attack', 'discovered-attack', 'trapped-piece'];

export type Judge = Pick<Referee, 'onlyMove' | 'best' | 'standard'>;

const after = (game: Game, moves: readonly Move[]): Game => Game.from(game.position, moves);
const isPawnEnding = ({ position }: Game): boolean => endingOf(position) === 'pawn-endgame';
const isSerious = (tactic: Tactic): boolean => !isWin(tactic) || tactic.gain.points >= FEWEST_POINTS;

/** An engine promotes to a rook or a bishop where it makes no odds. A person takes a queen, and the line ends there. */
function queening(moves: readonly Move[]): readonly Move[] {
  const ply = moves.findIndex((move) => promotionRole(move) === ROOK || promotionRole(move) === BISHOP);
  return ply < 0 ? moves : [...moves.slice(0, ply), promotionMove(fromSquare(moves[ply]), toSquare(moves[ply]), QUEEN)];
}

/** The solver's gain in points after `moves`, counted from before the opponent's move. */
export function gainAfter(game: Game, moves: readonly Move[]): number {
  const { turn } = game.position;
  return after(game, moves).position.materialLead(turn) - game.start.materialLead(turn);
}

/** The reply that takes the piece which the solver has just moved, if that would undo the gain. */
export function acceptanceOf({ game, solution }: Tactics): Move | undefined {
  const last = stepsOf(game.position, solution)[solution.length - 1];
  const capture = temptingCapture(last.after, last.man);
  return capture !== undefined && gainAfter(game, [...solution, capture]) < FEWEST_POINTS ? capture : undefined;
}

/**
 * Whether a win may end here. `reached`: it is mate, or the gain is on the board. `struck`: the last move is the fork or
 * other blow, or wins a pawn ending, and the gain follows by force.
 */
export function pointOf(tactics: Tactics): 'reached' | 'struck' | undefined {
  const { game, solution } = tactics;
  const tactic = tacticOf(tactics);
  if (!tactic) return undefined;
  const rest = tactic.steps.length - solution.length;
  if (!isWin(tactic)) return rest === 0 ? 'reached' : undefined;
  if (acceptanceOf(tactics) !== undefined) return undefined;
  if (isPawnEnding(game)) return solution.length === 1 ? undefined : rest <= 1 ? 'reached' : 'struck';
  if (!isSerious(tactic) || rest < 0) return undefined;
  if (rest <= 1) return 'reached';
  const isBlow = tactic.motifs.some(
    ({ kind, ply, prize }) => ply === solution.length - 1 && BLOWS.includes(kind) && prize >= FEWEST_POINTS,
  );
  return isBlow && rest <= 3 && solution.length > 1 ? 'struck' : undefined;
}

/** The right move at a turn. A mate in one that ends a longer line needs no search, since any mate is accepted. */
export async function rightMove(judge: Judge, turn: Game, goal: Goal): Promise<Line | undefined> {
  const mate = turn.moves.length > 0 ? mateInOne(turn.position) : undefined;
  return mate === undefined ? judge.onlyMove(turn.position, goal) : { moves: [mate], score: { mate: 1 } };
}

/** The reply that `line` gives or, where that proves much worse than it promised, the best by a search of its own. */
async function soundReply(judge: Judge, game: Game, reply: Move, line: Line): Promise<Move> {
  const turn = game.play(reply);
  const next = outcomeOf(turn) ? undefined : await rightMove(judge, turn, 'win');
  const isBlunder = next && 'cp' in line.score && ('mate' in next.score || next.score.cp > line.score.cp + SURPRISE_CP);
  return isBlunder ? queening((await judge.best(game.position, `nodes ${judge.standard.nodes / 2}`)).moves)[0] : reply;
}

/** `ceiling` is the most that the position may score, after a reply that was not the engine's choice. */
async function win(judge: Judge, game: Game, before: readonly Move[], ceiling?: number): Promise<Tactics | undefined> {
  const turn = after(game, before);
  if (before.length >= LONGEST_WIN || outcomeOf(turn) || turn.repetitions() > 1) return undefined;
  const line = await rightMove(judge, turn, 'win');
  if (!line || (ceiling !== undefined && ('mate' in line.score || line.score.cp > ceiling))) return undefined;
  const [move, followUp] = [line.moves[0], queening(line.moves.slice(1))];
  const solution = [...before, move];
  const tactics = { game, solution, followUp: followUp.slice(0, FOLLOW_UP_PLIES) };
  if (turn.position.play(move).isCheckmate()) return tactics;
  const isMate = 'mate' in line.score;
  const point = isMate ? undefined : pointOf(tactics);
  if (point === 'reached') return tactics;
  const acceptance = isMate ? undefined : acceptanceOf(tactics);
  if (acceptance !== undefined && acceptance !== followUp[0]) {
    const accepted = await win(judge, game, [...solution, acceptance], clampedCp(line.score) + ACCEPTING_CP);
    // Where the first move keeps what it took, its whole point is why it can't be taken.
    if (accepted || gainAfter(game, solution) >= FEWEST_POINTS) return accepted;
  }
  const reply = followUp.length > 0 ? await soundReply(judge, after(game, solution), followUp[0], line) : undefined;
  const longer = reply === undefined ? undefined : await win(judge, game, [...solution, reply]);
  return longer ?? (point && tactics);
}

/** The only moves, for as long as the play is forcing. Undefined if they never end. */
async function onlyMoves(
  judge: Judge,
  game: Game,
  first: Line,
): Promise<Pick<Tactics, 'solution' | 'followUp'> | undefined> {
  let [before, line]: [readonly Move[], Line] = [[], first];
  while (before.length < LONGEST_DEFENCE) {
    const [move, followUp] = [line.moves[0], queening(line.moves.slice(1))];
    const found = { solution: [...before, move], followUp: followUp.slice(0, 2) };
    if (followUp.length === 0) return found;
    before = [...found.solution, followUp[0]];
    const turn = after(game, before);
    const isCalm = !stepsOf(game.position, before).slice(-2).some(isForcing);
    if (isCalm || outcomeOf(turn) || turn.repetitions() > 1 || turn.position.legalMoves().length === 1) return found;
    const next = await judge.onlyMove(turn.position, 'hold');
    // A defence that stops before it has got back what it gave has not shown its point.
    if (!next) return gainAfter(game, before) - gainAfter(game, []) > -FEWEST_POINTS ? found : undefined;
    line = next;
  }
  return undefined;
}

/** Taking back, or taking what is left hanging, is no puzzle, unless another capture of the same man loses. */
export function isObvious(game: Game, move: Move): boolean {
  const { position } = game;
  const step = stepOf(position, move);
  if (position.legalMoves().length < 3) return true;
  if (!step.victim || (position.exchange(move) <= 0 && !isRecapture(step, stepOf(game.start, game.moves[0]))))
    return false;
  return !position.legalMoves().some((other) => other !== move && isRival(game, move, other));
}

/** Whether `other` takes the same man as `move`, and looks as good by a count on that square. */
function isRival({ position }: Game, move: Move, other: Move): boolean {
  const [one, two] = [stepOf(position, move), stepOf(position, other)];
  return one.victim !== undefined && one.to === two.to && one.from !== two.from && position.exchange(other) >= 0;
}

/** The wrong moves that a person would think of first: another capture, one that seems to hold, and any other. */
function temptations(game: Game, move: Move): Move[] {
  const { position } = game;
  const others = byAppeal(game, position.legalMoves()).filter(
    (other) => other !== move && !outcomeOf(game.play(other)),
  );
  const seemsSafe = (other: Move): boolean =>
    captureGain(position, other) > -FEWEST_POINTS && mateInOne(position.play(other)) === undefined;
  const isSound = (other: Move): boolean => position.exchange(other) >= 0;
  const tests = [
    (other: Move) => isRival(game, move, other),
    (other: Move) => isSound(other) && seemsSafe(other),
    isSound,
  ];
  return [...new Set(tests.flatMap((test) => others.find(test) ?? []))];
}

/** The line of the side to move, if it wins. */
async function winningLine(judge: Judge, position?: Position): Promise<readonly Move[]> {
  const { nodes, win } = judge.standard;
  const line = position?.legalMoves().length ? await judge.best(position, `nodes ${nodes / 4}`) : undefined;
  return line && clampedCp(line.score) >= win.best ? queening(line.moves).slice(0, FOLLOW_UP_PLIES + 1) : [];
}

/** The first temptation whose punishment is short enough to tell, and that line. A pawn ending is lost slowly. */
async function failureFor(judge: Judge, game: Game, move: Move): Promise<Move[] | undefined> {
  for (const tried of temptations(game, move)) {
    const failure = [tried, ...(await winningLine(judge, game.position.play(tried)))];
    const punishment = failureOf({ game, solution: [move], followUp: [], danger: { threat: [], failure } })?.punishment;
    const isShown = punishment && isSerious(punishment) && punishment.steps.length <= LONGEST_PUNISHMENT;
    if (isShown || (isPawnEnding(game) && failure.length > 1)) return failure;
  }
  return undefined;
}

async function hold(judge: Judge, game: Game): Promise<Tactics | undefined> {
  const { position } = game;
  const first = await judge.onlyMove(position, 'hold');
  if (!first || clampedCp(first.score) >= judge.standard.win.best || isObvious(game, first.moves[0])) return undefined;
  const failure = await failureFor(judge, game, first.moves[0]);
  const moves = failure && (await onlyMoves(judge, game, first));
  if (!moves) return undefined;
  // In the middle of an exchange, a pass would only show the piece getting away.
  const isExchange = game.start.victimOf(game.moves[0]) && position.victimOf(first.moves[0]);
  const threatened = isExchange ? [] : await winningLine(judge, position.pass());
  const threat = threatOf({ game, ...moves, danger: { threat: threatened, failure } });
  const isThreat = threat && isSerious(threat) && isEarned(threat) && threat.steps.length <= LONGEST_THREAT + 1;
  return { game, ...moves, danger: { threat: isThreat ? threatened : [], failure } };
}

/** Undefined where the position makes no puzzle. */
export const solve = (judge: Judge, game: Game, goal: Goal): Promise<Tactics | undefined> =>
  goal === 'win' ? win(judge, game, []) : hold(judge, game);
