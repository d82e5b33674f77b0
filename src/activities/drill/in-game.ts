/** A retry in the middle of a game. A sound move is played in the game, which then goes on. */

import { ACTIONS } from '../../app/actions.ts';
import type { Loader } from '../../app/activity.ts';
import { openSeries } from '../../board/exercise/activity.ts';
import type { Commands } from '../../board/exercise/commands.ts';
import type { Exercise } from '../../board/exercise/exercise.ts';
import { leave } from '../../board/exercise/loop.ts';
import { makeUciMove } from '../../chess/notation/uci-move.ts';
import { isError } from '../../coach/judge.ts';
import type { Mistake } from '../../records/learning.ts';
import { mistakeExercise, refuted } from './exercise.ts';

const WAY_OUT = { text: '`done` returns to the game, where you may play any move.', tone: 'quiet' } as const;

const CHOICES = [
  { label: 'Play it yourself', command: 'retry' },
  { label: 'Back to the game', command: 'done' },
];

function exerciseOf(mistake: Mistake): Exercise {
  const common = mistakeExercise({ title: 'Retry', mistakes: [mistake], isRetry: true }, 0);
  const exercise: Exercise = {
    ...common,
    labels: { ...common.labels, tag: undefined },
    // The game has just said what to do.
    intro: [WAY_OUT],
    prompt: [...common.prompt, WAY_OUT],
    async judge(move, { explain }) {
      const explanation = await explain(mistake.game, move);
      return isError(explanation.verdict) ? refuted(explanation, mistake) : { leaveWith: makeUciMove(move) };
    },
    async answer(context) {
      const ruling = await common.answer(context);
      return { ...ruling, next: ruling.next && { ...exercise, game: ruling.next.game, end: 'failed', prompt: [] } };
    },
    save: undefined,
    choices: () => CHOICES,
  };
  return exercise;
}

/** These return to the game, and are carried out there. */
const GAME_COMMANDS: Commands = [
  ACTIONS.undo,
  ACTIONS.threat,
  ACTIONS.plan,
  ACTIONS.eval,
  ACTIONS.whatIf,
  ACTIONS.lesson,
  { ...ACTIONS.new, argument: '[TERMS]' },
  { name: 'draw', summary: 'Offer a draw' },
  { name: 'resign', summary: 'Give up the game' },
].map((command) => ({ ...command, label: undefined, run: (state, words) => leave(state, `${command.name} ${words}`) }));

export const openRetryInGame = (mistake: Mistake): Loader =>
  openSeries({ next: (past) => (past.length === 0 ? exerciseOf(mistake) : undefined) }, { commands: GAME_COMMANDS });
