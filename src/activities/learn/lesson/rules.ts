/** How far a lesson's problem has got, and what the rules alone can say of a try. */

import { pieceOn } from '../../../board/exercise/advice.ts';
import { makeSan, parseSanLine } from '../../../chess/notation/san.ts';
import { Game } from '../../../chess/rules/game.ts';
import { fromSquare, landingSquare, type Move } from '../../../chess/rules/move.ts';
import { outcomeOf } from '../../../chess/rules/outcome.ts';
import { colorName } from '../../../chess/rules/piece.ts';
import { parseSquare, type Square, squareName } from '../../../chess/rules/square.ts';
import { counted } from '../../../chess/text.ts';
import { gameOf, type Problem, type Rule } from '../../../syllabus/lesson.ts';
import { routeOf, shortestWay } from './route.ts';

export interface Stage {
  readonly problem: Problem;
  readonly game: Game;
  /** How many moves of the problem's line have been played. */
  readonly played: number;
  /** In a route, where the piece stands now. */
  readonly walker?: Square;
}

export type Verdict =
  | {
      readonly kind: 'wrong';
      readonly text: string;
      readonly advice?: string;
      readonly squares?: readonly Square[];
      readonly line?: readonly Move[];
    }
  /** `onward` is a right move with more to come. */
  | { readonly kind: 'onward' | 'solved'; readonly text: string; readonly stage: Stage };

export function firstStage(problem: Problem): Stage {
  const game = gameOf(problem);
  return {
    problem,
    game,
    played: 0,
    walker: problem.isRoute ? routeOf(game.position, problem.line).from : undefined,
  };
}

const wholeRoute = ({ problem }: Stage) => routeOf(gameOf(problem).position, problem.line);

export function marksOf(stage: Stage): Square[] {
  if (stage.problem.isRoute) return [wholeRoute(stage).to];
  if (stage.played > 0) return [];
  return stage.problem.marks?.split(' ').flatMap((name) => parseSquare(name) ?? []) ?? [];
}

/** The moves that the lesson has in mind from here. In a route they are all the player's. */
export function restOf(stage: Stage): Move[] {
  const { problem, game, played, walker } = stage;
  if (walker === undefined) return parseSanLine(game.position, problem.line.split(' ').slice(played).join(' '));
  return shortestWay(game.position, walker, wholeRoute(stage).to) as Move[];
}

export const expectedMove = (stage: Stage): Move => restOf(stage)[0];

const wrong = (text: string, squares?: readonly Square[]): Verdict => ({ kind: 'wrong', text, squares });

export function solved(stage: Stage, move: Move, text = stage.problem.done): Verdict {
  return { kind: 'solved', text, stage: { ...stage, game: stage.game.play(move) } };
}

/** Plays the line's move, and its reply if there is one. */
function followLine(stage: Stage, move: Move): Verdict {
  const { game, played } = stage;
  const [, reply] = restOf(stage);
  if (reply === undefined) return solved(stage, move);
  const after = game.play(move);
  const text = `${colorName(after.position.turn)} answers ${makeSan(after.position, reply)}. Go on.`;
  return { kind: 'onward', text, stage: { ...stage, game: after.play(reply), played: played + 2 } };
}

function walk(stage: Stage, walker: Square, move: Move): Verdict {
  const { position } = stage.game;
  const { to, length } = wholeRoute(stage);
  const [square, left] = [landingSquare(move), length - stage.played - 1];
  if (fromSquare(move) !== walker) return wrong(`This one is for ${pieceOn(position, walker)} alone.`, [walker]);
  if (square === to) return solved(stage, move);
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
  const next = { ...stage, game: Game.from(passed), played: stage.played + 1, walker: square };
  return { kind: 'onward', text: `Now on ${here}, with ${counted(left, 'move')} to go.`, stage: next };
}

export function meetsRule(rule: Rule, game: Game, move: Move): boolean {
  if (rule instanceof RegExp) return rule.test(makeSan(game.position, move));
  const after = game.play(move);
  if (rule === 'check') return after.position.isCheck();
  if (rule === 'mate') return after.position.isCheckmate();
  if (rule === 'stalemate') return after.position.isStalemate();
  return !after.position.isCheckmate() && outcomeOf(after) !== undefined;
}

function shortfall(rule: Rule, { problem, game }: Stage, move: Move): string {
  const after = game.position.play(move);
  const [san, them] = [makeSan(game.position, move), colorName(after.turn)];
  const [reply] = after.legalMoves();
  if (rule instanceof RegExp) {
    const way = `${pieceOn(game.position, fromSquare(move))} to ${squareName(landingSquare(move))}`;
    return `${san} moves ${way}: legal, but not what is asked. ${problem.hint}`;
  }
  if (after.isStalemate()) return `${san} is stalemate: ${them} has no move but is not in check, so it is a draw.`;
  if (after.isCheckmate()) return `${san} is checkmate, since the king is attacked. That is not what is asked here.`;
  if (rule === 'check' || (rule === 'mate' && !after.isCheck()))
    return `${san} does not attack the king. ${problem.hint}`;
  if (rule === 'mate') return `${san} is check, but ${them} gets out of it with ${makeSan(after, reply)}.`;
  return `After ${san} the game goes on: ${them} can play ${makeSan(after, reply)}. ${problem.hint}`;
}

/** Undefined where it takes the coach to judge the move. `typed` is the player's own text for it. */
export function judgeByRules(stage: Stage, move: Move, typed: string): Verdict | undefined {
  const { problem, game, walker } = stage;
  if (walker !== undefined) return walk(stage, walker, move);
  const isExpected = move === expectedMove(stage);
  if (isExpected && problem.isSpelled && typed !== problem.line)
    return wrong(`That is the move. A score sheet has it as \`${problem.line}\`: type just that.`);
  if (isExpected) return followLine(stage, move);
  if (!problem.rule) return undefined;
  return meetsRule(problem.rule, game, move) ? solved(stage, move) : wrong(shortfall(problem.rule, stage, move));
}
