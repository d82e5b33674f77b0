/** The habits that one reviewed game shows. */
import { moveLabel } from '../../chess/notation/numbered.ts';
import { BISHOP, COLORS, type Color, KNIGHT, QUEEN, ROOK, type Role, WHITE } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { winPercent } from '../../chess/score.ts';
import { timeInWords } from '../../chess/time-control.ts';
import { isError } from '../../coach/judge.ts';
import { sum } from '../../coach/review/accuracy.ts';
import { toTenths } from '../../coach/review/json.ts';
import { mistakesToRetry } from '../../coach/review/moments.ts';
import { moverOf, pliesWhere, type Review } from '../../coach/review/review.ts';
import type { Circumstances } from '../../coach/review/story.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { cardIdOf } from '../learning.ts';
import { type Conduct, type Ending, type Lapse, LEAST_LOSS, type Occasion, WHOLE_GAME } from './habits.ts';
import { type Overlooked, overlookedAt } from './oversight.ts';
import { type Pace, paceAt } from './pace.ts';

/** Winning chances between which a game is open: outside them, hardly a move can lose `LEAST_LOSS`. */
const OPEN = { least: LEAST_LOSS, most: 95 };
/** Winning chances from which a game is won. That is about a rook ahead. */
export const WON = 85;
const SAME_ERROR_PLIES = 6;

/** The player's part in a game. */
export interface Sitting extends Circumstances {
  readonly side: Color;
  readonly firstOwnPly: number;
}

/** One of the player's moves. */
interface Turn {
  readonly ply: number;
  /** Before the move. */
  readonly chances: number;
  readonly loss: number;
  readonly ending?: Ending;
  readonly pace?: Pace;
  /** Only for a mistake or worse. */
  readonly error?: Partial<Overlooked> & Pick<Overlooked, 'text' | 'unseen'>;
}

export function endingOf(position: Position): Ending | undefined {
  if (phaseOf(position) !== 'endgame') return undefined;
  const has = (...roles: Role[]): boolean => roles.some((role) => COLORS.some((side) => position.count(side, role)));
  const sorts = [
    has(ROOK) && 'rook-endgame',
    has(KNIGHT, BISHOP) && 'minor-piece-endgame',
    has(QUEEN) && 'queen-endgame',
  ] as const;
  const [only = 'pawn-endgame', other] = sorts.filter((sort) => sort !== false);
  return other ? 'endgame' : only;
}

function turnAt(review: Review, sitting: Sitting, ply: number): Turn {
  const { position, best, score, loss } = review.moves[ply];
  const chances = winPercent(best.score);
  const turn = { ply, chances, loss, ending: endingOf(position), pace: paceAt(sitting, ply) };
  if (loss < LEAST_LOSS) return turn;
  const fall = `from ${Math.round(chances)}% to ${Math.round(winPercent(score))}%`;
  const text = `${moveLabel(review.game, ply)} let your chances fall ${fall}.`;
  return { ...turn, error: overlookedAt(review, ply) ?? { text, unseen: best.moves[0] } };
}

/** A move that both sides overlook for several turns is one error, and the worst turn stands for it. */
function withoutRepeats(turns: readonly Turn[]): Turn[] {
  const outweighs = (other: Turn, turn: Turn): boolean =>
    other.error?.unseen === turn.error?.unseen &&
    Math.abs(other.ply - turn.ply) <= SAME_ERROR_PLIES &&
    (other.loss - turn.loss || turn.ply - other.ply) > 0;
  return turns.map((turn) =>
    turn.error && turns.some((other) => outweighs(other, turn)) ? { ...turn, error: undefined } : turn,
  );
}

/** Whether the opponent has just erred, other than by leaving in place a chance that the player had a move ago. */
const isNewGift = ({ moves }: Review, ply: number): boolean =>
  moves[ply - 1]?.loss >= LEAST_LOSS &&
  !(moves[ply - 2]?.loss >= LEAST_LOSS && moves[ply - 2].best.moves[0] === moves[ply].best.moves[0]);

/** Chances can be thrown away many times in a wild game, but no habit costs more than the whole of it. */
function withinAGame(lapses: readonly Lapse[]): Lapse[] {
  return lapses.map((lapse) => {
    const total = sum(lapses.filter(({ habit }) => habit === lapse.habit).map(({ loss }) => loss));
    return { ...lapse, loss: toTenths(lapse.loss * Math.min(1, WHOLE_GAME / total)) };
  });
}

function lapsesIn({ ply, loss, error, ending, pace }: Turn): Lapse[] {
  if (!error) return [];
  const { habit, motif, text } = error;
  const lapses: Omit<Lapse, 'ply' | 'loss'>[] = [];
  if (habit) lapses.push({ habit, part: motif, text });
  if (ending) lapses.push({ habit: 'ending', part: ending, text });
  if (pace?.kind === 'hasty') {
    const took = pace.spent < 1000 ? 'under a second' : timeInWords(pace.spent);
    lapses.push({ habit: 'haste', part: habit, text: `${text} It took you ${took}.` });
  }
  if (pace?.kind === 'short')
    lapses.push({ habit: 'time-trouble', part: habit, text: `${text} You had ${timeInWords(pace.left)} left.` });
  return lapses.map((lapse) => ({ ...lapse, ply, loss }));
}

/** The player's, from 0 to 100. Undefined for a game that has not ended. */
function pointsOf({ tags, side }: Sitting): number | undefined {
  const white = ({ '1-0': 100, '1/2-1/2': 50, '0-1': 0 } as Record<string, number | undefined>)[tags.Result];
  return white === undefined || side === WHITE ? white : 100 - white;
}

/** A win that was there for one move only was a tactic to find, and not yet a game to bring home. */
const wonTurns = (turns: readonly Turn[]): Turn[] =>
  turns.filter(({ chances }, index) => chances >= WON && turns[index - 1]?.chances >= WON);

/** It is placed at the worst error in a won position or, without one, at the last such position. */
function spoiledWin({ game, moves }: Review, won: readonly Turn[], points = 100): Lapse[] {
  if (won.length === 0 || points === 100) return [];
  const errors = won.filter(({ ply }) => isError(moves[ply].verdict)).sort((a, b) => b.loss - a.loss);
  const { ply, chances, error } = errors[0] ?? won[won.length - 1];
  const end = points === 0 ? 'lost' : 'drew';
  const text = error
    ? `You were winning, but ${error.text} You ${end}.`
    : `You were winning when you played ${moveLabel(game, ply)}, and ${end}.`;
  return [{ habit: 'conversion', ply, loss: chances - points, part: error?.habit, text }];
}

function fallenFlag({ game, moves }: Review, sitting: Sitting, last?: Turn): Lapse[] {
  if (!last || pointsOf(sitting) !== 0 || !/\btime\b/i.test(sitting.tags.Termination ?? '')) return [];
  const final = moves[moves.length - 1];
  const chances = moverOf(final) === sitting.side ? winPercent(final.score) : 100 - winPercent(final.score);
  // A player who walks away from the board also loses on time, but with plenty left at their last move.
  if (chances < LEAST_LOSS || last.pace?.kind !== 'short') return [];
  const text = `You lost on time after ${moveLabel(game, last.ply)}, with winning chances of ${Math.round(chances)}%.`;
  return [{ habit: 'time-trouble', ply: last.ply, loss: chances, text }];
}

/** Leaving the repertoire is not among them: a repertoire changes after the review, so `departures.ts` adds that. */
export function conductIn(review: Review, sitting: Sitting): Conduct {
  const { side, firstOwnPly } = sitting;
  const plies = pliesWhere(review, (move, ply) => moverOf(move) === side && ply >= firstOwnPly);
  const all = plies.map((ply) => turnAt(review, sitting, ply));
  const [turns, won, points] = [withoutRepeats(all), wonTurns(all), pointsOf(sitting)];
  const open = turns.filter(({ chances, error }) => error || (chances >= OPEN.least && chances <= OPEN.most));
  const occasions: Conduct['occasions'] = {};
  const met: (Occasion | undefined)[] = [
    ...open.flatMap(({ ending, pace }) => ['moves', ending, pace?.kind] as const),
    ...turns.map(({ ply }) => (isNewGift(review, ply) ? 'gifts' : undefined)),
    won.length > 0 && points !== undefined ? 'won' : undefined,
  ];
  for (const occasion of met) if (occasion) occasions[occasion] = (occasions[occasion] ?? 0) + 1;
  const drilled = mistakesToRetry(review, side);
  const withCard = (lapse: Lapse): Lapse =>
    drilled.includes(lapse.ply) ? { ...lapse, card: cardIdOf({ game: review.game.upTo(lapse.ply) }) } : lapse;
  return {
    lapses: withinAGame([
      ...turns.flatMap(lapsesIn).map(withCard),
      ...spoiledWin(review, won, points),
      ...fallenFlag(review, sitting, turns.at(-1)),
    ]),
    occasions,
    calmLoss: toTenths(sum(turns.filter(({ error, pace }) => error && pace?.kind === 'calm').map(({ loss }) => loss))),
  };
}
