/** A game as Lichess reports it, made into a `Match`. */

import { ratingTags } from '../../board/venue/record.ts';
import type { Match } from '../../board/venue/venue.ts';
import { type Clock, newClock, started } from '../../chess/clock.ts';
import { InputError } from '../../chess/errors.ts';
import { parseFen, startPosition } from '../../chess/notation/fen.ts';
import { parseUciMove } from '../../chess/notation/uci-move.ts';
import { CHESS960_TAGS } from '../../chess/rules/chess960.ts';
import { Game } from '../../chess/rules/game.ts';
import { type Outcome, outcomeOf } from '../../chess/rules/outcome.ts';
import { BLACK, COLORS, opposite, sideWord, WHITE } from '../../chess/rules/piece.ts';
import { DAY } from '../../chess/time-control.ts';
import { Refusal } from '../site.ts';
import { type GameFull, type GameState, personOf, VARIANTS } from './messages.ts';

const UNDER_WAY = ['created', 'started'];
const NEVER_PLAYED = ['aborted', 'noStart'];

/** `earlier` is kept where the moves are the same, so that the board does not take it for news. */
function gameOf({ initialFen, variant }: GameFull, moves: string, earlier?: Game): Game {
  if (!VARIANTS.includes(variant.key))
    throw new Refusal('that game is of a variant that chess-coach does not play', 400);
  const start = earlier?.start ?? (initialFen === 'startpos' ? startPosition() : parseFen(initialFen));
  const game = (moves.match(/\S+/g) ?? []).reduce((sofar, text) => {
    // Castling arrives as king takes rook, which this reads too.
    const move = parseUciMove(sofar.position, text);
    if (move === undefined) throw new InputError('Lichess has sent a move that is not legal');
    return sofar.play(move);
  }, Game.from(start));
  return earlier && String(earlier.moves) === String(game.moves) ? earlier : game;
}

function endingOf(
  { status, winner: word }: GameState,
  game: Game,
  names: string[],
): Pick<Match, 'cause' | 'isAborted'> & { outcome?: Outcome } {
  if (UNDER_WAY.includes(status)) return {};
  const winner = COLORS.find((color) => sideWord(color) === word);
  if (NEVER_PLAYED.includes(status)) return { isAborted: true };
  if (status === 'mate' || status === 'stalemate')
    return { outcome: { winner, cause: winner === undefined ? 'stalemate' : 'checkmate' } };
  if (status === 'resign' || status === 'outoftime')
    return { outcome: { winner, cause: status === 'resign' ? 'resignation' : 'time' } };
  if (status === 'insufficientMaterialClaim') return { outcome: { cause: 'insufficient-material' } };
  if (status === 'draw') return { outcome: { cause: outcomeOf(game)?.cause ?? 'agreement' } };
  const hasLeft = status === 'timeout';
  if (winner === undefined)
    return hasLeft
      ? { outcome: { cause: 'agreement' }, cause: 'Drawn, after a player left.' }
      : { isAborted: true, cause: 'Lichess has ended it.' };
  const cause = hasLeft
    ? `${names[opposite(winner)]} left the game.`
    : `Lichess has given the game to ${names[winner]}.`;
  return { outcome: { winner, cause: 'resignation' }, cause };
}

/** Lichess starts the clocks once both sides have moved. */
function clockOf({ clock, daysPerTurn }: GameFull, state: GameState, game: Game, now: number): Clock | undefined {
  const control = clock ?? (daysPerTurn ? { initial: daysPerTurn * DAY, increment: 0 } : undefined);
  const standing = control && newClock({ ...control, delay: 0 }, [state.wtime, state.btime]);
  const isRunning = UNDER_WAY.includes(state.status) && game.moves.length >= 2;
  return standing && isRunning ? started(standing, game.position.turn, now) : standing;
}

/** The mover's time after each of the last plies, as far back as each was seen. */
function historyOf(state: GameState, game: Game, earlier: Match | undefined): readonly number[] {
  const known = earlier?.played.clocks?.history ?? [];
  const added = game.moves.length - (earlier?.played.game.moves.length ?? 0);
  if (added === 0 || game.moves.length === 0) return added === 0 ? known : [];
  return [...(added === 1 ? known : []), game.position.turn === WHITE ? state.btime : state.wtime];
}

/** `earlier` is the same game as it was last reported. */
export function matchOf(full: GameFull, state: GameState, now: number, date: Date, earlier?: Match): Match {
  const game = gameOf(full, state.moves, earlier?.played.game);
  const seats = [personOf(full.white), personOf(full.black)] as const;
  const { outcome, ...ending } = endingOf(
    state,
    game,
    seats.map(({ name }) => name),
  );
  const control = full.clock ? { ...full.clock, delay: 0 } : undefined;
  const isChess960 = full.variant.key === 'chess960';
  return {
    played: {
      kind: 'played',
      id: full.id,
      addedAt: full.createdAt ?? date.getTime(),
      game,
      givenPlies: 0,
      players: [
        { kind: 'human', name: seats[WHITE].name },
        { kind: 'human', name: seats[BLACK].name },
      ],
      seed: 0,
      clocks: control && {
        ...control,
        remaining: [state.wtime, state.btime],
        history: historyOf(state, game, earlier),
      },
      hints: 0,
      takeBacks: 0,
      outcome,
      tags: {
        Event: `${full.rated ? 'Rated' : 'Casual'} game`,
        // By its address `games sync` knows that the library has it.
        Site: `https://lichess.org/${full.id}`,
        ...ratingTags(seats),
        ...(isChess960 && CHESS960_TAGS),
      },
    },
    seats,
    terms: { control, days: full.daysPerTurn ?? undefined, color: 'random', isRated: full.rated, isChess960 },
    clock: clockOf(full, state, game, now),
    drawOffer: state.wdraw ? WHITE : state.bdraw ? BLACK : undefined,
    ...ending,
  };
}
