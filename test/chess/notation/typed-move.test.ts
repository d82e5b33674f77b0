import { describe, expect, test } from 'vitest';
import { completionsOf } from '../../../src/chess/notation/completions.ts';
import { START_FEN } from '../../../src/chess/notation/fen.ts';
import { makeSan, parseSanLine } from '../../../src/chess/notation/san.ts';
import { moveInWords } from '../../../src/chess/notation/spoken-move.ts';
import { parseTypedMove } from '../../../src/chess/notation/typed-move.ts';
import { squareName } from '../../../src/chess/rules/square.ts';
import { gameOf } from '../../support/games.ts';

/** `where` is a FEN, or moves from the start. */
const gameAt = (where: string) => (where.includes('/') ? gameOf('', where) : gameOf(where));

function typed(where: string, text: string) {
  const { position, positions } = gameAt(where);
  const result = parseTypedMove(position, text, positions);
  if (result.kind === 'refused') return result.message;
  return (result.kind === 'move' ? [result.move] : result.moves).map((move) => makeSan(position, move)).join(' ');
}

const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq';
const PROMOTES = '3r4/4P3/8/8/8/k7/8/K7 w';
const BISHOP_OR_PAWN = '4k3/8/8/8/8/2n5/1P1B4/4K3 w';

describe('spellings', () => {
  test.each([
    ['', 'Nf3', ['Nf3', 'nf3', 'NF3', 'g1f3', 'G1-F3', 'g1 f3', 'Ng1f3', 'Ng1-f3', 'Ngf3', 'N1f3', 'Nxf3', 'Nf3+']],
    ['', 'Nf3', ['Nf3#', 'Nf3!?', '1. Nf3', '1.nf3', '1 Nf3', '♘f3', '♞\ufe0ef3', ' Nf3 ', 'knight to f3', 'Ｎｆ３']],
    ['', 'b4', ['b4', 'B4', 'b2b4', 'B2B4', 'b2–b4', 'Pb4', '♙b4', 'pawn b4']],
    ['', 'Nc3', ['b1c3', 'B1C3']],
    ['e4', 'e5', ['1... e5', '1…e5', '...e5', '1. ... e5']],
    ['e4 d5', 'exd5', ['exd5', 'ed5', 'EXD5', 'e4d5', 'e4xd5', 'e:d5', 'e×d5', 'ed5:', 'exd', 'ed', 'xd5', 'Pxd5']],
    ['e4 a6 e5 d5', 'exd6', ['exd6', 'exd6 e.p.', 'exd6ep', 'ed6 e.p.+', 'e5d6', 'exd6 en passant']],
    [
      CASTLES,
      'O-O',
      ['O-O', '0-0', 'oo', '00', 'o-o+', 'O–O', 'e1g1', 'e1h1', 'Kg1', 'Kxh1', '5. 0-0', 'castle short'],
    ],
    [CASTLES, 'O-O-O', ['O-O-O', '0-0-0', 'ooo', 'e1c1', 'e1a1', 'castles queenside', 'long castle']],
    [PROMOTES, 'e8=Q', ['e8Q', 'e8=q', 'e7e8q', 'e8(Q)', 'e8/Q', 'e8=♕', 'e8 queen']],
    [PROMOTES, 'exd8=B', ['exd8=B', 'ed8b', 'e7d8b']],
    [PROMOTES, 'e8=Q e8=R e8=B e8=N', ['e8', 'e7e8', 'e8=']],
    [BISHOP_OR_PAWN, 'bxc3', ['bxc3', 'bc3']],
    [BISHOP_OR_PAWN, 'Bxc3', ['Bxc3', 'Bc3', 'BXC3', '♗xc3']],
    ['e4 e5', 'Bc4', ['bc4', 'bxc4', 'bf1c4']],
    ['e4 e5', 'Bb5', ['bb5', 'BB5']],
    ['4k3/8/8/8/8/2n5/1P6/4K3 w', 'bxc3', ['Bxc3', 'BXC3']],
    ['4k3/8/8/8/8/8/8/5KR1 w G', 'O-O', ['O-O', 'f1g1']],
    ['4k3/8/8/8/8/8/8/RK6 w A', 'O-O-O', ['ooo', 'b1a1']],
    ['4k3/8/8/8/8/8/8/RK6 w A', 'Kc1', ['b1c1', 'Kc1']],
    ['4k3/8/8/b7/8/2N5/8/4K1N1 w', 'Ne2', ['Ne2']],
  ])('after "%s", %s', (where, san, texts) => {
    expect(texts.map((text) => [text, typed(where, text)])).toEqual(texts.map((text) => [text, san]));
  });
});

describe('refusals', () => {
  test.each([
    ['Kf9', 'there is no square f9'],
    ['i4', 'there is no square i4'],
    ['e2e10', 'there is no square e10'],
    ['Sf3', 'S is not a piece: the letters are K, Q, R, B and N'],
    ['e8=X', 'a pawn promotes to Q, R, B or N'],
    ['Nf', 'it does not say which square to go to'],
    ['hello', 'moves look like e4, Nf3, exd5, O-O or g1f3'],
    ['constructor', 'moves look like e4, Nf3, exd5, O-O or g1f3'],
  ])('%s is not a move', (text, reason) => {
    expect(typed('', text)).toBe(`${text} is not a move: ${reason}.`);
  });

  test.each([
    ['Nf3 d5 d4 e6', 'Nd2', 'two knights reach d2: Nbd2 or Nfd2'],
    ['1k6/8/8/8/4Q2Q/8/8/K6Q w', 'Qhe1', 'two queens reach e1: Q1e1 or Qh4e1'],
    [CASTLES, 'castle', 'you can castle on either side: O-O or O-O-O'],
    ['3r4/2P1P3/8/8/8/k7/8/K7 w', 'xd8', 'two pawns reach d8: cxd8=Q or exd8=Q'],
  ])('after "%s", %s is ambiguous', (where, text, reason) => {
    expect(typed(where, text)).toBe(`${text} is ambiguous: ${reason}.`);
  });

  test.each([
    ['d4 e6 Nc3 Bb4', 'Ne4', 'the knight on c3 is pinned to your king by the bishop on b4'],
    ['3rk3/8/8/8/8/2n5/1P1B4/3K4 w', 'Bxc3', 'the bishop on d2 is pinned to your king by the rook on d8'],
    ['d4 e6 c4 Bb4', 'Nf3', 'your king is in check from the bishop on b4, and this move does not stop it'],
    [
      '4r1k1/8/8/8/8/5n2/3Q4/4K3 w',
      'Qe2',
      'your king is in double check from the knight on f3 and the rook on e8, and must move',
    ],
    ['', 'Bc4', 'the bishop on f1 is blocked by the pawn on e2'],
    ['', 'Nd2', 'your own pawn is on d2'],
    ['Nf3 e6', 'Qh6', "the queen on d1 can't reach h6 (a queen moves along ranks, files and diagonals)"],
    ['', 'Nf6', "none of your knights can reach f6 (Black's can, but it is White's move)"],
    ['', 'Qd1', 'your queen is already on d1'],
    ['', 'e7e5', "the pawn on e7 is Black's, and it is White's move"],
    ['', 'e4e5', 'there is no piece on e4'],
    ['', 'Bg1f3', 'g1 holds a knight, not a bishop'],
    ['', 'Ncf3', 'you have no knight on the c-file'],
    [CASTLES, 'Qd4', 'you have no queen'],
    [CASTLES, 'e4', 'you have no pawn on the e-file'],
    ['3rk3/8/8/8/8/8/8/4K3 w', 'Kd1', 'on d1 your king would be in check from the rook on d8'],
    ['4k3/8/8/8/8/8/8/r3K3 w', 'Kf1', 'on f1 your king would be in check from the rook on a1'],
    ['3rk3/8/8/8/8/8/3n4/4K3 w', 'Kxd2', "your king can't take the knight on d2, which is defended by the rook on d8"],
    ['8/8/8/8/8/4k3/P7/4K3 w', 'Ke2', "your king can't stand next to the king on e3"],
    ['e4 e5', 'e5', 'the pawn on e4 is blocked by the pawn on e5, and pawns capture only diagonally'],
    ['Nf3 e6', 'f4', 'the pawn on f2 is blocked by the knight on f3'],
    ['e4 e5', 'e3', "the pawn on e4 can't reach e3 (pawns never move backward)"],
    ['e3 a6', 'e3e5', "the pawn on e3 can't reach e5 (after its first move a pawn goes one square at a time)"],
    ['e4 e5', 'exd5', 'a pawn moves diagonally only to capture, and there is nothing on d5'],
    ['', 'e4=Q', 'only a pawn that reaches the last rank promotes'],
    [PROMOTES, 'e8=K', 'a pawn promotes to a queen, rook, bishop or knight'],
    ['e4 a6 e5 d5 a3 a5', 'exd6', 'en passant was only possible on the move before'],
    ['e4 d6 e5 d5', 'exd6', 'en passant is only possible on the move right after a pawn advances two squares'],
    ['4k3/8/8/K2pP2r/8/8/8/8 w - d6', 'exd6', 'taking en passant would leave your king in check from the rook on h5'],
    ['', 'O-O', "you can't castle kingside with the bishop on f1 and the knight on g1 in the way"],
    ['4k3/8/8/8/2b5/8/8/4K2R w K', 'O-O', "you can't castle through f1, which the bishop on c4 attacks"],
    ['4k3/8/8/8/2b5/8/8/4K2R w K', 'e1g1', "you can't castle through f1, which the bishop on c4 attacks"],
    ['4k3/8/8/2b5/8/8/8/4K2R w K', 'O-O', "you can't castle into check on g1, which the bishop on c5 attacks"],
    ['4k3/8/8/8/1b6/8/8/4K2R w K', 'O-O', "you can't castle while in check from the bishop on b4"],
    ['4k3/8/8/8/8/8/8/rR1K4 w B', 'O-O-O', "you can't castle into check on c1, which the rook on a1 attacks"],
    ['e4 e5 Ke2 a6 Ke1 a5', 'O-O', "you can't castle once your king has moved"],
    ['Nf3 e5 Rg1 a6 Rh1 a5', 'O-O', "you can't castle kingside, as that rook has already moved"],
    ['4k3/8/8/8/8/8/8/4K2R w', 'O-O', "you can't castle kingside, as your king or that rook has already moved"],
    ['4k3/8/8/8/8/8/8/4K2R w K', 'O-O-O', "you can't castle queenside without a rook on that side of your king"],
    ['f3 e5 g4 Qh4', 'a3', 'it is checkmate'],
  ])('after "%s", %s is illegal', (where, text, reason) => {
    expect(typed(where, text)).toBe(`${text} is illegal: ${reason}.`);
  });

  test('a refusal gives the squares to mark', () => {
    const result = parseTypedMove(gameOf('d4 e6 Nc3 Bb4').position, 'Ne4');
    expect(result.kind === 'refused' && result.squares.map(squareName)).toEqual(['c3', 'e1', 'b4']);
  });

  test('what was typed is echoed short and without control characters', () => {
    expect(typed('', `\x1b[2J${'a'.repeat(1e6)}`)).toMatch(/^\?\[2Ja{20}\.\.\. is not a move/);
  });
});

test.each([
  ['', 'n', 'Na3 Nc3 Nf3 Nh3'],
  ['', 'Nf', 'Nf3'],
  ['', 'e2', 'e3 e4'],
  ['', 'Ng1', 'Nf3 Nh3'],
  ['', '', ''],
  ['', 'hint', ''],
  ['Nf3 d5 d4 e6', 'Nd2', 'Nbd2 Nfd2'],
  [CASTLES, '0-0', 'O-O O-O-O'],
  [BISHOP_OR_PAWN, 'bxc3', 'bxc3 Bxc3'],
  ['f3 e5 g4', 'qh', 'Qh4'],
])('after "%s", "%s" completes to %s', (where, text, sans) => {
  expect(
    completionsOf(gameAt(where).position, text)
      .map(({ san }) => san)
      .join(' '),
  ).toBe(sans);
});

test.each([
  [START_FEN, 'e4', 'pawn to e4'],
  ['8/8/2k5/4p3/8/5N2/8/4K3 w', 'Nxe5', 'knight takes e5, check'],
  ['Nf3 d5 d4 e6', 'Nbd2', 'knight from b1 to d2'],
  ['e4 a6 e5 d5', 'exd6', 'pawn from e5 takes d6 en passant'],
  [PROMOTES, 'exd8=N', 'pawn from e7 takes d8, promotes to knight'],
  [CASTLES, 'O-O-O', 'castles queenside'],
  ['f3 e5 g4', 'Qh4', 'queen to h4, checkmate'],
])('after "%s", %s is spoken as "%s"', (where, san, words) => {
  const { position } = gameAt(where);
  expect(moveInWords(position, parseSanLine(position, san)[0])).toBe(words);
});
