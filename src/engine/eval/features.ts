/** Everything that the engine can see in a position. The weights are in `weights.json`, under these names. */
import { FEATURES, type Feature, feature, type Teaching } from './feature.ts';

const bonus: Teaching = { sign: 'bonus' };
const penalty: Teaching = { sign: 'penalty' };
const early: Teaching = { only: 'opening' };
const late: Teaching = { only: 'endgame' };
/** Indexed by the square as its owner sees it, mirrored if need be so that its king is on the kingside. */
const byPost: Teaching = { size: 64 };
/** Indexed by eight ranks from the owner's side, of four files counted from the edge. */
const byHalfBoard: Teaching = { size: 32 };
/** Indexed by the file, counted from the edge. */
const byFile: Teaching = { size: 4 };
/** Indexed by the rank, from 0 at the owner's side. */
const byRank: Teaching = { size: 7 };
/** Indexed by the role less one, from pawn to queen. */
const byRole: Teaching = { size: 5 };
const rising: Teaching = { isRising: true };
const attacking: Teaching = { endangers: 'other-king' };
const defending: Teaching = { endangers: 'own-king' };
const drawish: Teaching = { isDrawish: true, sign: 'penalty', only: 'endgame' };

export const PIECE = feature('piece', 'material', { ...byRole, ...bonus, least: 75 });
/** For each own pawn beyond five: knights like a closed board, rooks an open one. */
export const KNIGHT_WITH_PAWNS = feature('knight-with-pawns', 'material', bonus);
export const ROOK_WITH_PAWNS = feature('rook-with-pawns', 'material', penalty);
export const SECOND_ROOK = feature('second-rook', 'material', penalty);
/** For each knight or bishop facing a queen, of a side that has none. */
export const MINOR_AGAINST_QUEEN = feature('minor-against-queen', 'material', {});
/** For each rook facing a queen, likewise. */
export const ROOK_AGAINST_QUEEN = feature('rook-against-queen', 'material', {});
/** For each rook beside a queen, which does much the same work. */
export const ROOK_WITH_QUEEN = feature('rook-with-queen', 'material', penalty);
/** For each own pawn, of a side that has more knights and bishops. */
export const EXTRA_MINOR_WITH_PAWNS = feature('extra-minor-with-pawns', 'material', {});
/** For each pair of pawns that block each other, beyond two. */
export const KNIGHT_IN_CLOSED_POSITION = feature('knight-in-closed-position', 'material', bonus);
export const BISHOP_PAIR = feature('bishop-pair', 'bishop-pair', { ...bonus, least: 10 });
/** The lead in points, times how much has left the board. */
export const LEAD_AFTER_TRADES = feature('lead-after-trades', 'trade-when-ahead', { ...bonus, least: 1, most: 3 });
export const LEAD_WITHOUT_QUEENS = feature('lead-without-queens', 'trade-when-ahead', { ...bonus, least: 4, most: 56 });
/** For each pawn, once every piece is off. */
export const PAWN_ENDING_PAWN = feature('pawn-ending-pawn', 'trade-when-ahead', { ...bonus, ...late });
/** A piece against nothing but pawns. */
export const LAST_PIECE = feature('last-piece', 'trade-when-ahead', { ...bonus, ...late });

export const CENTRE_PAWN = feature('centre-pawn', 'centre', { ...bonus, ...early, least: 18 });
export const CENTRE_CONTROL = feature('centre-control', 'centre', { ...bonus, ...early, least: 4 });
export const UNDEVELOPED_KNIGHT = feature('undeveloped-knight', 'development', { ...penalty, ...early, least: 16 });
export const UNDEVELOPED_BISHOP = feature('undeveloped-bishop', 'development', { ...penalty, ...early, least: 16 });
export const KNIGHT_ON_RIM = feature('knight-on-rim', 'development', { ...penalty, least: 12 });
/** A d- or e-pawn at home behind one of its own pieces. */
export const BLOCKED_CENTRE_PAWN = feature('blocked-centre-pawn', 'development', { ...penalty, ...early, least: 10 });
export const BISHOP_BEFORE_KNIGHTS = feature('bishop-before-knights', 'knights-first', {
  ...penalty,
  ...early,
  least: 6,
});
/** A king on its back rank toward a corner, with no rook shut in beside it. */
export const CASTLED_KING = feature('castled-king', 'castle-early', { ...bonus, ...early, least: 24 });
export const STRANDED_KING = feature('stranded-king', 'castle-early', { ...penalty, ...early, least: 24 });
/** For each knight or bishop at home, while the queen is beyond her second rank. */
export const EARLY_QUEEN = feature('early-queen', 'delay-queen', { ...penalty, ...early, least: 6 });
/** For each knight or bishop at home, when the last move was a second one by a piece under no attack. */
export const SAME_PIECE_TWICE = feature('same-piece-twice', 'same-piece-twice', { ...penalty, ...early, least: 4 });

export const DOUBLED_PAWN = feature('doubled-pawn', 'pawn-structure', { ...byFile, ...penalty, least: 3 });
export const ISOLATED_PAWN = feature('isolated-pawn', 'pawn-structure', { ...byFile, ...penalty, least: 2 });
export const BACKWARD_PAWN = feature('backward-pawn', 'pawn-structure', { ...byFile, ...penalty, least: 2 });
export const DOUBLED_ISOLATED_PAWN = feature('doubled-isolated-pawn', 'pawn-structure', penalty);
/** An isolated or backward pawn with no enemy pawn ahead to screen it from the rooks. */
export const EXPOSED_WEAK_PAWN = feature('exposed-weak-pawn', 'pawn-structure', { ...byFile, ...penalty });
/** A supported pawn, or one of two abreast, with no enemy pawn ahead. */
export const MOBILE_PAWN_CHAIN = feature('mobile-pawn-chain', 'pawn-structure', { ...byRank, ...bonus });
/** For each pawn that can step forward, to a square that is empty and not lost. */
export const SAFE_PAWN_STEP = feature('safe-pawn-step', 'space', bonus);
export const SUPPORTED_PAWN = feature('supported-pawn', 'pawn-structure', { ...byRank, ...bonus });
export const PAWNS_ABREAST = feature('pawns-abreast', 'pawn-structure', { ...byRank, ...bonus, ...rising });
/** A pawn that faces an enemy pawn. */
export const FIXED_PAWN = feature('fixed-pawn', 'space', byRank);
/** A pawn that can take an enemy pawn. */
export const PAWN_LEVER = feature('pawn-lever', 'space', byRank);
export const PAWN_POST = feature('pawn-post', 'space', byPost);
/** Safe central squares in one's own half, counted twice behind a pawn. */
export const ROOM = feature('room', 'space', { ...bonus, ...early });

export const KNIGHT_OUTPOST = feature('knight-outpost', 'weak-square', { ...bonus, least: 8 });
export const BISHOP_OUTPOST = feature('bishop-outpost', 'weak-square', bonus);
export const OUTPOST_IN_REACH = feature('outpost-in-reach', 'weak-square', bonus);
/** A knight or bishop where no pawn can chase it, but none holds it either. */
export const MINOR_IN_HOLE = feature('minor-in-hole', 'weak-square', bonus);
/** Squares of the third and fourth ranks, on the c- to f-files, that no own pawn can ever guard. */
export const HOLE = feature('hole', 'weak-square', penalty);

/* By the number of squares reached that no cheaper enemy man attacks. */
export const KNIGHT_MOBILITY = feature('knight-mobility', 'worst-piece', { size: 9, ...rising });
export const BISHOP_MOBILITY = feature('bishop-mobility', 'worst-piece', { size: 14, ...rising });
export const ROOK_MOBILITY = feature('rook-mobility', 'worst-piece', { size: 15, ...rising });
export const QUEEN_MOBILITY = feature('queen-mobility', 'worst-piece', { size: 28, ...rising });
export const KNIGHT_POST = feature('knight-post', 'worst-piece', byPost);
export const BISHOP_POST = feature('bishop-post', 'worst-piece', byPost);
export const ROOK_POST = feature('rook-post', 'worst-piece', byPost);
export const QUEEN_POST = feature('queen-post', 'worst-piece', byPost);
/** For each own pawn on the bishop's colour, and again for each of those that is blocked. */
export const BAD_BISHOP = feature('bad-bishop', 'worst-piece', penalty);
export const BLOCKED_BAD_BISHOP = feature('blocked-bad-bishop', 'worst-piece', penalty);
/** For each enemy pawn on the bishop's diagonals that a pawn defends. */
export const BISHOP_ON_GRANITE = feature('bishop-on-granite', 'worst-piece', penalty);
/** Squares of the other half of the board that a piece reaches. */
export const FORWARD_REACH = feature('forward-reach', 'worst-piece', { ...byRole, ...bonus });
export const LONG_DIAGONAL = feature('long-diagonal', 'worst-piece', bonus);
export const MINOR_BEHIND_PAWN = feature('minor-behind-pawn', 'worst-piece', bonus);
export const ROOK_SHUT_IN = feature('rook-shut-in', 'worst-piece', penalty);

export const ROOK_ON_OPEN_FILE = feature('rook-on-open-file', 'open-file', { ...bonus, least: 5 });
export const ROOK_ON_HALF_OPEN_FILE = feature('rook-on-half-open-file', 'open-file', { ...bonus, least: 3 });
/** Behind an own pawn that can't move. */
export const ROOK_ON_BLOCKED_FILE = feature('rook-on-blocked-file', 'open-file', penalty);
export const ROOK_FACING_QUEEN = feature('rook-facing-queen', 'open-file', bonus);
export const DOUBLED_ROOKS = feature('doubled-rooks', 'open-file', bonus);
/** Only where it hits pawns at home or shuts the king in. */
export const ROOK_ON_SEVENTH = feature('rook-on-seventh', 'seventh-rank', { ...bonus, least: 8 });
export const ROOKS_ON_SEVENTH = feature('rooks-on-seventh', 'seventh-rank', { ...bonus, least: 8 });

export const KING_POST = feature('king-post', 'king-safety', { ...byHalfBoard, ...early, ...defending });
/**
 * For each of the three files at the king: `7 * file + rank` of the nearest own pawn, 0 for none. Files count from the
 * edge: as 0 to 3 for the king's own, and as 4 to 7 for those beside it.
 */
export const KING_SHELTER = feature('king-shelter', 'king-safety', { size: 56, ...defending });
/** Likewise for the nearest enemy pawn, unless an own pawn blocks it. */
export const PAWN_STORM = feature('pawn-storm', 'king-safety', { size: 56, ...defending });
export const BLOCKED_STORM = feature('blocked-storm', 'king-safety', { ...byRank, ...defending });
/** Lines to the king that are clear of its own men: the squares that a queen there would reach. */
export const EXPOSED_KING = feature('exposed-king', 'king-safety', { ...penalty, ...defending });
/** By how many squares the king could step to, up to four. */
export const FLIGHT_SQUARES = feature('flight-squares', 'king-safety', { size: 5, ...defending });
/** By how many ways it may still castle. */
export const MAY_CASTLE = feature('may-castle', 'castle-early', { size: 3, ...bonus, ...early, ...defending });
/** For each step between a knight or bishop and its own king. */
export const DISTANT_DEFENDER = feature('distant-defender', 'king-safety', { ...penalty, ...defending });
/** For each square around the king that a piece of this role defends. */
export const KING_ZONE_DEFENCE = feature('king-zone-defence', 'king-safety', { ...byRole, ...defending });
/** For each step between a piece and the other king. */
export const DISTANT_ATTACKER = feature('distant-attacker', 'king-safety', { ...byRole, ...penalty, ...attacking });
/** Where a piece stands from the other king: `64 * (role - KNIGHT) + 8 * ranks + files` apart. */
export const ATTACKING_POST = feature('attacking-post', 'king-safety', { size: 256 });
/** For each piece that attacks a square around the other king, and then for each such square. */
export const KING_ATTACKER = feature('king-attacker', 'king-safety', { ...byRole, ...bonus, ...attacking });
export const KING_ZONE_ATTACK = feature('king-zone-attack', 'king-safety', { ...byRole, ...bonus, ...attacking });
/** A square around the other king that is attacked, and defended by nothing but the king or the queen. */
export const WEAK_KING_SQUARE = feature('weak-king-square', 'king-safety', { ...bonus, ...attacking });
/** Once for a role that can check without being taken, and again if it can from two squares. */
export const SAFE_CHECK = feature('safe-check', 'king-safety', { ...byRole, ...bonus, ...attacking });
export const SECOND_SAFE_CHECK = feature('second-safe-check', 'king-safety', { ...byRole, ...bonus, ...attacking });
export const GUARDED_CHECK = feature('guarded-check', 'king-safety', { ...byRole, ...bonus, ...attacking });
/** A safe check by the queen, next to the king. */
export const CONTACT_CHECK = feature('contact-check', 'king-safety', { ...bonus, ...attacking });
/** A safe check, for the side to move. */
export const CHECK_ON_MOVE = feature('check-on-move', 'king-safety', { ...bonus, ...attacking });
export const ATTACK_WITHOUT_QUEEN = feature('attack-without-queen', 'king-safety', {
  ...penalty,
  most: 0,
  ...attacking,
});
/** For each square of the king's wing that its own side covers. */
export const FLANK_COVER = feature('flank-cover', 'king-safety', { ...bonus, ...early, ...defending });
export const FLANK_PRESSURE = feature('flank-pressure', 'king-safety', { ...bonus, ...early, ...attacking });
/** The square of the other king's danger, since an attack grows faster than its parts. */
export const KING_ATTACK = feature('king-attack', 'king-safety', { ...bonus, isFixed: true });

export const ON_MOVE = feature('on-move', 'tactics', bonus);
export const PAWN_PUSH_THREAT = feature('pawn-push-threat', 'tactics', bonus);
/* By the role of the man attacked. */
export const PAWN_THREAT = feature('pawn-threat', 'tactics', { ...byRole, ...bonus });
export const MINOR_THREAT = feature('minor-threat', 'tactics', { ...byRole, ...bonus });
export const ROOK_THREAT = feature('rook-threat', 'tactics', { ...byRole, ...bonus });
export const QUEEN_THREAT = feature('queen-threat', 'tactics', { ...byRole, ...bonus });
export const KING_THREAT = feature('king-threat', 'tactics', { ...byRole, ...bonus });
/** A knight or bishop that attacks one which is firmly held. */
export const MINOR_TENSION = feature('minor-tension', 'tactics', { ...byRole, ...bonus });
export const HANGING_PIECE = feature('hanging-piece', 'tactics', bonus);
export const HANGING_PAWN = feature('hanging-pawn', 'tactics', bonus);
/** A man that is attacked twice and defended once, not by a pawn. */
export const OUTNUMBERED_DEFENDER = feature('outnumbered-defender', 'tactics', bonus);
/** Two pieces or more can be won, and only one can move. */
export const DOUBLE_THREAT = feature('double-threat', 'tactics', bonus);
/** By its role. */
export const PINNED_PIECE = feature('pinned-piece', 'tactics', { ...byRole, ...penalty, ...defending });
export const PINNED_PAWN = feature('pinned-pawn', 'tactics', { ...penalty, ...defending });
/** A piece that would give check by moving out of the way. */
export const DISCOVERED_CHECK_READY = feature('discovered-check-ready', 'tactics', { ...bonus, ...attacking });
/** A safe square from which a knight would attack two of king, queen and rooks. */
export const FORK_SQUARE = feature('fork-square', 'tactics', bonus);
/** A queen with one piece between it and an enemy rook or bishop. */
export const QUEEN_IN_LINE = feature('queen-in-line', 'tactics', penalty);
/** A knight or bishop that nothing defends. */
export const LOOSE_MINOR = feature('loose-minor', 'tactics', penalty);
/** Safe squares from which a knight, bishop or rook would attack the queen. */
export const QUEEN_HARASSMENT = feature('queen-harassment', 'tactics', { ...byRole, ...bonus });
/** Squares that both sides attack and the other side does not hold firmly. */
export const CONTESTED_SQUARE = feature('contested-square', 'space', bonus);

export const PASSED_PAWN = feature('passed-pawn', 'passed-pawn', { ...byRank, ...bonus, ...rising });
export const CANDIDATE_PASSER = feature('candidate-passer', 'passed-pawn', { ...byRank, ...bonus });
/** For each file between a passed pawn and the middle. */
export const OUTSIDE_PASSER = feature('outside-passer', 'passed-pawn', bonus);
export const PROTECTED_PASSER = feature('protected-passer', 'passed-pawn', { ...byRank, ...bonus });
/** With another on the next file. */
export const CONNECTED_PASSER = feature('connected-passer', 'passed-pawn', { ...byRank, ...bonus });
/** One of its own pieces stands in its way. */
export const OBSTRUCTED_PASSER = feature('obstructed-passer', 'passed-pawn', byRank);
/** The other king can't catch it, so a piece has to. */
export const PASSER_BEYOND_KING = feature('passer-beyond-king', 'passed-pawn', { ...byRank, ...bonus });
export const BLOCKADED_PASSER = feature('blockaded-passer', 'passed-pawn', { ...byRank, ...penalty });
export const PASSER_CAN_ADVANCE = feature('passer-can-advance', 'passed-pawn', { ...byRank, ...bonus, ...rising });
export const PASSER_PATH_CLEAR = feature('passer-path-clear', 'passed-pawn', { ...byRank, ...bonus, ...rising });
export const PASSER_ESCORTED = feature('passer-escorted', 'passed-pawn', { ...byRank, ...bonus, ...rising });
export const ROOK_BEHIND_OWN_PASSER = feature('rook-behind-own-passer', 'rook-behind-passer', { ...bonus, least: 6 });
export const ROOK_BEHIND_ENEMY_PASSER = feature('rook-behind-enemy-passer', 'rook-behind-passer', {
  ...bonus,
  least: 6,
});
/** With only pawns left to the other side, whose king is outside the square. */
export const UNSTOPPABLE_PASSER = feature('unstoppable-passer', 'pawn-race', { ...bonus, ...late, least: 100 });

/** For each step from the corner toward the centre. */
export const KING_CENTRALITY = feature('king-centrality', 'active-king', { ...bonus, ...late, least: 5 });
export const KING_ENDGAME_POST = feature('king-endgame-post', 'active-king', { ...byHalfBoard, ...late });
export const KING_FAR_FROM_PAWNS = feature('king-far-from-pawns', 'active-king', { ...penalty, ...late, least: 3 });
/** For each step to the nearest enemy pawn that no pawn defends. */
export const KING_FAR_FROM_TARGETS = feature('king-far-from-targets', 'active-king', { ...penalty, ...late });
/* For each step between a king and the square ahead of a passed pawn, by the pawn's rank. */
export const OWN_KING_FROM_PASSER = feature('own-king-from-passer', 'active-king', { ...byRank, ...penalty, ...late });
export const ENEMY_KING_FROM_PASSER = feature('enemy-king-from-passer', 'active-king', {
  ...byRank,
  ...bonus,
  ...late,
});
/* Against a bare king. */
export const KING_DRIVEN_BACK = feature('king-driven-back', 'active-king', { ...bonus, isFixed: true });
export const KING_CLOSING_IN = feature('king-closing-in', 'active-king', { ...bonus, isFixed: true });
export const BISHOPS_CORNER = feature('bishops-corner', 'precision', { ...bonus, isFixed: true });
/** Mating material against a bare king, a lone pawn that queens, a queen against a pawn, or Lucena's position. */
export const WON_ENDING = feature('won-ending', 'precision', { ...bonus, isFixed: true });

/* What makes a lead hard to win with. */
export const FEW_PAWNS = feature('few-pawns', 'precision', { size: 9, ...drawish, ...rising });
export const PAWNS_ON_ONE_WING = feature('pawns-on-one-wing', 'precision', drawish);
/** By the lead in pawns, up to three, with no other pieces and then with others. */
export const OPPOSITE_BISHOPS = feature('opposite-bishops', 'precision', { size: 8, ...drawish });
/** Each side has one piece, of like worth: by its role less one. */
export const SINGLE_PIECE_ENDING = feature('single-piece-ending', 'precision', { ...byRole, ...drawish });
/** The defender can give a piece for the last pawn. */
export const LAST_PAWN = feature('last-pawn', 'precision', drawish);
/** The other king stands in the way of all its pawns. */
export const KING_IN_FRONT = feature('king-in-front', 'precision', drawish);
/** No pawn of its own can move, and none is passed. */
export const LOCKED_PAWNS = feature('locked-pawns', 'precision', drawish);
/** It is ahead in position only. */
export const LEVEL_MATERIAL = feature('level-material', 'precision', drawish);

/** The feature that each slot belongs to. */
export const FEATURE_OF_SLOT: readonly Feature[] = FEATURES.flatMap((entry) => Array<Feature>(entry.size).fill(entry));
