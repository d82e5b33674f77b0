import { type Language, letterIn } from '../../chess/notation/letters.ts';
import { KING, POINTS, ROLES, roleLetter, roleName } from '../../chess/rules/piece.ts';
import { capitalised } from '../../chess/text.ts';
import { textBlock } from '../effects.ts';
import type { Block, Message } from '../view.ts';

export const RULES: readonly Message[] = [
  {
    heading: 'The aim',
    text: 'White moves first, then the sides take turns. You win by checkmate: the enemy king is attacked and has no way out.',
  },
  {
    heading: 'The pieces',
    text: [
      'The king steps one square in any direction.',
      'The rook slides along ranks and files, the bishop along diagonals, the queen along both.',
      'The knight jumps two squares one way and one to the side, over anything between.',
      'A piece captures by landing on an enemy piece.',
    ].join('\n'),
  },
  {
    heading: 'Pawns',
    text: 'A pawn steps one square forward, or two from its starting square, and captures one square diagonally forward. On the last rank it becomes a queen, rook, bishop or knight.',
  },
  {
    heading: 'En passant',
    text: 'A pawn that steps two squares and lands beside an enemy pawn can be taken as if it had stepped one, on the very next move only.',
  },
  {
    heading: 'Check',
    text: 'An attacked king is in check. You must move it, block the attack or take the attacker. No move may leave your own king in check.',
  },
  {
    heading: 'Castling',
    text: 'The king goes two squares toward a rook, and the rook lands on the square it crossed. Neither may have moved before, the squares between them must be empty, and the king may not start in, cross or land on an attacked square. In Chess960 they end on those same squares, wherever they began.',
  },
  {
    heading: 'Draws',
    text: 'A game is drawn by stalemate (no legal move, and not in check), the same position three times, fifty moves each without a capture or a pawn move, a position where no mate is possible, or agreement.',
  },
  {
    heading: 'Clocks',
    text: 'If your time runs out you lose, unless the other side could never mate: that is a draw. An increment is added after each move; a delay passes before your time starts to fall.',
  },
  {
    heading: 'Writing moves',
    text: "Files are a to h and ranks 1 to 8, from White's left. A move is the piece's letter (none for a pawn) and the square it goes to: `Nf3`, `e4`. x takes, + is check and # is mate. `O-O` castles on the king's side, `O-O-O` on the queen's. `e8=Q` promotes.",
  },
];

export const pieceValues = (language: Language): Block[] => [
  {
    kind: 'table',
    heading: 'What the pieces are worth',
    columns: ['Piece', 'Letter', 'Points'],
    rows: ROLES.map((role) => [
      capitalised(roleName(role)),
      letterIn(language, roleLetter(role)),
      role === KING ? 'the game' : String(POINTS[role]),
    ]),
  },
  textBlock({ text: 'Before a trade, add up what each side takes: a rook for a bishop gives away two points.' }),
];
