import type { Route } from '../app/routes.ts';
import { parseFen } from '../chess/notation/fen.ts';
import { Game } from '../chess/rules/game.ts';
import { NO_CLOCK } from './terms.ts';

/** A game that a newcomer can win: the weakest level gives the odds of its queen, as a teacher would. */
export const FIRST_GAME_ROUTE: Route = {
  to: 'play',
  terms: { opponent: 'computer', level: '400', color: 'white', time: NO_CLOCK, variant: 'standard' },
  game: Game.from(parseFen('rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1')),
  greeting:
    'The computer plays without its queen. Bring your pieces out, and take whatever it leaves unguarded. `hint` and `undo` are there to be used.',
};
