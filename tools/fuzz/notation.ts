import assert from 'node:assert';
import { Readable } from 'node:stream';
import { PuzzleFile } from '../../src/activities/puzzles/csv/puzzle-file.ts';
import { makeFen, parseFen, START_FEN } from '../../src/chess/notation/fen.ts';
import { typedInEnglish } from '../../src/chess/notation/typed-letters.ts';
import { parseTypedMove } from '../../src/chess/notation/typed-move.ts';
import { readPgn } from '../../src/chess/pgn/read.ts';
import { makePgn } from '../../src/chess/pgn/write.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { type GameTree, mainLine } from '../../src/chess/tree/tree.ts';
import { parseQuestionLine } from '../../src/coach/question.ts';
import { traceOf } from '../../src/engine/eval/trace.ts';
import { assertPlain, type Target } from './target.ts';

/** Castling, en passant, promotion, a pin and two knights that reach one square. */
const BUSY_FEN = 'r3k2r/1P6/8/3pP3/1b6/2N2N2/8/RN2K2R w KQkq d6 0 20';
const BUSY = parseFen(BUSY_FEN);

export const fen: Target = {
  samples: [
    START_FEN,
    BUSY_FEN,
    '1r2k1r1/8/8/8/8/8/8/qR2K1R1 w GBgb',
    '8/8/k7/p1p1p1p1/P1P1P1P1/8/K7/8 b',
    'k7/8/8/8/8/8/8/K7 w - - bm Ka2; id "a"; hmvc 3;',
  ],
  read(text) {
    const position = parseFen(text);
    assert.equal(parseFen(makeFen(position)).key, position.key);
    outcomeOf(Game.from(position));
    for (const move of position.legalMoves()) assert(Number.isInteger(traceOf(Game.from(position, [move])).score));
  },
};

export const typedMove: Target = {
  samples: ['Nbd2', 'exd6 e.p.', 'bxa8=Q+!?', '0-0-0', '20. Nf3-g5', 'e1g1', '♘e4', 'knight takes d5', 'cbd2', 'b8=D'],
  read(text) {
    for (const language of ['en', 'fr'] as const) {
      const typed = parseTypedMove(BUSY, typedInEnglish(text, language, BUSY));
      if (typed.kind === 'refused') assertPlain(typed.message);
      else assert((typed.kind === 'move' ? [typed.move] : typed.moves).every((move) => BUSY.isLegal(move)));
    }
  },
};

export const batchLine: Target = {
  samples: [JSON.stringify({ fen: BUSY_FEN, move: 'O-O' })],
  read(text) {
    const { game, move } = parseQuestionLine(text);
    assert(move === undefined || game.position.isLegal(move));
  },
};

async function gamesIn(text: string): Promise<GameTree[]> {
  const games: GameTree[] = [];
  for await (const entry of readPgn([Buffer.from(text)])) {
    if (entry.kind === 'game') games.push(entry.game);
    else assertPlain(entry.cause);
  }
  return games;
}

export const pgn: Target = {
  samples: [
    '[White "A \\"B\\""]\n[Result "0-1"]\n\n{first} 1. f3?! $2 (1. e4 e5 (1... c5 {[%clk 0:03:00]})) e5 ; why\n2. g4 Qh4# 0-1\n\n[Event "?"]\n\n1. d4 *\n',
    `[SetUp "1"]\r\n[FEN "${BUSY_FEN}"]\r\n\r\n20. exd6 0-0 21. bxa8=N {[%eval -0.5]} 1/2-1/2`,
    '[Result "0-0"]\n\n1. d4 Pf6 D (1... --- 2. Lf4 Kd5) 2. Pc3 (2. <>) d5 0-0\n\n1. -- {a} (1. -- e5) (1. e4) 1/2-0',
    '[FEN "6k1/P7/8/8/8/3K4/8/5R2 w - - id a;"]\n\n1. Re2 {[%csl Ga1][%cal Ga1a2,Rb1b2]} *\n\n1. e4 e5 2. Cf3 Re7 3. Re4 1-0',
  ],
  async read(text) {
    for (const game of await gamesIn(text)) {
      const written = makePgn(game);
      assert(!/[^\P{Cc}\n]/u.test(written), 'a control character was written');
      const again = await gamesIn(written);
      assert.deepEqual(
        again.map((copy) => mainLine(copy).moves),
        [mainLine(game).moves],
      );
    }
  },
};

const PUZZLE_ROW = 'a1,r2k4/8/8/3N4/8/8/P7/4K3 b - - 0 1,d8e8 d5c7 e8d7 c7a8,900,80,95,10,fork short,,';

export const puzzleCsv: Target = {
  samples: [
    `PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n${PUZZLE_ROW}\n${PUZZLE_ROW}`,
    `"${PUZZLE_ROW.replaceAll(',', '";"')}"\r\n`,
  ],
  async read(text) {
    const file = await PuzzleFile.open({ name: 'puzzles.csv', chunks: Readable.from([Buffer.from(text)]) }, 1);
    await file.readOn();
    for (const listing of file.listings()) assert.notEqual(listing.setUp()?.solution.length, 0);
    assertPlain(file.news());
  },
};
