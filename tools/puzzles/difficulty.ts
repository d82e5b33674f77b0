/** How hard a puzzle is for people, estimated from its position and its solution. `fit.ts` makes the weights. */

import { makeTactics } from '../../src/activities/puzzles/notation.ts';
import type { Tactics } from '../../src/activities/puzzles/puzzle.ts';
import { tacticOf } from '../../src/activities/puzzles/tactic.ts';
import type { Color } from '../../src/chess/rules/piece.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import type { Square } from '../../src/chess/rules/square.ts';
import { endOf, isForcing, manAt, stepsOf } from '../../src/coach/step.ts';
import { isEnPrise, threatenedMate } from '../../src/coach/verify/captures.ts';
import { isWin } from '../../src/coach/verify/tactic.ts';
import type { Notebook } from '../lib/notebook.ts';
import weights from './difficulty.json' with { type: 'json' };
import { asNumbers, type Traits, turnTraits, within } from './turn-traits.ts';

const RATINGS = { least: 400, most: 2600 };
const MOTIFS = ['fork', 'pin', 'skewer', 'attraction', 'hanging-piece', 'back-rank-mate'];

/** The squares beside a king that its own men do not stand on. */
const roomOf = (position: Position, color: Color): Square[] =>
  position.attacksFrom(position.kingOf(color)).filter((square) => !position.squaresOf(color).includes(square));

function lineTraits({ game, solution }: Tactics): Traits {
  const { position } = game;
  const steps = stepsOf(position, solution);
  const own = steps.filter((_, ply) => ply % 2 === 0);
  const [{ us, them }, end] = [own[0], endOf(steps)];
  const king = end.kingOf(them);
  const net = new Set([king, ...roomOf(end, them)].flatMap((square) => end.attackersOf(square, us, [king])));
  const tactic = tacticOf({ game, solution, followUp: [] });
  return asNumbers({
    mate: end.isCheckmate(),
    length: Math.log2(own.length),
    menMoved: own.filter(({ from }, nth) => !own.slice(0, nth).some(({ to }) => to === from)).length,
    squaresUsed: new Set(own.map(({ to }) => to)).size,
    gain: tactic && isWin(tactic) ? Math.min(9, tactic.gain.points) : 0,
    leadAtEnd: end.isCheckmate() ? 0 : within(10, end.materialLead(us)),
    menInMatingNet: end.isCheckmate() ? net.size : 0,
    kingRoom: roomOf(position, them).length,
    facesMate: threatenedMate(position) !== undefined,
    pieces: position.piecePoints(us) + position.piecePoints(them),
    moveNumber: Math.min(50, position.fullmoves),
    ...Object.fromEntries(MOTIFS.map((motif) => [motif, tactic?.motifs.some(({ kind }) => kind === motif) ?? false])),
  });
}

/** Those of the line, and those of the solver's turns: of the first, summed over the later ones, and the greatest. */
function measure(tactics: Tactics): Traits {
  const turns: Traits[] = [];
  let { game } = tactics;
  for (const [ply, move] of tactics.solution.entries()) {
    if (ply % 2 === 0) turns.push(turnTraits(game, move));
    game = game.play(move);
  }
  const ofTurns = Object.keys(turns[0]).flatMap((name) => {
    const [first, ...later] = turns.map((turn) => turn[name]);
    const sum = later.reduce((total, value) => total + value, 0);
    return Object.entries({ first, later: sum, most: Math.max(first, ...later) }).map(([how, value]) => [
      `${how} ${name}`,
      value,
    ]);
  });
  return { ...lineTraits(tactics), ...Object.fromEntries(ofTurns) };
}

/** A notebook is good only until the traits or our engine change. */
export async function traitsOf(tactics: Tactics, notebook: Notebook): Promise<Traits> {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toFixed(2)) || undefined : value;
  const question = makeTactics({ game: tactics.game, solution: tactics.solution, followUp: [] });
  return JSON.parse(await notebook.answer(question, () => JSON.stringify(measure(tactics), rounded)));
}

/** For each trait, and for `base`, its rating points in a mate and in any other puzzle. */
export type Weights = Readonly<Record<string, readonly number[]>>;

/**
 * The puzzles that the weights are fitted to have no defence that only moves an attacked man away, and the weights take
 * one for a quiet winning move, which is far harder to think of. This allowance is set by judgement, not fitted.
 */
const ESCAPE_POINTS = 400;

export async function ratingOf(tactics: Tactics, notebook: Notebook): Promise<number> {
  const [step, ...rest] = stepsOf(tactics.game.position, tactics.solution);
  const isEscape =
    tactics.danger && rest.length === 0 && !isForcing(step) && isEnPrise(step.before, manAt(step.before, step.from));
  return Math.max(RATINGS.least, estimate(await traitsOf(tactics, notebook)) - (isEscape ? ESCAPE_POINTS : 0));
}

/** A trait that is left out is 0. */
export function estimate(traits: Traits, by: Weights = weights): number {
  const column = traits.mate ? 0 : 1;
  const terms = Object.entries({ ...traits, base: 1 }).map(([name, value]) => value * (by[name]?.[column] ?? 0));
  const sum = terms.reduce((total, term) => total + term, 0);
  return Math.max(RATINGS.least, Math.min(RATINGS.most, 10 * Math.round(sum / 10)));
}
