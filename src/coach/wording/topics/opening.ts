import { fromSquare, isCastling } from '../../../chess/rules/move.ts';
import { BISHOP, opposite } from '../../../chess/rules/piece.ts';
import type { Position } from '../../../chess/rules/position.ts';
import { canAttackKing, shieldOf } from '../../facts.ts';
import { mover } from '../phrase.ts';
import { gainers, isEndgame, isGained, isLeft, isOpening, menOn, squaresOf, type Words } from './seen.ts';

const hasOnlyKingMoves = (position: Position): boolean =>
  position.legalMoves().every((move) => fromSquare(move) === position.kingOf(position.turn));

export const OPENING_TOPICS = {
  development: {
    kind: 'development',
    features: ['undeveloped-knight', 'undeveloped-bishop'],
    better: (say, seen) =>
      isLeft(seen) &&
      seen.isMover &&
      !isEndgame(seen) &&
      (isOpening(seen) && !say.isSimple ? `develops ${mover(seen.step)}` : `brings ${mover(seen.step)} into play`) +
        (seen.step.after.isCheck() ? ' with check' : ''),
    worse: (_, seen) => isGained(seen) && isOpening(seen) && `takes ${mover(seen.step)} back home, which loses time`,
  },
  rim: {
    kind: 'development',
    features: ['knight-on-rim'],
    better: (_, seen) => isLeft(seen) && seen.isMover && 'brings the knight back from the edge of the board',
    worse: (_, seen) => isGained(seen) && 'puts the knight on the edge of the board, where it reaches few squares',
  },
  blockedPawn: {
    kind: 'development',
    features: ['blocked-centre-pawn'],
    worse: (say, seen) =>
      seen.isOwn && gainers(seen).length > 0 && `blocks ${say.men(gainers(seen))}, which holds up development`,
  },
  knightsFirst: {
    kind: 'knights-first',
    features: ['bishop-before-knights'],
    worse: (_, seen) =>
      seen.isMover && seen.step.role === BISHOP && isOpening(seen) && 'brings a bishop out before either knight',
  },
  castling: {
    kind: 'castle-early',
    features: ['castled-king', 'stranded-king'],
    better: (say, { step, end, isOwn }) =>
      isOwn &&
      isCastling(step.move) &&
      (shieldOf(end, step.us).length >= 2
        ? say.vary(
            'tucks the king behind its pawns and brings the rook toward the centre',
            'gets the king to safety and the rook into play',
          )
        : 'takes the king out of the centre'),
    worse: (say, seen) =>
      seen.step.before.castlingRooks(seen.color).length > 0 &&
      seen.end.castlingRooks(seen.color).length === 0 &&
      (!isEndgame(seen) || canAttackKing(seen.end, opposite(seen.color))) &&
      (seen.isOwn || !seen.step.after.isCheck() || hasOnlyKingMoves(seen.step.after)) &&
      `${!seen.isOwn && seen.step.after.isCheck() ? 'forces the king to move, costing' : 'costs'} ${say.side(seen.color)} the right to castle`,
  },
  earlyQueen: {
    kind: 'delay-queen',
    features: ['early-queen'],
    worse: (_, seen) =>
      isGained(seen) &&
      isOpening(seen) &&
      'brings the queen out before the knights and bishops, where she can be chased',
  },
  samePiece: {
    kind: 'same-piece-twice',
    features: ['same-piece-twice'],
    worse: (_, seen) =>
      isGained(seen) && isOpening(seen) && `moves ${mover(seen.step)} again while other pieces are still at home`,
  },
  centrePawn: {
    kind: 'centre',
    features: ['centre-pawn'],
    better: (say, seen) =>
      isGained(seen) && !isEndgame(seen) && say.vary('takes a share of the centre', 'puts a pawn in the centre'),
    worse: (say, seen) => {
      const [pawn] = menOn(seen.step.before, squaresOf(seen.removed));
      return (
        pawn &&
        !isEndgame(seen) &&
        (seen.isOwn || !seen.step.after.isCheck() || hasOnlyKingMoves(seen.step.after)) &&
        `${seen.isOwn ? 'gives up' : 'takes away'} ${say.whose(seen.color)} foothold in the centre`
      );
    },
  },
  centreControl: {
    kind: 'centre',
    features: ['centre-control'],
    better: (say, seen) =>
      seen.isMover &&
      seen.added.length > 0 &&
      !isEndgame(seen) &&
      `${say.vary('fights for', 'covers')} ${say.squares(squaresOf(seen.added))} in the centre`,
  },
} as const satisfies Record<string, Words>;
