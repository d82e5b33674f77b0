import { expect, test } from 'vitest';
import { makeSanLine } from '../../../src/chess/notation/san.ts';
import { lineReader, parseAnalysis } from '../../../src/engine/uci/engine-output.ts';
import { gameOf } from '../../support/games.ts';

const game = gameOf();

function linesIn(output: string[], request = {}) {
  const { lines } = parseAnalysis({ game, limits: {}, ...request }, lineReader()(`${output.join('\n')}\n`));
  return lines.map(({ moves, score }) => [makeSanLine(game.position, moves).join(' '), score]);
}

test('each rank has its deepest exact line, as far as that is legal', () => {
  const output = [
    'info string pv is a word here',
    'info depth 1 multipv 1 score cp 5 pv a2a3',
    'info depth 2 multipv 1 score cp 30 nodes 99 pv e2e4 e7e5 e4e5 g8f6',
    'info depth 2 multipv 2 score mate -3 pv g2g4',
    'info depth 3 multipv 1 score cp 90 lowerbound pv d2d4',
    'bestmove e2e4',
  ];
  expect(linesIn(output, { multiPv: 2 })).toEqual([
    ['e4 e5', { cp: 30 }],
    ['g4', { mate: -3 }],
  ]);
});

test('a move that a stopped search leaves at two ranks comes once', () => {
  const output = ['info multipv 2 score cp 10 pv d2d4', 'info multipv 1 score cp 20 pv d2d4 d7d5'];
  expect(linesIn(output, { multiPv: 2 })).toEqual([['d4 d5', { cp: 20 }]]);
});

test('an engine that prints no line, or ignores searchmoves, is said to be unable to analyse', () => {
  expect(() => linesIn(['bestmove e2e4'])).toThrow("can't analyse");
  expect(() => linesIn(['info score cp 20 pv e2e4'], { only: gameOf('d4').moves })).toThrow("can't analyse");
});
