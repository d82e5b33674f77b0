/** How hard one of the solver's moves is to find: by its look, by people's habits, and by who finds it. */

import type { Game } from '../../src/chess/rules/game.ts';
import { fromSquare, type Move, toSquare } from '../../src/chess/rules/move.ts';
import { KNIGHT, PAWN, QUEEN, ROOK } from '../../src/chess/rules/piece.ts';
import { distance, fileOf, rankOf, relativeRank } from '../../src/chess/rules/square.ts';
import { clampedCp } from '../../src/chess/score.ts';
import { isForcing, stepOf } from '../../src/coach/step.ts';
import { CALCULATIONS } from '../../src/engine/levels/calculation.ts';
import { type Progress, Searcher } from '../../src/engine/search/searcher.ts';
import { appealOf } from './impulse.ts';

export type Traits = Record<string, number>;

/** The levels that are asked, by their ratings, and how many of each one's moods. */
const LEVELS = CALCULATIONS.filter(({ rating }) => rating === 1400 || rating === 1800);
const MOODS = [1, 2, 3];
const LEVEL_NODES = 1200;
const LOOK = { depth: 8, nodes: 3000 };
/** A solver who knows that there is something to find tries checks and captures this much more readily. */
const EAGERNESS = { check: 12, capture: 3 };
const MOST_SURPRISE = 9;

let reports: Progress[] = [];
const searcher = new Searcher({ now: () => 0, report: (progress) => reports.push(progress) });

export const asNumbers = (traits: Record<string, number | boolean>): Traits =>
  Object.fromEntries(Object.entries(traits).map(([name, value]) => [name, Number(value)]));
export const within = (limit: number, value: number): number => Math.max(-limit, Math.min(limit, value));
const logCount = (moves: readonly Move[]): number => Math.log2(1 + moves.length);

interface Turn {
  readonly game: Game;
  readonly move: Move;
  /** The moves that are not right. Any mate is. */
  readonly others: readonly Move[];
  readonly checks: readonly Move[];
  /** Each legal move's chance of being played on impulse. */
  readonly appeal: (move: Move) => number;
}

/** Minus the logarithm of the chance that a right move is drawn by these weights. */
function surprise({ game, others }: Turn, weight: (move: Move) => number): number {
  const total = (moves: readonly Move[]): number => moves.reduce((sum, move) => sum + weight(move), 0);
  return Math.min(MOST_SURPRISE, -Math.log(Math.max(0, 1 - total(others) / total(game.position.legalMoves()))));
}

function looks(turn: Turn) {
  const { game, move, others, checks, appeal } = turn;
  const step = stepOf(game.position, move);
  const { before, after, us, them, from, to, role } = step;
  const otherChecks = checks.filter((check) => others.includes(check));
  const eagerness = (each: Move): number =>
    (checks.includes(each) ? EAGERNESS.check : 1) * (before.victimOf(each) ? EAGERNESS.capture : 1);
  return {
    unnatural: surprise(turn, appeal),
    unexpected: surprise(turn, (each) => appeal(each) * eagerness(each)),
    check: after.isCheck(),
    takes: step.victim !== undefined,
    takesLastMoved: to === toSquare(game.lastMove as Move),
    quiet: !isForcing(step),
    offer: before.exchange(move) < 0,
    exchange: before.exchange(move),
    ontoGuarded: after.attackersOf(to, them).some((square) => square !== after.kingOf(them)),
    backward: relativeRank(us, to) < relativeRank(us, from),
    diagonal: role !== KNIGHT && fileOf(from) !== fileOf(to) && rankOf(from) !== rankOf(to),
    fromKing: distance(to, after.kingOf(them)),
    pawn: role === PAWN,
    knight: role === KNIGHT,
    rook: role === ROOK,
    queen: role === QUEEN,
    inCheck: before.isCheck(),
    replies: logCount(after.legalMoves()),
    otherChecks: logCount(otherChecks),
    otherSafeChecks: logCount(otherChecks.filter((check) => before.exchange(check) >= 0)),
    otherChecksByIt: logCount(otherChecks.filter((check) => fromSquare(check) === from)),
    otherCaptures: logCount(others.filter((other) => before.victimOf(other))),
    otherLoot: Math.max(0, ...others.map((other) => before.exchange(other))),
  };
}

/** How the move stands among the others, one and two plies deep. */
function atAGlance({ game, move, others, checks }: Turn) {
  reports = [];
  searcher.search({ game, limits: { depth: 2 }, multiPv: game.position.legalMoves().length });
  const [first, second] = reports.map(({ lines }) => {
    const cp = new Map(lines.map(({ moves, score }) => [moves[0], clampedCp(score)]));
    const pawns = (each: Move): number => (cp.get(each) ?? 0) / 100;
    const [own, rival] = [pawns(move), Math.max(-10, ...others.map(pawns))];
    const tempting = others.filter(
      (other) => pawns(other) > Math.min(own, rival) - 1 && (checks.includes(other) || game.position.victimOf(other)),
    );
    return { lead: within(6, own - rival), tempting: logCount(tempting) };
  });
  return { leadAtOnePly: first.lead, leadAtTwoPlies: second.lead, temptations: second.tempting };
}

/** How deep our engine must look, and how often each level misses the move. A mate in one is seen by all. */
function finders({ game, move, appeal }: Turn) {
  const isMate = game.position.play(move).isCheckmate();
  reports = [];
  const lineOf = ({ lines }: Pick<Progress, 'lines'>) => ({
    isFound: lines[0].moves[0] === move,
    cp: clampedCp(lines[0].score),
  });
  const last = isMate ? { isFound: true, cp: 1000 } : lineOf(searcher.search({ game, limits: LOOK }));
  const depths = reports.map(lineOf);
  const misses = LEVELS.map((level) => {
    const rootBonus = (each: Move): number => level.habit * Math.log(appeal(each) / appeal(move));
    const limits = { depth: level.depth, nodes: LEVEL_NODES };
    const isMissed = (salt: number): boolean =>
      !isMate &&
      !lineOf(searcher.search({ game, limits, rootBonus, overlooks: { ...level, salt: 7919 * salt } })).isFound;
    return [`missedAt${level.rating}`, MOODS.filter(isMissed).length / MOODS.length];
  });
  return {
    score: last.cp / 100,
    depthToChoose: 1 + depths.findLastIndex(({ isFound }) => !isFound),
    depthToSeeWhy: 1 + depths.findLastIndex(({ isFound, cp }) => !isFound || cp < Math.min(last.cp - 150, 250)),
    ...Object.fromEntries(misses),
  };
}

/** `game` has the opponent's last move. */
export function turnTraits(game: Game, move: Move): Traits {
  const { position } = game;
  const legal = position.legalMoves();
  const mates = (each: Move): boolean => position.play(each).isCheckmate();
  const checks = legal.filter((each) => position.play(each).isCheck());
  const right = mates(move) ? checks.filter(mates) : [move];
  const chances = appealOf(game, legal);
  const others = legal.filter((each) => !right.includes(each));
  const turn = { game, move, others, checks, appeal: (each: Move) => chances[legal.indexOf(each)] };
  return asNumbers({ ...looks(turn), ...atAGlance(turn), ...finders(turn) });
}
