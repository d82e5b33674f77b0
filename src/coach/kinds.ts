import { PRINCIPLES, type PrincipleId } from '../engine/eval/principles.ts';
import { IDEAS } from './ideas/kinds.ts';

/** The tactical ideas that the coach can name, beside the principles. */
export const MOTIFS = {
  mate: { title: 'Checkmate', idea: 'The king is attacked, and has no way out.' },
  'back-rank-mate': { title: 'Back-rank mate', idea: 'A king shut in by its own pawns is mated along its first rank.' },
  'smothered-mate': { title: 'Smothered mate', idea: 'A knight mates a king that its own pieces have walled in.' },
  'hanging-piece': { title: 'Hanging piece', idea: 'A piece that nothing defends can be taken for free.' },
  'wins-material': { title: 'Winning material', idea: 'Count what each side takes before you start an exchange.' },
  fork: { title: 'Fork', idea: 'One piece attacks two at once, and only one can be saved.' },
  'double-attack': { title: 'Double attack', idea: 'Threaten mate and a piece with one move, and the piece falls.' },
  pin: { title: 'Pin', idea: 'A piece that shields a bigger one can neither run nor defend.' },
  skewer: { title: 'Skewer', idea: 'A big piece is attacked, and when it moves the one behind it falls.' },
  'discovered-attack': { title: 'Discovered attack', idea: 'One piece steps aside, and the one behind it attacks.' },
  'double-check': { title: 'Double check', idea: 'Two pieces give check at once, so the king must move.' },
  'trapped-piece': { title: 'Trapped piece', idea: 'A piece with no safe square is lost once it is attacked.' },
  'remove-defender': { title: 'Removing the defender', idea: 'Take the guard, and then what it was guarding.' },
  deflection: { title: 'Deflection', idea: 'Force a defender away from its job.' },
  attraction: { title: 'Attraction', idea: 'Lure a piece onto a square where it can be hit.' },
  intermezzo: { title: 'In-between move', idea: 'Before the expected capture, look for a more urgent move.' },
  promotion: { title: 'Promotion', idea: 'A pawn that reaches the last rank becomes a queen, or another piece.' },
  sacrifice: { title: 'Sacrifice', idea: 'Give up material for something worth more.' },
  threat: { title: 'Threat', idea: 'Ask what the last move would do if it could be followed by another.' },
  defence: { title: 'Defence', idea: 'Meet a threat: move away, guard, block, or take the attacker.' },
  stalemate: { title: 'Stalemate', idea: 'With no legal move and no check, the game is drawn.' },
  perpetual: { title: 'Perpetual check', idea: 'Checks that never end draw the game.' },
  zugzwang: { title: 'Zugzwang', idea: 'Having to move can lose, when every move spoils something.' },
  recapture: { title: 'Recapture', idea: 'When a piece is taken, see whether you can take back.' },
  trade: { title: 'Even trade', idea: 'Pieces of equal worth come off the board.' },
  draw: { title: 'Draw', idea: 'Repetition, fifty moves or too little material ends the game level.' },
} as const;

/** What a quiet move can be for. */
const PURPOSES = {
  prepares: { title: 'Preparation', idea: 'When a move does not work yet, first give it the support that it lacks.' },
  prevents: { title: 'Prevention', idea: 'Ask what the other side wants to play, and take it away.' },
  manoeuvre: { title: 'Manoeuvre', idea: 'Pick the best square for a piece, then find its way there.' },
} as const;

export type MotifId = keyof typeof MOTIFS;
export type Kind = MotifId | PrincipleId | keyof typeof IDEAS | keyof typeof PURPOSES | 'book';

const KINDS = {
  ...PRINCIPLES,
  ...MOTIFS,
  ...IDEAS,
  ...PURPOSES,
  book: { title: 'Opening theory', idea: 'Well-tried opening moves lead to sound positions.' },
};

export const ALL_KINDS = Object.keys(KINDS) as readonly Kind[];

export const isKind = (text: string): text is Kind => Object.hasOwn(KINDS, text);
export const titleOf = (kind: Kind): string => KINDS[kind].title;
export const ideaOf = (kind: Kind): string => KINDS[kind].idea;
