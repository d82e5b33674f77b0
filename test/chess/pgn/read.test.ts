import { describe, expect, test } from 'vitest';
import { makeFen } from '../../../src/chess/notation/fen.ts';
import { clockOf } from '../../../src/chess/pgn/commands.ts';
import { parsePgn } from '../../../src/chess/pgn/read.ts';
import { exported, gistOf, gists, onlyGame, readBytes } from './reading.ts';

const MOVES = '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O f6';
const CLEAN = `[Event "Café"]\n[White "Müller, Jörg"]\n[Result "1-0"]\n\n${MOVES} 1-0\n\n[Event "B"]\n\n1. d4 { naïve } *\n`;

describe('a file gives the same games as a clean one', () => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  test.each([
    ['with a byte order mark', Buffer.from(`\uFEFF${CLEAN}`)],
    ['joined from two with byte order marks', Buffer.from(CLEAN.replaceAll('[Event', '\uFEFF[Event'))],
    ['with CRLF', Buffer.from(CLEAN.replaceAll('\n', '\r\n'))],
    ['with CR alone', Buffer.from(CLEAN.replaceAll('\n', '\r'))],
    ['in Latin-1', Buffer.from(CLEAN, 'latin1')],
    [
      'joined from UTF-8 and Latin-1',
      Buffer.concat([Buffer.from(CLEAN.slice(0, 15)), Buffer.from(CLEAN.slice(15), 'latin1')]),
    ],
    ['in UTF-16LE', utf16(`\uFEFF${CLEAN}`)],
    ['in UTF-16BE', utf16(`\uFEFF${CLEAN}`).swap16()],
    ['in UTF-16LE without a mark', utf16(CLEAN)],
    ['in UTF-16BE without a mark', utf16(CLEAN).swap16()],
    ['with no blank line', Buffer.from(CLEAN.replaceAll('\n\n', '\n'))],
    ['with a blank line after every line', Buffer.from(CLEAN.replaceAll('\n', '\n\n'))],
    ['on one line', Buffer.from(CLEAN.replaceAll('\n', ' '))],
    ['indented by tabs', Buffer.from(CLEAN.replace(/^/gm, '\t'))],
    ['with no-break spaces in the moves', Buffer.from(CLEAN.replace(/\. /g, '.\u00a0'))],
    ['with curly quotes', Buffer.from(CLEAN.replace(/"(.*)"/g, '“$1”'))],
    ['with tag names in lower case', Buffer.from(CLEAN.replace(/\[\w+/g, (name) => name.toLowerCase()))],
    ['with a title above each game', Buffer.from(CLEAN.replaceAll('[Event', 'Club night, board 3\n[Event'))],
    ['with escape lines', Buffer.from(`% made by a script\n${CLEAN.replace('\n1. d4', '\n%1. h4 {\n1. d4')}`)],
    ['with a Ctrl-Z at the end', Buffer.from(`${CLEAN}\x1a`)],
  ])('%s', async (_, bytes) => {
    for (const size of [1, 7, bytes.length]) {
      expect(exported(await readBytes(bytes, size))).toBe(exported(parsePgn(CLEAN)));
    }
  });
});

test.each(['utf8', 'latin1'])('a name in %s is read after a long start in ASCII', async (encoding) => {
  const entries = await readBytes(Buffer.from(`${'% a long note\n'.repeat(20_000)}${CLEAN}`, encoding));
  expect(exported(entries)).toBe(exported(parsePgn(CLEAN)));
});

test('Windows-1252 has letters and quotes where Latin-1 has controls', async () => {
  const [entry] = await readBytes(Buffer.from('1. e4 {\x93\x8aah\x94} *', 'latin1'));
  expect(gistOf(entry)).toBe('1. e4 { “Šah” } *');
});

test.each([
  ['without numbers', 'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6'],
  ['without spaces after numbers', '1.e4 e5 2.Nf3 Nc6 3.Bb5 a6 4.Bxc6 dxc6 5.O-O f6'],
  ['without dots', '1 e4 e5 2 Nf3 Nc6 3 Bb5 a6 4 Bxc6 dxc6 5 O-O f6'],
  ['with numbers for Black', '1. e4 1... e5 2. Nf3 2…Nc6 3. Bb5 3. ... a6 4. Bxc6 4...dxc6 5. O-O f6'],
  ['with zeros for castling', MOVES.replace('O-O', '0-0')],
  ['with zeros straight after the number', MOVES.replace('. O-O', '.0-0')],
  ['with a dash from a word processor', MOVES.replace('O-O', 'O–O')],
  ['in figurines', '1. e4 e5 2. ♘f3 ♞c6 3. ♗b5 a6 4. ♗xc6 dxc6 5. O-O f6'],
  ['in lower case', MOVES.toLowerCase()],
  ['in upper case', MOVES.toUpperCase()],
  ['in long algebraic', '1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-b5 a7-a6 4. Bb5xc6 d7xc6 5. O-O f7-f6'],
  ['in UCI notation', 'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1 f7f6'],
  ['with commas', '1. e4, e5, 2. Nf3, Nc6, 3. Bb5, a6, 4. Bxc6, dxc6, 5. O-O, f6'],
  ['a move to a line', MOVES.replace(/ (?=\d)/g, '\n')],
  ['a word to a line, as copied from a web page', MOVES.replaceAll('.', '').replaceAll(' ', '\n')],
  ['with wrong or missing signs', '1. e4+ e5 2. Nxf3 Nc6 3. Bb5 a6 4. Bc6 dc6 5. O-O f6'],
])('bare moves are read %s', (_, text) => {
  expect(gists(text)).toEqual([`${MOVES} *`]);
});

test('a move that could be the bishop or the b-pawn is read so that the game goes on', () => {
  const entry = onlyGame('1. d4 e6 2. nc3 bb4 3. bd2 bxc3 4. bxc3 nf6 5. bb4');
  expect(gistOf(entry)).toBe('1. d4 e6 2. Nc3 Bb4 3. Bd2 Bxc3 4. Bxc3 Nf6 5. Bb4 *');
  expect(entry.notes).toEqual([expect.stringContaining('was read as 4. Bxc3')]);
});

test.each([
  [
    'comments in every place',
    '{a} 1. {b} e4 {c} {d} e5 ; e\n2. Nf3 * {f}',
    '{ a } { b } 1. e4 { c } { d } 1... e5 { e } 2. Nf3 { f } *',
  ],
  ['a comment over lines that look like a new game', '1. e4 {a\n\n1. d4 *\nb} e5', '1. e4 { a 1. d4 * b } 1... e5 *'],
  [
    'a brace in a line comment, and a semicolon in braces',
    '1. e4 {a;b} e5 ;{\n2. d4',
    '1. e4 { a;b } 1... e5 { { } 2. d4 *',
  ],
  [
    'nested variations',
    '1. e4 (1. d4 d5 (1... Nf6 2. c4)) (1. c4) e5',
    '1. e4 ( 1. d4 d5 ( 1... Nf6 2. c4 ) ) ( 1. c4 ) 1... e5 *',
  ],
  ['comments around a variation', '1. e4 ({a} 1. d4 {b}) {c} e5', '1. e4 ( { a } 1. d4 { b } ) { c } 1... e5 *'],
  ['a result within a variation', '1. e4 (1. d4 1-0) e5', '1. e4 ( 1. d4 { 1-0 } ) 1... e5 *'],
  ['a null move in a variation', '1. e4 e5 (1... -- 2. d4)', '1. e4 e5 ( 1... -- 2. d4 ) *'],
  [
    'suffixes',
    '1. e4! e5? 2. Nf3!! Nc6?? 3. Bb5!? a6?!',
    '1. e4 $1 1... e5 $2 2. Nf3 $3 2... Nc6 $4 3. Bb5 $5 3... a6 $6 *',
  ],
  ['glyphs and loose marks', '1. e4$1$14 e5 ?! +- 2. Nf3± N', '1. e4 $1 $14 1... e5 $6 $18 2. Nf3 $16 $146 *'],
  ['a mark with no move', '[Event "A"] $14 *', '{ $14 } *'],
  ['en passant', '1. e4 a6 2. e5 d5 3. exd6 e.p. a5', '1. e4 a6 2. e5 d5 3. exd6 a5 *'],
  ['a draw in halves', '1. e4 e5 ½–½', '1. e4 e5 1/2-1/2'],
])('%s', (_, text, gist) => {
  expect(gists(text)).toEqual([gist]);
});

test.each(['a8=Q', 'a8Q', 'a8=q', 'a8(Q)', 'a7a8q'])('the promotion %s', (move) => {
  expect(gists(`[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 1"] 1. ${move} *`)).toEqual(['1. a8=Q+ *']);
});

test('clocks are found in comments', () => {
  const { moves } = onlyGame('1. e4 { [%eval 0.17] [%clk 0:04:58.5] } e5 {[%clk 1:00:00][%eval #-3]}').game;
  expect(moves.map(clockOf)).toEqual([298_500, 3_600_000]);
});

test.each([
  [String.raw`[White "The \"Kid\" \\ Jr"]`, 'The "Kid" \\ Jr'],
  ['[White "The "Kid" Jr"]', 'The "Kid" Jr'],
  [String.raw`[White "C:\games\"]`, 'C:\\games\\'],
  ['[White "a ] b [c] {d} ; e"]', 'a ] b [c] {d} ; e'],
  ['[ White\n"Anna" ]', 'Anna'],
  ['[White Anna]', 'Anna'],
  ['[White ""]', ''],
])('the tag %s', (tag, value) => {
  expect(onlyGame(`${tag}\n[Black "B"]\n1. e4 *`).game.tags).toEqual(
    new Map(Object.entries({ White: value, Black: 'B', Result: '*' })),
  );
});

describe('the start', () => {
  test('comes from a FEN tag, with or without SetUp', () => {
    expect(gists('[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 3 41"]\n41... Kd7 42. e4 *')).toEqual(['41... Kd7 42. e4 *']);
  });

  test.each(['KQkq', 'GBgb'])('may be Chess960, with rights written %s', (rights) => {
    const text = `[Variant "Fischerandom"][FEN "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w ${rights} - 0 1"] 1. O-O O-O-O *`;
    expect(gists(text)).toEqual(['1. O-O O-O-O *']);
  });

  test('loses castling rights that cannot be true, with a note', () => {
    const { game, notes } = onlyGame('[FEN "4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1"] 1. O-O *');
    expect([makeFen(game.start), notes.length]).toEqual(['4k3/8/8/8/8/8/8/4K2R w K - 0 1', 1]);
  });
});

test('a game may go on past a third repetition', () => {
  expect(onlyGame(`${'Nf3 Nf6 Ng1 Ng8 '.repeat(30)} e4`).game.moves).toHaveLength(121);
});

test.each([
  ['results', '1. e4 1-0 1. d4 0-1'],
  ['a blank line', '1. e4\n\n1. d4'],
  ['a line that starts again', '1. e4 e5 2. Nf3\n1. d4'],
  ['tags', '[White "A"]\n1. e4\n[White "B"]\n1. d4'],
  ['a repeated Event tag, where the first has no moves', '[Event "A"]\n[Event "B"]\n1. d4'],
])('two games are told apart by %s', (_, text) => {
  expect(gists(text)).toEqual([expect.not.stringContaining('d4'), expect.stringMatching(/^1\. d4 [*0]/)]);
});

test.each([
  ['a title', 'My best game\n1. e4 *', '1. e4 *', 'line 1 is not PGN, and was skipped: "My best game"'],
  ['words after the result', '1. e4 1-0 Black resigned', '1. e4 1-0', '"Black resigned" after the result'],
  ['two results', '[Result "0-1"] 1. e4 1-0', '1. e4 0-1', 'also given as 1-0'],
  ['a result that the board denies', '1. f3 e5 2. g4 Qh4# 1-0', '1. f3 e5 2. g4 Qh4# 0-1', 'the board says 0-1'],
  ['a file that is cut short', '[Result "1-0"] 1. e4 e5', '1. e4 e5 1-0', 'may be cut short'],
  ['a tag given twice', '[White "A"]\n[White "B"]\n1. e4 *', '{ White: B } 1. e4 *', 'kept as a comment'],
  ['a null move', '1. e4 e5 2. -- d5 *', '1. e4 e5 ( 1... e5 2. -- d5 ) *', 'null move'],
  ['a missing pair of moves', '1. e4 e5 3. Bc4 Nc6 *', '1. e4 e5 2. Bc4 Nc6 *', 'numbered 3'],
])('%s is not passed over in silence', (_, text, gist, note) => {
  const entry = onlyGame(text);
  expect([gistOf(entry), entry.notes]).toEqual([gist, [expect.stringContaining(note)]]);
});

test.each([
  ['1. e4 e5\n2. Ke3 *', 'line 6: 2. Ke3 is illegal'],
  ['1. Nf3 d5 2. d3 e6\n3. Nd2 *', 'line 6: 3. Nd2'],
  ['1. e4 e9 *', 'line 5: "e9" is not a move'],
  ['1. e4 (1. d4\ne5 *', 'line 5: a variation opens with ( and is never closed'],
  ['1. e4 ) *', 'line 5: a ) closes a variation that was never opened'],
  ['1. e4 { oops\ne5 *', 'line 5: a comment opens with { and is never closed'],
  ['[White "A\n\n1. e4 *', 'line 5: the tag "[White "A" is not like'],
  ['[Variant "Atomic"]\n1. e4 *', 'line 5: the variant "Atomic" is not supported'],
  ['[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]\n*', 'line 5: the FEN tag'],
  ['[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 1"]\n1. a8 *', 'line 6: 1. a8 does not say what the pawn promotes to'],
  ['23. Re1 Rd8 *', 'line 4: the moves start at number 23'],
])('the bad game %j is reported by number, line and cause, and its neighbours are kept', (bad, fault) => {
  expect(gists(`[Event "A"]\n1. c4 *\n\n[Event "B"]\n${bad}\n\n[Event "C"]\n1. d4 { fine } *`)).toEqual([
    '1. c4 *',
    expect.stringContaining(`game 2, ${fault}`),
    '1. d4 { fine } *',
  ]);
});

test.each([
  ['packed by xz', Buffer.from('fd377a585a000004', 'hex'), 'unpack it first'],
  ['binary', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on', 'latin1'), 'the file is not text'],
  ['prose', Buffer.from('Dear Anna,\nsee you on Friday.'), 'there is no game here'],
])('a file that is %s is one error', async (_, bytes, cause) => {
  expect((await readBytes(bytes)).map(gistOf)).toEqual([expect.stringContaining(cause)]);
});
