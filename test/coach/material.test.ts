import { expect, test } from 'vitest';
import { isBacked } from '../../src/coach/verify/gain.ts';
import { winOf } from '../../src/coach/verify/tactic.ts';
import { punishmentInWords } from '../../src/coach/wording/tactics.ts';
import { lineOf, narratorOf } from './lines.ts';

const PIRC = 'rnbqkbnr/ppp1pppp/3p4/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq';

test.each([
  ['an even trade', '3r2k1/4b3/8/8/8/8/8/3R2K1 w', 'Rxd8+ Bxd8'],
  ['a gambit that the other side chooses', PIRC, 'd4 e5 dxe5 Nc6'],
  ['a piece that is taken straight back', '6k1/8/4p3/3n4/8/2N5/8/6K1 w', 'Nxd5 exd5'],
])('%s is not a win', (_, fen, line) => {
  expect(winOf(lineOf(fen, line))).toBeUndefined();
});

test('taking back is not winning', () => {
  const [capture, ...rest] = lineOf('6k1/8/4p3/3n4/8/2N5/8/6K1 w', 'Nxd5 exd5');
  expect(winOf(rest)?.gain.points).toBe(3);
  expect(winOf(rest, [capture])).toBeUndefined();
});

test('a win needs the score to show it', () => {
  const win = winOf(lineOf('4k3/8/8/3n4/8/8/8/3RK3 w', 'Rxd5'));
  expect([180, 260].map((cp) => win && isBacked(win.gain, { cp }))).toEqual([false, true]);
});

test.each([
  ['3r2k1/8/8/8/3B4/2P5/8/6K1 w', 'c4 Rxd4', 'leaves the bishop on d4 undefended: Rxd4 wins it'],
  ['3r2k1/8/8/3N4/8/3B4/8/6K1 w', 'Nf4 Rxd3 Nxd3', undefined],
  ['3r2k1/8/8/3N4/8/3B4/8/6K1 w', 'Nb6 Rxd3', 'opens a line to the bishop on d3: Rxd3 wins it'],
  ['4k3/8/8/8/1p6/8/P7/4K3 w', 'a4 bxa3', /^puts the pawn where it can be taken: bxa3/],
  ['3r2k1/8/8/8/3B4/8/7P/6K1 w', 'h3 Rxd4', /the attack on the bishop on d4: Rxd4 wins it$/],
])('in %s, what %s gives away is told by its cause', (fen, line, words) => {
  const [played, ...rest] = lineOf(fen, line);
  const win = winOf(rest, [played]);
  expect(win ? punishmentInWords(narratorOf(fen), played, win) : 'nothing').toMatch(words ?? /^nothing$/);
});

test('a pawn that could simply be taken back is not won', () => {
  const fen = 'rnbqkb1r/ppp1pppp/5n2/3p4/2PP4/1P6/P3PPPP/RNBQKBNR b';
  expect(winOf(lineOf(fen, 'dxc4 e3 cxb3 Qxb3 e6 Nf3'))).toBeUndefined();
  expect(winOf(lineOf(fen.replace('1P6', 'P7').replace('P3PPPP', '1P2PPPP'), 'dxc4 Nf3 b5 g3 Bb7'))).toBeDefined();
});

test('a piece that could have run is given, not lost', () => {
  const fen = 'r2qkb1r/pppbpppp/5nn1/3P4/2P2PP1/4P3/P6P/RNBQKBNR w';
  expect(winOf(lineOf(fen, 'f5 e6 fxg6 hxg6 Nc3 Be7'))).toBeUndefined();
  expect(winOf(lineOf('r3k3/8/8/3N4/8/8/PP6/4K3 w', 'Nc7+ Kd7 Nxa8'))).toBeDefined();
});
