/** What has to hold of a lesson. The tests ask our own engine, and `check.ts` asks Stockfish. */

import { isAsGood } from '../../src/activities/learn/lesson/judge.ts';
import { routeOf, shortestWay } from '../../src/activities/learn/lesson/route.ts';
import { expectedMove, firstStage, judgeByRules, meetsRule } from '../../src/activities/learn/lesson/rules.ts';
import { makeSan, parseSan, parseSanLine } from '../../src/chess/notation/san.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Move } from '../../src/chess/rules/move.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { BLACK, type Color, colorOf, EMPTY, roleName, roleOf, WHITE } from '../../src/chess/rules/piece.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { parseSquare, type Square } from '../../src/chess/rules/square.ts';
import { clampedCp, type Score, winPercent } from '../../src/chess/score.ts';
import type { Line } from '../../src/engine/analyser.ts';
import { gameOf, type Problem, type Structure } from '../../src/syllabus/lesson.ts';

/** The best line that starts with one of `only`. */
export type Oracle = (game: Game, only: readonly Move[]) => Promise<Line>;

const PIECE_PHRASE =
  /(?:\b(your|white|black)(?:'s)? )?(?<!\ba )\b(king|queen|rook|bishop|knight|pawn) on ([a-h][1-8])/gi;
/** A bare square could be a pawn's move or just a square, so it is left out. */
const MOVE_PHRASE = /\b(?:[KQRBN][a-h]?x?|[a-h]x)[a-h][1-8]#?/g;
const MATE_IN = /Mate in (one|two|three|four)/;
const NUMBERS = ['one', 'two', 'three', 'four'];

/** The game after the player's whole solution, and after each other move that the exercise would take for it. */
function endingsOf(problem: Problem, others: readonly Move[]): Game[] {
  let stage = firstStage(problem);
  const alternatives = others.map((move) => stage.game.play(move));
  for (;;) {
    const verdict = judgeByRules(stage, expectedMove(stage), problem.line);
    if (!verdict || verdict.kind === 'wrong') throw new Error('its own solution is refused');
    stage = verdict.stage;
    if (verdict.kind === 'solved') return [stage.game, ...alternatives];
  }
}

export function falsePieces(text: string, position: Position, you: Color): string[] {
  const sides: Record<string, Color> = { your: you, white: WHITE, black: BLACK };
  return [...text.matchAll(PIECE_PHRASE)]
    .filter(([, side, role, square]) => {
      const piece = position.pieceAt(parseSquare(square) as Square);
      const isThere = piece !== EMPTY && roleName(roleOf(piece)) === role.toLowerCase();
      return !isThere || (side !== undefined && colorOf(piece) !== sides[side.toLowerCase()]);
    })
    .map(([phrase]) => `there is no "${phrase}"`);
}

/** Each move that is named must be legal here or after one more move, and mate if it says so. */
function falseMoves(text: string, position: Position): string[] {
  const near = [position, ...position.legalMoves().map((move) => position.play(move))];
  const isPlayable = (san: string, at: Position): boolean => {
    const move = parseSan(at, san);
    return move !== undefined && (!san.endsWith('#') || at.play(move).isCheckmate());
  };
  return (text.match(MOVE_PHRASE) ?? [])
    .filter((san) => !near.some((at) => isPlayable(san, at)))
    .map((san) => `${san} can't be played`);
}

/** `rights` are the first moves, beside the line's own, after which `done` is said. */
export function wordFaults(problem: Problem, rights: readonly Move[]): string[] {
  const { ask, hint, done, line } = problem;
  const { position } = gameOf(problem);
  const faults = [ask, hint].flatMap((text) => [
    ...falsePieces(text, position, position.turn),
    ...falseMoves(text, position),
  ]);
  // It may say how the move that was just played is written.
  const withoutSolution = done.replaceAll(line.split(' ')[0], '');
  for (const { position: end } of endingsOf(problem, rights)) {
    faults.push(...falsePieces(done, end, position.turn), ...falseMoves(withoutSolution, end));
  }
  const promised = NUMBERS.indexOf(MATE_IN.exec(ask)?.[1] ?? '') + 1;
  if (promised > 0 && (!line.endsWith('#') || line.split(' ').length !== 2 * promised - 1))
    faults.push(`the line is not mate in ${promised}`);
  return faults;
}

/** What the rules alone can tell. Throws on an impossible position or an illegal move. */
export function ruleFaults(problem: Problem): string[] {
  const { line, rule, theme, isRoute } = problem;
  const game = gameOf(problem);
  const { position } = game;
  if (isRoute) {
    const { from, to, length } = routeOf(position, line);
    const isShortest = shortestWay(position, from, to)?.length === length;
    return [...(isShortest ? [] : ['the route is not a shortest one']), ...wordFaults(problem, [])];
  }
  const moves = parseSanLine(position, line);
  const written = moves.map((move, ply) =>
    makeSan(
      moves.slice(0, ply).reduce((at, one) => at.play(one), position),
      move,
    ),
  );
  const test = rule ?? theme;
  return [
    outcomeOf(game) && 'the game is over before it starts',
    written.join(' ') !== line && `the line is written ${written.join(' ')}`,
    moves.length % 2 === 0 && "the line does not end with the player's move",
    test && (moves.length > 1 || !meetsRule(test, game, moves[0])) && 'the line is not one move that does as asked',
    ...wordFaults(problem, rule ? position.legalMoves().filter((move) => meetsRule(rule, game, move)) : []),
  ].filter((fault) => typeof fault === 'string');
}

export interface Margins {
  /** Points of winning chances that a solution may lose. */
  readonly loss: number;
  /** Centipawns by which a scripted reply may fall short of the best defence, unless the game is decided anyway. */
  readonly defence: number;
}

const DECIDED_CP = 400;
export const scoreInWords = (score: Score): string => ('mate' in score ? `#${score.mate}` : `${score.cp}`);

/** Whether each of the player's moves is as good as any, and each reply is a fair defence. */
export async function lineFaults(problem: Problem, oracle: Oracle, margins: Margins): Promise<string[]> {
  // One shows what a stalemate is by throwing a win away, and a route is not played against anyone.
  if (problem.isRoute || problem.rule === 'stalemate') return [];
  const faults: string[] = [];
  let game = gameOf(problem);
  for (const [ply, move] of parseSanLine(game.position, problem.line).entries()) {
    const next = game.play(move);
    const best = outcomeOf(next)?.winner === undefined ? await oracle(game, game.position.legalMoves()) : undefined;
    if (best && best.moves[0] !== move) {
      const { score } = await oracle(game, [move]);
      const isToFind = ply % 2 === 0 && !problem.rule && !problem.theme;
      const isFair =
        ply % 2 === 0
          ? winPercent(best.score) - winPercent(score) < margins.loss && (!isToFind || isAsGood(score, best.score, 100))
          : clampedCp(best.score) < -DECIDED_CP || clampedCp(best.score) - clampedCp(score) < margins.defence;
      const [own, better] = [move, best.moves[0]].map((one) => makeSan(game.position, one));
      if (!isFair) faults.push(`${own} (${scoreInWords(score)}) is worse than ${better} (${scoreInWords(best.score)})`);
    }
    game = next;
  }
  return faults;
}

/** Neither side may be further ahead than this in a position that is to be played out. */
const LEVEL_CP = 90;

export async function structureFaults(structure: Structure, oracle: Oracle, margin = LEVEL_CP): Promise<string[]> {
  const game = gameOf(structure);
  const { score } = await oracle(game, game.position.legalMoves());
  return Math.abs(clampedCp(score)) > margin ? [`the position to play out is not level (${scoreInWords(score)})`] : [];
}
