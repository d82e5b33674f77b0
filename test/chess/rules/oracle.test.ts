import { Chess } from 'chessops/chess';
import { makeFen as peerFen, parseFen as peerParseFen } from 'chessops/fen';
import { makeSan as peerSan } from 'chessops/san';
import { makeUci, parseUci } from 'chessops/util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeFen, parseFen } from '../../../src/chess/notation/fen.ts';
import { makeSan, parseSan } from '../../../src/chess/notation/san.ts';
import { makeUciMove, parseUciMove } from '../../../src/chess/notation/uci-move.ts';
import { pick, seededRandom } from '../../../src/chess/random.ts';
import { chess960Position } from '../../../src/chess/rules/chess960.ts';
import { lacksMatingMaterial } from '../../../src/chess/rules/dead-position.ts';
import { isCastling } from '../../../src/chess/rules/move.ts';
import { BLACK, WHITE } from '../../../src/chess/rules/piece.ts';
import type { Position } from '../../../src/chess/rules/position.ts';
import { randomGames } from '../../support/random-games.ts';

function peerMoves(peer: Chess) {
  return [...peer.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => {
      const promotes = peer.board.pawn.has(from) && (to < 8 || to >= 56);
      return (promotes ? ['q', 'r', 'b', 'n'] : ['']).map((letter) => makeUci({ from, to }) + letter);
    }),
  );
}

function playAlongside(start: Position, seed: number) {
  const random = seededRandom(seed);
  const peer = Chess.fromSetup(peerParseFen(makeFen(start)).unwrap()).unwrap();
  let position = start;
  for (let ply = 0; ply < 250; ply++) {
    const fen = makeFen(position);
    const moves = position.legalMoves();
    expect({
      fen,
      moves: moves.map((move) => `${makeUciMove(move, true)} ${makeSan(position, move)}`).sort(),
      isMate: position.isCheckmate(),
      cannotMate: [lacksMatingMaterial(position, WHITE), lacksMatingMaterial(position, BLACK)],
    }).toEqual({
      fen: peerFen(peer.toSetup()),
      moves: peerMoves(peer)
        .map((uci) => `${uci} ${peerSan(peer, parseUci(uci))}`)
        .sort(),
      isMate: peer.isCheckmate(),
      cannotMate: [peer.hasInsufficientMaterial('white'), peer.hasInsufficientMaterial('black')],
    });
    expect(parseFen(fen).key).toBe(position.key);
    if (moves.length === 0) return;

    // Random play would seldom castle.
    const move = (random() < 0.5 && moves.find(isCastling)) || pick(random, moves);
    expect([parseSan(position, makeSan(position, move)), parseUciMove(position, makeUciMove(move))]).toEqual([
      move,
      move,
    ]);
    peer.play(parseUci(makeUciMove(move, true)));
    position = position.play(move);
  }
}

test.each([
  ['chess', fc.constant(518)],
  ['Chess960', fc.integer({ min: 0, max: 959 })],
])('random games of %s agree with chessops on legal moves, SAN and FEN', (_, starts) => {
  const property = fc.property(starts, fc.integer(), (start, seed) => playAlongside(chess960Position(start), seed));
  fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
});

test('of all 16-bit numbers, just the generated moves are legal', () => {
  for (const { position } of randomGames(4, 30)) {
    const legal = Array.from({ length: 1 << 16 }, (_, move) => move).filter((move) => position.isLegal(move));
    expect(legal).toEqual([...position.legalMoves()].sort((a, b) => a - b));
  }
});
