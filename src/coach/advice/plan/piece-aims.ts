import { isCastling } from '../../../chess/rules/move.ts';
import { opposite, PAWN, QUEEN, ROOK } from '../../../chess/rules/piece.ts';
import type { Position } from '../../../chess/rules/position.ts';
import { centrality, distance, fileOf, relativeRank, type Square } from '../../../chess/rules/square.ts';
import { phaseOf } from '../../../engine/eval/phase.ts';
import { isHole } from '../../../engine/levels/structure.ts';
import { hasBareKing, kingAttackers } from '../../edges.ts';
import { isPiece, piecesOf, rankFor } from '../../facts.ts';
import { isOnWing, mobilityOf, passersOf, seen, seenOf, undeveloped } from '../../ideas/geometry.ts';
import { kingOf, menOf, type Step } from '../../step.ts';

import { type Aim, gains, movesBy, type Outlook } from './outlook.ts';

/** A piece's new square has to reach this many more squares. */
const FREER = 3;

export function openingAims({ position, us, own }: Outlook): Aim[] {
  const home = undeveloped(position, us);
  const steps = own.filter((step) => isCastling(step.move) || home.some((man) => movesBy(man, own)[0] === step));
  const men = steps.flatMap(({ from }) => home.filter(({ square }) => square === from));
  const castles = steps.some(({ move }) => isCastling(move));
  const centre = own.filter((step) => phaseOf(position) === 'opening' && !step.victim && gains(step, 'centre-pawn'));
  return [
    { type: 'develop', kind: men.length > 0 ? 'development' : 'castle-early', men, castles, steps },
    { type: 'centre', kind: 'centre', steps: centre },
  ];
}

export function pieceAims({ position, us, own }: Outlook): Aim[] {
  const home = undeveloped(position, us);
  return piecesOf(position, us).flatMap((man): Aim[] => {
    const all = movesBy(man, own);
    const capture = all.findIndex(({ victim }) => victim);
    const moves = all.slice(0, capture < 0 ? 3 : Math.min(3, capture));
    const upTo = (nth: number): { steps: Step[]; route: Square[] } => ({
      steps: moves.slice(0, nth + 1),
      route: moves.slice(0, nth + 1).map(({ to }) => to),
    });
    const post = moves.findIndex(
      (step) =>
        step.to !== man.square && isHole(position, step.to, us) && gains(step, 'knight-outpost', 'bishop-outpost'),
    );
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

export function attackAims({ position, us, them, own }: Outlook): Aim[] {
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

export function kingAims({ position, us, them, own }: Outlook): Aim[] {
  const canMate =
    menOf(position, us, QUEEN, ROOK).length > 0 ||
    (position.count(us, PAWN) === 0 && seen(position, us, 'won-ending').length > 0);
  if (canMate && piecesOf(position, them).length === 0 && position.materialLead(us) >= 4) {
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
