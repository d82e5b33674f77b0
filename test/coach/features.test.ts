/** The words for each topic of the evaluation's trace. No search is made: the lines are given. */
import { expect, test } from 'vitest';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { changesOf } from '../../src/coach/select/features.ts';
import { changeInWords, TOPICS, type Topic } from '../../src/coach/wording/features.ts';
import { gameOf } from '../support/games.ts';
import { lineOf, narratorOf } from './lines.ts';

const after = (moves: string) => makeFen(gameOf(moves).position);
const ROOKS = 'r5k1/ppp2ppp/8/8/8/8/PPP2PPP/R5K1 w';

function told(topic: Topic, fen: string, line: string) {
  const changes = changesOf(gameOf('', fen), lineOf(fen, line)).filter((change) => change.topic === topic);
  // Whether a change counts as better or as worse is up to the weights, so both are tried.
  return changes.flatMap((change) => [1, -1].map((cp) => changeInWords(narratorOf(fen), { ...change, cp }))).join('');
}

const HITS: [Topic, fen: string, line: string, words: string][] = [
  ['development', after('d4 d5'), 'Bf4', 'develops the bishop'],
  ['development', after('Nf3 d5'), 'Ng1', 'takes the knight back home'],
  ['rim', after(''), 'Nh3', 'on the edge of the board'],
  ['blockedPawn', after('e4 e5'), 'Bd3', 'blocks the pawn on d2'],
  ['knightsFirst', after('e4 e5'), 'Bc4', 'before either knight'],
  ['castling', after('e4 e5 Nf3 Nc6 Bc4 Bc5'), 'O-O', 'the king'],
  ['castling', after('e4 e5'), 'Ke2', 'costs White the right to castle'],
  ['earlyQueen', after('e4 e5'), 'Qh5', 'brings the queen out before'],
  ['samePiece', after('e4 e5 Nf3 Nc6'), 'Ng5', 'moves the knight again'],
  ['centrePawn', after(''), 'e4', 'the centre'],
  ['centreControl', after(''), 'Nf3', 'd4 and e5 in the centre'],
  ['doubled', after('e4 e5 Nf3 Nc6 Bb5 a6'), 'Bxc6 dxc6', "doubles Black's pawns on the c-file"],
  ['isolated', '6k1/pp3ppp/4p3/3n4/8/2N5/PP3PPP/6K1 w', 'Nxd5 exd5', 'an isolated pawn on d5'],
  ['backward', '6k1/pp3ppp/3pp3/8/2P1P3/8/PP3PPP/6K1 b', 'e5', 'a backward pawn on d6'],
  ['weakSquare', '6k1/pp3ppp/3pp3/8/4P3/8/PP3PPP/6K1 b', 'e5', 'weakens d5'],
  ['luft', ROOKS, 'h3', 'an escape square on h2'],
  ['facingQueen', 'r2q2k1/pppp1ppp/8/8/8/3P4/PPP2PPP/R3Q1K1 w', 'Rd1', "on the same file as Black's queen"],
  ['chain', after('e4 e6 d4 d5 e5 c5'), 'c3', 'supports the pawn on d4'],
  ['space', after('e4 e6 d4 d5'), 'e5', 'gains space in the centre'],
  ['passer', '4k3/pp6/8/3P4/8/8/PP6/4K3 w', 'd6', 'two steps from queening'],
  ['passer', '4k3/pp6/4p3/3n4/4P3/2N5/PP6/4K3 w', 'Nxd5 exd5 exd5', 'gives White a passed pawn on d5'],
  ['outpost', '6k1/pp3ppp/3p4/4p3/4P3/2N5/PP3PPP/6K1 w', 'Nd5', 'plants the knight on an outpost'],
  ['hole', '6k1/pp3ppp/3pp3/8/4P3/2N5/PP3PPP/6K1 b', 'e5', "leaves a hole on d5 for White's knight"],
  ['activity', after(''), 'e4', 'opens a diagonal for the bishop on f1'],
  ['activity', '6k1/pp3ppp/8/8/8/8/PP2NPPP/6K1 w', 'Nd4', 'centralises the knight'],
  ['file', ROOKS, 'Rd1', 'takes the open d-file'],
  ['file', 'r5k1/ppp2ppp/3p4/8/8/8/PPP2PPP/R5K1 w', 'Rd1', 'the half-open d-file'],
  ['seventh', 'r5k1/ppp2ppp/8/8/8/8/PPP2PPP/3R2K1 w', 'Rd7', 'on the seventh rank'],
  ['pressure', '6k1/pp3ppp/8/3p4/8/4P3/PP3PPP/R5K1 w', 'Rd1', 'puts pressure on the pawn on d5'],
  ['pin', after('e4 e5 Nf3 Nc6 d4 d6'), 'Bb5', "pins the knight on c6 to Black's king"],
  ['bishopPair', '2b3k1/5ppp/4p3/3b4/8/2N5/5PPP/2B2BK1 w', 'Nxd5 exd5', 'leaves White alone with the bishop pair'],
  ['shelter', 'r2q2k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w', 'g4', "weakens the pawn cover of White's king"],
  ['attack', 'r2q1rk1/ppp2ppp/8/8/8/3B4/PPP2PPP/R2Q1RK1 w', 'Qh5', "into the attack on Black's king"],
  ['trading', '3r2k1/4bppp/8/8/8/1BN5/5PPP/3R2K1 w', 'Rxd8+ Bxd8', "White's extra material counts for more"],
  ['rookBehind', 'r5k1/5ppp/8/1P6/8/8/5PPP/3R2K1 w', 'Rb1', 'behind the passed pawn'],
  ['race', '8/7p/4k3/P7/8/8/7P/K7 b', 'Kf6', 'too far away to catch the pawn on a5'],
  ['kingWalk', '6k1/ppp2ppp/8/8/8/8/PPP2PPP/5K2 w', 'Ke2', 'brings the king toward the centre'],
  ['kingChase', 'r7/5kpp/8/2P5/8/8/6PP/R3K3 b', 'Ke7', 'to stop the passed pawn on c5'],
  ['storm', 'r2q1rk1/ppp2ppp/8/8/7P/8/PPPQ1PP1/2KR3R w', 'h5', "against the cover of Black's king"],
  ['candidate', '6k1/p4ppp/8/8/P7/8/1P3PPP/6K1 w', 'b4', 'toward a passed pawn on the queenside'],
  ['lever', after('e4 e6 d4 d5 e5'), 'f6', 'challenges the pawn on e5'],
  ['matingNet', '4k3/R7/8/8/4K3/8/8/8 w', 'Ke5', 'to help with the mate'],
];

test.each(HITS)('%s is told in %s after %s', (topic, fen, line, words) => {
  expect(told(topic, fen, line)).toContain(words);
});

test.each<[Topic, string, string, string]>([
  ['file', 'a rook stays on its file', '6k1/ppp2ppp/8/8/8/8/PPP2PPP/3R2K1 w', 'Rd3'],
  ['bishopPair', 'bishop is traded for bishop', '2b3k1/5ppp/4p3/3b4/8/1B6/5PPP/2B3K1 w', 'Bxd5 exd5'],
  ['shelter', 'nothing is left to attack the king', '6k1/5ppp/8/8/8/8/5PPP/6K1 w', 'g4'],
  ['development', 'the game is an ending', '6k1/5ppp/8/8/8/8/5PPP/1N4K1 w', 'Nc3'],
  ['outpost', 'a pawn can chase the knight', '6k1/ppp2ppp/3p4/4p3/4P3/2N5/PP3PPP/6K1 w', 'Nd5'],
])('%s is not told where %s', (topic, _, fen, line) => {
  expect(told(topic, fen, line)).toBe('');
});

test('every topic has a case', () => {
  expect(Object.keys(TOPICS).filter((topic) => !HITS.some(([hit]) => hit === topic))).toEqual([]);
});
