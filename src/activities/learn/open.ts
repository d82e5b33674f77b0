import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { NextTopic } from '../../board/exercise/exercise.ts';
import { FIRST_GAME_ROUTE, wantsFirstWin } from '../../board/first-game.ts';
import { InputError } from '../../chess/errors.ts';
import { capitalised } from '../../chess/text.ts';
import type { Kind } from '../../coach/kinds.ts';
import { slugOf } from '../../syllabus/names.ts';
import { COURSES, findTopic, LAST_OF_FIRST_STEPS, TOPICS, type Topic, topicOn } from '../../syllabus/topics.ts';
import { openCoordinates } from './coordinates/exercise.ts';
import { openLearn } from './learn.ts';
import { openLesson } from './lesson/exercise.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    learn: {
      /** A course or a topic, as typed. */
      readonly words?: string;
      /** A visit to the lesson on a principle or motif: when it is done, the player is back where they were. */
      readonly lesson?: Kind;
      /** The same, to any topic. */
      readonly topic?: Topic;
    };
  }
}

const OPENINGS = ['openings', 'opening', 'opening-trainer', 'book'];

function openTopic(topic: Topic, nextTopic?: NextTopic): Opener {
  if ('questions' in topic) return openCoordinates(topic, nextTopic);
  return 'exercises' in topic ? openLesson(topic, nextTopic) : { to: 'endgame', drill: topic, nextTopic };
}

/** When it is finished, the next topic is offered or, after a newcomer's first steps, a game. */
function openInCourse(topic: Topic): Opener {
  const next = TOPICS[TOPICS.indexOf(topic) + 1];
  return ({ store }) =>
    topic === LAST_OF_FIRST_STEPS && wantsFirstWin(store)
      ? openTopic(topic, { title: 'Your first game', open: FIRST_GAME_ROUTE })
      : openTopic(topic, next && { title: next.title, open: () => openInCourse(next) });
}

/** Throws an `InputError` for a name that is not one topic's. */
export function openNamed(name: string): Opener {
  if (OPENINGS.includes(slugOf(name))) return { to: 'openings' };
  const course = COURSES.find(({ id, title }) => [id, slugOf(title)].includes(slugOf(name)));
  return course || name === '' ? openLearn(course) : openInCourse(findTopic(name));
}

export function open({ words = '', lesson, topic: visited }: Requests['learn']): Opener {
  if (visited) return openTopic(visited);
  if (lesson) {
    const topic = topicOn(lesson);
    // Opening theory has no lesson, but the trainer.
    return topic ? openTopic(topic) : { to: 'openings' };
  }
  try {
    return openNamed(words);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${capitalised(error.message)}.`) : error;
  }
}
