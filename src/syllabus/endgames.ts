/** The endgame drills. Their positions are mirrored and change colour, so their words name no square or side. */
import { BISHOP, QUEEN, ROOK, type Role } from '../chess/rules/piece.ts';
import type { Subject } from './lesson.ts';

export type Goal = 'win' | 'draw';

export interface Start {
  /** As `parseDiagram` reads it. The player is to move. */
  readonly at: string;
  readonly goal: Goal;
  /** The textbook's moves, in SAN. Master and the hints follow them for as long as the game does. */
  readonly line?: string;
}

export type Drill = Subject & {
  /** The first hint. It has to be good advice at any move. */
  readonly idea: string;
  /** What a win takes, where that is not a new queen. */
  readonly toWin?: string;
} & (
    | { readonly starts: readonly Start[] }
    /** These pieces, set down at random, are to mate a bare king. */
    | { readonly mateWith: readonly Role[] }
  );

export const BASIC_DRILLS: readonly Drill[] = [
  {
    id: 'two-rooks',
    title: 'Mate with two rooks',
    rating: 500,
    ending: 'rook',
    text: 'One rook holds a line that the king may not cross, and the other checks on the next. Take turns, like climbing a ladder. When the king comes near a rook, slide that rook to the far side.',
    idea: 'Hold one line, check on the next, and keep both rooks away from the king.',
    mateWith: [ROOK, ROOK],
  },
  {
    id: 'queen-mate',
    title: 'Mate with the queen',
    rating: 600,
    ending: 'queen',
    text: "Keep the queen a knight's move from the king, and it is driven to the edge. Stop there, leave it two squares to move on, and bring your own king up for the mate. Beware of stalemate.",
    idea: "Shrink the king's box, but always leave it a move. The mate needs your king.",
    mateWith: [QUEEN],
  },
  {
    id: 'rook-mate',
    title: 'Mate with the rook',
    rating: 800,
    ending: 'rook',
    text: 'Fence the king in with the rook, and walk your own king up. When the kings face each other, a check drives it back a line. If they do not, make a waiting move.',
    idea: 'Keep the fence, bring your king close, and check when the kings face each other.',
    mateWith: [ROOK],
  },
  {
    id: 'two-bishops',
    title: 'Mate with two bishops',
    rating: 1400,
    ending: 'minor-piece',
    text: 'Side by side, the bishops make a wall. Move it up with the help of your king, until the other king is on the edge and then in a corner. Beware of stalemate there.',
    idea: 'Keep the bishops together, take squares away with your king, and drive toward a corner.',
    mateWith: [BISHOP, BISHOP],
  },
  {
    id: 'pawn-square',
    title: 'The square of the pawn',
    rating: 900,
    ending: 'pawn',
    text: 'Picture a square with one side running from the pawn to its last rank. A king that can step into it catches the pawn. Count a pawn that has not moved as one step further on.',
    idea: "Draw the pawn's square: the defending king must get inside it and stay there.",
    starts: [
      { at: 'Kg4 / Ka8 c4', goal: 'draw' },
      { at: 'Kh1 b4 / Kg4', goal: 'win' },
      { at: 'Kh7 / Kh1 b7', goal: 'draw' },
    ],
  },
  {
    id: 'opposition',
    title: 'The opposition',
    rating: 1100,
    ending: 'pawn',
    text: 'When the kings face each other with one square between, the one that has to move must give way. To win, lead with your king and take the opposition. To draw, stay in front of the pawn and take it yourself.',
    idea: 'Face the other king so that it has to move. The pawn can wait.',
    starts: [
      { at: 'Kd4 e4 / Kd7', goal: 'win' },
      { at: 'Ke2 / Kd5 e5', goal: 'draw' },
      { at: 'Ke1 e2 / Ke8', goal: 'win' },
    ],
  },
  {
    id: 'key-squares',
    title: 'Key squares',
    rating: 1300,
    ending: 'pawn',
    text: "A pawn's key squares are the three that lie two ranks ahead of it, and from its fifth rank also the three just ahead. With its king on one, a safe pawn queens. A rook's pawn has just two: the last two of the next file.",
    idea: 'The fight is for the key squares. The one furthest from the defending king is easiest to reach.',
    starts: [
      { at: 'Kd1 b4 / Kf8', goal: 'win' },
      { at: 'Kf6 g5 / Kh7', goal: 'win' },
      { at: 'Kd3 / Kg4 h4', goal: 'draw' },
    ],
  },
  {
    id: 'triangulation',
    title: 'Zugzwang and triangulation',
    rating: 1700,
    ending: 'pawn',
    text: 'Some positions are won only if the other side has to move. So hand the move over: walk your king round a triangle, where the other king has only two good squares to go between.',
    idea: 'Find the position in which your opponent has no good move, and reach it on their turn.',
    starts: [
      { at: 'Kd5 b6 c5 / Kd7 b7', goal: 'win', line: 'Ke5 Kc6 Kd4 Kd7 Kd5' },
      { at: 'Kd5 a5 c6 / Kc8 a6', goal: 'win', line: 'Kc4 Kd8 Kd4 Kc8 Kd5' },
      { at: 'Kc6 e4 / Kg3 e5', goal: 'win' },
    ],
  },
  {
    id: 'races',
    title: 'Racing to queen',
    rating: 1500,
    ending: 'pawn',
    text: 'Count the moves that each pawn needs, and see what the first queen will attack. Before you run, your king may shut the other king out, or push it onto a square where you queen with check.',
    idea: 'Count both pawns to the end, with every check. A king move can gain more than a pawn move.',
    starts: [
      { at: 'Kb1 a4 / Kg7 h5', goal: 'win' },
      { at: 'Kb4 b2 / Kh6 g7', goal: 'win' },
      { at: 'Kd3 f2 / Ka4 b6', goal: 'win' },
    ],
  },
  {
    id: 'breakthrough',
    title: 'The breakthrough',
    rating: 1400,
    ending: 'pawn',
    text: 'When your pawns are far advanced and the other king is away, one pawn getting through is worth all the rest. Give pawns up to pull the last guard off its file.',
    idea: 'Only one pawn has to get through. Pull its guard aside, and run.',
    starts: [
      { at: 'Kh1 a5 b5 c5 / Kh3 a7 b7 c7', goal: 'win', line: 'b6' },
      { at: 'Kg2 a5 b4 c5 / Kg4 a6 b7', goal: 'win' },
      { at: 'Kg2 a5 b5 / Kf5 a7 h5', goal: 'win', line: 'b6' },
    ],
  },
  {
    id: 'reti',
    title: "Réti's study",
    rating: 1700,
    ending: 'pawn',
    text: 'Your king seems too far from both pawns. But a diagonal is as short as a straight line, so it can head for both at once: to catch theirs, or else to see its own through.',
    idea: 'Choose the king move that comes nearer to both pawns.',
    starts: [
      { at: 'Kh8 c6 / Ka6 h5', goal: 'draw' },
      { at: 'Kb4 f2 / Kb1 a4 / b', goal: 'draw' },
    ],
  },
  {
    id: 'rook-behind',
    title: 'Rook behind the passed pawn',
    rating: 1500,
    ending: 'rook',
    text: "Both rooks want the square behind the pawn. From there, the pawn's own rook pushes it home. The defender's rook, from there, watches it at every step and is free to give checks.",
    idea: 'Get your rook behind the pawn, and let your king do the rest.',
    starts: [
      { at: 'Kf2 Rd1 a6 / Kg7 Rc4', goal: 'win' },
      { at: 'Ke3 Rc4 a6 / Kg7 Rg1 / b', goal: 'draw' },
      { at: 'Kc3 Rc2 a6 / Kg8 Rf1 / b', goal: 'draw' },
    ],
  },
  {
    id: 'lucena',
    title: 'The Lucena position',
    rating: 1600,
    ending: 'rook',
    text: 'Your king stands in front of its pawn, and will be checked when it steps out. Drive the other king a file away, put your rook on your fourth rank, and walk out until the rook can block: a bridge.',
    idea: 'Keep the other king cut off, and have your rook ready on your fourth rank to block the checks.',
    starts: [
      { at: 'Kb8 Rc1 b7 / Kd8 Ra2', goal: 'win', line: 'Rd1+ Ke7 Rd4 Ra1 Kc7 Rc1+ Kb6 Rb1+ Kc6 Rc1+ Kb5 Rb1+ Rb4' },
      { at: 'Kd8 Re1 d7 / Kf7 Rc2', goal: 'win', line: 'Rf1+ Kg7 Rf4 Rc1 Ke7 Re1+ Kd6 Rd1+ Ke6 Re1+ Kd5 Rd1+ Rd4' },
      { at: 'Kc7 Rd1 c6 / Ke7 Rb2', goal: 'win', line: 'Kc8' },
    ],
  },
  {
    id: 'philidor',
    title: 'The Philidor position',
    rating: 1500,
    ending: 'rook',
    text: 'Keep your king in front of the pawn, and your rook on your third rank to hold the other king back. When the pawn steps onto that rank, go to the far end and check from behind: the king has no shelter.',
    idea: 'Hold your third rank until the pawn reaches it. Then check from behind.',
    starts: [
      { at: 'Kf5 Ra7 e5 / Ke8 Rb1 / b', goal: 'draw', line: 'Rb6 e6 Rb1 Kf6 Rf1+' },
      { at: 'Kd5 Rh7 e5 / Ke8 Rg2 / b', goal: 'draw', line: 'Rg6 e6 Rg1 Kd6 Rd1+' },
      { at: 'Kd5 Rh7 e6 / Ke8 Ra6 / b', goal: 'draw', line: 'Ra1 Kd6 Rd1+' },
    ],
  },
];

export const PRACTICAL_DRILLS: readonly Drill[] = [
  {
    id: 'outside-passer',
    title: 'The outside passed pawn',
    rating: 1400,
    ending: 'pawn',
    text: 'A passed pawn far from the other pawns is a decoy. It need not queen: while the enemy king goes to take it, yours walks the other way and takes what was left behind.',
    idea: 'Let the far pawn draw the king away, and keep your own king nearer to the other wing.',
    starts: [
      { at: 'Kd4 a4 g5 / Kd6 g6', goal: 'win', line: 'a5' },
      { at: 'Kc4 a4 g3 h4 / Kc6 c5 g6 h5', goal: 'win', line: 'a5 Kd6 a6' },
      { at: 'Kd4 a4 b4 g5 / Kd6 b6 g6', goal: 'win', line: 'a5' },
    ],
  },
  {
    id: 'queen-against-pawn',
    title: 'Queen against pawn',
    rating: 1500,
    ending: 'queen',
    text: "Come closer with checks and pins, until the king has to stand in front of its pawn. That gives your own king one step; then do it again. A rook's or bishop's pawn draws by stalemate in the corner, unless the queen's king is near.",
    idea: "The queen's king can come closer only while the pawn is blocked or pinned. With a rook's or bishop's pawn, look for stalemate.",
    toWin: 'Win the pawn, and keep your queen.',
    starts: [
      { at: 'Kb7 Qc8 / Kd2 e2', goal: 'win' },
      { at: 'Kb7 Qg3 / Kg1 f2 / b', goal: 'draw', line: 'Kh1' },
      { at: 'Ka5 Qg8 / Kb2 a2', goal: 'win' },
    ],
  },
  {
    id: 'rook-against-pawn',
    title: 'Rook against pawn',
    rating: 1700,
    ending: 'rook',
    text: 'The rook wins if its king gets back in time. Gain that time by cutting the other king off along a rank, or by passing it on the far side of the pawn. With the pawn, keep your king beside it, and take a knight with check if a queen would be mated.',
    idea: 'It is a race between the kings. Count it, and look for a move that keeps the other king away from the pawn.',
    toWin: 'Win the pawn, and keep your rook.',
    starts: [
      { at: 'Kh8 Rg7 / Kb6 a5', goal: 'win', line: 'Rg5' },
      { at: 'Ke7 Rd4 / Ke5 d5', goal: 'win', line: 'Rd2 d4 Rd1 Kd5 Kd7' },
      { at: 'Kc3 Rh2 / Kc1 b2 / b', goal: 'draw' },
    ],
  },
  {
    id: 'short-side',
    title: 'The short side',
    rating: 1900,
    ending: 'rook',
    text: 'If you are too late to hold your third rank, put your rook behind the pawn. When your king is driven out, take it to the side with fewer files. That leaves the long side to your rook, which needs three empty files between it and the pawn to keep checking.',
    idea: 'King on the short side, rook behind the pawn or far away on the long side.',
    starts: [
      { at: 'Kf6 Rb7 f5 / Kf8 Rf1 / b', goal: 'draw', line: 'Kg8 Rb8+ Kh7 Rf8 Ra1' },
      { at: 'Ke6 Ra7 e5 / Ke8 Re1 / b', goal: 'draw', line: 'Kf8 Ra8+ Kg7 Re8 Ra1' },
      { at: 'Ke8 Rf1 e7 / Kg7 Ra2 / b', goal: 'draw', line: 'Ra8+ Kd7 Ra7+' },
    ],
  },
  {
    id: 'vancura',
    title: 'The Vančura position',
    rating: 1900,
    ending: 'rook',
    text: "Against a rook's pawn on its sixth rank, with its rook in front, attack the pawn from the side. Keep your king in the far corner. When the other king comes to guard the pawn, check it from the side: it has no shelter. If the pawn advances, get behind it.",
    idea: 'Attack the pawn from the side, and check when the king guards it. Go behind it once it is one step from queening.',
    starts: [
      { at: 'Kb5 Ra8 a6 / Kg7 Rf6 / b', goal: 'draw', line: 'Rf5+ Kb6 Rf6+' },
      { at: 'Kg3 Ra8 a6 / Kg7 Ra1 / b', goal: 'draw', line: 'Rf1 Kg4 Rf6' },
      { at: 'Kf4 Ra8 a6 / Kg7 Ra1 / b', goal: 'draw', line: 'Rc1' },
    ],
  },
];

export const DRILLS: readonly Drill[] = [...BASIC_DRILLS, ...PRACTICAL_DRILLS];
