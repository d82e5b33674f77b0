/** What the side to move can sensibly aim for, read from the board. */

import { opposite, PAWN, QUEEN, ROOK } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { fileOf } from '../../chess/rules/square.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { pawnGuards, pawnsOnFile } from '../../engine/levels/structure.ts';
import { TARGET_PRINCIPLES, type Target, targetsOf } from '../../engine/levels/targets.ts';
import type { Kind } from '../kinds.ts';
import { kingOf, type Man, menOf } from '../step.ts';
import { canBeMated, kingsFace, stalematingMove } from '../strategy/ending.ts';
import {
  CENTRE,
  centreDistance,
  isOpenFile,
  isPawnEnding,
  passersOf,
  piecesOf,
  rankFor,
  sleepers,
} from '../strategy/features.ts';
import { lacksLuft } from '../strategy/kings.ts';
import { type Race, raceOf, runnerOf } from '../strategy/race.ts';
import { isQuiet } from '../verify/captures.ts';
import { type Rehoming, worstPiece } from './worst-piece.ts';

const TRADING_LEAD = 2;

type Goal =
  | { readonly type: 'centre' | 'trade' | 'keep-pieces' | 'stalemate' | 'opposition' }
  | { readonly type: 'develop'; readonly men: readonly Man[] }
  | { readonly type: 'castle' | 'luft' | 'mate' | 'king-walk'; readonly king: Man }
  | { readonly type: 'target'; readonly target: Target }
  | { readonly type: 'open-file'; readonly file: number }
  | { readonly type: 'push' | 'stop' | 'run' | 'loose-pawn'; readonly pawn: Man }
  | { readonly type: 'race'; readonly race: Race }
  | ({ readonly type: 'rehome' } & Rehoming);

export type Aim = Goal & { readonly kind: Kind };
type Found = Aim | false | undefined;

function openingAims(position: Position): Found[] {
  const us = position.turn;
  const men = sleepers(position, us);
  const hasCentre = position.squaresOf(us, PAWN).some((pawn) => CENTRE.includes(pawn));
  const mayCastle = position.castlingRooks(us).length > 0 && men.length <= 2;
  return [
    !hasCentre && position.fullmoves <= 6 && { type: 'centre', kind: 'centre' },
    men.length >= 2 && position.fullmoves >= 2 && { type: 'develop', kind: 'development', men },
    mayCastle && { type: 'castle', kind: 'castle-early', king: kingOf(position, us) },
    men.length === 1 && { type: 'develop', kind: 'development', men },
  ];
}

function passerAims(position: Position): Found[] {
  const [[own], [theirs]] = [passersOf(position, position.turn), passersOf(position, opposite(position.turn))];
  const push: Found = own && { type: 'push', kind: 'passed-pawn', pawn: own };
  const stop: Found = theirs && rankFor(theirs) >= 3 && { type: 'stop', kind: 'passed-pawn', pawn: theirs };
  return own && theirs && rankFor(theirs) > rankFor(own) ? [stop, push] : [push, stop];
}

function endgameAims(position: Position): Found[] {
  const [us, them] = [position.turn, opposite(position.turn)];
  const [race, runner, king] = [raceOf(position), runnerOf(position, us), kingOf(position, us)];
  if (race) return [{ type: 'race', kind: 'pawn-race', race }];
  const canWalk = !runner && position.count(them, QUEEN) === 0 && centreDistance(king.square) >= 2;
  const areKingsNear = [king.square, ...position.attacksFrom(king.square)].some((square) =>
    kingsFace(square, position.kingOf(them)),
  );
  const canMate = canBeMated(position, them);
  return [
    stalematingMove(position) !== undefined &&
      position.materialLead(us) > 0 && { type: 'stalemate', kind: 'stalemate' },
    canMate && position.count(them, PAWN) === 0 && { type: 'mate', kind: 'mate', king: kingOf(position, them) },
    runner && { type: 'run', kind: 'pawn-race', pawn: runner },
    isPawnEnding(position) && areKingsNear && !runner && { type: 'opposition', kind: 'precision' },
    ...passerAims(position).filter((aim) => !runner || (aim && aim.type !== 'push')),
    canWalk && { type: 'king-walk', kind: 'active-king', king },
  ];
}

function fileAim(position: Position): Found {
  const rooks = position.squaresOf(position.turn, ROOK).map(fileOf);
  const file = [3, 4, 2, 5, 1, 6, 0, 7].find((candidate) => isOpenFile(position, candidate));
  const isUsed = rooks.some((held) => isOpenFile(position, held));
  return file !== undefined && rooks.length > 0 && !isUsed && { type: 'open-file', kind: 'open-file', file };
}

function tradeAim(position: Position): Found {
  const lead = position.materialLead(position.turn);
  const canTrade = piecesOf(position, 0).length > 0 && piecesOf(position, 1).length > 0 && isQuiet(position);
  return (
    canTrade && Math.abs(lead) >= TRADING_LEAD && { type: lead > 0 ? 'trade' : 'keep-pieces', kind: 'trade-when-ahead' }
  );
}

/** Where there is no real weakness: the pawn that no pawn defends and that is easiest to get at. */
export function loosePawn(position: Position): Aim | undefined {
  const [us, them] = [position.turn, opposite(position.turn)];
  const ease = ({ square }: Man): number =>
    2 * position.attackersOf(square, us).length -
    position.attackersOf(square, them).length -
    2 * pawnsOnFile(position, us, fileOf(square)).length -
    centreDistance(square) / 4;
  const [pawn] = menOf(position, them, PAWN)
    .filter(({ square }) => !pawnGuards(position, them, square))
    .sort((a, b) => ease(b) - ease(a));
  return pawn && { type: 'loose-pawn', kind: 'pawn-structure', pawn };
}

/** The most pressing first. */
export function aimsOf(position: Position): Aim[] {
  const phase = phaseOf(position);
  // A passed pawn is something to stop, however weak it is.
  const passers = passersOf(position, opposite(position.turn));
  const target = targetsOf(position, position.turn).find(({ square }) =>
    passers.every((pawn) => pawn.square !== square),
  );
  const rehoming = worstPiece(position);
  const found: Found[] = [
    ...(phase === 'endgame' ? endgameAims(position) : openingAims(position)),
    target && { type: 'target', kind: TARGET_PRINCIPLES[target.kind], target },
    ...(phase === 'middlegame' ? passerAims(position) : []),
    phase === 'middlegame' && fileAim(position),
    tradeAim(position),
    rehoming && { type: 'rehome', kind: 'worst-piece', ...rehoming },
    phase === 'endgame' &&
      lacksLuft(position, position.turn) && {
        type: 'luft',
        kind: 'back-rank-mate',
        king: kingOf(position, position.turn),
      },
  ];
  return found.filter((aim): aim is Aim => !!aim);
}
