/** The puzzles and lessons that work on a habit, at a player's level. Progress and the day's training share them. */
import { isKind } from '../coach/kinds.ts';
import type { Habit } from '../records/habits/diagnosis.ts';
import { ENDINGS, type HabitId, isOversight } from '../records/habits/habits.ts';
import { type PuzzleTheme, themeFor } from '../records/puzzle-themes.ts';
import { playerRating } from '../records/rating.ts';
import type { Store } from '../records/store.ts';
import { ENDING_TYPES } from '../syllabus/lesson.ts';
import { TOPICS, type Topic, topicOn, topicsOnEnding } from '../syllabus/topics.ts';

/** A topic suits a player who is rated up to this far below it, or this far above. */
export const REACH = { below: 300, above: 500 };
/** A topic that is rated more than this below a player is revision for them. */
const EASY_FROM = 300;
const BY_EXPERIENCE: Readonly<Record<string, number>> = { new: 500, rules: 800, regular: 1400 };
const UNKNOWN_PLAYER = 1000;

/** The most to the point first. */
const LESSONS: Readonly<Record<HabitId, readonly string[]>> = {
  hanging: ['blunder-check', 'hanging-piece', 'tactics', 'calculation-two', 'calculation-three'],
  threat: ['see-the-threat', 'threat', 'defence', 'prevents'],
  tactic: ['tactics', 'hanging-piece', 'calculation-two', 'calculation-three', 'intermezzo', 'clearance'],
  exchange: ['counting', 'wins-material', 'calculation-two', 'calculation-three'],
  'allowed-tactic': ['blunder-check', 'see-the-threat', 'tactics', 'threat', 'calculation-three'],
  conversion: ['convert-a-win', 'trade-when-ahead', 'good-trade', 'queen-mate', 'rook-mate'],
  ending: ['active-king', 'passed-pawn', 'pawn-square', 'rook-mate'],
  repertoire: ['know-your-openings', 'development', 'centre', 'isolated-queen-pawn'],
  haste: ['use-your-time', 'blunder-check', 'tactics', 'hanging-piece', 'calculation-three'],
  'time-trouble': ['time-trouble', 'use-your-time', 'tactics', 'threat'],
};

type Diagnosed = Pick<Habit, 'id' | 'parts'>;

/** The rating to choose material by. `known` is the one that the diagnosis has, if any. */
export const levelOf = (store: Store, known?: number): number =>
  known ?? playerRating(store) ?? BY_EXPERIENCE[store.settings.read().experience] ?? UNKNOWN_PLAYER;

/** How far out of the player's reach a topic is: 0 if it suits them. */
export const misfitOf = (topic: Topic, rating: number): number =>
  Math.max(0, topic.rating - rating - REACH.below, rating - topic.rating - REACH.above);

function topicsOnParts({ id, parts }: Diagnosed, rating: number): Topic[] {
  if (id === 'tactic') return parts.flatMap((part) => (part.times > 1 && isKind(part.id) && topicOn(part.id)) || []);
  if (id !== 'ending') return [];
  // Endings with mixed pieces mostly come down to rooks or pawns.
  const types = [...parts.map((part) => part.id), 'endgame'].flatMap((part) =>
    part === 'endgame' ? (['rook', 'pawn'] as const) : ENDING_TYPES.filter((type) => part === `${type}-endgame`),
  );
  return types.flatMap((type) =>
    topicsOnEnding(type).sort((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating)),
  );
}

/** Never empty: those that suit the rating, or else the nearest to it. The most to the point come first, and the easy last. */
export function topicsFor(habit: Diagnosed, rating: number): Topic[] {
  const listed = LESSONS[habit.id].flatMap((id) => TOPICS.filter((topic) => topic.id === id));
  const all = [...new Set([...topicsOnParts(habit, rating), ...listed])];
  const least = Math.min(...all.map((topic) => misfitOf(topic, rating)));
  const isEasy = (topic: Topic): number => Number(rating - topic.rating > EASY_FROM);
  return all.filter((topic) => misfitOf(topic, rating) === least).sort((a, b) => isEasy(a) - isEasy(b));
}

/** The clock, a won game and the repertoire have no puzzles of their own, and get those on what went wrong there. */
export function puzzlesFor({ id, parts }: Diagnosed): PuzzleTheme {
  const ids = parts.map((part) => part.id);
  switch (id) {
    case 'hanging':
      return 'hanging-piece';
    case 'threat':
    case 'exchange':
      return id;
    case 'tactic':
    case 'allowed-tactic':
      return ids.flatMap((part) => (isKind(part) && themeFor(part)) || [])[0] ?? 'wins-material';
    case 'ending':
      return ENDINGS.find((ending) => ending === ids[0]) ?? 'endgame';
    default:
      return puzzlesFor({ id: isOversight(ids[0]) ? ids[0] : 'threat', parts: [] });
  }
}
