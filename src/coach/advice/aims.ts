/** What the side to move can aim for: the board suggests each aim, and the engine's line has to pursue it. */
import { Game } from '../../chess/rules/game.ts';
import { isCastling } from '../../chess/rules/move.ts';
import { type Color, KING, opposite, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { centrality, distance, fileOf, forward, relativeRank, type Square } from '../../chess/rules/square.ts';
import { type Score, winPercent } from '../../chess/score.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import {
  isOnWing,
  isPiece,
  mobilityOf,
  passersOf,
  piecesOf,
  queeningSquare,
  rankFor,
  seen,
  seenOf,
} from '../ideas/geometry.ts';
import type { Idea } from '../ideas/ideas.ts';
import type { Kind } from '../kinds.ts';
import { featuresOf } from '../select/features.ts';
import type { Study } from '../select/study.ts';
import { isRecapture, kingOf, type Man, menHit, menOf, type Step } from '../step.ts';
import { hasBareKing, kingAttackers, undeveloped, WEAKNESSES, type Weakness, weakPawns } from './edges.ts';
import { forcingPlies } from './lines.ts';

/** How many of a side's moves make up its plan. */
export const PLAN_MOVES = 5;
/** A move that serves an aim counts for what it gains in the trace, within these centipawns. */
const MOVE_CP = { least: 20, most: 40 };
/** An aim that the lines do less for is only chance. */
const MIN_CP = 9;
/** A piece's new square has to reach this many more squares. */
const FREER = 3;
/** A lead of this many points, with this Win%, decides whether trades help. */
const TRADING = { points: 2, chances: 70 };

type Goal =
  | { readonly type: 'develop'; readonly men: readonly Man[]; readonly castles: boolean }
  | { readonly type: 'centre' | 'seventh' | 'trade' | 'keep-pieces' }
  | { readonly type: 'target'; readonly pawn: Man; readonly weakness?: Weakness }
  | { readonly type: 'outpost' | 'regroup'; readonly man: Man; readonly route: readonly Square[] }
  | { readonly type: 'file'; readonly square: Square; readonly isOpen: boolean }
  | { readonly type: 'attack'; readonly king: Man; readonly isBare: boolean }
  /** `pawn` is the hunted side's most dangerous one. */
  | { readonly type: 'mate'; readonly king: Man; readonly pawn?: Man }
  | { readonly type: 'push' | 'stop' | 'lever'; readonly pawn: Man }
  | { readonly type: 'majority' | 'space'; readonly square: Square }
  | { readonly type: 'king-walk'; readonly pawn?: Man }
  | { readonly type: 'idea'; readonly idea: Idea };

export type Aim = Goal & {
  readonly kind: Kind;
  /** The moves of the line that serve it. */
  readonly steps: readonly Step[];
};

/** The board once the forced moves are over, and the moves that one side then chooses to make. */
export interface Outlook {
  readonly position: Position;
  readonly us: Color;
  readonly them: Color;
  readonly score: Score;
  readonly own: readonly Step[];
  /** The named ideas of those moves, if they were looked for. */
  readonly ideas: readonly Idea[];
}

export function outlookOf({ game, steps, score }: Study): Outlook {
  const us = game.position.turn;
  const from = forcingPlies(steps);
  const isChosen = (step: Step, ply: number): boolean =>
    ply >= from &&
    ply < from + 2 * PLAN_MOVES &&
    step.us === us &&
    !step.before.isCheck() &&
    !isRecapture(step, steps[ply - 1]);
  return {
    position: steps[from - 1]?.after ?? game.position,
    us,
    them: opposite(us),
    score,
    own: steps.filter(isChosen),
    ideas: [],
  };
}

/** The moves that the man makes, one after another. */
function movesBy(man: Man, own: readonly Step[]): Step[] {
  const moves: Step[] = [];
  for (const step of own)
    if (step.from === (moves.at(-1)?.to ?? man.square) && step.role === man.role) moves.push(step);
  return moves;
}

const stands = (position: Position, man: Man): boolean => position.squaresOf(man.color, man.role).includes(man.square);
const newlyHits = ({ before, after, from, to }: Step, square: Square): boolean =>
  after.attacksFrom(to).includes(square) && !before.attacksFrom(from).includes(square);
const gains = (step: Step, ...features: string[]): boolean =>
  !!seenOf(step.after, step.man, ...features) && !seenOf(step.before, { ...step.man, square: step.from }, ...features);

function openingAims({ position, us, own }: Outlook): Aim[] {
  const home = undeveloped(position, us);
  const steps = own.filter(({ from, move }) => isCastling(move) || home.some(({ square }) => square === from));
  const men = home.filter(({ square }) => steps.some(({ from }) => from === square));
  const castles = steps.some(({ move }) => isCastling(move));
  const centre = own.filter((step) => phaseOf(position) === 'opening' && !step.victim && gains(step, 'centre-pawn'));
  return [
    { type: 'develop', kind: men.length > 0 ? 'development' : 'castle-early', men, castles, steps },
    { type: 'centre', kind: 'centre', steps: centre },
  ];
}

/** A weak pawn that the line presses on, or any pawn that it attacks and then takes. */
function targetAims({ position, them, own }: Outlook): Aim[] {
  return menOf(position, them, PAWN).flatMap((pawn): Aim[] => {
    const weakness = WEAKNESSES.find((kind) =>
      weakPawns(position, them, kind).some(({ square }) => square === pawn.square),
    );
    const steps = own.filter(
      (step) =>
        step.role !== PAWN && stands(step.before, pawn) && (step.to === pawn.square || newlyHits(step, pawn.square)),
    );
    const isTaken = steps.length > 1 && steps.some(({ to }) => to === pawn.square);
    const isPressed = steps.some(
      ({ after, us }) => after.attackersOf(pawn.square, us).length >= after.attackersOf(pawn.square, them).length,
    );
    return (weakness && isPressed) || isTaken
      ? [{ type: 'target', kind: 'pawn-structure', pawn, weakness, steps }]
      : [];
  });
}

function pieceAims({ position, us, own }: Outlook): Aim[] {
  const home = undeveloped(position, us);
  return piecesOf(position, us).flatMap((man): Aim[] => {
    const all = movesBy(man, own);
    const capture = all.findIndex(({ victim }) => victim);
    const moves = all.slice(0, capture < 0 ? 3 : Math.min(3, capture));
    const upTo = (nth: number): { steps: Step[]; route: Square[] } => ({
      steps: moves.slice(0, nth + 1),
      route: moves.slice(0, nth + 1).map(({ to }) => to),
    });
    const post = moves.findIndex((step) => step.to !== man.square && gains(step, 'knight-outpost', 'bishop-outpost'));
    if (post >= 0) return [{ type: 'outpost', kind: 'weak-square', man, ...upTo(post) }];
    if (man.role === ROOK) {
      const seventh = moves.findIndex((step) => gains(step, 'rook-on-seventh'));
      if (seventh >= 0) return [{ type: 'seventh', kind: 'seventh-rank', steps: upTo(seventh).steps }];
      const step = moves.find(
        ({ from, to, after, man: rook }) =>
          fileOf(from) !== fileOf(to) && !!seenOf(after, rook, 'rook-on-open-file', 'rook-on-half-open-file'),
      );
      const pawns = step
        ? [us, opposite(us)].map((color) =>
            position.squaresOf(color, PAWN).some((pawn) => fileOf(pawn) === fileOf(step.to)),
          )
        : [];
      if (step && !pawns[0])
        return [{ type: 'file', kind: 'open-file', square: step.to, isOpen: !pawns[1], steps: [step] }];
    }
    const freer = moves.findLastIndex(
      (step) => mobilityOf(step.after, step.man) >= mobilityOf(position, man) + FREER && step.to !== man.square,
    );
    const isAtHome = home.some(({ square }) => square === man.square);
    return freer < 0 || isAtHome ? [] : [{ type: 'regroup', kind: 'worst-piece', man, ...upTo(freer) }];
  });
}

function attackAims({ position, us, them, own }: Outlook): Aim[] {
  const king = kingOf(position, them);
  const pressure = (board: Position): number =>
    seen(board, us, 'king-zone-attack').reduce((sum, { count }) => sum + count, 0);
  const isStorm = ({ role, to }: Step): boolean =>
    role === PAWN && isOnWing(king) && Math.abs(fileOf(to) - fileOf(king.square)) <= 1 && relativeRank(us, to) >= 4;
  const steps = own.filter(
    (step) =>
      step.after.count(us, QUEEN) > 0 &&
      (isStorm(step) || (isPiece(step) && pressure(step.after) > pressure(step.before))),
  );
  const isBare = hasBareKing(position, them);
  const isReal = isBare || (steps.length >= 2 && steps.some(({ after }) => kingAttackers(after, us).length >= 3));
  return isReal && phaseOf(position) !== 'opening'
    ? [{ type: 'attack', kind: 'king-safety', king, isBare, steps }]
    : [];
}

function passerAims({ position, us, them, own }: Outlook): Aim[] {
  const isAhead = (pawn: Man, square: Square): boolean =>
    fileOf(square) === fileOf(pawn.square) && relativeRank(pawn.color, square) > rankFor(pawn);
  const stops = (pawn: Man, step: Step): boolean =>
    stands(step.before, pawn) &&
    (step.to === pawn.square ||
      isAhead(pawn, step.to) ||
      (step.role === ROOK && fileOf(step.to) === fileOf(pawn.square)) ||
      (step.role === KING
        ? distance(step.to, queeningSquare(pawn)) < distance(step.from, queeningSquare(pawn)) &&
          distance(step.to, pawn.square) <= 4
        : newlyHits(step, pawn.square + forward(them))));
  return [
    ...passersOf(position, us).map(
      (pawn): Aim => ({ type: 'push', kind: 'passed-pawn', pawn, steps: movesBy(pawn, own) }),
    ),
    ...passersOf(position, them)
      .filter((pawn) => rankFor(pawn) >= 4)
      .map(
        (pawn): Aim => ({ type: 'stop', kind: 'passed-pawn', pawn, steps: own.filter((step) => stops(pawn, step)) }),
      ),
  ];
}

/** Pushes against a pawn, pushes of a majority, and a wing's pawns going forward together. */
function pawnAims({ position, us, them, own }: Outlook): Aim[] {
  const pushes = own.filter(
    (step) =>
      step.role === PAWN && !step.victim && !seenOf(step.before, { ...step.man, square: step.from }, 'passed-pawn'),
  );
  const levers = pushes.flatMap((step): Aim[] => {
    const pawn = menHit(step.after, step.to, them).find((man) => man.role === PAWN && stands(position, man));
    const steps = pushes.filter(
      ({ to }) => fileOf(to) === fileOf(step.to) && relativeRank(us, to) <= relativeRank(us, step.to),
    );
    return pawn && relativeRank(us, step.to) >= 3 ? [{ type: 'lever', kind: 'pawn-break', pawn, steps }] : [];
  });
  const wings = [
    [0, 1, 2],
    [5, 6, 7],
  ].flatMap((files): Aim[] => {
    const count = (color: Color): number =>
      new Set(
        position
          .squaresOf(color, PAWN)
          .map(fileOf)
          .filter((file) => files.includes(file)),
      ).size;
    const steps = pushes.filter(({ to }) => files.includes(fileOf(to)) && relativeRank(us, to) >= 3);
    if (steps.length === 0) return [];
    const square = steps[0].to;
    if (count(us) > count(them) && count(them) > 0 && phaseOf(position) === 'endgame')
      return [{ type: 'majority', kind: 'passed-pawn', square, steps }];
    return steps.length >= 2 ? [{ type: 'space', kind: 'space', square, steps }] : [];
  });
  return [...levers, ...wings];
}

function kingAims({ position, us, them, own }: Outlook): Aim[] {
  if (
    piecesOf(position, them).length === 0 &&
    menOf(position, us, QUEEN, ROOK).length > 0 &&
    position.materialLead(us) >= 4
  ) {
    const [pawn] = passersOf(position, them).sort((a, b) => rankFor(b) - rankFor(a));
    return [{ type: 'mate', kind: 'mate', king: kingOf(position, them), pawn, steps: own }];
  }
  const king = kingOf(position, us);
  const steps = movesBy(king, own);
  const goal = steps.at(-1)?.to;
  if (goal === undefined || phaseOf(position) !== 'endgame' || position.count(them, QUEEN) > 0) return [];
  const pawn = [...menOf(position, them, PAWN), ...passersOf(position, us)].find(
    ({ square }) => distance(goal, square) <= 1 && distance(king.square, square) > 1,
  );
  return pawn || centrality(goal) > centrality(king.square)
    ? [{ type: 'king-walk', kind: 'active-king', pawn, steps }]
    : [];
}

/** Holds whatever the line does, where the score bears the count out. */
export function tradingAim({ position, us, them, score }: Outlook): Aim | undefined {
  const [lead, chances] = [position.materialLead(us), winPercent(score)];
  if (piecesOf(position, us).length === 0 || piecesOf(position, them).length === 0) return undefined;
  if (lead >= TRADING.points && chances >= TRADING.chances && position.count(us, PAWN) > 0)
    return { type: 'trade', kind: 'trade-when-ahead', steps: [] };
  const isBehind = lead <= -TRADING.points && chances <= 100 - TRADING.chances;
  return isBehind ? { type: 'keep-pieces', kind: 'trade-when-ahead', steps: [] } : undefined;
}

/** What the aim's moves gain. Each later move is less surely part of the plan. */
function sizeOf({ own }: Outlook, { steps }: Aim): number {
  const worthOf = (step: Step): number => {
    const gain = featuresOf(Game.from(step.before), [step], step.us).reduce((sum, { size }) => sum + size, 0);
    return Math.max(MOVE_CP.least, Math.min(MOVE_CP.most, gain));
  };
  return steps.reduce((sum, step) => sum + worthOf(step) / (1 + own.indexOf(step) / 2), 0);
}

/** The same for one aim in different lines. */
function keyOf(aim: Aim): string {
  if (aim.type === 'idea') return `${aim.kind} ${aim.steps[0].to}`;
  if ('route' in aim) return `${aim.type} ${aim.man.square} ${aim.route.at(-1)}`;
  return `${aim.type} ${'square' in aim ? fileOf(aim.square) : 'pawn' in aim && aim.type !== 'king-walk' ? aim.pawn?.square : ''}`;
}

/** Of two aims that the same moves serve, the one from the earlier finder is kept. */
const FINDERS = [kingAims, passerAims, openingAims, attackAims, targetAims, pawnAims, pieceAims];

/**
 * The aims of several lines from one position, the best line first. The aim that they do most for comes first, but
 * a better square for one piece comes after all that the pawns and kings call for.
 */
export function aimsOf(outlooks: readonly Outlook[]): Aim[] {
  const sizes = new Map<string, { aim: Aim; size: number }>();
  for (const [nth, outlook] of outlooks.entries()) {
    const ideas = outlook.ideas.map(
      (idea): Aim => ({
        type: 'idea',
        kind: idea.kind,
        idea,
        steps: outlook.own.filter(({ move }) => move === idea.steps[0].move).slice(0, 1),
      }),
    );
    for (const aim of [...ideas, ...FINDERS.flatMap((find) => find(outlook))].filter(({ steps }) => steps.length > 0)) {
      const known = sizes.get(keyOf(aim)) ?? { aim, size: 0 };
      sizes.set(keyOf(aim), { ...known, size: known.size + sizeOf(outlook, aim) / (nth === 0 ? 1 : 2) });
    }
  }
  const isLast = ({ aim }: { aim: Aim }): number => Number(aim.type === 'regroup');
  const aims = [...sizes.values()]
    .filter(({ size }) => size >= MIN_CP)
    .sort((a, b) => isLast(a) - isLast(b) || b.size - a.size)
    .map(({ aim }) => aim);
  const clash = (a: Aim, b: Aim): boolean =>
    a.type === b.type || a.steps.some(({ from }) => b.steps.some((step) => step.from === from));
  const kept: Aim[] = [];
  for (const aim of aims) if (!kept.some((other) => clash(aim, other))) kept.push(aim);
  return kept;
}
