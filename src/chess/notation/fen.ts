import { InputError } from '../errors.ts';
import {
  BLACK,
  COLORS,
  type Color,
  colorName,
  EMPTY,
  KING,
  type Piece,
  parseRole,
  pieceLetter,
  pieceOf,
  ROOK,
  WHITE,
} from '../rules/piece.ts';
import { Position } from '../rules/position.ts';
import type { Setup } from '../rules/setup.ts';
import {
  fileName,
  fileOf,
  isOnRookFile,
  parseSquare,
  rankOf,
  type Square,
  squareAt,
  squareName,
} from '../rules/square.ts';
import { ImpossiblePosition } from '../rules/validate.ts';
import { withHyphens } from '../text.ts';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

export class FenError extends InputError {}

function refuse(cause: string): never {
  throw new FenError(`not a valid FEN: ${cause}`);
}

const quoted = (text: string): string => JSON.stringify(text.slice(0, 20)).replace(/[^ -~]/g, '?');
const colorOfLetter = (letter: string): Color => (letter === letter.toUpperCase() ? WHITE : BLACK);

function parseRank(text: string, rank: number): Piece[] {
  if (text.length > 16) refuse(`rank ${rank} is longer than 8 squares`);
  const pieces = [...text].flatMap((letter) => {
    if (/[1-8]/.test(letter)) return Array<Piece>(Number(letter)).fill(EMPTY);
    const role = parseRole(letter) ?? refuse(`${quoted(letter)} on rank ${rank} is not a piece`);
    return pieceOf(colorOfLetter(letter), role);
  });
  return pieces.length === 8 ? pieces : refuse(`rank ${rank} has ${pieces.length} squares, not 8`);
}

/** The rook farthest from the king on one side of it, which is the one that `K` or `Q` means. */
function outerRook(pieces: readonly Piece[], color: Color, isKingside: boolean): Square | undefined {
  const king = pieces.indexOf(pieceOf(color, KING));
  const step = isKingside ? -1 : 1;
  for (let file = isKingside ? 7 : 0; file !== fileOf(king); file += step) {
    if (pieces[squareAt(file, 7 * color)] === pieceOf(color, ROOK)) return squareAt(file, 7 * color);
  }
  return undefined;
}

function parseCastling(text: string, pieces: readonly Piece[]): Square[] {
  if (text === '-') return [];
  if (!/^[KQA-Hkqa-h]{1,4}$/.test(text)) refuse(`the castling rights ${quoted(text)} should be like KQkq, or -`);
  const rooks = [...text].map((letter) => {
    const color = colorOfLetter(letter);
    const side = letter.toLowerCase();
    if (side !== 'k' && side !== 'q') return squareAt(side.charCodeAt(0) - 97, 7 * color);
    const rook = outerRook(pieces, color, side === 'k') ?? squareAt(side === 'k' ? 7 : 0, 7 * color);
    const king = pieces.indexOf(pieceOf(color, KING));
    if (rankOf(king) === rankOf(rook) && isOnRookFile(king)) {
      throw new ImpossiblePosition(`${colorName(color)} has a castling right, but its king is in the corner`);
    }
    return rook;
  });
  return [...new Set(rooks)];
}

function parseCounter(text: string, what: string): number {
  return /^\d{1,6}$/.test(text) ? Number(text) : refuse(`${what} ${quoted(text)} is not a number below a million`);
}

/** Four to six fields, then an opcode or a semicolon. */
const EPD = /^((?:[^\s;]+\s+){3}[^\s;]+(?:\s+\d+){0,2})(\s*;|\s+[a-z]\w+(?:\s[^;]*)?;|\s+(?:[abs]m|id|c\d)\s)/i;

/** The fields of a FEN, or of an EPD line, of whose operations only the two move counters matter. */
function fieldsOf(text: string): string[] {
  const epd = EPD.exec(text);
  const fields = (epd?.[1] ?? text).split(/\s+/, 7);
  if (!epd) return fields;
  const operations = `;${text.slice(epd[1].length).replace(/"[^"]*"/g, '')}`;
  const operand = (opcode: string): string | undefined =>
    new RegExp(`;\\s*${opcode}\\s+([^\\s;]+)`).exec(operations)?.[1];
  return [...fields.slice(0, 4), fields[4] ?? operand('hmvc') ?? '0', fields[5] ?? operand('fmvn') ?? '1'];
}

function parseSetup(fen: string): Setup {
  const fields = fieldsOf(withHyphens(fen.trim()));
  if (fields.length > 6) refuse('it has more than six fields');
  const [placement, turn = 'w', castling = '-', ep = '-', halfmoves = '0', fullmoves = '1'] = fields;
  if (placement === '') refuse('it is empty');
  const ranks = placement.split('/');
  if (ranks.length !== 8) refuse(`the board needs 8 ranks with / between them, and has ${ranks.length}`);
  const pieces = ranks.reverse().flatMap((text, rank) => parseRank(text, rank + 1));
  if (turn !== 'w' && turn !== 'b') refuse(`the side to move is ${quoted(turn)}, not w or b`);
  return {
    pieces,
    turn: turn === 'w' ? WHITE : BLACK,
    castlingRooks: parseCastling(castling, pieces),
    epSquare:
      ep === '-' ? undefined : (parseSquare(ep) ?? refuse(`the en passant square ${quoted(ep)} is not a square`)),
    halfmoves: parseCounter(halfmoves, 'the halfmove clock'),
    fullmoves: Math.max(1, parseCounter(fullmoves, 'the move number')),
  };
}

/** Reads FEN, X-FEN, Shredder-FEN and EPD. Trailing fields may be missing. Throws a `FenError` with the cause. */
export function parseFen(fen: string): Position {
  try {
    return Position.from(parseSetup(fen));
  } catch (error) {
    if (error instanceof ImpossiblePosition) throw new FenError(`impossible position: ${error.message}`);
    throw error;
  }
}

let start: Position | undefined;

export function startPosition(): Position {
  start ??= parseFen(START_FEN);
  return start;
}

function makeCastling(position: Position, pieces: readonly Piece[]): string {
  const rights = COLORS.flatMap((color) =>
    position
      .castlingRooks(color)
      .reverse()
      .map((rook) => {
        const isKingside = rook > position.kingOf(color);
        const side = isKingside ? 'k' : 'q';
        const letter = rook === outerRook(pieces, color, isKingside) ? side : fileName(fileOf(rook));
        return color === WHITE ? letter.toUpperCase() : letter;
      }),
  );
  return rights.join('') || '-';
}

/** The first field of a FEN. The pieces need not make a possible position. */
export function makePlacement(pieces: readonly Piece[]): string {
  const letters = pieces.map((piece) => (piece === EMPTY ? '1' : pieceLetter(piece))).join('');
  const ranks = [7, 6, 5, 4, 3, 2, 1, 0].map((rank) => letters.slice(8 * rank, 8 * rank + 8));
  return ranks.join('/').replace(/1{2,}/g, (gap) => String(gap.length));
}

/** X-FEN, which is plain FEN in ordinary chess. The en passant square is given only if the capture is legal. */
export function makeFen(position: Position): string {
  const { pieces, turn, epSquare, halfmoves, fullmoves } = position.toSetup();
  const ep = epSquare === undefined ? '-' : squareName(epSquare);
  return [makePlacement(pieces), 'wb'[turn], makeCastling(position, pieces), ep, halfmoves, fullmoves].join(' ');
}
