import type { Route } from '../app/routes.ts';
import { parseFen } from '../chess/notation/fen.ts';
import { Game } from '../chess/rules/game.ts';
import type { Store } from '../records/store.ts';
import { LAST_OF_FIRST_STEPS } from '../syllabus/topics.ts';
import { NO_CLOCK } from './terms.ts';

/** A game that a newcomer can win: the weakest level gives the odds of its queen, as a teacher would. */
export const FIRST_GAME_ROUTE: Route = {
  to: 'play',
  terms: { opponent: 'computer', level: '400', color: 'white', time: NO_CLOCK, variant: 'standard' },
  game: Game.from(parseFen('rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1')),
  greeting:
    'The computer plays without its queen. Bring your pieces out, and take whatever it leaves unguarded. `hint` and `undo` are there to be used.',
};

/** New to chess, and yet to win against the computer. */
export const wantsFirstWin = ({ settings, games }: Store): boolean =>
  settings.read().experience === 'new' && !games.results().some(({ score }) => score === 1);

export const isReadyForFirstGame = (store: Store): boolean =>
  wantsFirstWin(store) && store.finished.list().includes(LAST_OF_FIRST_STEPS.id);
