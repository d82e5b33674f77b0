import { isCastling } from '../../../chess/rules/move.ts';
import { KING, opposite, PAWN, QUEEN } from '../../../chess/rules/piece.ts';
import { fileOf, relativeRank } from '../../../chess/rules/square.ts';
import { canAttackKing, isPiece, kingZone, newlyCovered, shieldOf } from '../../facts.ts';
import { kingOf, type Step } from '../../step.ts';
import type { Narrator } from '../narrator.ts';
import { mover } from '../phrase.ts';
import { king, menOn, type Seen, squaresOf, type Words } from './seen.ts';

/** Pieces point at a king in most positions. Short of the queen's joining in, an attack is a change of this many centipawns. */
const ATTACK_CP = 20;

function attacksKing(say: Narrator, { step, end, color, isMover, after, cp }: Seen): string | false {
  const target = kingOf(end, opposite(color));
  if (
    (cp < ATTACK_CP && step.role !== QUEEN) ||
    !canAttackKing(end, color) ||
    step.after.isCheck() ||
    (isMover && step.victim)
  )
    return false;
  const squares = newlyCovered(step).filter((square) => kingZone(end, target.color).includes(square));
  const attackers = menOn(end, squaresOf(after, 'king-zone-attack'));
  if (
    isMover &&
    isPiece(step) &&
    squares.length > 0 &&
    attackers.length >= 2 &&
    end.castlingRooks(target.color).length === 0
  )
    return `brings ${mover(step)} into the attack on ${say.man(target)}, aiming at ${say.squares(squares.slice(0, 2))}`;
  return (
    step.us !== color &&
    attackers.length >= 3 &&
    `leaves ${say.man(target)} open to attack by ${say.men(attackers.slice(0, 2))}`
  );
}

function kingSteps(say: Narrator, { before, after, us, them, from, to }: Step): string | false {
  if (before.isCheck()) return false;
  const cover = before.squaresOf(us);
  const [aiming] = menOn(before, before.attackersOf(from, them, cover)).filter(
    ({ square }) => !after.attackersOf(to, them, cover).includes(square),
  );
  return aiming ? `takes the king off the line of ${say.man(aiming)}` : 'takes the king to a safer square';
}

function easesAttack(say: Narrator, { step, end, color, before, isOwn, cp }: Seen): string | false {
  const attackers = squaresOf(before, 'king-zone-attack');
  if (isOwn || -cp < ATTACK_CP || attackers.length < 2 || !canAttackKing(step.before, color)) return false;
  const own = kingOf(end, step.us);
  if (step.victim && attackers.includes(step.victim.square)) return `removes an attacker of ${say.man(own)}`;
  if (step.role === KING) return !isCastling(step.move) && kingSteps(say, step);
  const squares = newlyCovered(step).filter(
    (square) => kingZone(end, step.us).includes(square) && end.attackersOf(square, color).length > 0,
  );
  return squares.length > 0 && `helps to defend ${say.man(own)}, covering ${say.squares(squares.slice(0, 2))}`;
}

export const KING_TOPICS = {
  shelter: {
    kind: 'king-safety',
    features: ['king-shelter', 'exposed-king', 'king-post'],
    better: (say, { step, isMover, end }) =>
      isMover && step.role === KING && !isCastling(step.move) && canAttackKing(end, step.them) && kingSteps(say, step),
    worse: (say, seen) => {
      const { step, end, color } = seen;
      if (!canAttackKing(end, opposite(color))) return false;
      if (end.kingOf(color) !== step.before.kingOf(color)) return `leaves ${king(say, seen)} more exposed`;
      const isBroken = shieldOf(step.before, color).some(
        ({ square }) => end.pieceAt(square) !== step.before.pieceAt(square),
      );
      return (
        isBroken &&
        (end.castlingRooks(color).length === 0 || (step.role === PAWN && fileOf(step.from) === 5)) &&
        `${seen.isOwn ? 'weakens' : 'breaks up'} the pawn cover of ${king(say, seen)}`
      );
    },
  },
  luft: {
    kind: 'king-safety',
    features: ['flight-squares'],
    better: (say, { step, end, isMover }) => {
      const home = end.kingOf(step.us);
      const isCastled = relativeRank(step.us, home) === 0 && ![3, 4].includes(fileOf(home));
      const isLuft =
        isMover &&
        step.role === PAWN &&
        isCastled &&
        kingZone(end, step.us).includes(step.from) &&
        shieldOf(step.before, step.us).every(({ square }) => relativeRank(step.us, square) === 1);
      return isLuft && `gives the king an escape square on ${say.square(step.from)}`;
    },
  },
  storm: {
    kind: 'pawn-storm',
    features: ['pawn-storm', 'blocked-storm'],
    worse: (say, seen) =>
      !seen.isOwn &&
      seen.step.role === PAWN &&
      !seen.step.victim &&
      relativeRank(seen.step.us, seen.step.to) >= 3 &&
      canAttackKing(seen.end, seen.step.us) &&
      seen.end.castlingRooks(seen.color).length === 0 &&
      `sends a pawn against the cover of ${king(say, seen)}`,
  },
  attack: {
    kind: 'king-safety',
    features: [
      'king-zone-attack',
      'distant-attacker',
      'weak-king-square',
      'safe-check',
      'guarded-check',
      'king-attack',
      'flank-pressure',
      'king-attacker',
      'attacking-post',
      'second-safe-check',
      'contact-check',
    ],
    better: attacksKing,
    worse: easesAttack,
  },
} as const satisfies Record<string, Words>;
