import type { Game } from '../../chess/rules/game.ts';
import type { Analysis, Line } from '../analyser.ts';
import { findCheckingMate, findMateInTwo } from '../search/checking-mate.ts';
import type { Searcher } from '../search/searcher.ts';
import { chooseFromBook } from './book-choice.ts';
import type { Choice, ChoiceRequest } from './choice.ts';
import { planOf, stepOf } from './plan.ts';
import { STYLES, type Style } from './styles.ts';
import { think } from './think.ts';

const MASTER_MILLISECONDS = 1000;
/** The most that a level spends on making sure of a mate before announcing it. */
const PROMISE_NODES = 60_000;

function choiceOf({ lines: [{ moves, score }], depth, nodes }: Analysis): Choice {
  const mate = 'mate' in score && score.mate > 0 ? score.mate : undefined;
  return { move: moves[0], line: moves, score, mate, depth, nodes };
}

const mateChoice = (line: Line): Choice => choiceOf({ lines: [line], depth: line.moves.length, nodes: 0 });

function chooseAsMaster(searcher: Searcher, request: ChoiceRequest): Choice {
  const { game, only, threads, useBook = true, limits = { movetime: MASTER_MILLISECONDS } } = request;
  const fromBook = useBook ? chooseFromBook(request, false) : undefined;
  if (fromBook) return fromBook;
  const mate = findCheckingMate(game, { only });
  return mate ? mateChoice(mate) : choiceOf(searcher.search({ game, only, limits, threads, keepTables: true }));
}

/**
 * Whether the level, having moved, would go on to mate within `moves` more against every defence. It finds
 * each move afresh and could lose the thread, and a mate that is announced has to come.
 */
function willMate(searcher: Searcher, request: ChoiceRequest, style: Style, moves: number): boolean {
  let nodesLeft = PROMISE_NODES;
  const mates = (game: Game, most: number): boolean =>
    game.position.legalMoves().every((defence) => {
      const next = game.play(defence);
      const byChecks = findCheckingMate(next, { moves: Math.min(most, style.mateMoves) });
      if (byChecks || most === 1 || nodesLeft <= 0 || next.position.legalMoves().length === 0) return !!byChecks;
      const { move, mate, nodes } = calculate(searcher, { ...request, game: next, only: undefined }, style);
      nodesLeft -= nodes;
      return mate !== undefined && mate <= most && mates(next.play(move), most - 1);
    });
  return mates(request.game, moves);
}

function calculate(searcher: Searcher, request: ChoiceRequest, style: Style): Choice {
  const { game, only } = request;
  const mate =
    findCheckingMate(game, { moves: style.mateMoves, only }) ?? (style.seesQuietMates && findMateInTwo(game, only));
  if (mate) return mateChoice(mate);
  const plan = style.makesPlans ? planOf(game) : undefined;
  const choice = choiceOf(think(searcher, request, style, plan));
  return plan ? { ...choice, plan: { ...plan, step: stepOf(game.position, choice.move, plan.target) } } : choice;
}

/** The move of a player of this style: from its book, or a mate by checks, or what its search likes best. */
export function chooseInStyle(searcher: Searcher, request: ChoiceRequest, style: Style): Choice {
  const { game, useBook = true } = request;
  const knowsBook = useBook && game.position.fullmoves <= style.bookMoves;
  const choice =
    (knowsBook ? chooseFromBook(request, style.playsRiskyOpenings) : undefined) ?? calculate(searcher, request, style);
  if (choice.mate === undefined) return choice;
  const isSure = willMate(searcher, { ...request, game: game.play(choice.move) }, style, choice.mate - 1);
  return isSure ? choice : { ...choice, mate: undefined };
}

export function chooseMove(searcher: Searcher, request: ChoiceRequest): Choice {
  const { level } = request;
  return level === 'master' ? chooseAsMaster(searcher, request) : chooseInStyle(searcher, request, STYLES[level]);
}
