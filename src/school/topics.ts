/** Everything that `learn` offers, in the order that a new player should take it. */

import { InputError } from '../chess/errors.ts';
import { listInWords, printable } from '../chess/text.ts';
import type { Kind } from '../coach/kinds.ts';
import type { Loader } from '../session/activity.ts';
import type { Sequel } from './board.ts';
import { openEndgame } from './endgames/activity.ts';
import { DRILLS } from './endgames/drills.ts';
import { lessonActivity } from './lessons/activity.ts';
import { ENDGAME } from './lessons/content/endgame.ts';
import { MIDDLEGAME } from './lessons/content/middlegame.ts';
import { OPENING } from './lessons/content/opening.ts';
import { PIECES } from './lessons/content/pieces.ts';
import { RULES } from './lessons/content/rules.ts';
import { TACTICS } from './lessons/content/tactics.ts';
import type { Lesson } from './lessons/lesson.ts';
import { hasWords, slugOf } from './names.ts';

export interface Topic {
  readonly id: string;
  readonly title: string;
  readonly covers?: readonly Kind[];
  open(sequel?: Sequel): Loader;
}

export interface Course {
  readonly id: string;
  readonly title: string;
  readonly topics: readonly Topic[];
}

const SYLLABUS = [
  { id: 'rules', title: 'The rules', lessons: [...PIECES, ...RULES] },
  { id: 'opening-principles', title: 'Opening principles', lessons: OPENING },
  { id: 'motifs', title: 'Tactical motifs', lessons: TACTICS },
  { id: 'middlegame-principles', title: 'Middlegame principles', lessons: MIDDLEGAME },
  { id: 'endgame-principles', title: 'Endgame principles', lessons: ENDGAME },
];

export const LESSONS: readonly Lesson[] = SYLLABUS.flatMap(({ lessons }) => lessons);

const lessonTopic = (lesson: Lesson): Topic => ({
  ...lesson,
  open: (sequel) => async () => lessonActivity(lesson, sequel),
});

export const COURSES: readonly Course[] = [
  ...SYLLABUS.map(({ lessons, ...course }) => ({ ...course, topics: lessons.map(lessonTopic) })),
  {
    id: 'endgames',
    title: 'Endgame drills',
    topics: DRILLS.map((drill) => ({ ...drill, open: (sequel) => openEndgame(drill, sequel) })),
  },
];

export const TOPICS: readonly Topic[] = COURSES.flatMap(({ topics }) => topics);

/** As part of the course: when it is finished, the next topic is offered. */
export function openTopic(topic: Topic): Loader {
  const next = TOPICS[TOPICS.indexOf(topic) + 1];
  return topic.open(next && { title: next.title, open: (services) => openTopic(next)(services) });
}

export function topicOn(kind: Kind): Topic | undefined {
  return TOPICS.find(({ id, covers }) => id === kind || covers?.includes(kind));
}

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
