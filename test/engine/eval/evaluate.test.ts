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
import { columnsOf, WEIGHTS } from '../../../src/engine/eval/weights.ts';
import { Core, createMemory } from '../../../src/engine/search/core.ts';
import { parseDiagram } from '../../../src/syllabus/diagram.ts';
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
    for (const end of columnsOf(feature)) {
      const weights = WEIGHTS[feature.name]?.[end] ?? [];
      expect(weights, feature.name).toHaveLength(feature.size);
      expect(asTaught(feature, end, weights), feature.name).toEqual(weights);
    }
  }
});

test('an attack on the king grows faster than its parts', () => {
  const attack = (white: string) =>
    traceOf(Game.from(parseDiagram(`Kg1 f2 g2 ${white} / Kg8 Qa8 Rf8 Rb8 Na6 f7 g7 h7`))).entries.find(
      ({ feature, color }) => feature === 'king-attack' && color === WHITE,
    )?.cp ?? 0;
  const [none, queen, knight, both] = ['Qa1 Nb1', 'Qh5 Nb1', 'Qa1 Ng5', 'Qh5 Ng5'].map((men) =>
    attack(`${men} Bd3 Rf1 Rd1`),
  );
  expect(both - none).toBeGreaterThan(queen - none + (knight - none));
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
    ['protected-passer', '4k3/8/8/3P4/2P4P/8/8/4K3 w', ['w d5']],
    ['connected-passer', '4k3/8/8/3P4/2P4P/8/8/4K3 w', ['w c4', 'w d5']],
    ['passer-beyond-king', '7k/8/1P3P2/8/8/8/6b1/4K3 w', ['w b6']],
    ['rook-on-blocked-file', '4k3/8/8/p7/P7/8/7P/R3K2R w', ['w a1']],
    ['rook-facing-queen', '3qk3/3p4/8/8/8/8/8/R2RK3 w', ['w d1']],
    ['fork-square', 'r3k3/8/8/3N4/8/8/8/4K3 w', ['w c7']],
    ['fork-square', 'r2bk3/8/8/3N4/8/8/8/4K3 w', []],
    ['discovered-check-ready', '4k3/8/8/8/4N3/8/8/4RK2 w', ['w e4']],
    ['safe-check', '6k1/5ppp/8/8/8/8/8/3R2K1 w', ['w d8']],
    ['safe-check', '5rk1/5ppp/8/8/8/8/8/3R2K1 w', []],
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
    ["Philidor's position", '4k3/7R/r7/3KP3/8/8/8/8 w'],
    ['checks from behind a pawn on the sixth', '4k3/7R/4P3/3K4/8/8/8/r7 b'],
    ["a rook's pawn with the rook in front", 'R7/P5k1/8/8/8/8/6K1/r7 w'],
    ["a bishop's pawn against the queen", '8/7K/8/8/6Q1/8/2p5/1k6 w'],
    ["a rook's pawn against the queen", '8/7K/8/8/6Q1/8/p7/1k6 w'],
    ['a pawn that will cost the rook', 'K6R/8/8/8/8/2kp4/8/8 w'],
    ['a rook held by a pawn, against the queen', '6k1/5p2/4r3/8/3K4/8/8/Q7 w'],
    ["a knight's pawn stuck on the sixth", '1k6/1p6/1P6/2K5/8/8/8/5B2 w'],
    ["a knight with a rook's pawn on the seventh", 'k7/P7/8/1N6/2K5/8/8/8 w'],
    ['a king that the bishop can never check', '8/3k4/8/3P4/2K2B2/8/8/b7 w'],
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
    ["Lucena's position", '1K1k4/1P6/8/8/8/8/r7/2R5 w'],
    ["a queen against a knight's pawn", '8/7K/8/8/6Q1/8/1p6/2k5 w'],
    ["a queen against a bishop's pawn, with the king near", '8/8/8/8/6Q1/1K6/2p5/1k6 w'],
    ['a rook against a pawn, with the king in front', '7R/8/8/8/2kp4/8/3K4/8 w'],
    ['a queen against a rook that no pawn holds', '6k1/7p/4r3/8/3K4/8/8/Q7 w'],
    ["a rook's pawn and the wrong bishop, with the king far off", '8/8/6KP/8/8/3B4/8/k7 w'],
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
