import type { Asking, Coach } from '../../coach/coach.ts';
import type { Aside, ReviewState, Turn } from './state.ts';

export const THINKING: Aside = { text: 'Thinking...', tone: 'quiet', squares: [] };

/** Puts a question to the coach, whose answer takes the place of its comment. */
export function ask(state: ReviewState, question: (coach: Coach, asking: Asking) => Promise<Aside>): Turn {
  return {
    state: { ...state, page: 'board', aside: THINKING },
    effects: [
      {
        type: 'task',
        id: 'coach',
        run: async (services, signal) => ({
          type: 'answered',
          aside: await question(await services.coach(), { you: state.subject.side, signal }),
        }),
        failed: (text) => ({ type: 'answered', aside: { text, tone: 'bad', squares: [] } }),
      },
    ],
  };
}
