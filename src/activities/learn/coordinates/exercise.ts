/** The quiz on coordinates: one short question after another, and a score. */

import type { Loader } from '../../../app/activity.ts';
import { textBlock } from '../../../app/effects.ts';
import type { Message } from '../../../app/view.ts';
import { openSeries } from '../../../board/exercise/activity.ts';
import type { Commands } from '../../../board/exercise/commands.ts';
import {
  DONE,
  type Exercise,
  type NextTopic,
  nextChoice,
  type Page,
  type Ruling,
} from '../../../board/exercise/exercise.ts';
import { InputError } from '../../../chess/errors.ts';
import { seededRandom } from '../../../chess/random.ts';
import { Game } from '../../../chess/rules/game.ts';
import { colorName } from '../../../chess/rules/piece.ts';
import { counted } from '../../../chess/text.ts';
import type { Quiz } from '../../../syllabus/topics.ts';
import { type Question, questionAt } from './questions.ts';

/** The share of right answers that finishes the quiz. */
const PASS = 0.8;

function exerciseOn({ title, questions }: Quiz, number: number, question: Question): Exercise {
  const { side, position, isOnBoard, isSided, ask, hint, answer, fact, read, form } = question;
  const seenFrom = isSided ? `, from ${colorName(side)}'s side` : '';
  const prompt = [{ heading: `${number + 1} of ${questions}${seenFrom}`, text: ask }];
  const ruling = (end: Exercise['end'], message: Message): Ruling => ({
    next: { ...exercise, end },
    messages: [message],
    isMiss: end === 'failed',
    goesOn: true,
  });
  function judgeWords(typed: string): Ruling {
    const given = read(typed.toLowerCase());
    if (given === undefined) throw new InputError(form);
    return given === answer
      ? ruling('solved', { heading: 'Right', text: fact, tone: 'good' })
      : ruling('failed', { heading: 'Wrong', text: fact, tone: 'warning' });
  }
  const exercise: Exercise = {
    id: String(number),
    game: Game.from(position),
    you: side,
    hides: isOnBoard ? 'coordinates' : 'board',
    labels: { title: `Lesson: ${title}`, heading: title, opponent: 'Coach', hidesMoves: true },
    intro: isOnBoard ? ['board', ...prompt] : prompt,
    prompt,
    judge: (_move, _context, typed) => judgeWords(typed),
    judgeWords,
    hints: () => [hint, `Type \`${answer}\`.`].map((text) => ({ text, squares: [] })),
    answer: () => ruling('failed', { heading: 'The answer', text: fact }),
    choices: () => [],
  };
  return exercise;
}

function scorePage({ title, questions }: Quiz, right: number, seconds: number, nextTopic?: NextTopic): Page {
  const wanted = Math.ceil(PASS * questions);
  const verdict =
    right >= wanted ? 'Lesson finished. Try for a faster time.' : `It takes ${wanted} to finish the lesson.`;
  const score = { text: `${right} of ${questions} right, in ${counted(seconds, 'second')}. ${verdict}` };
  const next = nextTopic && right >= wanted ? [nextChoice(`Next: ${nextTopic.title}`)] : [];
  return {
    title: `Lesson: ${title}`,
    panel: { title, blocks: [textBlock(score)] },
    intro: [score],
    menu: { rows: [{ label: 'Again', command: 'again' }, ...next, DONE] },
    refusal: 'The quiz is over. Type `again`, or `done`.',
  };
}

function closingCommands(quiz: Quiz, nextTopic?: NextTopic): Commands {
  return [
    { name: 'again', aliases: ['retry'], summary: 'Another round', activity: openCoordinates(quiz, nextTopic) },
    ...(nextTopic
      ? [{ name: 'continue', aliases: ['next'], summary: 'The next topic', activity: nextTopic.open }]
      : []),
  ].map(({ activity, ...command }) => ({
    ...command,
    when: ({ attempt }) => attempt === undefined,
    run: (state) => ({ state, effects: [{ type: 'replace', activity }] }),
  }));
}

export const openCoordinates =
  (quiz: Quiz, nextTopic?: NextTopic): Loader =>
  ({ seed, now, store }) => {
    const [random, start] = [seededRandom(seed()), now()];
    return openSeries(
      {
        text: { heading: quiz.title, text: quiz.text },
        next(past) {
          const number = past.length;
          if (number < quiz.questions)
            return exerciseOn(quiz, number, questionAt(number, quiz.questions, store.settings.read().words, random));
          const right = past.filter(({ recall }) => recall === 'known' || recall === 'helped').length;
          if (right >= PASS * quiz.questions) store.finished.add(quiz.id);
          return scorePage(quiz, right, Math.round((now() - start) / 1000), nextTopic);
        },
      },
      { commands: closingCommands(quiz, nextTopic) },
    );
  };
