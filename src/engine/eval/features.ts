/** Everything that the engine can see in a position. The weights are in `weights.json`, under these names. */
import { FEATURES, type Feature, feature, type Teaching } from './feature.ts';

const bonus: Teaching = { sign: 'bonus' };
const penalty: Teaching = { sign: 'penalty' };
const early: Teaching = { only: 'opening' };
const late: Teaching = { only: 'endgame' };
/** Indexed by `postOf`: eight ranks from the owner's side, of four files counted from the edge. */
const byPost: Teaching = { size: 32 };
/** Indexed by the rank, from 0 at the owner's side. */
const byRank: Teaching = { size: 7 };
/** Indexed by the role less one, from pawn to queen. */
const byRole: Teaching = { size: 5 };
const rising: Teaching = { isRising: true };

export const PIECE = feature('piece', 'material', { ...byRole, ...bonus, least: 75 });
/** For each own pawn beyond five: knights like a closed board, rooks an open one. */
export const KNIGHT_WITH_PAWNS = feature('knight-with-pawns', 'material', bonus);
export const ROOK_WITH_PAWNS = feature('rook-with-pawns', 'material', penalty);
export const SECOND_ROOK = feature('second-rook', 'material', penalty);
/** For each knight or bishop facing a queen, of a side that has none. */
export const MINOR_AGAINST_QUEEN = feature('minor-against-queen', 'material', {});
export const BISHOP_PAIR = feature('bishop-pair', 'bishop-pair', { ...bonus, least: 10 });
/** The lead in points, times how much has left the board. */
export const LEAD_AFTER_TRADES = feature('lead-after-trades', 'trade-when-ahead', { ...bonus, least: 1, most: 2 });
export const LEAD_WITHOUT_QUEENS = feature('lead-without-queens', 'trade-when-ahead', { ...bonus, least: 4, most: 40 });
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

export const DOUBLED_PAWN = feature('doubled-pawn', 'pawn-structure', { ...penalty, least: 3 });
export const ISOLATED_PAWN = feature('isolated-pawn', 'pawn-structure', { ...penalty, least: 3 });
export const BACKWARD_PAWN = feature('backward-pawn', 'pawn-structure', { ...penalty, least: 3 });
/** An isolated or backward pawn with no enemy pawn ahead to screen it from the rooks. */
export const EXPOSED_WEAK_PAWN = feature('exposed-weak-pawn', 'pawn-structure', penalty);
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

/* By the number of squares reached that no enemy pawn attacks. */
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
export const LONG_DIAGONAL = feature('long-diagonal', 'worst-piece', bonus);
export const MINOR_BEHIND_PAWN = feature('minor-behind-pawn', 'worst-piece', bonus);
export const ROOK_SHUT_IN = feature('rook-shut-in', 'worst-piece', penalty);

export const ROOK_ON_OPEN_FILE = feature('rook-on-open-file', 'open-file', { ...bonus, least: 5 });
export const ROOK_ON_HALF_OPEN_FILE = feature('rook-on-half-open-file', 'open-file', { ...bonus, least: 3 });
export const DOUBLED_ROOKS = feature('doubled-rooks', 'open-file', bonus);
/** Only where it hits pawns at home or shuts the king in. */
export const ROOK_ON_SEVENTH = feature('rook-on-seventh', 'seventh-rank', { ...bonus, least: 8 });
export const ROOKS_ON_SEVENTH = feature('rooks-on-seventh', 'seventh-rank', { ...bonus, least: 8 });

export const KING_POST = feature('king-post', 'king-safety', { ...byPost, ...early });
/** For each of the three files at the king: `7 * file from the edge + rank` of the nearest own pawn, 0 for none. */
export const KING_SHELTER = feature('king-shelter', 'king-safety', { size: 28 });
/** Likewise for the nearest enemy pawn, unless an own pawn blocks it. */
export const PAWN_STORM = feature('pawn-storm', 'king-safety', { size: 28 });
export const BLOCKED_STORM = feature('blocked-storm', 'king-safety', byRank);
/** Lines to the king that are clear of its own men: the squares that a queen there would reach. */
export const EXPOSED_KING = feature('exposed-king', 'king-safety', { ...penalty, ...early });
/** For each step between a knight or bishop and its own king. */
export const DISTANT_DEFENDER = feature('distant-defender', 'king-safety', penalty);
/** For each step between a piece and the enemy king. */
export const DISTANT_ATTACKER = feature('distant-attacker', 'king-safety', { ...byRole, ...penalty });
/** For each square around the enemy king that a piece attacks. */
export const KING_ZONE_ATTACK = feature('king-zone-attack', 'king-safety', { ...byRole, ...bonus, ...early });
export const WEAK_KING_SQUARE = feature('weak-king-square', 'king-safety', { ...bonus, ...early });
export const SAFE_CHECK = feature('safe-check', 'king-safety', { ...byRole, ...bonus });
export const GUARDED_CHECK = feature('guarded-check', 'king-safety', bonus);
/** Attackers, weak squares and checks taken together, since an attack grows faster than its parts. */
export const KING_ATTACK = feature('king-attack', 'king-safety', { size: 24, ...bonus, ...rising });
/** For each square of the king's wing that its own side covers. */
export const FLANK_COVER = feature('flank-cover', 'king-safety', { ...bonus, ...early });
export const FLANK_PRESSURE = feature('flank-pressure', 'king-safety', { ...bonus, ...early });

export const ON_MOVE = feature('on-move', 'tactics', bonus);
export const PAWN_THREAT = feature('pawn-threat', 'tactics', bonus);
export const PAWN_PUSH_THREAT = feature('pawn-push-threat', 'tactics', bonus);
/* By the role of the piece attacked. */
export const MINOR_THREAT = feature('minor-threat', 'tactics', { ...byRole, ...bonus });
export const ROOK_THREAT = feature('rook-threat', 'tactics', { ...byRole, ...bonus });
export const KING_THREAT = feature('king-threat', 'tactics', bonus);
export const HANGING_PIECE = feature('hanging-piece', 'tactics', bonus);
export const HANGING_PAWN = feature('hanging-pawn', 'tactics', bonus);
/** Extra for the side to move, whose threat can't be parried. */
export const THREAT_ON_MOVE = feature('threat-on-move', 'tactics', bonus);
export const PINNED_PIECE = feature('pinned-piece', 'tactics', penalty);
/** A queen with one piece between it and an enemy rook or bishop. */
export const QUEEN_IN_LINE = feature('queen-in-line', 'tactics', penalty);
/** A knight or bishop that nothing defends. */
export const LOOSE_MINOR = feature('loose-minor', 'tactics', penalty);
/** Safe squares from which a knight, bishop or rook would attack the queen. */
export const QUEEN_HARASSMENT = feature('queen-harassment', 'tactics', bonus);
/** Squares that both sides attack and the other side does not hold firmly. */
export const CONTESTED_SQUARE = feature('contested-square', 'space', bonus);

export const PASSED_PAWN = feature('passed-pawn', 'passed-pawn', { ...byRank, ...bonus, ...rising });
export const CANDIDATE_PASSER = feature('candidate-passer', 'passed-pawn', { ...byRank, ...bonus });
/** For each file between a passed pawn and the middle. */
export const OUTSIDE_PASSER = feature('outside-passer', 'passed-pawn', bonus);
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
export const KING_ENDGAME_POST = feature('king-endgame-post', 'active-king', { ...byPost, ...late });
export const KING_FAR_FROM_PAWNS = feature('king-far-from-pawns', 'active-king', { ...penalty, ...late, least: 3 });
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
/** Mating material against a bare king, or king and pawn against king where the pawn queens. */
export const WON_ENDING = feature('won-ending', 'precision', { ...bonus, isFixed: true });

/** The feature that each slot belongs to. */
export const FEATURE_OF_SLOT: readonly Feature[] = FEATURES.flatMap((entry) => Array<Feature>(entry.size).fill(entry));
