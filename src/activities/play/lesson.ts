/** The way from what the coach has just named to its lesson. The game waits underneath. */

import { ACTIONS } from '../../app/actions.ts';
import { refusal } from '../../app/effects.ts';
import { titleOf } from '../../coach/kinds.ts';
import { topicOf } from './panel.ts';
import type { GameCommands, GameState } from './state.ts';

const NONE = 'The coach has named no principle or tactic just now. `learn` lists every lesson.';

export function lessonCommands(shown: GameState): GameCommands {
  const topic = topicOf(shown);
  const title = topic && titleOf(topic).toLowerCase();
  return [
    {
      ...ACTIONS.lesson,
      summary: title ? `The lesson on what the coach named: ${title}` : ACTIONS.lesson.summary,
      label: title && 'lesson',
      run: (state) => ({
        state,
        effects: [topic ? { type: 'open', activity: { to: 'learn', lesson: topic } } : refusal(NONE)],
      }),
    },
  ];
}
