/** Keeping the game. */
import { CHESS960_TAGS } from '../../chess/rules/chess960.ts';
import type { OpeningName } from '../../records/games.ts';
import { amended, type GameState, type GameStep } from './state.ts';

export const isChess960Game = ({ played }: Pick<GameState, 'played'>): boolean =>
  played.tags.Variant === CHESS960_TAGS.Variant;

/** The store writes before it returns, so the game is on disk before this state is shown. */
export function save(state: GameState): GameStep {
  const { played } = state;
  return { state, effects: [{ type: 'task', id: 'save', run: async ({ store }) => void store.games.save(played) }] };
}

export function nameOpening(state: GameState): GameStep {
  const { game } = state.played;
  if (isChess960Game(state) || game.moves.length === 0) return { state: amended(state, { opening: undefined }) };
  return {
    state,
    effects: [
      {
        type: 'task',
        id: 'opening',
        async run(services) {
          const opening = (await services.book()).openingOf(game);
          return { type: 'named', opening: opening && { name: opening.name, eco: opening.eco } };
        },
      },
    ],
  };
}

export function takeOpening(state: GameState, opening: OpeningName | undefined): GameStep {
  return opening?.name === state.played.opening?.name ? { state } : save(amended(state, { opening }));
}
