import { describe, expect, test } from 'vitest';
import { START_FEN } from '../../../src/chess/notation/fen.ts';
import { Game } from '../../../src/chess/rules/game.ts';
import { BLACK, EMPTY, opposite, WHITE } from '../../../src/chess/rules/piece.ts';
import { Position } from '../../../src/chess/rules/position.ts';
import { squareName } from '../../../src/chess/rules/square.ts';
import { FEATURES } from '../../../src/engine/eval/feature.ts';
import { phaseOf } from '../../../src/engine/eval/phase.ts';
import { PRINCIPLE_IDS } from '../../../src/engine/eval/principles.ts';
import { leadByPrinciple, leadOf, traceOf } from '../../../src/engine/eval/trace.ts';
import { WEIGHTS } from '../../../src/engine/eval/weights.ts';
import { Core, createMemory } from '../../../src/engine/search/core.ts';
import { asTaught } from '../../../tools/tune/teaching.ts';
import { gameOf } from '../../support/games.ts';
import { randomGames } from '../../support/random-games.ts';

const games = randomGames(12, 9);

function mirrored(position: Position) {
  const { pieces, turn, castlingRooks, halfmoves, fullmoves } = position.toSetup();
  return Position.from({
    pieces: pieces.map((_, square) => (pieces[square ^ 56] === EMPTY ? EMPTY : pieces[square ^ 56] ^ 8)),
    turn: opposite(turn),
    castlingRooks: castlingRooks.map((square) => square ^ 56),
    halfmoves,
    fullmoves,
  });
}

function seen(fen: string, feature: string, moves = '') {
  return traceOf(gameOf(moves, fen))
    .entries.filter((entry) => entry.feature === feature)
    .map(({ color, square }) => `${'wb'[color]}${square === undefined ? '' : ` ${squareName(square)}`}`);
}

test('the explanation sums to the score', () => {
  for (const game of games) {
    const trace = traceOf(game);
    expect(Math.abs(leadOf(trace.entries, WHITE) - trace.score)).toBeLessThan(3);
    const byPrinciple = Object.values(leadByPrinciple(trace, BLACK)).reduce((sum, lead) => sum + lead);
    expect(byPrinciple).toBeCloseTo(leadOf(trace.entries, BLACK));
  }
});

test('the score is the same traced, cached, and with the colours swapped', () => {
  const core = new Core(createMemory(1));
  core.judgeBy(PRINCIPLE_IDS);
  const evaluate = (position: Position) => {
    core.loadGame(Game.from(position));
    return core.compiled.evaluateRoot();
  };
  for (const { position } of games) {
    const score = evaluate(position);
    expect(evaluate(position)).toBe(score);
    expect(evaluate(mirrored(position))).toBe(score);
    const traced = traceOf(Game.from(position)).score;
    expect(position.turn === WHITE ? traced : 0 - traced).toBe(score);
  }
});

test('principles that are not known add nothing', () => {
  for (const game of games.slice(0, 60)) {
    const whole = leadByPrinciple(traceOf(game), WHITE);
    expect(Math.abs(traceOf(game, ['material', 'centre']).score - whole.material - whole.centre)).toBeLessThan(1.01);
  }
});

test('every principle has a feature, and every feature weights that say what it teaches', () => {
  expect(new Set(FEATURES.map((feature) => feature.principle))).toEqual(new Set(PRINCIPLE_IDS));
  expect(Object.keys(WEIGHTS)).toEqual(FEATURES.map((feature) => feature.name));
  for (const feature of FEATURES) {
    for (const end of ['opening', 'endgame'] as const) {
      const weights = WEIGHTS[feature.name][end];
      expect(weights, feature.name).toHaveLength(feature.size);
      expect(asTaught(feature, end, weights), feature.name).toEqual(weights);
    }
  }
});

test('castling fades, and the walk to the centre grows, as pieces come off', () => {
  const worth = (fen: string, feature: string) =>
    traceOf(gameOf('', fen)).entries.find((entry) => entry.feature === feature && entry.color === WHITE)?.cp;
  const full = 'rnbqkbnr/pppppppp/8/8/8/5NP1/PPPPPPBP/RNBQ1RK1 w kq';
  const bare = '4k3/pppppppp/8/8/8/6P1/PPPPPP1P/6K1 w';
  expect(worth(full, 'castled-king')).toBeGreaterThan(0);
  expect(worth(bare, 'castled-king')).toBe(0);
  expect(worth(full, 'king-centrality')).toBe(0);
  expect(worth(bare, 'king-centrality')).toBeGreaterThan(0);
});

describe('features are seen where they are, and nowhere else', () => {
  test.each([
    ['isolated-pawn', '4k3/pp6/8/8/3P4/8/PP3PP1/4K3 w', ['w d4']],
    ['doubled-pawn', '4k3/pp6/8/8/8/2P5/1PP5/4K3 w', ['w c2']],
    ['backward-pawn', '4k3/8/3p4/4p3/4P3/3P4/2P5/4K3 w', ['b d6']],
    ['passed-pawn', '4k3/p7/8/1P1P4/8/8/8/4K3 w', ['w d5']],
    ['knight-outpost', '4k3/pp4p1/3p4/3NpN2/4P3/8/8/4K3 w', ['w d5']],
    ['rook-on-open-file', '3rk3/p3p3/8/8/8/8/P7/R1R1K3 w', ['w c1', 'b d8']],
    ['rook-on-half-open-file', '4k3/p3p3/8/8/8/8/P7/R3R1K1 w', ['w e1']],
    ['rook-on-seventh', '6k1/R7/8/8/8/6K1/r7/8 w', ['w a7']],
    ['rook-behind-own-passer', '6k1/8/8/P7/8/8/5rPP/R5K1 w', ['w a1']],
    ['rook-behind-enemy-passer', 'R5k1/8/P7/8/8/8/r5PP/6K1 b', ['b a2']],
    ['unstoppable-passer', '8/7p/5k2/8/P7/8/8/7K w', ['w a4']],
    ['unstoppable-passer', '8/7p/5k2/8/P7/8/8/7K b', []],
    ['hanging-piece', '4k3/2p5/1n3n2/8/3B4/8/8/4K3 w', ['w f6']],
    ['pinned-piece', '4k3/8/2n5/1B6/8/8/8/4K3 w', ['b c6']],
    ['castled-king', 'r3k3/8/8/8/8/8/8/5RK1 w q', ['w g1']],
    ['castled-king', 'r3k3/8/8/8/8/8/8/6KR w q', []],
  ])('%s in %s', (feature, fen, expected) => {
    expect(seen(fen, feature)).toEqual(expected);
  });

  test.each([
    ['early-queen', 'e4 e5 Qh5', ['w h5']],
    ['bishop-before-knights', 'e4 e5 Bc4', ['w b1']],
    ['blocked-centre-pawn', 'e4 e5 Bd3', ['w d2']],
    ['same-piece-twice', 'Nf3 d5 Ne5', ['w e5']],
    ['same-piece-twice', 'e4 Nf6 e5 Nd5', []],
  ])('%s after %s', (feature, moves, expected) => {
    expect(seen(START_FEN, feature, moves)).toEqual(expected);
  });
});

describe('endings', () => {
  const score = (fen: string) => traceOf(gameOf('', fen)).score;

  test.each([
    ['the defender has the opposition', '8/4k3/8/4K3/4P3/8/8/8 w'],
    ["a rook's pawn", 'k7/8/K7/P7/8/8/8/8 w'],
    ['the king is inside the square', '8/8/5k2/8/P7/8/8/7K b'],
    ['the wrong bishop', '7k/8/6KP/8/8/3B4/8/8 w'],
    ['two knights', '4k3/8/8/8/8/8/8/1N2K1N1 w'],
    ['bishops of one colour', '4k3/8/8/8/8/4B3/8/2B1K3 w'],
  ])('drawn: %s', (_, fen) => {
    expect(score(fen)).toBe(0);
  });

  test.each([
    ['the attacker has the opposition', '8/4k3/8/4K3/4P3/8/8/8 b'],
    ['the king on the sixth', '4k3/8/4K3/4P3/8/8/8/8 w'],
    ['a spare pawn move', '8/4k3/8/4K3/8/8/4P3/8 w'],
    ['the king is outside the square', '8/8/5k2/8/P7/8/8/7K w'],
    ['the right bishop', '7k/8/6KP/8/8/4B3/8/8 w'],
    ['bishop and knight', '4k3/8/8/8/8/8/8/2B1K1N1 w'],
  ])('won: %s', (_, fen) => {
    expect(score(fen)).toBeGreaterThan(250);
  });

  test('an extra pawn counts for less with opposite bishops', () => {
    expect(score('6k1/5pp1/4b3/8/8/4B3/5PPP/6K1 w')).toBeLessThan(score('6k1/5pp1/3b4/8/8/4B3/5PPP/6K1 w'));
  });
});

test('the phase is named as a player would', () => {
  expect(phaseOf(gameOf('e4 e5 Nf3').position)).toBe('opening');
  expect(phaseOf(gameOf('', '2r2rk1/1b2qppp/p3pn2/1p6/3P4/1BN2Q2/PP3PPP/3RR1K1 w - - 0 18').position)).toBe(
    'middlegame',
  );
  expect(phaseOf(gameOf('', '8/5pk1/R5p1/P6p/7P/r5P1/5PK1/8 w').position)).toBe('endgame');
});
