import { ideaOf, type Kind } from '../kinds.ts';

/** A habit for the motifs whose idea only says what they are. Each holds whether the motif was allowed or missed. */
const HABITS: Partial<Record<Kind, string>> = {
  mate: 'Before each move, look at every check that either side could give.',
  'back-rank-mate': 'Watch both back ranks, and give your king a way out before your rooks leave it.',
  'smothered-mate': 'When a king is walled in by its own pieces, look at every knight check.',
  'hanging-piece': "Before each move, see which pieces have no defender, yours and your opponent's.",
  'wins-material': 'Before you move to a square or take on it, count its attackers and defenders.',
  fork: 'Look for squares from which one piece, a knight above all, could attack two.',
  'double-attack': 'Keep your pieces defended, since a loose one is half of a double attack.',
  pin: 'Notice each piece that stands in line with a king or queen, and ask whether it can really move.',
  skewer: 'Notice when a king or queen stands on an open line with another piece behind it.',
  'discovered-attack': 'Look along each line to see what would be attacked if one piece stepped aside.',
  'trapped-piece': 'Before a piece goes far from home, count its ways back.',
  promotion: 'Count the moves that each passed pawn needs to queen, and see who can stop it.',
  threat: "Before each move, ask what your opponent's last move threatens.",
  defence: 'When something is attacked, compare every way to save it before you choose.',
  material: 'Play each exchange through to its last capture before you start it.',
  recapture: 'When a piece is taken, compare every way to take back.',
  trade: 'Before you trade, ask which side the pieces that stay will suit.',
  'remove-defender': 'When a piece has one guard, ask whether that guard can be taken.',
  deflection: 'When a piece has one guard, ask whether that guard can be forced away.',
  stalemate: 'When a king has no move, make sure that something else of its side has one.',
};

/** One sentence on how to lose less to a motif or principle. */
export const adviceOn = (kind: Kind): string => HABITS[kind] ?? ideaOf(kind);

/** Where the habit is about one's own safety, another for the chances that go by. */
const CHANCES: Partial<Record<Kind, string>> = {
  'hanging-piece': "After each of your opponent's moves, see what it has left undefended.",
  'wins-material': 'Before a quiet move, follow each check and capture for two or three moves.',
  threat: 'Look for moves that make a threat, since they leave your opponent less choice.',
  'double-attack': 'Look for loose enemy pieces, since each is half of a double attack.',
};

export const adviceOnMissing = (kind: Kind): string => CHANCES[kind] ?? adviceOn(kind);
