import { type Color, KING, PAWN, ROOK } from '../../../chess/rules/piece.ts';
import { distance, fileOf, forward, relativeRank, type Square } from '../../../chess/rules/square.ts';
import { phaseOf } from '../../../engine/eval/phase.ts';
import { WEAKNESSES, weakPawns } from '../../edges.ts';
import { rankFor } from '../../facts.ts';
import { passersOf, queeningSquare, seenOf } from '../../ideas/geometry.ts';
import { type Man, menHit, menOf, type Step } from '../../step.ts';

import { type Aim, movesBy, newlyHits, type Outlook, stands } from './outlook.ts';

/** A weak pawn that the line presses on, or in an ending any pawn that it attacks and then takes. */
export function targetAims({ position, them, own }: Outlook): Aim[] {
  return menOf(position, them, PAWN).flatMap((pawn): Aim[] => {
    const weakness = WEAKNESSES.find((kind) =>
      weakPawns(position, them, kind).some(({ square }) => square === pawn.square),
    );
    const steps = own.filter(
      (step) =>
        step.role !== PAWN && stands(step.before, pawn) && (step.to === pawn.square || newlyHits(step, pawn.square)),
    );
    const isTaken = phaseOf(position) === 'endgame' && steps.length > 1 && steps.some(({ to }) => to === pawn.square);
    const isPressed = steps.some(
      ({ after, us }) => after.attackersOf(pawn.square, us).length >= after.attackersOf(pawn.square, them).length,
    );
    return (weakness && isPressed) || isTaken
      ? [{ type: 'target', kind: 'pawn-structure', pawn, weakness, steps }]
      : [];
  });
}

export function passerAims({ position, us, them, own }: Outlook): Aim[] {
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
export function pawnAims({ position, us, them, own }: Outlook): Aim[] {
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
