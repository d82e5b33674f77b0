/** Random play reaches boards that nobody would think of. chessops checks what the coach says of them. */
import { describe, expect, test } from 'vitest';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { makeSanLine } from '../../src/chess/notation/san.ts';
import { pick, seededRandom } from '../../src/chess/random.ts';
import { squareName } from '../../src/chess/rules/square.ts';
import type { Remark } from '../../src/coach/explanation.ts';
import { explanationJson } from '../../src/coach/json.ts';
import { isError } from '../../src/coach/judge.ts';
import { faultsIn, misplacedPiece } from '../../tools/coach/replay.ts';
import { gameOf } from '../support/games.ts';
import { coachAt } from './engine.ts';

const coach = coachAt(1500);
const STARTS = {
  'the usual start': undefined,
  Chess960: 'bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge',
  'pawns about to promote': 'n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b',
  'pawns that meet en passant': '4k3/p1p1p1p1/8/1P3P1P/p2p2p1/8/1PP1P2P/4K3 w',
  'pins everywhere': 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq',
  'a king short of moves': '7k/7p/5K2/8/8/8/1Q6/8 w',
};
const [PLIES, STRIDE] = [35, 5];

function expectWellFormed({ text, squares }: Remark) {
  expect(text).toMatch(/^\S.*\.$/);
  expect(text).not.toMatch(/undefined|NaN|\[object| {2}| [,.:]|\.\.$|\b([a-z]+) \1\b/);
  const named = [...text.matchAll(/(?:pawn|knight|bishop|rook|queen) on ([a-h][1-8])/g)].map(([, name]) => name);
  expect(squares.map(squareName), text).toEqual(expect.arrayContaining(named));
}

test.each(Object.entries(STARTS))('nothing false is said in random play from %s', async (name, fen) => {
  const random = seededRandom(name.length);
  let game = gameOf('', fen);
  for (let ply = 0; ply < PLIES && game.position.legalMoves().length > 0; ply++) {
    const move = pick(random, game.position.legalMoves());
    if (ply % STRIDE === 0) {
      const voice = ply % 2 ? { you: game.position.turn, isSimple: true } : {};
      const [hints, plan] = [await coach.hints(game, voice), await coach.plan(game, voice)];
      const [played, hinted] = [await coach.explain(game, move, voice), await coach.explain(game, hints.move, voice)];
      expect([played, hinted].map(explanationJson).flatMap(faultsIn), makeFen(game.position)).toEqual([]);
      expect(isError(hinted.verdict)).toBe(false);
      expect(
        misplacedPiece(makeFen(game.position), [makeSanLine(game.position, plan.line)], plan.text),
        plan.text,
      ).toBeUndefined();
      const others = [await coach.threat(game, voice), await coach.why(game, move, voice)];
      for (const remark of [played, hinted, plan, ...others, ...played.reasons]) expectWellFormed(remark);
    }
    game = game.play(move);
  }
});

describe('the replay catches', () => {
  const fen = '4k3/8/4p3/3n4/4P3/8/8/4K3 w - - 0 1';
  const claim = { kind: 'wins-material', about: 'move', text: '', squares: [], line: ['exd5', 'exd5'] } as const;

  test.each([
    [{ material: 3 }, 'count is wrong'],
    [{ material: 3, line: ['exd5'] }, 'does not end quietly'],
    [{ line: ['exd5', 'Qd1'] }, 'not legal'],
    [{ mate: 1 }, 'not that mate'],
    [{ text: 'exd5 wins the rook on d5.' }, 'no rook on d5'],
  ])('%j', (lie, fault) => {
    const best = { move: 'exd5', line: ['exd5'], score: { cp: 0 } };
    const json = { ...best, fen, verdict: 'best', text: '', best, reasons: [{ ...claim, ...lie }] } as const;
    expect(faultsIn(json)).toEqual([expect.stringContaining(fault)]);
  });
});
