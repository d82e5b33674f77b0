import { expect, test } from 'vitest';
import {
  controlInWords,
  makeTimeControl,
  makeTimeControlTag,
  nextControl,
  parseTimeControl,
} from '../../src/chess/time-control.ts';

test.each([
  ['10', 600_000, 0, 0],
  ['5+3', 300_000, 3000, 0],
  ['15d5', 900_000, 0, 5000],
  ['0.5', 30_000, 0, 0],
])('%s is read, and written back', (text, initial, increment, delay) => {
  expect(parseTimeControl(text)).toEqual({ initial, increment, delay });
  expect(makeTimeControl({ initial, increment, delay })).toBe(text);
});

test.each([
  '',
  '0',
  '-5',
  '5+',
  '+3',
  '5+3d2',
  'ten',
  '1e3',
  '99999',
  '0/90',
  '40/',
  '90,30',
  '40/90,',
  '40/90+30,30+10',
  '1/1,1/1,1/1,1/1,1',
])('"%s" is no time control', (text) => {
  expect(parseTimeControl(text)).toBeUndefined();
});

test.each([
  ['40/90+30', '40/90+30', '40/5400+30', '90 minutes for every 40 moves, plus 30 seconds a move'],
  [
    '40/90+30:30+30',
    '40/90,30+30',
    '40/5400+30:1800+30',
    '90 minutes for 40 moves, then 30 minutes for the rest, plus 30 seconds a move',
  ],
  ['40/120,20/60', '40/120,20/60', '40/7200:20/3600', '120 minutes for 40 moves, then 60 minutes for every 20 moves'],
])('the tournament control %s', (typed, text, tag, words) => {
  const control = parseTimeControl(typed);
  expect([makeTimeControl(control), makeTimeControlTag(control), controlInWords(control)]).toEqual([text, tag, words]);
});

test.each([
  ['5+3', 0, undefined],
  ['40/90', 0, { movesToGo: 40, added: 5_400_000 }],
  ['40/90', 79, { movesToGo: 1, added: 5_400_000 }],
  ['40/90,30', 39, { movesToGo: 1, added: 1_800_000 }],
  ['40/90,30', 40, undefined],
  ['40/120,20/60', 65, { movesToGo: 15, added: 3_600_000 }],
])('at %s, after %i moves, the next control is %j', (text, moves, next) => {
  expect(nextControl(parseTimeControl(text), moves)).toEqual(next);
});
