/** Asking the coach about the position on a board that is only being studied, as in a review or an analysis. */

import { ACTIONS } from '../app/actions.ts';
import type { Step, Task } from '../app/activity.ts';
import type { CommandEntry, CommandTable, NamedCommand } from '../app/commands.ts';
import { refusal } from '../app/effects.ts';
import type { Services } from '../app/services.ts';
import type { Message } from '../app/view.ts';
import type { Game } from '../chess/rules/game.ts';
import type { Asking, Coach } from '../coach/coach.ts';
import type { Remark, Voice } from '../coach/explanation.ts';

/** What the coach has just said, in place of what the panel has otherwise. */
export interface Aside extends Message, Pick<Remark, 'squares' | 'advises' | 'warnsOf'> {
  /** White's winning chances in the position that it is about. */
  readonly chances?: number;
}

export interface Answered {
  readonly type: 'answered';
  readonly aside: Aside;
}

export type CoachQuestion = (coach: Coach, asking: Asking) => Promise<Aside>;

export const THINKING: Aside = { text: 'Thinking...', tone: 'quiet', squares: [] };
export const STOP_ASKING = { type: 'cancel', id: 'coach' } as const;

export const askCoach = (
  question: CoachQuestion,
  voice: Voice,
  coachOf = (services: Services): Promise<Coach> => services.coach(),
): Task<Answered> => ({
  type: 'task',
  id: STOP_ASKING.id,
  run: async (services, signal) => ({
    type: 'answered',
    aside: await question(await coachOf(services), { ...voice, signal }),
  }),
  failed: (text) => ({ type: 'answered', aside: { text, tone: 'bad', squares: [] } }),
});

/** What the commands need to know of an activity. */
export interface Questioner<State, Event> {
  /** Up to the position on the board. */
  gameOf(state: State): Game;
  ask(state: State, question: CoachQuestion): Step<State, Event>;
  when?(state: State): boolean;
}

export function questionCommands<State, Event>({
  gameOf,
  ask,
  when,
}: Questioner<State, Event>): CommandTable<State, Step<State, Event>> {
  const onPosition = (
    action: NamedCommand,
    answer: (coach: Coach, game: Game, asking: Asking) => Promise<Remark>,
  ): CommandEntry<State, Step<State, Event>> => ({
    ...action,
    when,
    run(state) {
      const game = gameOf(state);
      if (game.position.legalMoves().length === 0)
        return { state, effects: [refusal('The game is over in this position.')] };
      return ask(state, (coach, asking) => answer(coach, game, asking));
    },
  });
  function why(state: State): Step<State, Event> {
    const game = gameOf(state);
    const move = game.lastMove;
    if (move === undefined) return { state, effects: [refusal('No move has been played yet.')] };
    return ask(state, (coach, asking) => coach.why(game.upTo(game.moves.length - 1), move, asking));
  }
  return [
    { ...ACTIONS.why, when, run: why },
    onPosition({ name: 'best', group: 'coach', summary: "The coach's move here" }, (coach, game, asking) =>
      coach.explain(game, undefined, asking).then((best) => ({ ...best, advises: best.move })),
    ),
    onPosition(ACTIONS.threat, (coach, game, asking) => coach.threat(game, asking)),
    onPosition(ACTIONS.plan, (coach, game, asking) => coach.plan(game, asking)),
    onPosition(ACTIONS.eval, (coach, game, asking) => coach.assess(game, asking)),
  ];
}
