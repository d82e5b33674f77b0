/** Everything that `learn` offers, in the order that a new player should take it. */

import { InputError } from '../chess/errors.ts';
import { listInWords, printable } from '../chess/text.ts';
import type { Kind } from '../coach/kinds.ts';
import { BASIC_DRILLS, type Drill, PRACTICAL_DRILLS } from './endgames.ts';
import type { EndingType, Lesson, Subject } from './lesson.ts';
import { BISHOP_ENDINGS } from './lessons/bishop-endings.ts';
import { CALCULATION } from './lessons/calculation.ts';
import { COMBINATIONS } from './lessons/combinations.ts';
import { ENDGAME } from './lessons/endgame.ts';
import { HABITS } from './lessons/habits.ts';
import { MATES } from './lessons/mates.ts';
import { MIDDLEGAME } from './lessons/middlegame.ts';
import { OPENING } from './lessons/opening.ts';
import { PAWN_PLAY } from './lessons/pawn-play.ts';
import { PIECE_PLAY } from './lessons/piece-play.ts';
import { PIECES } from './lessons/pieces.ts';
import { RULES } from './lessons/rules.ts';
import { STRUCTURES } from './lessons/structures.ts';
import { TACTICS } from './lessons/tactics.ts';
import { hasWords, slugOf } from './names.ts';

/** Its questions are made anew each time. */
export interface Quiz extends Subject {
  readonly questions: number;
}

export type Topic = Lesson | Drill | Quiz;

const COORDINATES: Quiz = {
  id: 'coordinates',
  title: 'Coordinates',
  rating: 600,
  text: "Know each square at a glance, and you can follow a line without a board. The dark corner a1 is at the bottom left from White's side, and at the top right from Black's.",
  questions: 20,
};

export interface Course {
  readonly id: string;
  readonly title: string;
  readonly topics: readonly Topic[];
}

/** What a newcomer needs, after the moves of the pieces, for a first game. The other rules can wait. */
const BEFORE_FIRST_GAME = ['notation', 'check', 'mate', 'promotion', 'material'];
const FIRST_STEPS = [...PIECES, ...BEFORE_FIRST_GAME.flatMap((id) => RULES.filter((lesson) => lesson.id === id))];

export const COURSES: readonly Course[] = [
  { id: 'rules', title: 'The rules', topics: [...new Set([...FIRST_STEPS, ...RULES])] },
  { id: 'opening-principles', title: 'Opening principles', topics: OPENING },
  { id: 'motifs', title: 'Tactical motifs', topics: TACTICS },
  { id: 'middlegame-principles', title: 'Middlegame principles', topics: MIDDLEGAME },
  { id: 'endgame-principles', title: 'Endgame principles', topics: ENDGAME },
  { id: 'endgames', title: 'Endgame drills', topics: BASIC_DRILLS },
  { id: 'board-sight', title: 'Board sight', topics: [COORDINATES, ...CALCULATION] },
  { id: 'habits', title: 'Habits at the board', topics: HABITS },
  { id: 'combinations', title: 'Combinations', topics: [...MATES, ...COMBINATIONS] },
  { id: 'plans', title: 'Middlegame plans', topics: [...PIECE_PLAY, ...PAWN_PLAY] },
  { id: 'structures', title: 'Pawn structures', topics: STRUCTURES },
  { id: 'practical-endings', title: 'Practical endings', topics: [...BISHOP_ENDINGS, ...PRACTICAL_DRILLS] },
];

export const TOPICS: readonly Topic[] = COURSES.flatMap(({ topics }) => topics);

export const LESSONS: readonly Lesson[] = TOPICS.filter((topic) => 'exercises' in topic);

/** The last lesson before a newcomer's first game. */
export const LAST_OF_FIRST_STEPS: Topic = FIRST_STEPS[FIRST_STEPS.length - 1];

const FIRST_COURSE: Readonly<Record<string, string>> = { rules: 'opening-principles', regular: 'motifs' };

/** The first unfinished topic after the one finished last, or else from the course that suits the player's experience. */
export function topicToTake(finished: readonly string[], experience: string): Topic | undefined {
  const first = COURSES.find(({ id }) => id === FIRST_COURSE[experience])?.topics[0] ?? TOPICS[0];
  const from = TOPICS.findIndex(({ id }) => id === finished.at(-1)) + 1 || TOPICS.indexOf(first);
  return [...TOPICS.slice(from), ...TOPICS].find(({ id }) => !finished.includes(id));
}

export function topicOn(kind: Kind): Topic | undefined {
  return TOPICS.find(({ id, covers }) => id === kind || covers?.includes(kind));
}

/** The lessons and drills on a type of ending, the easiest first. */
export const topicsOnEnding = (type: EndingType): Topic[] =>
  TOPICS.filter(({ ending }) => ending === type).toSorted((a, b) => a.rating - b.rating);

/** By id or title, or a part of just one. Throws an `InputError` that names the choices. */
export function findTopic(name: string): Topic {
  const slug = slugOf(name);
  const namesOf = ({ id, title, covers = [] }: Topic): string[] => [id, slugOf(title), ...covers];
  const exact = TOPICS.find((topic) => [slug, slug.replace(/s$/, '')].some((one) => namesOf(topic).includes(one)));
  const near = TOPICS.filter((topic) => namesOf(topic).some((one) => hasWords(one, name)));
  if (exact || near.length === 1) return exact ?? near[0];
  const quoted = `"${printable(name.slice(0, 40))}"`;
  const choices = listInWords(
    near.map(({ id }) => id),
    'or',
  );
  throw new InputError(near.length > 0 ? `${quoted} could be ${choices}` : `there is no topic ${quoted}`);
}
