/** A tournament under way, as the player sees it. */

import type { Step, Task } from '../../app/activity.ts';
import { refusal } from '../../app/effects.ts';
import type { Message } from '../../app/view.ts';
import { InputError } from '../../chess/errors.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Store } from '../../records/store.ts';
import {
  isBetweenComputers,
  isOpen,
  pairingAt,
  type Slot,
  slotsOf,
  type Tournament,
} from '../../records/tournament.ts';
import { changed, collected } from './games.ts';

/** The computers' game that is being played. */
export interface Live {
  readonly slot: Slot;
  readonly game: Game;
}

export interface Hall {
  readonly tournament: Tournament;
  /** The round in view. It changes only when the player asks, so that a board's number keeps its meaning. */
  readonly round: number;
  readonly page: 'round' | 'standings' | 'crosstable' | 'pgn';
  /** While the computers play. */
  readonly run?: { readonly live?: Live };
}

export type HallEvent =
  | {
      readonly type: 'changed';
      readonly tournament: Tournament;
      readonly message?: Message;
      /** The round to turn to. */
      readonly round?: number;
    }
  | ({ readonly type: 'moved' } & Live)
  | { readonly type: 'halted'; readonly message?: string };

export type HallStep = Step<Hall, HallEvent>;

/** The open games of a round that are between computers, or those that are not. */
export function openSlots(tournament: Tournament, round: number, ofComputers: boolean): Slot[] {
  return slotsOf(tournament, round).filter((slot) => {
    const pairing = pairingAt(tournament, slot);
    return isOpen(pairing) && isBetweenComputers(tournament, pairing) === ofComputers;
  });
}

/** Runs a step that may throw an `InputError`, which is then its refusal. */
export function orRefused<State, Event>(state: State, step: () => Step<State, Event>): Step<State, Event> {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { state, effects: [refusal(error.message)] };
  }
}

interface Telling {
  readonly text?: string;
  readonly round?: number;
}

/** Changes the tournament on disk. If the change is refused, the view still catches up with other windows. */
export function change(
  state: Hall,
  edit: (now: Tournament) => Tournament,
  tell: (after: Tournament) => Telling,
): HallStep {
  const attempt = (store: Store): HallEvent => {
    try {
      const tournament = changed(store, state.tournament, (now) => edit(collected(store, now)));
      const { text, round } = tell(tournament);
      return { type: 'changed', tournament, round, message: text ? { text } : undefined };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const kept = store.tournaments.get(state.tournament.id);
      const tournament = kept?.addedAt === state.tournament.addedAt ? kept : state.tournament;
      return { type: 'changed', tournament, message: { text: error.message, tone: 'warning' } };
    }
  };
  // Reported, not returned: the next line may already be waiting.
  const task: Task<HallEvent> = {
    type: 'task',
    id: 'change',
    run: async ({ store }, _, report) => void report(attempt(store)),
  };
  return { state, effects: [task] };
}
