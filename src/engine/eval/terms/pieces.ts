/** Where each piece stands and what it reaches. These terms also fill in the attack map. */
import { registers } from '../../../chess/registers.ts';
import { bishopAttacks, HI, KNIGHT_ATTACKS, queenAttacks, rookAttacks } from '../../../chess/rules/attacks.ts';
import { countSquares, FILE_A, firstSquare, hasMany, LIGHT_SQUARES } from '../../../chess/rules/bitboard.ts';
import type { Board } from '../../../chess/rules/board.ts';
import { BISHOP, type Color, KING, KNIGHT, opposite, PAWN, QUEEN, ROOK, WHITE } from '../../../chess/rules/piece.ts';
import { fileOf, isLightSquare, rankOf, relativeRank, type Square } from '../../../chess/rules/square.ts';
import { ATTACKED, KING_ZONE, markAttacks, ZONE_ATTACKERS } from '../attack-map.ts';
import * as F from '../features.ts';
import { advanceHi, advanceLo, CENTRE_HI, CENTRE_LO, DISTANCE, postOf } from '../regions.ts';
import { add, addEach } from '../tally.ts';

/** For the side being tallied: the squares that count for mobility, and its own pawns that are blocked. */
const FREE = registers(2);
const BLOCKED = registers(2);

/** Returns the piece's mobility. */
function tallyReach(board: Board, us: Color, role: number, square: Square, lo: number, hi: number): number {
  markAttacks(us, role, lo, hi);
  add(F.DISTANT_ATTACKER + role - 1, us, DISTANCE[64 * square + board.kings[opposite(us)]] - 5, square);
  const zoneLo = lo & KING_ZONE[2 * opposite(us)];
  const zoneHi = hi & KING_ZONE[2 * opposite(us) + 1];
  if ((zoneLo | zoneHi) !== 0) {
    ZONE_ATTACKERS[us]++;
    add(F.KING_ZONE_ATTACK + role - 1, us, countSquares(zoneLo, zoneHi), square);
  }
  return countSquares(lo & FREE[0], hi & FREE[1]);
}

function tallyKnight(board: Board, us: Color, square: Square): void {
  const mobility = tallyReach(board, us, KNIGHT, square, KNIGHT_ATTACKS[2 * square], KNIGHT_ATTACKS[2 * square + 1]);
  add(F.KNIGHT_MOBILITY + mobility, us, 1, square);
  add(F.KNIGHT_POST + postOf(us, square), us, 1, square);
  add(F.DISTANT_DEFENDER, us, DISTANCE[64 * square + board.kings[us]] - 3, square);
}

function tallyBishop(board: Board, us: Color, square: Square): void {
  const sets = board.sets;
  const lo = bishopAttacks(
    square,
    board.occupiedLo() ^ sets[16 * us + 2 * QUEEN],
    board.occupiedHi() ^ sets[16 * us + 2 * QUEEN + 1],
  );
  const hi = HI[0];
  add(F.BISHOP_MOBILITY + tallyReach(board, us, BISHOP, square, lo, hi), us, 1, square);
  add(F.BISHOP_POST + postOf(us, square), us, 1, square);
  add(F.DISTANT_DEFENDER, us, DISTANCE[64 * square + board.kings[us]] - 3, square);
  if ((lo & CENTRE_LO) !== 0 && (hi & CENTRE_HI) !== 0) add(F.LONG_DIAGONAL, us, 1, square);
  const shade = isLightSquare(square) ? LIGHT_SQUARES : ~LIGHT_SQUARES;
  add(
    F.BAD_BISHOP,
    us,
    countSquares(sets[16 * us + 2 * PAWN] & shade, sets[16 * us + 2 * PAWN + 1] & shade) - 3,
    square,
  );
  add(F.BLOCKED_BAD_BISHOP, us, countSquares(BLOCKED[0] & shade, BLOCKED[1] & shade), square);
}

function tallyRook(board: Board, us: Color, square: Square): void {
  const sets = board.sets;
  const side = 16 * us;
  const rooksLo = sets[side + 2 * ROOK];
  const rooksHi = sets[side + 2 * ROOK + 1];
  const lo = rookAttacks(
    square,
    board.occupiedLo() ^ rooksLo ^ sets[side + 2 * QUEEN],
    board.occupiedHi() ^ rooksHi ^ sets[side + 2 * QUEEN + 1],
  );
  const hi = HI[0];
  const mobility = tallyReach(board, us, ROOK, square, lo, hi);
  add(F.ROOK_MOBILITY + mobility, us, 1, square);
  add(F.ROOK_POST + postOf(us, square), us, 1, square);

  const file = FILE_A << fileOf(square);
  const king = board.kings[us];
  if (((sets[side + 2 * PAWN] | sets[side + 2 * PAWN + 1]) & file) === 0) {
    const isOpen = ((sets[(side ^ 16) + 2 * PAWN] | sets[(side ^ 16) + 2 * PAWN + 1]) & file) === 0;
    add(isOpen ? F.ROOK_ON_OPEN_FILE : F.ROOK_ON_HALF_OPEN_FILE, us, 1, square);
    if ((((lo & rooksLo) | (hi & rooksHi)) & file) !== 0) add(F.DOUBLED_ROOKS, us, 1, square);
  } else if (
    mobility <= 4 &&
    rankOf(king) === 7 * us &&
    rankOf(square) === 7 * us &&
    fileOf(king) < 4 === square < king
  ) {
    if (((board.castling >> (8 * us)) & 255) === 0) add(F.ROOK_SHUT_IN, us, 1, square);
  }
  if (relativeRank(us, square) === 6) {
    const rank = 255 << (square & 24);
    const half = square >> 5;
    if ((sets[(side ^ 16) + 2 * PAWN + half] & rank) !== 0 || relativeRank(us, board.kings[opposite(us)]) === 7) {
      add(F.ROOK_ON_SEVENTH, us, 1, square);
      if (hasMany(sets[side + 2 * ROOK + half] & rank, 0)) add(F.ROOKS_ON_SEVENTH, us, 1, square);
    }
  }
}

function tallyQueen(board: Board, us: Color, square: Square): void {
  const lo = queenAttacks(square, board.occupiedLo(), board.occupiedHi());
  add(F.QUEEN_MOBILITY + tallyReach(board, us, QUEEN, square, lo, HI[0]), us, 1, square);
  add(F.QUEEN_POST + postOf(us, square), us, 1, square);
}

function tallyRole(board: Board, us: Color, role: number): void {
  let lo = board.sets[16 * us + 2 * role];
  let hi = board.sets[16 * us + 2 * role + 1];
  while ((lo | hi) !== 0) {
    const square = firstSquare(lo, hi);
    if (lo !== 0) lo &= lo - 1;
    else hi &= hi - 1;
    if (role === KNIGHT) tallyKnight(board, us, square);
    else if (role === BISHOP) tallyBishop(board, us, square);
    else if (role === ROOK) tallyRook(board, us, square);
    else tallyQueen(board, us, square);
  }
}

/** Outposts are on the fourth to sixth ranks, held by a pawn, where no enemy pawn can ever attack. */
function tallyMinorPosts(board: Board, us: Color): void {
  const sets = board.sets;
  const side = 16 * us;
  let watchedLo = ATTACKED[(side ^ 16) + 2 * PAWN];
  let watchedHi = ATTACKED[(side ^ 16) + 2 * PAWN + 1];
  if (us === WHITE) {
    watchedHi |= (watchedHi >>> 8) | (watchedHi >>> 16);
    watchedLo |= watchedHi << 24;
  } else {
    watchedLo |= (watchedLo << 8) | (watchedLo << 16);
    watchedHi |= watchedLo >>> 24;
  }
  const postsLo = ATTACKED[side + 2 * PAWN] & ~watchedLo & (0xffff << (us === WHITE ? 24 : 16));
  const postsHi = ATTACKED[side + 2 * PAWN + 1] & ~watchedHi & (us === WHITE ? 0xffff : 0xff);
  const knightsLo = sets[side + 2 * KNIGHT];
  const knightsHi = sets[side + 2 * KNIGHT + 1];
  const bishopsLo = sets[side + 2 * BISHOP];
  const bishopsHi = sets[side + 2 * BISHOP + 1];
  const reachLo = ATTACKED[side + 2 * KNIGHT];
  const reachHi = ATTACKED[side + 2 * KNIGHT + 1];
  if ((postsLo | postsHi) !== 0) {
    addEach(F.KNIGHT_OUTPOST, us, postsLo & knightsLo, postsHi & knightsHi);
    addEach(F.BISHOP_OUTPOST, us, postsLo & bishopsLo, postsHi & bishopsHi);
    addEach(F.OUTPOST_IN_REACH, us, postsLo & reachLo & ~sets[side], postsHi & reachHi & ~sets[side + 1]);
  }
  const pawnsLo = sets[2 * PAWN] | sets[16 + 2 * PAWN];
  const pawnsHi = sets[2 * PAWN + 1] | sets[16 + 2 * PAWN + 1];
  const them = opposite(us);
  addEach(
    F.MINOR_BEHIND_PAWN,
    us,
    (knightsLo | bishopsLo) & advanceLo(them, pawnsLo, pawnsHi),
    (knightsHi | bishopsHi) & advanceHi(them, pawnsLo, pawnsHi),
  );
  addEach(
    F.CENTRE_CONTROL,
    us,
    (reachLo | ATTACKED[side + 2 * BISHOP]) & CENTRE_LO,
    (reachHi | ATTACKED[side + 2 * BISHOP + 1]) & CENTRE_HI,
  );
}

export function tallyPieces(board: Board, us: Color): void {
  const sets = board.sets;
  const side = 16 * us;
  const them = opposite(us);
  const pawnsLo = sets[side + 2 * PAWN];
  const pawnsHi = sets[side + 2 * PAWN + 1];
  BLOCKED[0] = pawnsLo & advanceLo(them, board.occupiedLo(), board.occupiedHi());
  BLOCKED[1] = pawnsHi & advanceHi(them, board.occupiedLo(), board.occupiedHi());
  FREE[0] = ~(
    ATTACKED[16 * them + 2 * PAWN] |
    BLOCKED[0] |
    sets[side + 2 * KING] |
    (us === WHITE ? pawnsLo & 0xff00 : 0)
  );
  FREE[1] = ~(
    ATTACKED[16 * them + 2 * PAWN + 1] |
    BLOCKED[1] |
    sets[side + 2 * KING + 1] |
    (us === WHITE ? 0 : pawnsHi & 0xff0000)
  );

  tallyRole(board, us, KNIGHT);
  tallyRole(board, us, BISHOP);
  tallyRole(board, us, ROOK);
  tallyRole(board, us, QUEEN);
  tallyMinorPosts(board, us);
}
