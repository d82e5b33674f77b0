import { describe, expect, test } from 'vitest';
import { IDEAS } from '../../src/coach/ideas/kinds.ts';
import { matingPatternOf, PATTERN_NAMES } from '../../src/coach/ideas/mating-patterns.ts';
import { ALL_KINDS, type Kind } from '../../src/coach/kinds.ts';
import { CLASSICS } from '../../src/syllabus/classic-games.ts';
import { ENDING_TYPES, gameOf } from '../../src/syllabus/lesson.ts';
import { MATES } from '../../src/syllabus/lessons/mates.ts';
import { STRUCTURES } from '../../src/syllabus/lessons/structures.ts';
import { findTopic, LESSONS, TOPICS, topicOn, topicsOnEnding } from '../../src/syllabus/topics.ts';
import { noteFaults } from '../../tools/syllabus/classics.ts';
import { lineFaults, type Oracle, ruleFaults, structureFaults } from '../../tools/syllabus/lessons.ts';
import { analyser } from '../support/engine.ts';

/** Wide, since the search is short: `check:syllabus` holds the same content to Stockfish. */
const MARGINS = { loss: 12, defence: 400 };
const oracleOf =
  (nodes: number): Oracle =>
  async (game, only) =>
    (await analyser.analyse({ game, only, limits: { nodes } })).lines[0];

test('everything that the coach can name leads to a lesson, but for opening theory, which has the trainer', () => {
  expect(ALL_KINDS.filter((kind) => !topicOn(kind))).toEqual(['book']);
});

test('each idea has a lesson of its own', () => {
  const shared = Object.keys(IDEAS).filter((kind) => topicOn(kind as Kind)?.id !== kind);
  expect(shared).toEqual(['bad-trade']);
});

test('each named mate is the point of an exercise, whichever way it is solved', () => {
  const patterns = MATES.flatMap(({ exercises }) => exercises).map((exercise) => {
    const before = gameOf({ ...exercise, unseen: exercise.line.split(' ').slice(0, -1).join(' ') }).position;
    const mates = before
      .legalMoves()
      .map((move) => before.play(move))
      .filter((after) => after.isCheckmate());
    return [...new Set(mates.map((mate) => matingPatternOf(mate)?.pattern))].join(' or ');
  });
  expect(patterns.toSorted()).toEqual(PATTERN_NAMES.toSorted());
});

test.each(STRUCTURES)(
  '$id has exercises for both sides, and a level position to play out',
  async ({ exercises, structure }) => {
    expect(new Set(exercises.map((exercise) => gameOf(exercise).position.turn)).size).toBe(2);
    expect(await structureFaults(structure, oracleOf(20_000), 150)).toEqual([]);
  },
);

test('there are twenty classic games from before 1930, legal and true to their notes', () => {
  expect(CLASSICS.filter(({ year, notes }) => year < 1930 && Object.keys(notes).length >= 4)).toHaveLength(20);
  expect(CLASSICS.flatMap(noteFaults)).toEqual([]);
  expect(noteFaults({ ...CLASSICS[4], notes: { '1. d4': '', '1. e4': 'The knight on f3.' } })).toEqual([
    '1. d4 is not played',
    '1. e4: there is no "knight on f3"',
  ]);
});

test('every topic is found by its id and by its title', () => {
  for (const topic of TOPICS) expect([findTopic(topic.id), findTopic(topic.title)]).toEqual([topic, topic]);
});

test.each(LESSONS)('$id has three exercises or more, legal, true to their words and sound', async ({ exercises }) => {
  expect(exercises.length).toBeGreaterThanOrEqual(3);
  for (const exercise of exercises) {
    expect(ruleFaults(exercise), exercise.ask).toEqual([]);
    // A sacrifice takes a longer look than the rest.
    if ((await lineFaults(exercise, oracleOf(4000), MARGINS)).length === 0) continue;
    expect(await lineFaults(exercise, oracleOf(300_000), MARGINS), exercise.ask).toEqual([]);
  }
});

describe('the checks can fail', () => {
  const sound = { at: 'Kg1 Re1 f2 g2 h2 / Kg8 Ra2 f7 g7 h7', ask: 'Mate in one.', line: 'Re8#', hint: '', done: '' };

  test.each([
    [{ ask: 'Use the rook on d1.' }, 'there is no "rook on d1"'],
    [{ hint: 'Move your rook on a2.' }, 'there is no "your rook on a2"'],
    [{ hint: 'Try Bc4.' }, "Bc4 can't be played"],
    [{ ask: 'Mate in two.' }, 'the line is not mate in 2'],
    [{ rule: 'stalemate' as const }, 'the line is not one move that does as asked'],
  ])('on %o', (change, fault) => {
    expect(ruleFaults({ ...sound, ...change })).toEqual([fault]);
  });

  test('on a solution that is not the best move', async () => {
    expect(await lineFaults({ ...sound, line: 'h3' }, oracleOf(4000), MARGINS)).toEqual([
      expect.stringMatching(/^h3 .* is worse than Re8#/),
    ]);
  });
});

test.each(ENDING_TYPES)('%s endings have topics, the easiest first', (type) => {
  const ratings = topicsOnEnding(type).map(({ rating }) => rating);
  expect(ratings.length).toBeGreaterThan(0);
  expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
});
