/** An exercise under way, and what the rules alone can say of a try. */

import { pieceOn } from '../../../board/teaching.ts';
import { makeSan, parseSan } from '../../../chess/notation/san.ts';
import { Game } from '../../../chess/rules/game.ts';
import { fromSquare, landingSquare, type Move } from '../../../chess/rules/move.ts';
import { outcomeOf } from '../../../chess/rules/outcome.ts';
import { colorName } from '../../../chess/rules/piece.ts';
import { parseSquare, type Square, squareName } from '../../../chess/rules/square.ts';
import { counted } from '../../../chess/text.ts';
import { type Exercise, gameOf, type Rule } from '../../../syllabus/lesson.ts';
import { routeOf, shortestWay } from './route.ts';

export interface Attempt {
  readonly exercise: Exercise;
  readonly game: Game;
  /** How many moves of the exercise's line are behind the player. */
  readonly played: number;
  /** In a route, where the piece stands now. */
  readonly walker?: Square;
}

export type Ruling =
  | { readonly kind: 'wrong'; readonly text: string; readonly squares?: readonly Square[] }
  /** `onward` is a right move with more to come. */
  | { readonly kind: 'onward' | 'solved'; readonly text: string; readonly attempt: Attempt };

export function beginAttempt(exercise: Exercise): Attempt {
  const game = gameOf(exercise);
  return {
    exercise,
    game,
    played: 0,
    walker: exercise.isRoute ? routeOf(game.position, exercise.line).from : undefined,
  };
}

const wholeRoute = ({ exercise }: Attempt) => routeOf(gameOf(exercise).position, exercise.line);

export function marksOf(attempt: Attempt): Square[] {
  if (attempt.exercise.isRoute) return [wholeRoute(attempt).to];
  return attempt.exercise.marks?.split(' ').flatMap((name) => parseSquare(name) ?? []) ?? [];
}

/** The move that the lesson has in mind now. */
export function expectedMove(attempt: Attempt): Move {
  const { exercise, game, played, walker } = attempt;
  if (walker === undefined) return parseSan(game.position, exercise.line.split(' ')[played]) as Move;
  return shortestWay(game.position, walker, wholeRoute(attempt).to)?.[0] as Move;
}

export const wrong = (text: string, squares?: readonly Square[]): Ruling => ({ kind: 'wrong', text, squares });

export function solved(attempt: Attempt, move: Move, text = attempt.exercise.done): Ruling {
  return { kind: 'solved', text, attempt: { ...attempt, game: attempt.game.play(move) } };
}

/** Plays the line's move, and its reply if there is one. */
function followLine(attempt: Attempt, move: Move): Ruling {
  const { exercise, game, played } = attempt;
  const answer = exercise.line.split(' ')[played + 1];
  if (answer === undefined) return solved(attempt, move);
  const after = game.play(move);
  const reply = parseSan(after.position, answer) as Move;
  const text = `${colorName(after.position.turn)} answers ${makeSan(after.position, reply)}. Go on.`;
  return { kind: 'onward', text, attempt: { ...attempt, game: after.play(reply), played: played + 2 } };
}

function walk(attempt: Attempt, walker: Square, move: Move): Ruling {
  const { position } = attempt.game;
  const { to, length } = wholeRoute(attempt);
  const [square, left] = [landingSquare(move), length - attempt.played - 1];
  if (fromSquare(move) !== walker) return wrong(`This one is for ${pieceOn(position, walker)} alone.`, [walker]);
  if (square === to) return solved(attempt, move);
  const passed = position.play(move).pass();
  if (!passed) return wrong('That is check, so the other side could not stand still. Find a way without one.');
  const way = shortestWay(passed, square, to);
  const [here, there] = [square, to].map(squareName);
  if (!way) return wrong(`From ${here} there is no way to ${there}.`);
  if (way.length > left) {
    const room = left === 0 ? 'none' : `only ${left}`;
    return wrong(
      `From ${here} it takes ${counted(way.length, 'more move')} to reach ${there}, and you would have ${room}.`,
    );
  }
  const next = { ...attempt, game: Game.from(passed), played: attempt.played + 1, walker: square };
  return { kind: 'onward', text: `Now on ${here}, with ${counted(left, 'move')} to go.`, attempt: next };
}

export function meetsRule(rule: Rule, game: Game, move: Move): boolean {
  if (rule instanceof RegExp) return rule.test(makeSan(game.position, move));
  const after = game.play(move);
  if (rule === 'check') return after.position.isCheck();
  if (rule === 'mate') return after.position.isCheckmate();
  if (rule === 'stalemate') return after.position.isStalemate();
  return !after.position.isCheckmate() && outcomeOf(after) !== undefined;
}

function shortfall(rule: Rule, { exercise, game }: Attempt, move: Move): string {
  const after = game.position.play(move);
  const [san, them] = [makeSan(game.position, move), colorName(after.turn)];
  const [reply] = after.legalMoves();
  if (rule instanceof RegExp) {
    const way = `${pieceOn(game.position, fromSquare(move))} to ${squareName(landingSquare(move))}`;
    return `${san} moves ${way}: legal, but not what is asked. ${exercise.hint}`;
  }
  if (after.isStalemate()) return `${san} is stalemate: ${them} has no move but is not in check, so it is a draw.`;
  if (after.isCheckmate()) return `${san} is checkmate, since the king is attacked. That is not what is asked here.`;
  if (rule === 'check' || (rule === 'mate' && !after.isCheck()))
    return `${san} does not attack the king. ${exercise.hint}`;
  if (rule === 'mate') return `${san} is check, but ${them} gets out of it with ${makeSan(after, reply)}.`;
  return `After ${san} the game goes on: ${them} can play ${makeSan(after, reply)}. ${exercise.hint}`;
}

/** Undefined where it takes the coach to judge the move. `typed` is the player's own text for it. */
export function ruleOn(attempt: Attempt, move: Move, typed: string): Ruling | undefined {
  const { exercise, game, walker } = attempt;
  if (walker !== undefined) return walk(attempt, walker, move);
  const isExpected = move === expectedMove(attempt);
  if (isExpected && exercise.isSpelled && typed !== exercise.line)
    return wrong(`That is the move. A score sheet has it as \`${exercise.line}\`: type just that.`);
  if (isExpected) return followLine(attempt, move);
  if (!exercise.rule) return undefined;
  return meetsRule(exercise.rule, game, move) ? solved(attempt, move) : wrong(shortfall(exercise.rule, attempt, move));
}
