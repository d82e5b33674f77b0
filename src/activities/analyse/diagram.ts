/** A position as it is being set up, which need not be possible yet. */
import { InputError } from '../../chess/errors.ts';
import { makeFen, makePlacement, parseFen } from '../../chess/notation/fen.ts';
import type { Language } from '../../chess/notation/letters.ts';
import { parsePieceLists } from '../../chess/notation/piece-list.ts';
import {
  BLACK,
  COLORS,
  type Color,
  KING,
  PAWN,
  type Piece,
  pieceOf,
  ROOK,
  type Role,
  WHITE,
} from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';

export interface Diagram {
  readonly pieces: readonly Piece[];
  readonly turn: Color;
  /** As in a FEN. Until it is set, a side may castle wherever its king and rook are at home. */
  readonly castling?: string;
  readonly enPassant?: string;
  /** What a touched square gets. Without a role, it is emptied. */
  readonly hand: { readonly color: Color; readonly role?: Role };
}

const FIRST_HAND = { color: WHITE, role: PAWN } as const;

export function diagramOf(position: Position): Diagram {
  const [, , castling, enPassant] = makeFen(position).split(' ');
  const diagram = { pieces: position.toSetup().pieces, turn: position.turn, enPassant, hand: FIRST_HAND };
  return castling === castlingOf(diagram) ? diagram : { ...diagram, castling };
}

export function castlingOf({ pieces, castling }: Diagram): string {
  const rights = COLORS.map((color) => {
    const has = (role: Role, file: number): boolean => pieces[56 * color + file] === pieceOf(color, role);
    const letters = has(KING, 4) ? `${has(ROOK, 7) ? 'K' : ''}${has(ROOK, 0) ? 'Q' : ''}` : '';
    return color === WHITE ? letters : letters.toLowerCase();
  });
  return castling ?? (rights.join('') || '-');
}

/** The position, or why it is impossible. */
export function positionOf(diagram: Diagram): Position | string {
  const { pieces, turn, enPassant = '-' } = diagram;
  try {
    return parseFen([makePlacement(pieces), 'wb'[turn], castlingOf(diagram), enPassant].join(' '));
  } catch (error) {
    if (error instanceof InputError) return error.message.replace(/^[^:]*: /, '');
    throw error;
  }
}

/** `Kg1 Rf1 a2 / Kg8 Qc6 black`, which may go on with `castling KQ` and `ep e3`. Throws an `InputError`. */
export function parseDiagram(text: string, letters: Language): Diagram {
  const take = (pattern: RegExp): string | undefined => {
    const found = pattern.exec(rest)?.[1];
    rest = rest.replace(pattern, ' ');
    return found;
  };
  let rest = text;
  const castling = take(/\bcastling (\S+)/i);
  const enPassant = take(/\b(?:ep|en passant) (\S+)/i);
  const turn = /^b/i.test(take(/\b(white|black|w|b)(?: to (?:move|play))?\s*$/i) ?? '') ? BLACK : WHITE;
  const lists = rest.replace(/\b(white|black):/gi, '').split('/');
  if (lists.length !== 2)
    throw new InputError("put a slash between White's pieces and Black's: `setup Kg1 Rf1 a2 / Kg8 Qc6 black`");
  return { pieces: parsePieceLists([lists[0], lists[1]], letters), turn, castling, enPassant, hand: FIRST_HAND };
}
